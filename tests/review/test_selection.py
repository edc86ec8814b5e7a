import numpy as np
import pytest

import answertype
from answertype.review.selection import greedy_cover, labelling_order


@pytest.fixture(scope="module")
def predictor():
    frames = {"Which pump feeds tank {}?": "Pump", "When was valve {} replaced?": "date", "Is line {} on?": "boolean"}
    rows = [{"question": frame.format(n), "type": name} for n in range(5) for frame, name in frames.items()]
    return answertype.train(rows, blend="ngrams", folds=0)


def test_uncertain_questions_come_first_and_near_repeats_wait(predictor):
    sure = ["Which pump feeds tank 9?", "Is line 9 on?"]
    alike = [f"When is line {n} replaced on?" for n in (7, 8, 9)]
    other = "Which valve was the pump replaced?"
    questions = [*sure, *alike, other]

    def first(count, labelled=()):
        return [questions[row] for row, _ in labelling_order(questions, predictor, labelled)[:count]]

    assert first(1)[0] in alike
    assert first(2)[1] == other
    assert first(1, labelled=["When is line 6 replaced on?"]) == [other]


def test_the_lazy_order_is_the_greedy_order():
    generator = np.random.default_rng(0)
    similarity, weights, covered = generator.random((40, 40)), generator.random(40), generator.random(40) / 2
    np.fill_diagonal(similarity, 1)
    order = list(greedy_cover(similarity, weights, covered))
    assert sorted(order) == list(range(40))
    for row in order:
        assert row == ((similarity - covered).clip(min=0) @ weights).argmax()
        covered = np.maximum(covered, similarity[row])
