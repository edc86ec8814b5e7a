import json

import pytest
from datasets import Dataset

from answertype import Augmenter
from answertype.questions.reading import read_records
from answertype.questions.record import are_augmented
from answertype.storage.formats.rows import write_records
from tests.scripted_model import MODEL, completion

KEY = "sk-very-secret"
FOUNDED, FOUNDER = "Who founded Intel?", "Who is the founder of Intel?"
CITIES, RIVERS = "Which cities does the Rhine cross?", "How many rivers cross Peru?"
ROWS = [
    {"id": 1, "question": FOUNDED, "category": "resource", "type": ["dbo:Person"]},
    {"id": 2, "question": CITIES, "category": "resource", "type": ["dbo:City"]},
    {"id": 3, "question": RIVERS, "category": "literal", "type": ["number"]},
]
HELD_OUT = [{"id": 4, "question": "Who started Intel?", "category": "resource", "type": ["dbo:Person"]}]


@pytest.fixture
def flags(llm, monkeypatch):
    monkeypatch.setenv("MY_KEY", KEY)
    llm.script = {
        FOUNDED: [f'"{FOUNDER}"', HELD_OUT[0]["question"]],
        CITIES: "Which places does the Rhine cross?",
        RIVERS: [RIVERS.lower(), completion("What is the number of rivers that", "length")],
    }
    serial = ["--paraphrase_concurrency", 1, "--paraphrase_key_variable", "MY_KEY"]
    return ["--operations", "paraphrase", *llm.flags, *serial]


@pytest.fixture
def dataset(write):
    write("mine/validation.json", HELD_OUT)
    return write("mine/train.json", ROWS).parent


def files_with(text, *folders):
    paths = [path for folder in folders for path in folder.rglob("*") if path.is_file()]
    assert paths
    return [path for path in paths if text.encode() in path.read_bytes()]


def test_a_file_gets_the_kept_paraphrases_and_a_report_also_from_the_cache(cli, write, llm, flags):
    path = write("train.json", [*ROWS, ROWS[0] | {"id": 9, "question": "Who? " * 500}])
    first, again = (cli("augment", path, "--output", "-", *flags) for _ in range(2))
    made = [(row["question"], row["source_id"], row["type"]) for row in first.rows if row["operation"] == "paraphrase"]
    assert made == [(FOUNDER, 1, ["dbo:Person"]), ("Who started Intel?", 1, ["dbo:Person"])]
    assert again.rows == first.rows and len(llm.requests) == 6
    for outcome in (first, again):
        assert "Asked for 6 paraphrases and kept 2. Dropped, by guard: label 2, copy 1, unfinished 1" in outcome.err


def test_paraphrased_rows_are_recognised_as_augmented(cli, write, flags):
    assert are_augmented(cli("augment", write("train.json", ROWS), "--output", "-", *flags).rows)


def test_line_aligned_pairs_keep_their_query_which_is_not_sent(cli, write, llm, flags, tmp_path):
    query = "SELECT ?x { dbr:Intel dbo:foundedBy ?x }"
    files = write("data.en", FOUNDED), "--sparql", write("data.sparql", query)
    assert cli("augment", *files, "--output", tmp_path / "out", *flags).status == 0
    assert (tmp_path / "out/paraphrase.en").read_text() == FOUNDER + "\n"
    assert (tmp_path / "out/paraphrase.sparql").read_text() == query + "\n"
    assert "foundedBy" not in repr(llm.requests)


def test_an_augmenter_mixes_paraphrases_with_other_operations(llm, flags):
    settings = {"paraphrase_url": llm.url, "paraphrase_model": MODEL, "paraphrase_attempts": 1}
    augmenter = Augmenter("paraphrase", "synonym", column="text", variants=2, **settings)
    made = Dataset.from_dict({"text": [FOUNDED, None], "label": [3, 4]}).map(augmenter, batched=True)
    assert sorted(made["operation"]) == ["paraphrase", "synonym"]
    assert {"text": FOUNDER, "label": 3, "operation": "paraphrase"} in made.to_list()
    assert llm.questions == [FOUNDED]


def test_a_datasets_card_names_the_model_but_not_the_server(cli, llm, flags, dataset, tmp_path, empty_cache):
    out = tmp_path / "out"
    assert cli("augment", dataset, "--output", out, *flags).status == 0
    assert [row["question"] for row in read_records(out / "mine/train.parquet")] == [FOUNDED, FOUNDER, CITIES, RIVERS]
    assert set(llm.questions) == {FOUNDED, CITIES, RIVERS}
    assert f"`paraphrase` are model-written, by `{MODEL}`" in (out / "README.md").read_text()
    assert files_with(llm.url, out) == files_with("MY_KEY", out) == files_with(KEY, out, empty_cache) == []


def test_training_takes_paraphrases_and_records_the_model_but_not_the_key(cli, flags, dataset, quick_flags, tmp_path):
    out, short = tmp_path / "model", ["--max_steps", 1, "--folds", 0]
    outcome = cli("train", "--dataset", dataset, "--output_dir", out, *quick_flags, *short, *flags)
    assert outcome.status == 0, outcome.err
    assert "Variants: 1\n" in outcome.err
    assert json.loads((out / "run.json").read_text())["settings"]["paraphrase_model"] == MODEL
    assert files_with(KEY, out) == []


def test_generated_questions_are_reworded_in_place_and_a_card_says_by_which_model(cli, llm, tmp_path):
    generate = ["generate", "--graph", "starter", "--samples", 30, "--output", "-"]
    before = cli(*generate).rows
    assert llm.requests == []
    llm.script = lambda question: question.replace("Which ", "Tell me which ").replace("What ", "Tell me what ")
    after = cli(*generate, *llm.flags, "--paraphrase_attempts", 1).rows
    changed = [(old, new) for old, new in zip(before, after, strict=True) if old != new]
    assert changed
    for old, new in changed:
        mark = f"{old['generated']}, paraphrased by {MODEL}"
        assert new == old | {"question": llm.script(old["question"]), "generated": mark}

    write_records(after, tmp_path / "made/train.jsonl")
    assert cli("augment", tmp_path / "made", "--output", tmp_path / "out").status == 0
    assert f"{len(changed)} are model-written: `{MODEL}` reworded" in (tmp_path / "out/README.md").read_text()
