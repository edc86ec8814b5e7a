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
    ],
)
def test_names_codes_quotations_and_rare_forms_stay(analyse, question):
    assert analyse(question).parse.text == question
