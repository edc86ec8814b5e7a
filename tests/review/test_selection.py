import numpy as np

from answertype.review.selection import greedy_cover


def test_the_lazy_order_is_the_greedy_order():
    generator = np.random.default_rng(0)
    similarity, weights, covered = generator.random((40, 40)), generator.random(40), generator.random(40) / 2
    np.fill_diagonal(similarity, 1)
    order = list(greedy_cover(similarity, weights, covered))
    assert sorted(order) == list(range(40))
    for row in order:
        assert row == ((similarity - covered).clip(min=0) @ weights).argmax()
        covered = np.maximum(covered, similarity[row])
