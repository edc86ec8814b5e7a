import numpy as np
import pytest

from answertype import InputError, Predictor, Reranker
from answertype.inference.decoding import Calibration, Decoder
from answertype.inference.label_space import LabelSpace
from answertype.ontology.type_table import TypeTable


def test_candidates_of_the_asked_type_come_first_through_their_ancestors(predictor):
    candidates = [
        {"answer": "1965", "type": ["date"]},
        {"answer": "Nile", "type": ["dbo:River"]},
        {"answer": "Frank Herbert", "type": ["http://dbpedia.org/ontology/Writer"]},
    ]
    reranker = Reranker(predictor)
    assert reranker.rerank("Who wrote the novel Dune?", candidates)[0]["answer"] == "Frank Herbert"
    assert [row["answer"] for row in reranker.rerank("When was he born?", candidates, min_type_score=0.3)] == ["1965"]
    assert "type_score" not in candidates[0]


class Fixed:
    """Is 80% sure of a resource, and of the types "person" and "state" 75% and 25%."""

    def run(self, questions):
        return np.log([[1e-9, 1e-9, 0.2, 1e-9, 0.8, 3, 1 / 3, 1e-9]]), [False]


@pytest.fixture
def wikidata():
    qids = {"person": ["Q1"], "state": ["Q2", "Q3"], "number": ["Q4"], "human": ["Q5"], "rock": ["Q6"]}
    table = TypeTable(qids, {"Q5": ["Q7"], "Q7": ["Q1", "Q5"], "Q6": []})
    labels = LabelSpace(("person", "state", "number"), (), None, table=table)
    return Reranker(Predictor(Fixed(), Decoder(labels, "mrr", Calibration())))


@pytest.mark.parametrize(
    ("candidate", "score"),
    [
        ({"type": ["wd:Q5"]}, 0.6),
        ({"type": "human"}, 0.6),
        ({"type": ["person", "Q1", "Q3"]}, 0.8),
        ({"type": ["rock"]}, 0),
        ({"type": ["number"]}, 0.2),
        ({"type": ["number"], "category": "resource"}, None),
        ({"type": ["person"]}, 0.6),
        ({"type": ["Q99"]}, None),
        ({}, None),
    ],
)
def test_a_type_score_is_the_share_of_the_prediction_that_a_candidate_covers(wikidata, candidate, score):
    assert wikidata.rerank("Who?", [candidate])[0]["type_score"] == pytest.approx(score, abs=1e-6)


def test_own_scores_count_and_an_untyped_candidate_is_never_dropped(wikidata):
    candidates = [{"id": 1, "type": ["rock"], "score": 0.5}, {"id": 2}, {"id": 3, "type": ["human"]}]

    def order(**options):
        return [row["id"] for row in wikidata.rerank("Who?", candidates, **options)]

    assert (order(), order(weight=0), order(min_type_score=0.9)) == ([3, 1, 2], [1, 2, 3], [2])


@pytest.mark.parametrize("candidate", ["Rome", {"score": "high"}, {"score": float("nan")}, {"category": "thing"}])
def test_a_bad_candidate_is_named(wikidata, candidate):
    with pytest.raises(InputError, match="candidate 2: "):
        wikidata.rerank("Who?", [{}, candidate])
