import numpy as np
import pytest

from answertype import InputError, Predictor, Reranker
from answertype.inference.decoding import Calibration, Decoder
from answertype.inference.label_space import LabelSpace
from answertype.ontology.hierarchy import Hierarchy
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
    """Gives every question the same logits: the logarithms of five class probabilities, and then of some odds."""

    def __init__(self, *values):
        self._logits = np.log(np.array(values) + 1e-12)

    def run(self, questions):
        return np.tile(self._logits, (len(questions), 1)), [False] * len(questions)


def reranker_of(labels, *values):
    return Reranker(Predictor(Fixed(*values), Decoder(labels, "mrr", Calibration())))


def with_hierarchy(*classes):
    """Asks for a writer, any person or a city, at 50%, 40% and 10%."""
    parents = {"Agent": "Thing", "Person": "Agent", "Writer": "Person", "Poet": "Writer", "Judge": "Person"}
    hierarchy = Hierarchy(parents | {"Company": "Agent", "City": "Thing"})
    labels = LabelSpace(("Writer",), (("Writer",), ("Person",), ("City",)), hierarchy)
    return reranker_of(labels, *classes, 1, 0.5, 0.4, 0.1)


def with_table(parents):
    """Is 80% sure of a resource, and of the types "person" and "state" 75% and 25%."""
    qids = {"person": ["Q1"], "state": ["Q2", "Q3"], "number": ["Q4"], "human": ["Q5"], "rock": ["Q6"]}
    labels = LabelSpace(("person", "state", "number"), (), None, table=TypeTable(qids, parents))
    return reranker_of(labels, 0, 0, 0.2, 0, 0.8, 3, 1 / 3, 0)


@pytest.fixture
def wikidata():
    return with_table({"Q5": ["Q7"], "Q7": ["Q1", "Q5"], "Q6": [], "Q1": ["Q8"]})


def score_of(fit):
    return None if fit is None else pytest.approx(fit / (fit + 0.03), abs=1e-6)


@pytest.mark.parametrize(
    ("types", "fit"),
    [
        (["Writer"], 0.9),
        (["Poet"], 0.9),
        (["Person"], 0.4 + 0.5 / 2),
        (["Agent"], 0.9 / 2),
        (["Judge"], 0.4),
        (["Judge", "Person", "Agent"], 0.4),
        (["Poet", "City"], 1),
        (["Company"], 0),
        (["date"], 0),
        (["Spaceship"], None),
    ],
)
def test_a_subclass_of_the_asked_type_fits_fully_and_an_ancestor_half(types, fit):
    assert with_hierarchy(0, 0, 0, 0, 1).rerank("Who?", [{"type": types}])[0]["type_score"] == score_of(fit)


@pytest.mark.parametrize(
    ("candidate", "fit"),
    [
        ({"type": ["wd:Q5"]}, 0.6),
        ({"type": "human"}, 0.6),
        ({"type": ["person", "Q1", "Q3"]}, 0.8),
        ({"type": ["Q8"]}, 0.3),
        ({"type": ["rock"]}, 0),
        ({"type": ["number"]}, 0.2),
        ({"type": ["number"], "category": "resource"}, None),
        ({"category": "literal"}, None),
        ({"type": ["Q99"]}, None),
        ({"type": ["Q99", "rock"]}, None),
        ({"type": ["Q99", "Q5"]}, 0.6),
        ({"type": ["xsd:integer"]}, 0.2),
        ({"type": ["http://www.w3.org/2001/XMLSchema#dateTime"]}, 0),
        ({}, None),
    ],
)
def test_a_wikidata_candidate_fits_through_the_subclass_links(wikidata, candidate, fit):
    assert wikidata.rerank("Who?", [candidate])[0]["type_score"] == score_of(fit)


def test_without_subclass_links_a_class_that_fits_is_known_and_any_other_is_unknown():
    ranked = with_table({}).rerank("Who?", [{"type": ["Q5"]}, {"type": ["Q2"]}], min_type_score=0.05)
    assert ranked == [{"type": ["Q2"], "type_score": score_of(0.2)}, {"type": ["Q5"], "type_score": None}]


def test_an_untyped_candidate_ranks_between_a_modest_fit_and_a_wrong_type_and_is_never_dropped(wikidata):
    candidates = [{"id": "wrong", "type": ["rock"], "score": 0.1}, {"id": "untyped"}, {"id": "fits", "type": ["state"]}]

    def order(**options):
        return [row["id"] for row in wikidata.rerank("Who?", candidates, **options)]

    assert order() == ["fits", "untyped", "wrong"]
    assert order(weight=0) == ["wrong", "untyped", "fits"]
    assert order(min_type_score=1) == ["untyped"]


def test_a_text_that_asks_nothing_leaves_the_candidates_as_they_were():
    candidates = [{"type": ["Writer"], "score": 0.1}, {"type": ["Company"], "score": 0.11}, {"type": ["date"]}]
    ranked = with_hierarchy(0.15, 0.15, 0.15, 0.15, 0.4).rerank("hello", candidates, min_type_score=0.5)
    assert ranked == [candidates[place] | {"type_score": 0.5} for place in (1, 0, 2)]


def test_an_unsure_model_lowers_a_score_only_part_of_the_way():
    (ranked,) = with_hierarchy(0, 0, 0.35, 0, 0.65).rerank("Who?", [{"type": ["Company"]}])
    assert ranked["type_score"] == pytest.approx(0.25)


def test_a_batch_gives_each_question_the_ranking_that_it_gets_alone(predictor):
    questions = ["Who wrote the novel Dune?", "When was he born?", "Is it red?"]
    candidates = [[{"type": ["date"]}, {"type": ["dbo:Writer"]}], [{"type": ["dbo:City"]}, {"type": ["date"]}], []]
    reranker = Reranker(predictor)
    alone = [reranker.rerank(*each, weight=2) for each in zip(questions, candidates, strict=True)]
    assert reranker.rerank_batch(questions, candidates, weight=2) == [
        [row | {"type_score": pytest.approx(row["type_score"], abs=1e-4)} for row in ranking] for ranking in alone
    ]


@pytest.mark.parametrize(
    ("questions", "candidates", "message"),
    [
        (["Who?", "Why?"], [[]], "there are 1 for 2"),
        (["Who?", " "], [[], []], "question 2 is empty"),
        (["Who?", "Why?"], [[], [{"score": 10**400}]], "question 2: candidate 1: the score"),
    ],
)
def test_a_fault_in_a_batch_is_named(wikidata, questions, candidates, message):
    with pytest.raises(InputError, match=message):
        wikidata.rerank_batch(questions, candidates)


@pytest.mark.parametrize("candidate", ["Rome", {"score": "high"}, {"score": float("nan")}, {"category": "thing"}])
def test_a_bad_candidate_is_named(wikidata, candidate):
    with pytest.raises(InputError, match="candidate 2: "):
        wikidata.rerank("Who?", [{}, candidate])
