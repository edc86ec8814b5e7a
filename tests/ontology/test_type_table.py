import json

import pytest

from answertype import InputError
from answertype.ontology.type_table import TypeTable


@pytest.mark.parametrize(
    "text",
    [
        "Q515|city\nQ1|salt, sweet\n",
        '\ufeffMy types\r\n\r\nQID,Label\r\nq515,city\r\n,\r\nQ1,"salt, sweet"\r\n',
        "id;label;note\nwd:Q515; city;checked\nhttp://www.wikidata.org/entity/Q1;salt, sweet;",
        '"Q515"\t"city"\n"Q1"\t"salt, sweet"\n',
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(write, text):
    assert TypeTable.from_files([write("a.csv", text)]).qids == {"city": ["Q515"], "salt, sweet": ["Q1"]}


def test_a_label_keeps_the_quotes_that_were_typed_in_it(write):
    table = TypeTable.from_files([write("a.csv", 'Q1|"Heroes" album\nQ2|"open\nQ3|pipe of 12"\n')])
    assert table.qids == {'"Heroes" album': ["Q1"], '"open': ["Q2"], 'pipe of 12"': ["Q3"]}


def test_a_label_that_is_missing_or_that_the_files_disagree_on_has_no_qid(write):
    row = {"type": "state", "id": "Q2", "parents": [{"id": "Q515", "label": "region"}]}
    table = TypeTable.from_files([write("a.csv", "Q515|city\nQ1|state\n"), write("b.jsonl", json.dumps(row))])
    assert [table.qid(label) for label in ("city", "state", "region")] == ["Q515", None, None]
    assert table.with_ancestors(["state"]) == {"Q1", "Q2", "Q515"}


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", "city|Q515\n", "no row has a QID and then a label"),
        ("a.csv", "Q515|city\nP31|instance\n", 'line 2: "P31" is not a QID'),
        ("a.csv", "Q515|city\nQ1|\n", "line 2: Q1 has no label"),
        ("a.csv", "Q515,city\nQ1,salt, sweet\n", "line 2: .* quote a label"),
        ("a.jsonl", '\n{"id": "Q1"}\n', "line 2: Q1 has no label"),
        ("a.jsonl", '{"type": "city"}\n', 'line 1: a row and each of its parents need an "id"'),
    ],
)
def test_a_bad_table_is_refused_with_its_line(write, name, text, message):
    with pytest.raises(InputError, match=message):
        TypeTable.from_files([write(name, text)])


def test_qids_from_the_dataset_folder_stay_with_the_model_and_stand_beside_its_types(cli, write, tmp_path):
    kinds = {"Who": ("resource", "person"), "Which": ("resource", "number"), "How many": ("literal", "number")}
    rows = [
        {"question": f"{opening} is thing {number}?", "category": category, "type": [name]}
        for opening, (category, name) in kinds.items()
        for number in range(20)
    ]
    write("data/train.json", rows)
    write("data/qid_label.csv", "Q215627|person\nQ11563|number\n")
    assert cli("train", "--blend", "ngrams", "--dataset", tmp_path / "data", "--output_dir", tmp_path / "m").status == 0
    who, how_many = cli("predict", tmp_path / "m", "Who is it?", "How many is it?", "--json").rows
    assert (who["qids"], who["best_qid"], how_many["best_qid"]) == (["Q215627", "Q11563"], "Q215627", None)
    other = write("other.csv", "Q5|person\n")
    (tmp_path / "data/qid_label.csv").unlink()
    assert (
        cli("train", "--blend", tmp_path / "m", "--dataset", tmp_path / "data", "--output_dir", tmp_path / "n").status
        == 0
    )
    assert "-> person (Q215627) " in cli("predict", tmp_path / "n", "Who is it?").out
    assert "-> person (Q5) " in cli("predict", tmp_path / "m", "Who is it?", "--type_tables", other).out


def test_the_public_tables_open(shared):
    table = TypeTable.from_files([shared / "smart2020/wikidata/qid_label.csv", shared / "wikidata/type_parents.jsonl"])
    assert (table.qid("publication"), table.qid("state")) == ("Q732577", None)
    assert table.qid("work") in table.with_ancestors(["Q732577"])
