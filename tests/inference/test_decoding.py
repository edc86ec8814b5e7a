import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from answertype.inference.decoding import Calibration, Decoder
from answertype.inference.label_space import LabelSpace
from answertype.ontology.hierarchy import Hierarchy

SPORTS = {f"sport{number}": "athlete" for number in range(12)}
TREE = Hierarchy({"agent": "", "person": "agent", "writer": "person", "poet": "writer", "athlete": "person"} | SPORTS)
LABELS = LabelSpace(("agent", "athlete", "person", "writer"), (("athlete",), ("writer",)), TREE)
RESOURCE = [0, 0, 0, 0, 30]


def decode(logits, labels=LABELS, metric="ndcg", **options):
    return Decoder(labels, metric, Calibration()).decode(np.array([logits], dtype=float), ["?"], [False], **options)[0]


def test_ndcg_ranks_an_unseen_subclass_but_scores_it_as_unlikely():
    prediction = decode([*RESOURCE, 0, 0, 0, 0, *np.log([0.01, 0.99])])
    scores = dict(zip(prediction.type, prediction.scores, strict=True))
    assert prediction.type[:4] == ["writer", "person", "poet", "agent"]
    assert (prediction.best, scores["writer"], scores["poet"]) == (
        "writer",
        pytest.approx(0.99),
        pytest.approx(0, abs=1e-5),
    )


def test_best_falls_back_to_the_class_that_is_certain():
    labels = LabelSpace(LABELS.types, (("athlete",), ("person",), ("writer",)), TREE)
    assert decode([*RESOURCE, 0, 0, 0, 0, *np.log([0.4, 0.2, 0.4])], labels).best == "person"


def test_without_a_hierarchy_types_rank_by_probability():
    prediction = decode([*RESOURCE, -1, 2, 0], LabelSpace(("a", "b", "c"), (), None), "mrr")
    assert (prediction.type, prediction.best, prediction.scores[1]) == (["b", "c", "a"], "b", 0.5)


def test_the_second_rank_goes_to_a_type_that_can_be_right_when_the_first_is_wrong():
    labels = LabelSpace(("band", "natural person", "person"), (), None, type_lists=((20, 1, 2), (5, 0)))
    assert decode([*RESOURCE, -1, 1, 1.1], labels, "mrr").type == ["person", "band", "natural person"]


def test_the_literal_classes_count_together_for_the_categorys_score():
    prediction = decode([*np.log([0.15, 0.3, 0.2, 0.1, 0.25]), 0, 0, 0, 0, 0, 0])
    assert (prediction.category, prediction.type, prediction.scores, prediction.category_score) == (
        "literal",
        ["date"],
        [0.3],
        0.6,
    )


def test_calibration_never_changes_the_category():
    logits = np.array([[0, 1.5, 1.5, 1.5, 2, 0, 0, 0, 0, 0, 0]])
    decoders = [Decoder(LABELS, "ndcg", Calibration(class_scale=scale)) for scale in (0.2, 5)]
    assert [decoder.decode(logits, ["?"], [False])[0].category for decoder in decoders] == ["resource"] * 2


@given(arrays(float, len(LABELS.names), elements=st.floats(-200, 200)), st.integers(1, 30))
def test_any_logits_give_a_well_formed_prediction(logits, top_k):
    usual, other = decode(logits), decode(logits, top_k=top_k)
    assert len(set(other.type)) == len(other.type) == len(other.scores)
    assert all(0 <= score <= other.category_score <= 1 for score in other.scores)
    assert other.best == usual.best in usual.type
    assert other.type[:10] == usual.type[:top_k]


def test_a_types_probability_sums_the_sets_that_imply_it():
    decoder = Decoder(LABELS, "ndcg", Calibration())
    (row,) = decoder.type_probabilities(np.array([[*RESOURCE, 0, 0, 0, 0, *np.log([0.3, 0.7])]]))
    expected = dict.fromkeys(TREE.parents, 0) | {"agent": 1, "person": 1, "athlete": 0.3, "writer": 0.7}
    assert dict(zip(decoder.types, row, strict=True)) == pytest.approx(expected, abs=1e-5)
