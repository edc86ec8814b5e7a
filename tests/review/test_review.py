import json

import pytest

from answertype.questions.reading import read_records
from answertype.review import run as review_run
from answertype.storage.formats.rows import write_records

NGRAMS = ("--blend", "ngrams")
FRAMES = {
    "Which pump feeds tank {}?": "Pump",
    "Who serviced chiller {}?": "Technician",
    "When was valve {} replaced?": "date",
    "Is line {} running?": "boolean",
}
PLANTED = {"Which pump feeds tank 3?": "Technician", "When was valve 5 replaced?": "boolean"}
GRAPH = "@prefix ex: <http://example.org/plant#> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> ." + "".join(
    f'ex:p{n} a ex:Pump ; rdfs:label "P-{n}" ; ex:feeds ex:t{n} . ex:t{n} a ex:Tank ; rdfs:label "T-{n}" .'
    for n in range(8)
)


@pytest.fixture
def rows():
    types = {frame.format(n): name for n in range(12) for frame, name in FRAMES.items()} | PLANTED
    return [{"id": f"q{n}", "question": text, "type": types[text], "shift": "day"} for n, text in enumerate(types)]


@pytest.fixture
def labelled(rows, tmp_path):
    write_records(rows, tmp_path / "labelled.csv")
    return tmp_path / "labelled.csv"


def cells(path):
    return list(read_records(path, labels="unchecked"))


def test_wrong_labels_come_first_with_the_right_type_beside_them(cli, labelled, tmp_path):
    outcome = cli("review", labelled, "--output", tmp_path / "out.csv", *NGRAMS)
    assert "48 rows: first 2 labels to check, then 0 questions to label" in outcome.err
    assert "so few labelled questions" in outcome.err
    sheet = cells(tmp_path / "out.csv")
    assert list(sheet[0])[:6] == ["id", "question", "type", "suggestion", "suggestion_score", "use_suggestion"]
    assert {(row["question"], row["type"], row["suggestion"], row["review_note"]) for row in sheet[:2]} == {
        ("Which pump feeds tank 3?", "Technician", "Pump", "check the label"),
        ("When was valve 5 replaced?", "boolean", "date", "check the label"),
    }
    scores = [float(row["error_score"]) for row in sheet]
    assert scores == sorted(scores, reverse=True)
    assert {path.name for path in tmp_path.iterdir()} == {"labelled.csv", "out.csv"}


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".json", ".parquet"])
def test_every_row_comes_back_once_with_its_own_cells(cli, rows, write, tmp_path, suffix):
    rows += [rows[0], rows[1] | {"question": "n/a"}, rows[2] | {"question": ""}, rows[3] | {"type": ""}]
    given = [{"Text": row["question"], "suggestion": "mine"} | row for row in rows]
    path = write("in.json", [{name: row[name] for name in row if name != "question"} for row in given])
    output = (tmp_path / "out").with_suffix(suffix)
    assert cli("review", "--output", output, path, "--question_column", "Text", *NGRAMS).status == 0
    sheet = list(read_records(output))
    assert sorted((row["id"], row["question"], "".join(row["type"])) for row in sheet) == sorted(
        (row["id"], row["question"], row["type"]) for row in rows
    )
    assert {(row["shift"], row["other_suggestion"]) for row in sheet} == {("day", "mine")}
    assert sheet[-1]["review_note"] == "not checked: the question is empty"


def test_a_corrected_file_is_trained_on_and_reviewed_again(cli, labelled, write, tmp_path):
    log = write("log.txt", "Who serviced boiler 77?\nis line 1 running\nWhich pump feeds sump A?\nWhen was it sold?\n")
    assert cli("review", labelled, "--unlabelled", log, "--output", tmp_path / "1.xlsx", *NGRAMS).status == 0
    sheet = cells(tmp_path / "1.xlsx")
    assert [row["review_note"] for row in sheet] == ["check the label"] * 2 + ["add a label"] * 3 + [""] * 46
    by_question = {row["question"]: row for row in sheet}
    assert [by_question["When was it sold?"][name] for name in ("type", "suggestion")] == ["", "date"]
    for question in (*PLANTED, "Who serviced boiler 77?"):
        by_question[question]["use_suggestion"] = "x"
    by_question["Which pump feeds sump A?"]["type"] = "Pump"
    write_records(sheet, tmp_path / "1.xlsx")

    outcome = cli("train", "--dataset", tmp_path / "1.xlsx", *NGRAMS, "--folds", 0, "--output_dir", tmp_path / "m")
    assert "skipped 1 row where there is no type, and no confirmed suggestion" in outcome.err
    assert json.loads((tmp_path / "m/run.json").read_text())["rows"]["train"] == 50

    assert cli("review", tmp_path / "1.xlsx", "--output", tmp_path / "2.xlsx", *NGRAMS).status == 0
    again = cells(tmp_path / "2.xlsx")
    assert (len(again), set(again[0]), again[0]["question"]) == (51, set(sheet[0]), "When was it sold?")
    assert not any(row["use_suggestion"] for row in again)
    types = {row["question"]: row["type"] for row in again}
    assert [types[question] for question in (*PLANTED, "Who serviced boiler 77?")] == ["Pump", "date", "Technician"]


