"""How well a candidate answer's types fit the type that a question asks for."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from answertype.inference.blocks import row_slices
from answertype.inference.decoding import Decoder
from answertype.questions.record import ANSWER_CLASSES

# A candidate that is only known to be a place may or may not be the river that is asked for.
GENERAL_CREDIT = 0.5
# The fit of an average candidate, which scores `NEUTRAL_SCORE`. Nearly all right types fit better than this.
AVERAGE_FIT = 0.03
NEUTRAL_SCORE = 0.5
# As the probability of the likeliest answer class rises over this range, scores go from neutral to full strength.
UNSURE, SURE = 0.5, 0.8

_FIRST_TYPE = ANSWER_CLASSES.index("resource")
_CACHED_TYPE_LISTS = 4096


@dataclass(frozen=True)
class Credit:
    """What a candidate earns if the question asks for the type in each of `columns`. For other types, it earns 0.

    It is `complete` if all the candidate's ancestors are known, so that a missing column really does not fit.
    """

    columns: np.ndarray
    values: np.ndarray
    complete: bool


@dataclass(frozen=True)
class AskedType:
    """A distribution over what a question asks for: a boolean, each kind of literal, and then each resource type."""

    probabilities: np.ndarray
    strength: float

    def type_score(self, credit: Credit) -> float | None:
        """Return None where too little is known of the candidate to say that it fits badly."""
        fit = float(self.probabilities[credit.columns] @ credit.values)
        if not credit.complete and fit <= AVERAGE_FIT:
            return None
        return self.strength * fit / (fit + AVERAGE_FIT) + (1 - self.strength) * NEUTRAL_SCORE


class TypeIndex:
    """Relates candidates' types to a model's, through its hierarchy or its type table."""

    def __init__(self, decoder: Decoder) -> None:
        self._decoder, self._hierarchy, self._table = decoder, decoder.labels.hierarchy, decoder.labels.table
        self._named, self._below = defaultdict[str, list[int]](list), defaultdict[str, list[int]](list)
        for column, name in enumerate(decoder.types, _FIRST_TYPE):
            for key in self._meanings(name):
                self._named[key].append(column)
            for key in self._ancestors(name):
                self._below[key].append(column)
        self.credit = lru_cache(_CACHED_TYPE_LISTS)(self._credit)

    def asked_types(self, logits: np.ndarray) -> Iterator[AskedType]:
        for rows in row_slices(len(logits), logits.shape[1] + len(self._decoder.types)):
            classes = self._decoder.class_probabilities(logits[rows])
            types = classes[:, _FIRST_TYPE:] * self._decoder.type_distribution(logits[rows])
            strengths = np.interp(classes.max(axis=1), [UNSURE, SURE], [0, 1])
            yield from map(AskedType, np.hstack([classes[:, :_FIRST_TYPE], types]), strengths.tolist())

    def _credit(self, answer_class: str, types: Sequence[str]) -> Credit:
        if answer_class != "resource":
            return Credit(np.array([ANSWER_CLASSES.index(answer_class)]), np.ones(1), complete=True)
        names = list(map(self._hierarchy.spelling, types)) if self._hierarchy else types
        implied = {key for name in names for key in self._ancestors(name)}
        broader = {key for name in names for key in self._ancestors(name) - self._meanings(name)}
        values = {column: GENERAL_CREDIT for key in implied - broader for column in self._below.get(key, ())}
        values |= {column: 1.0 for key in implied for column in self._named.get(key, ())}
        # Without its parents, a Wikidata class that seems not to fit still may: SMART labels a human "person".
        linked = self._table.parents if self._table and not self._hierarchy else self._named
        complete = any(key in linked for key in implied)
        if self._table and not self._hierarchy:
            complete &= all(any(key in linked or key in self._below for key in self._meanings(name)) for name in names)
        return Credit(np.fromiter(values, np.intp), np.fromiter(values.values(), float), complete)

    def _meanings(self, name: str) -> set[str]:
        return {name, *(self._table.meanings(name) if self._table else ())}

    def _ancestors(self, name: str) -> set[str]:
        """Include the type itself."""
        return {name}.union(*(links.with_ancestors([name]) for links in (self._hierarchy, self._table) if links))
