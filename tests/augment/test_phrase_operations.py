import pytest

from answertype import Augmenter
from answertype.analysis.articles import indefinite_article
from answertype.settings import OPERATIONS

PAPER = "What periodical literature does Delta Air Lines use as a moutpiece?"


def test_the_papers_two_variants_and_their_combination(variants):
    assert {
        "What periodical literature does DAL use as a mouthpiece?",
        "What literature does Delta Air Lines use as a mouthpiece?",
        "What literature does DAL use as a mouthpiece?",
    } <= set(variants(PAPER, "alias", "noun_root", speller="offline", drop_modifiers="all"))


@pytest.mark.parametrize(
    ("question", "variant"),
    [
        (PAPER, "What periodical literature does DAL use as a moutpiece?"),
        ("Who fills the {tank_id} tank in France?", "Who fills the {tank_id} tank in the French Republic?"),
    ],
)
def test_a_variant_has_only_the_edit_of_its_operation(variants, question, variant):
    assert variants(question, "alias") == [variant]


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
        ("Who lives in  France?", ["Who lives in  the French Republic?"]),
        ("Who was the first female Prime Minister?", []),
        ("Who is the Prime Minister of Italy?", []),
        ("France lies north of Spain?", ["The French Republic lies north of Spain?"]),
        ("what is the capital of france?", ["what is the capital of the French Republic?"]),
        ("Is Emma an English novel?", []),
        ("What is the mouth of the Rhine?", []),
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
        ("Which gas has the highest atmospheric pressure on Mars?", ["Which gas has the highest pressure on Mars?"]),
        ("what soccer position does craig easton play", ["what position does craig easton play"]),
        ("Does the cooling pump leak in Berlin?", []),
        ("How much does the monthly ticket cost in Berlin?", []),
        ("which beatles member was born first?", []),
        ("what genre music does andre sutherland do?", []),
        ("How often did Naomi Novik win the nebula award?", []),
        ("Which country hosts the Cannes film festival?", []),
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
def test_dropping_all_modifiers_spares_names_and_what_changes_the_type(variants, question, expected):
    assert variants(question, "noun_root", drop_modifiers="all") == expected


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("Who married the famous dancer Isadora Duncan?", ["Who married the dancer Isadora Duncan?"]),
        ('Who wrote the historical novel "Ivanhoe"?', ['Who wrote the novel "Ivanhoe"?']),
        ("what soccer position does craig easton play", ["what position does craig easton play"]),
        ("what genre of music does the hold steady play", ["what genre does the hold steady play"]),
        ("What is the architectural style of the Louvre?", ["What is the style of the Louvre?"]),
        (PAPER, []),
        ("Is Aida a famous opera?", []),
        ("Which animated films did Pixar make?", []),
        ("What is the official language of Chad?", []),
        ("Which film genre is the most popular in India?", []),
        ("What genre of film music does Hans Zimmer write?", []),
        ("Name the communist party Vladimir Lenin was a member of.", []),
        ("Who wrote the Adventures of the brave soldier Schweik?", []),
        ("Where was the vice president Al Gore born?", []),
        ("who wrote the music genre of doom", []),
    ],
)
def test_by_default_noun_root_drops_only_what_does_not_restrict_the_answer(variants, question, expected):
    assert variants(question, "noun_root") == expected


@pytest.fixture
def places(write):
    names = [
        ("Q668", "India", ["Bharat", "Republic of India"]),
        ("Q649", "Moscow", ["City of Moscow", "Moscow, Russia", "Moskva"]),
        ("Q810", "Jordan", ["Kingdom of Jordan"]),
        ("Q41421", "Michael Jordan", ["His Airness", "Air Jordan"]),
        ("Q9036", "Nikola Tesla", ["Tesla"]),
        ("Q127330", "Frank Zappa", ["Frank Vincent Zappa", "Frank Vincnet Zappa", "Uncle Frank"]),
        ("Q35339", "WWE", ["World Wrestling Entertainment", "World Wrestling Federation"]),
        ("Q30", "United States", ["USA"]),
        ("http://example.org/p1", "Big Bertha", ["North Compressor"]),
    ]
    return str(write("places.jsonl", [dict(zip(("id", "label", "aliases"), row, strict=True)) for row in names]))


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("Who wrote A Passage to India?", []),
        ("who wrote a passage to india?", []),
        ("Passage to India was written by whom?", []),
        ("Who sang Born in the USA?", []),
        ("What is the population of Moscow, Idaho?", []),
        ("Which team did Jordan play for?", []),
        ("Which team did Michael Jordan play for?", []),
        ("Who founded Tesla?", []),
        ("Who directed Moscow?", []),
        ("Who was born in Jordan?", ["Who was born in the Kingdom of Jordan?"]),
        ("What is the population of Moscow?", ["What is the population of the City of Moscow?"]),
        ("Who married Frank Zappa?", ["Who married Frank Vincent Zappa?"]),
        ("Who owns WWE?", ["Who owns World Wrestling Entertainment?"]),
        ("Who leads India?", ["Who leads the Republic of India?"]),
        ("Who repaired Big Bertha?", ["Who repaired North Compressor?"]),
    ],
)
def test_alias_swaps_only_a_whole_and_safely_linked_name_for_one_in_use(variants, places, question, expected):
    assert variants(question, "alias", entities=places) == expected


@pytest.mark.parametrize(
    ("question", "name"),
    [
        ("who manages red hot chili peppers?", "red hot chili peppers"),
        ("Who directed the film the pink panther?", "the pink panther"),
        ("who directed pulp fiction?", "pulp fiction"),
        ("which green day song is the longest?", "green day"),
        ("Is the right ascension of malin 1 less than 15.1398?", "malin 1"),
        ("Who wrote The Man in the High Castle?", "The Man in the High Castle"),
    ],
)
def test_no_operation_cuts_a_name_in_any_letter_case(variants, places, question, name):
    made = variants(question, *OPERATIONS, entities=places, drop_modifiers="all")
    assert [text for text in made if name not in text] == []


@pytest.mark.parametrize(
    ("columns", "made"),
    [
        ({}, 1),
        ({"answers": None, "sparql": ""}, 1),
        ({"answers": ["XL"]}, 0),
        ({"answers": 0}, 0),
        ({"sparql": "SELECT ?label { ex:Adele ex:signedTo ?label }"}, 0),
    ],
)
def test_noun_root_skips_a_row_with_a_query_or_answers(cli, write, columns, made):
    row = {"question": "Which record label is Adele signed to?"} | columns
    written = cli("augment", write("one.json", [row]), "--output", "-", "--operations", "noun_root").rows
    mapped = Augmenter("noun_root")({name: [value] for name, value in row.items()})
    assert (len(written) - 1, len(mapped["question"])) == (made, made)


@pytest.mark.parametrize(
    ("label", "made"), [("GasTurbine", []), ("Turbine", ["Which turbine is burning gas in Oslo?"])]
)
def test_a_short_word_of_the_label_stays_even_without_a_category(label, made):
    batch = {"question": ["Which gas turbine is burning gas in Oslo?"], "type": [label]}
    assert Augmenter("noun_root", drop_modifiers="all")(batch)["question"] == made


@pytest.mark.parametrize(
    "phrase",
    ["an hour", "a university", "an umbrella", "a European", "an MP", "a US state", "an 8", "a one-off", "an Oscar"],
)
def test_the_indefinite_article_follows_the_sound(phrase):
    article, _, rest = phrase.partition(" ")
    assert indefinite_article(rest) == article