def test_a_model_alone_suggests_types_and_the_files_own_labels_are_set_aside(cli, labelled, write, tmp_path):
    assert cli("train", "--dataset", labelled, *NGRAMS, "--folds", 0, "--output_dir", tmp_path / "m").status == 0
    log = write("log.csv", "question,type\nIs line 99 running?,urgent\n")
    outcome = cli("review", "--unlabelled", log, "--model", tmp_path / "m", "--output", "-")
    assert [(row["type"], row["suggestion"], row["other_type"]) for row in outcome.rows] == [
        ([], ["boolean"], "urgent")
    ]
    assert "Fitting" not in outcome.err


def test_a_graph_labels_rows_and_shows_an_error_among_very_few(cli, write, tmp_path):
    given = [
        {"question": "Which pump feeds T-1?", "sparql": "SELECT ?x { ?x ex:feeds ex:t1 }"},
        {"question": "How many pumps are there?", "answers": ["8"]},
        {"question": "Which tanks are there?", "type": "tank"},
        {"question": "List all the pumps.", "type": "boolean"},
        {"question": "Which tank does P-2 feed?", "sparql": "DROP ALL"},
    ]
    flags = ["--graph", write("plant.ttl", GRAPH), "--samples", 300, *NGRAMS, "--output", "-"]
    sheet = cli("review", write("in.json", given), *flags).rows
    assert [(row["question"], row["type"], row["suggestion"]) for row in sheet[:2]] == [
        ("List all the pumps.", ["boolean"], ["ex:Pump"]),
        ("Which tank does P-2 feed?", [], ["tank"]),
    ]
    assert sorted(row["type"] for row in sheet[2:]) == [["ex:Pump"], ["number"], ["tank"]]


def test_a_graph_alone_suggests_types(cli, write):
    flags = ["--graph", write("plant.ttl", GRAPH), "--samples", 300, *NGRAMS, "--output", "-"]
    (row,) = cli("review", "--unlabelled", write("log.txt", "How many tanks are there?"), *flags).rows
    assert row["suggestion"] == ["number"]


def test_a_type_that_the_hierarchy_lacks_comes_first(cli, rows, write):
    rows[0]["type"] = "Pupm"
    hierarchy = write("types.tsv", "Type\tParent\nPump\tThing\nTechnician\tThing\n")
    first, *_ = cli("review", write("in.json", rows), "--hierarchy", hierarchy, *NGRAMS, "--output", "-").rows
    assert (first["type"], first["suggestion"], first["error_score"]) == (["Pupm"], ["Pump"], 1)


def test_an_interrupted_review_resumes_its_folds(cli, labelled, quick_flags, tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    command = ["review", labelled, "--output", tmp_path / "out.csv", *quick_flags, "--folds", 2, "--max_steps", 2]
    with monkeypatch.context() as patch:
        patch.setattr(review_run, "write_sheet", interrupt)
        outcome = cli(*command)
    assert (outcome.status, (tmp_path / "out.csv").exists()) == (130, False)
    assert "fold 2 of 2" in outcome.err
    assert "an unfinished run with other settings" in cli(*command, "--seed", 1).error
    assert cli(*command).err.count("Resuming from step 2 of 2") == 2
    assert len(cells(tmp_path / "out.csv")) == 48


def test_neither_an_input_nor_an_earlier_review_is_overwritten(cli, labelled, write):
    assert "would replace the input" in cli("review", labelled, "--output", labelled).error
    corrected = write("out.csv", "question,type\nWho?,Person\n")
    assert "may hold your corrections" in cli("review", labelled, "--output", corrected).error
    assert corrected.read_text() == "question,type\nWho?,Person\n"


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ((), "name a file of labelled questions"),
        (("--unlabelled", "one.csv"), "add labels, --model or --graph"),
        (("one.csv",), "there is nothing to review"),
        (("one.csv", "--folds", 1), "a review needs 2 or more"),
        (("one.csv", "--push_to_hub"), "--push_to_hub belongs to answertype train"),
    ],
)
def test_a_review_that_cannot_be_done_says_why(cli, write, tmp_path, monkeypatch, flags, message):
    monkeypatch.chdir(write("one.csv", "question,type\nWho?,Person\n").parent)
    assert message in cli("review", *flags, "--output", "out.csv").error


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("question,type,use_suggestion\nWho?,Pump,x", "row 2: use_suggestion is marked, but there is no suggestion"),
        ("question,type,suggestion,use_suggestion,review_note\nWho?,Pump,Tank,x,add a label", "clear one of the two"),
    ],
)
def test_a_mark_is_never_lost_or_overruled_silently(cli, write, labelled, content, message):
    path = write("marked.csv", content)
    assert message in cli("review", path, *NGRAMS, "--output", "-").error
    assert "labels would be lost" in cli("review", labelled, "--unlabelled", path, *NGRAMS, "--output", "-").error
