"""Ordering and filtering candidate answers by how well their types fit the question."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from numbers import Real
from typing import Any

import numpy as np

from answertype.errors import InputError
from answertype.inference.predictor import Predictor
from answertype.questions.record import (
    ANSWER_CLASSES,
    Record,
    answer_class,
    implied_category,
    make_room,
    parse_labels,
    parse_types,
)
from answertype.settings import check_share

Candidate = Mapping[str, Any]

_UNKNOWN_TYPE_FIT = 0.5


class Reranker:
    """Scores candidates, which are dictionaries with a `type` list and optionally a `category` and a `score`.

    A literal's `type_score` is the probability of its kind. A resource's is the probability of a resource, times the
    share of all the predicted type probability that falls on its types and their ancestors.
    """

    def __init__(self, predictor: Predictor) -> None:
        self._predictor, self._labels = predictor, predictor.decoder.labels
        self._columns: dict[str, list[int]] = defaultdict(list)
        for column, name in enumerate(predictor.decoder.types):
            for key in (name, *(self._labels.table.meanings(name) if self._labels.table else ())):
                self._columns[key].append(column)

    def rerank(
        self, question: str, candidates: Iterable[Candidate], *, weight: float = 1.0, min_type_score: float = 0.0
    ) -> list[Record]:
        """Return copies with their `type_score`, ordered by `score + weight * type_score`. Ties keep their order.

        Those under `min_type_score` are dropped. A resource of no known type is always kept: its `type_score` is
        None, and it is ordered as if half of the types fitted.
        """
        check_share("min_type_score", min_type_score)
        logits, decoder = self._predictor.logits([question]), self._predictor.decoder
        classes = dict(zip(ANSWER_CLASSES, decoder.class_probabilities(logits)[0].tolist(), strict=True))
        types = decoder.type_probabilities(logits)[0]
        types = types / (types.sum() or 1)
        ranked = []
        for number, candidate in enumerate(candidates, 1):
            try:
                own, fit = _own_score(candidate), self._type_score(candidate, classes, types)
            except InputError as error:
                raise InputError(f"candidate {number}: {error}") from error
            if fit is None or fit >= min_type_score:
                total = own + weight * (classes["resource"] * _UNKNOWN_TYPE_FIT if fit is None else fit)
                ranked.append((total, make_room(candidate, ["type_score"]) | {"type_score": fit}))
        return [candidate for _, candidate in sorted(ranked, key=lambda pair: -pair[0])]

    def _type_score(self, candidate: Candidate, classes: dict[str, float], types: np.ndarray) -> float | None:
        names = parse_types(candidate.get("type"))
        hierarchy, table = self._labels.hierarchy, self._labels.table
        category = candidate.get("category") or implied_category(names, hierarchy.names if hierarchy else ())
        category, names = parse_labels(category or "resource", names)
        if category != "resource":
            return classes[answer_class({"category": category, "type": names})] if names else None
        names = list(map(hierarchy.spelling, names)) if hierarchy else names
        implied = {*names, *(hierarchy.with_ancestors(names) if hierarchy else ())}
        implied |= table.with_ancestors(names) if table else set()
        columns = {column for name in implied for column in self._columns.get(name, ())}
        share = float(types[list(columns)].sum())
        # Without its parents, a Wikidata type that seems not to fit still may: "human" is predicted as "person".
        known = any(qid in table.parents for qid in implied) if table and not hierarchy else bool(columns)
        return classes["resource"] * share if known or share > _UNKNOWN_TYPE_FIT else None


def _own_score(candidate: Candidate) -> float:
    if not isinstance(candidate, Mapping):
        raise InputError('it must be a dictionary, such as {"type": ["dbo:City"], "score": 0.5}')
    score = candidate.get("score", 0.0)
    if not isinstance(score, Real) or np.isnan(float(score)):
        raise InputError(f"the score {score!r} is not a number")
    return float(score)
