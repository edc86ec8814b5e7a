import pytest
from datasets import ClassLabel, Dataset, Features, List, Value

from answertype.questions.columns import Columns
from answertype.questions.reading import read_records
from answertype.storage.formats.rows import read_rows, write_records


def test_class_labels_have_their_names_under_any_column_name(tmp_path):
    label = ClassLabel(names=["boolean", "date", "Pump"])
    features = Features(text=Value("string"), label=label, tags=List(label), about={"names": Value("string")})
    rows = [{"text": "Which?", "label": number, "tags": [1], "about": {"names": "x"}} for number in (2, 0, -1)]
    Dataset.from_list(rows, features=features).to_parquet(tmp_path / "a.parquet")
    records = list(read_records(tmp_path / "a.parquet", columns=Columns(question_column="text", type_column="label")))
    assert [(row["category"], row["type"]) for row in records] == [
        ("resource", ["Pump"]),
        ("boolean", ["boolean"]),
        (None, None),
    ]
    assert (records[0]["tags"], records[0]["about"]) == (["date"], {"names": "x"})


@pytest.mark.parametrize("rows_in_memory", [1, 10])
@pytest.mark.parametrize(
    ("values", "stored"),
    [
        ([[], "Who is it?", None], ["[]", "Who is it?", None]),
        (["Who is it?", []], ["Who is it?", "[]"]),
        ([["a"], "bc"], ['["a"]', "bc"]),
        ([1, "Rank2"], ["1", "Rank2"]),
        ([0.5, True], ["0.5", "true"]),
        ([{}, {}], ["{}", "{}"]),
        ([{"a": 1}, {"b": "x"}], [{"a": 1, "b": None}, {"a": None, "b": "x"}]),
    ],
)
def test_only_a_column_that_fits_no_one_type_becomes_text(tmp_path, monkeypatch, rows_in_memory, values, stored):
    monkeypatch.setattr("answertype.storage.formats.parquet._ROWS_IN_MEMORY", rows_in_memory)
    write_records([{"id": 7, "note": value} for value in values], tmp_path / "a.parquet")
    assert [row for _, row in read_rows(tmp_path / "a.parquet", ())] == [{"id": 7, "note": each} for each in stored]
