import pytest

from answertype.analysis.articles import indefinite_article

PAPER = "What periodical literature does Delta Air Lines use as a moutpiece?"


def test_the_papers_two_variants_and_their_combination(variants):
    assert {
        "What periodical literature does DAL use as a mouthpiece?",
        "What literature does Delta Air Lines use as a mouthpiece?",
        "What literature does DAL use as a mouthpiece?",
    } <= set(variants(PAPER, "alias", "noun_root"))


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        (
            "Who leads the United States?",
            [
                "Who leads America?",
                "Who leads the US?",
                "Who leads the USA?",
                "Who leads the United States of America?",
            ],
        ),
        ("Who leads France?", ["Who leads the French Republic?"]),
        ("France is in which continent?", ["The French Republic is in which continent?"]),
        ("Is Rotterdam a Rhine port?", ["Is Rotterdam a Rhein port?"]),
        ("Is Emma an English novel?", []),
        ("What is {mouth} of {Rhine} ?", ["What is mouth of Rhein ?"]),
        ("What is the nickname of France?", []),
        (
            "Who issues the US dollar?",
            [f"Who issues the {name} dollar?" for name in ("USA", "United States", "United States of America")],
        ),
    ],
)
def test_aliases_are_names_that_people_write_with_the_article_they_need(variants, question, expected):
    assert sorted(variants(question, "alias")) == expected


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("Is Aida a famous opera?", ["Is Aida an opera?"]),
        ("Which gas has the highest atmospheric pressure?", ["Which gas has the highest pressure?"]),
        ("Who is the child of Ranavalona I's husband?", []),
        ("Who is the lead singer's second wife?", []),
        ("How many people live in New York City?", []),
        ("Who is the head of state of Chad?", []),
        ("What is the melting point of lead?", []),
        ("Who owns the red fox?", []),
        ("Who is the vice president of Chad?", []),
        ("Which country has no official language?", []),
        ("Which city is the most populous city?", []),
    ],
)
def test_noun_root_shortens_only_what_keeps_its_meaning(variants, question, expected):
    assert variants(question, "noun_root") == expected


def test_a_lower_case_name_is_not_shortened(variants):
    made = variants("Is the right ascension of malin 1 less than 15.1398?", "noun_root")
    assert made == ["Is the ascension of malin 1 less than 15.1398?"]
    assert variants("who manages red hot chili peppers?", "noun_root") == []


@pytest.mark.parametrize(
    "phrase",
    ["an hour", "a university", "an umbrella", "a European", "an MP", "a US state", "an 8", "a one-off", "an Oscar"],
)
def test_the_indefinite_article_follows_the_sound(phrase):
    article, _, rest = phrase.partition(" ")
    assert indefinite_article(rest) == article
