import numpy as np
import pytest

from answertype.inference.decoding import Calibration, Decoder
from answertype.ontology.hierarchy import Hierarchy
from answertype.review.label_errors import error_scores
from answertype.training.data.labels import build_label_space

HIERARCHY = Hierarchy({"Place": "Thing", "City": "Place", "Town": "Place", "Agent": "Thing", "Person": "Agent"})


def scores(types, predicted):
    """Score the labels, where the model is sure of a resource and gives every row the same class probabilities."""
    rows = [{"category": "resource", "type": [name]} for name in types]
    labels = build_label_space(rows, HIERARCHY)
    logits = np.zeros((len(rows), len(labels.names)))
    logits[:, labels.class_head.stop - 1] = 30
    logits[:, labels.set_head] = np.log([predicted[name] for (name,) in labels.type_sets])
    return dict(zip(types, error_scores(logits, rows, Decoder(labels, "ndcg", Calibration())), strict=True))


def test_a_model_that_knows_only_the_frequencies_does_not_suspect_a_rare_type():
    found = scores(["City"] * 99 + ["Person"], {"City": 0.99, "Person": 0.01})
    assert found == pytest.approx({"City": 0.05, "Person": 0.05})


def test_another_branch_is_more_suspect_than_a_sibling_and_an_unknown_class_is_not():
    found = scores(["City", "Town", "Person", "owl:Thing"], {"City": 0.98, "Town": 0.01, "Person": 0.01})
    assert found["City"] < found["owl:Thing"] < found["Town"] < found["Person"]
