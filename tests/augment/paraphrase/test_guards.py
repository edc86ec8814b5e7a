from dataclasses import replace

import pytest

from answertype.augment.paraphrase.guards import failed_guard
from answertype.augment.paraphrase.prompt import unquoted
from answertype.augment.paraphrase.wording import Wording

FOUNDER = "Who founded Delta Air Lines?"
RIVERS = "Which rivers in France are longer than 300 km?"
COUNT = "How many moons does Mars have?"


@pytest.fixture
def guard(analyse):
    def run(source, reply, label="", query=""):
        return failed_guard(Wording(replace(analyse(source), query=query)), Wording(analyse(reply)), label)

    return run


@pytest.mark.parametrize(
    ("source", "reply"),
    [
        (FOUNDER, "Who is the founder of Delta Air Lines?"),
        (FOUNDER, "By whom was Delta Air Lines established?"),
        (FOUNDER, "Could you tell me who started Delta Air Lines?"),
        (RIVERS, "List all the rivers of France that are longer than 300 km."),
        (COUNT, "What is the total number of moons of Mars?"),
        (COUNT, "Count the moons of Mars."),
        ("Does Peru border Chile?", "Tell me whether Peru adjoins Chile."),
        ("Which films has Tom Hanks not directed?", "Which movies hasn't Tom Hanks directed?"),
        ("Which towns in Peru have more than 500 shops?", "What towns of Peru have over 500 shops?"),
        ("What is the most recent album by Adele?", "What is Adele's latest album?"),
        ("Which officers have the last name Gibson?", "Which officers have the surname Gibson?"),
        ("who founded red hot chili peppers", "Who started Red Hot Chili Peppers?"),
        ("Who is the mayor of <A>?", "Who serves as the mayor of <A>?"),
    ],
)
def test_a_faithful_paraphrase_passes(guard, source, reply):
    assert guard(source, reply) is None


@pytest.mark.parametrize(
    ("source", "reply", "expected"),
    [
        (FOUNDER, "", "chatter"),
        (FOUNDER, "Sure! Who started Delta Air Lines?", "chatter"),
        (FOUNDER, "Reworded: Who started Delta Air Lines?", "chatter"),
        (FOUNDER, "Who started Delta Air Lines?\nWho set up Delta Air Lines?", "chatter"),
        (FOUNDER, "**Who started Delta Air Lines?**", "chatter"),
        (FOUNDER, "Who started Delta Air Lines, and when?", "chatter"),
        (FOUNDER, "Delta Air Lines was founded by a farmer.", "answer"),
        ("Is Lima in Peru?", "Yes, Lima is in Peru.", "answer"),
        (FOUNDER, "When was Delta Air Lines founded?", "kind"),
        (COUNT, "Which moons does Mars have?", "kind"),
        (COUNT, "Does Mars have moons?", "kind"),
        ("How tall is Mount Fuji?", "How old is Mount Fuji?", "kind"),
        (RIVERS, "What rivers in France are longer than 3000 km?", "numbers"),
        (FOUNDER, "Who started Delta Air Lines in 1925?", "numbers"),
        ("Which gases boil at -5 degrees in Lima?", "What gases boil at 5 degrees in Lima?", "numbers"),
        ("Which planets have two moons like Mars?", "What planets have three moons like Mars?", "numbers"),
        (FOUNDER, "Who started Delta?", "names"),
        (FOUNDER, "Who started Delta Air Lines in Georgia?", "names"),
        ("Who is the mayor of York?", "Who serves as the mayor of New York?", "names"),
        ("Who designed C?", "Who created C++?", "names"),
        ("Is Mercury wider than Mars?", "Is Mars wider than Mercury?", "names"),
        ("who sang with the quiet orange boys", "who sang with the silent orange boys?", "names"),
        ("Who is the mayor of <A>?", "Who serves as the mayor of A?", "names"),
        ("Which films has Tom Hanks not directed?", "Which movies has Tom Hanks directed?", "negation"),
        (FOUNDER, "Who never founded Delta Air Lines?", "negation"),
        (RIVERS, "Which rivers in France are shorter than 300 km?", "comparison"),
        ("Which towns in Peru have at least 5 shops?", "What towns in Peru have more than 5 shops?", "comparison"),
        ("Which kings ruled Spain before 1700?", "What kings ruled Spain after 1700?", "comparison"),
        ("What is the oldest town in Peru?", "Which town is in Peru?", "comparison"),
        ("Who is the mayor of Lima?", "Who was the first mayor of Lima?", "comparison"),
        ("Are all moons of Mars round?", "Are any moons of Mars round?", "comparison"),
        ("How many cars do people in Lima own?", "How many cars does each person in Lima own?", "comparison"),
        ("Where was Ada Lovelace born?", "Where did Ada Lovelace die?", "opposite"),
        ("Which crimes in Leeds are solved?", "What crimes in Leeds are unsolved?", "opposite"),
        ("Who defeated Napoleon?", "Who was defeated by Napoleon?", "roles"),
        ("Which pumps at Ashford need a new seal?", "Which pumps are at Ashford?", "content"),
    ],
)
def test_a_reply_that_changes_the_question_is_dropped_by_its_guard(guard, source, reply, expected):
    assert guard(source, reply) == expected


def test_the_labels_words_are_neither_lost_nor_added(guard):
    city, place = "Which cities does the Rhine cross?", "Which places does the Rhine cross?"
    assert guard(city, place) is None
    assert guard(city, place, "city") == guard(place, city, "city") == "label"
    assert guard(city, "Which cities does the Rhine pass?", "city") is None


def test_a_value_of_the_query_stays_though_it_has_no_capital(guard):
    source, reply = "Which pumps in Ashford are broken?", "Which pumps in Ashford are faulty?"
    assert guard(source, reply) is None
    assert guard(source, reply, query='SELECT ?x { ?x ex:state "broken" }') == "names"


def test_only_quotes_around_the_whole_reply_are_removed():
    assert unquoted(' "Who sang \\"Help\\"?"\n') == 'Who sang "Help"?'
    assert unquoted('"Help" or "Hello"') == '"Help" or "Hello"'
