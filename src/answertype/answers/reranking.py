"""Ordering and filtering candidate answers by how well their types fit the question."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from math import isnan
from numbers import Real
from operator import itemgetter
from typing import Any

from more_itertools import chunked

from answertype.answers.fit import NEUTRAL_SCORE, AskedType, Credit, TypeIndex
from answertype.errors import InputError
from answertype.graph.vocabulary import datatype_kind
from answertype.inference.predictor import CHUNK_SIZE, Predictor, checked_questions
from answertype.ontology.names import expanded
from answertype.ontology.rdf import RDF, XSD
from answertype.questions.record import Record, implied_category, make_room, parse_labels, parse_types
from answertype.settings import check_share

Candidate = Mapping[str, Any]

_DATATYPE_PREFIXES = {"xsd": XSD, "rdf": RDF}


class Reranker:
    """Scores candidates, which are dictionaries with a `type` list and optionally a `category` and a `score`.

    A candidate's fit is the probability that the question asks for its type or an ancestor of it, plus half the
    probability that it asks for a subclass. Its `type_score` is `fit / (fit + AVERAGE_FIT)`, so an average candidate
    scores 0.5. So does every candidate if the model cannot tell what kind of answer is wanted.
    """

    def __init__(self, predictor: Predictor) -> None:
        self._predictor = predictor

    def rerank(
        self, question: str, candidates: Iterable[Candidate], *, weight: float = 1.0, min_type_score: float = 0.0
    ) -> list[Record]:
        """Return copies with their `type_score`, ordered by `score + weight * type_score`. Ties keep their order.

        Those under `min_type_score` are dropped. A candidate of no known type is always kept: its `type_score` is
        None, and it is ordered as an average one.
        """
        (asked,) = self.asked_types([question])
        return self.order(asked, candidates, weight=weight, min_type_score=min_type_score)

    def rerank_batch(
        self,
        questions: Iterable[str],
        candidates: Iterable[Iterable[Candidate]],
        *,
        weight: float = 1.0,
        min_type_score: float = 0.0,
    ) -> list[list[Record]]:
        """Rerank a list of candidates for each question. The model runs in batches, which is much faster."""
        questions, candidates = list(checked_questions(questions)), list(candidates)
        if len(questions) != len(candidates):
            raise InputError(
                f"each question needs one list of candidates, but there are {len(candidates)} for {len(questions)}"
            )
        rankings = []
        for number, (asked, own) in enumerate(zip(self.asked_types(questions), candidates, strict=True), 1):
            try:
                rankings.append(self.order(asked, own, weight=weight, min_type_score=min_type_score))
            except InputError as error:
                raise InputError(f"question {number}: {error}") from error
        return rankings

    def asked_types(self, questions: Iterable[str]) -> Iterator[AskedType]:
        """Run the model: the first step of `rerank`."""
        for chunk in chunked(questions, CHUNK_SIZE):
            yield from self._index.asked_types(self._predictor.logits(chunk))

    def order(
        self, asked: AskedType, candidates: Iterable[Candidate], *, weight: float, min_type_score: float
    ) -> list[Record]:
        """Score, filter and sort one question's candidates: the second step of `rerank`."""
        check_share("min_type_score", min_type_score)
        ranked = []
        for number, candidate in enumerate(candidates, 1):
            try:
                own, score = _own_score(candidate), asked.type_score(self._credit(candidate))
            except InputError as error:
                raise InputError(f"candidate {number}: {error}") from error
            if score is None or score >= min_type_score:
                total = own + weight * (NEUTRAL_SCORE if score is None else score)
                ranked.append((total, make_room(candidate, ["type_score"]) | {"type_score": score}))
        return [candidate for _, candidate in sorted(ranked, key=itemgetter(0), reverse=True)]

    @cached_property
    def _index(self) -> TypeIndex:
        return TypeIndex(self._predictor.decoder)

    def _credit(self, candidate: Candidate) -> Credit:
        names, hierarchy = parse_types(candidate.get("type")), self._predictor.decoder.labels.hierarchy
        names = [datatype_kind(expanded(name, _DATATYPE_PREFIXES) or name) or name for name in names]
        category = candidate.get("category") or implied_category(names, hierarchy.names if hierarchy else ())
        category, names = parse_labels(category or "resource", names)
        if category != "resource" and names:
            return self._index.credit(names[0], ())
        return self._index.credit("resource", tuple(names))


def _own_score(candidate: Candidate) -> float:
    if not isinstance(candidate, Mapping):
        raise InputError('it must be a dictionary, such as {"type": ["dbo:City"], "score": 0.5}')
    score = candidate.get("score", 0.0)
    with suppress(OverflowError):
        if isinstance(score, Real) and not isnan(score):
            return float(score)
    raise InputError(f"the score {score!r:.60} is not a number")
