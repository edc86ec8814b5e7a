import pytest


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Wich award did Ada recieve?", "Which award did Ada receive?"),
        ("What is the  poplation of Oslo ?", "What is the  population of Oslo ?"),
    ],
)
def test_a_misspelt_word_is_corrected_and_nothing_else_changes(analyse, typed, meant):
    assert analyse(typed).parse.text == meant
    assert analyse(typed, speller="none").parse.text == typed


@pytest.mark.parametrize(
    "question",
    [
        "Who is Jon Smiht?",
        "who was tane topia",
        "Is the tolypeutes a mammal?",
        'Which word starts with "recieve"?',
        "What is the mass of wasp-12b or of foo_barr?",
        "Where was it broadcasted, and who practiced there?",
        "Which statin does Pfizer sell in Japan?",
        "Which eductor is downstream of the deaerator in Germany?",
        "Which router has the subnet of Oslo, and wraps numpy or the cron table?",
    ],
)
def test_names_codes_quotations_and_rare_forms_stay(analyse, question):
    assert analyse(question).parse.text == question


def test_a_word_that_recurs_in_the_data_or_names_a_type_is_not_corrected(cli, write):
    def variants(*rows):
        flags = ["--output", "-", "--operations", "dropout", "--speller", "offline"]
        return [row["question"] for row in cli("augment", write("in.json", list(rows)), *flags).rows]

    row, kept = {"question": "Who made the moutpiece for Oslo?"}, "Who made moutpiece for Oslo?"
    assert "Who made mouthpiece for Oslo?" in variants(row)
    assert kept in variants(row, {"question": "Is a moutpiece red?"})
    assert kept in variants(row | {"type": ["ex:BrassMoutpiece"]})
