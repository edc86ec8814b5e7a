import pytest

from answertype.generation.wording import Reading, attribute_nouns, clause_in, event, inflect, relation_readings


@pytest.mark.parametrize(
    ("label", "reading"),
    [
        ("manages", Reading("verb", "manage")),
        ("works for", Reading("verb", "work for")),
        ("feeds tank", Reading("verb", "feed")),
        ("installed by", Reading("verb", "install", inverse=True, past=True)),
        ("owned by", Reading("verb", "own", inverse=True)),
        ("occurred at", Reading("verb", "occur at", past=True)),
        ("located in", Reading("copula", "located in")),
        ("is part of", Reading("copula", "part of")),
        ("pump in tank", Reading("copula", "in")),
        ("is backup of", Reading("noun", "backup", inverse=True)),
        ("has backup", Reading("noun", "backup")),
        ("has tank", Reading("having", "")),
        ("tanks", Reading("having", "")),
        ("is pump of", Reading("having", "", inverse=True)),
    ],
)
def test_a_property_from_a_pump_to_a_tank_is_read_the_right_way_round(label, reading):
    assert relation_readings(label, ["pump"], ["tank"])[0] == reading


def test_a_noun_also_gives_the_verb_that_it_names():
    assert Reading("verb", "direct", inverse=True, past=True) in relation_readings("director", ["film"], ["person"])
    assert Reading("copula", "born in", past=True) in relation_readings("place of birth", ["person"], ["city"])
    assert [event(noun, ["date"]) for noun in ("date of death", "opening date", "due date")] == ["die", "open", None]


@pytest.mark.parametrize(
    ("label", "nouns"),
    [
        ("pump power (kW)", ["pump power", "power"]),
        ("has serial no", ["serial number"]),
        ("pump number", ["pump number"]),
        ("installed on", ["installation date"]),
    ],
)
def test_an_attribute_is_a_noun_with_and_without_its_owner(label, nouns):
    assert attribute_nouns(label, ["pump"]) == nouns


def test_only_a_comment_that_is_a_relative_clause_is_a_wording():
    comments = ["that lives with", "which is a", "The place where a person lives."]
    assert list(map(clause_in, comments)) == ["lives with", None, None]


def test_a_plural_inflects_the_head_of_its_phrase():
    nouns = ["body of water", "person", "serial ID"]
    assert [inflect(noun, "NNS") for noun in nouns] == ["bodies of water", "people", "serial IDs"]
