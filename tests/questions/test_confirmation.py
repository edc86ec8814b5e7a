import pytest

from answertype.errors import InputError
from answertype.questions.dataset import load_splits
from answertype.questions.location import locate
from answertype.questions.reading import read_records

HEADER = "question,category,type,suggestion,use_suggestion\n"


@pytest.mark.parametrize(
    ("cells", "label"),
    [
        ("literal,date,Pump,", ("literal", ["date"])),
        ("literal,date,Pump,no", ("literal", ["date"])),
        ("literal,date,Pump, X ", ("resource", ["Pump"])),
        (",,date,Yes", ("literal", ["date"])),
        (",Tank; Vessel,Pump,", ("resource", ["Tank", "Vessel"])),
        ("boolean,Number,Pump,", ("literal", ["number"])),
        ("resource,boolean,Pump,", ("boolean", ["boolean"])),
        (",,Pump,", (None, [])),
        ("boolean,,Pump,", (None, [])),
    ],
)
def test_a_marked_suggestion_or_else_the_type_is_the_label(write, cells, label):
    (row,) = read_records(write("a.csv", f"{HEADER}Which?,{cells}\n"), labels="required")
    assert (row["category"], row["type"]) == label


@pytest.mark.parametrize(
    ("cells", "message"),
    [(",,Pump,Tank", 'row 2: use_suggestion is "Tank", and must be x'), (",,,x", "row 2: .* there is no suggestion")],
)
def test_a_mark_that_cannot_be_followed_is_an_error(write, cells, message):
    with pytest.raises(InputError, match=message):
        list(read_records(write("a.csv", f"{HEADER}Which?,{cells}\n")))


def test_training_skips_and_counts_unconfirmed_suggestions(write, caplog):
    path = write("a.csv", f"{HEADER}Who?,,,Person,\nWhen?,,,date,x\nWhat?,,,Pump,no\nWhy?,,string,date,\n")
    train = load_splits(locate(str(path)), seed=0, min_rows_to_split=10).train
    assert [(row["question"], row["type"]) for row in train] == [("When?", ["date"]), ("Why?", ["string"])]
    assert "skipped 2 rows where there is no type, and no confirmed suggestion: 2, 4" in caplog.text


def test_a_users_own_column_of_suggestions_changes_nothing(write):
    with pytest.raises(InputError, match="the type is empty"):
        list(read_records(write("a.csv", "question,type,suggestion\nWho?,,Person\n"), labels="required"))
