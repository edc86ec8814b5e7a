from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from answertype.questions.casual import casual, imperative, typo


@pytest.mark.parametrize(
    ("question", "order"),
    [
        ("What is the capital of Peru?", "Give me the capital of Peru."),
        ("Who's the author of Dune ?", "the author of Dune."),
        ("Which African rivers are longer than the Rhine?", "List the African rivers that are longer than the Rhine."),
        ("How many moons has Mars?", "Tell me how many moons has Mars."),
        ("Is Pluto a planet?", "Is Pluto a planet?"),
        ("Wer schrieb Dune?", "Wer schrieb Dune?"),
    ],
)
def test_only_an_english_wh_question_becomes_an_order(question, order):
    assert order in {imperative(question, Random(seed)) for seed in range(50)}


@given(st.integers())
def test_a_typo_keeps_numbers_short_words_and_first_letters(seed):
    before = ["Who", "won", "the", "Tour", "de", "France", "in", "1998?"]
    after = typo(" ".join(before), Random(seed)).split()
    ((old, new),) = [pair for pair in zip(before, after, strict=True) if pair[0] != pair[1]]
    assert old in ("Tour", "France")
    assert new[0] == old[0]


@given(st.text(min_size=1), st.integers())
def test_any_text_gives_some_text_and_the_same_again(question, seed):
    assert casual(question, Random(seed)) == casual(question, Random(seed)) != ""
