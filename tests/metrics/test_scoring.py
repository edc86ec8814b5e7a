import math

import evaluate
import pytest
from hypothesis import given
from hypothesis import strategies as st

import answertype
from answertype.metrics.scoring import score
from answertype.ontology.hierarchy import Hierarchy

TREE = Hierarchy({"agent": "", "person": "agent", "writer": "person", "band": "agent"})


def resource(*types):
    return {"category": "resource", "type": list(types)}


def test_ndcg_of_a_worked_example():
    earned = 2 / 3 + 0 + 1 / math.log2(4)
    ideal = 1 + (2 / 3) / math.log2(3) + (1 / 3) / math.log2(4)
    scores = score([resource("person", "band", "writer")], [resource("writer", "person")], TREE)
    assert scores["ndcg@5"] == pytest.approx(earned / ideal)


def test_a_repeated_type_is_paid_once():
    gold = [resource("writer")]
    assert score([resource(*["writer"] * 10)], gold, TREE) == score([resource("writer")], gold, TREE)


def test_a_question_of_unknown_types_counts_for_accuracy_only():
    boolean = {"category": "boolean", "type": ["boolean"]}
    scores = score([resource("band"), resource("band")], [resource("location"), boolean], TREE)
    assert scores == {"accuracy": 0.5, "ndcg@5": 0, "ndcg@10": 0, "unranked_rows": 1}
    assert score([resource("band"), boolean], [resource("location"), boolean], TREE)["ndcg@5"] == 1


def test_the_two_mrrs_count_in_different_lists_and_match_no_substring():
    scores = score([resource("state", "city")], [resource("nation state", "town", "place", "city")])
    assert scores == {"accuracy": 1, "mrr": 1 / 2, "mrr_challenge": 1 / 4}


types = st.lists(st.sampled_from([*TREE.parents, "unknown"]), max_size=12)


@given(types, types)
def test_every_score_is_between_zero_and_one(predicted, gold):
    for hierarchy in (TREE, None):
        assert all(
            0 <= value <= 1 + 1e-12 for value in score([resource(*predicted)], [resource(*gold)], hierarchy).values()
        )


def test_the_evaluate_modules_give_the_plain_scores(write):
    inputs = {"predictions": [resource("band", "person") | {"id": 1}], "references": [resource("writer", "person")]}
    file = write(
        "types.tsv", "Type\tParent\n" + "".join(f"{name}\t{parent}\n" for name, parent in TREE.parents.items())
    )
    ndcg = evaluate.load(answertype.metrics.path("lenient_ndcg"))
    assert ndcg.compute(**inputs, hierarchy=file) == score(**inputs, hierarchy=TREE)
    assert evaluate.load(answertype.metrics.path("mrr")).compute(**inputs) == score(**inputs)
