"""Ranking types for a metric: by expected gain over a hierarchy, or by the chance of being the first hit."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import permutations

import numpy as np

from answertype.inference.blocks import BlockMatrix
from answertype.inference.label_space import LabelSpace
from answertype.ontology.gain import CUTOFFS, ideal_dcg, lenient_gains
from answertype.ontology.hierarchy import Hierarchy

TOP_K = 10


class SetTables:
    """What each type set implies for each class of the hierarchy.

    Attributes:
        implied_classes: Sets by classes: 1 for a set's types and their ancestors.
        gains: Sets by classes: the lenient gain, divided by the ideal DCG.
        implied_labels: The classifier's types by sets: 1 where the set implies the type.
    """

    def __init__(self, labels: LabelSpace, hierarchy: Hierarchy) -> None:
        self.classes = list(hierarchy.parents)
        self.depths = np.array([len(hierarchy.path(name)) for name in self.classes])
        self._hierarchy, self._sets = hierarchy, labels.type_sets
        # In depth-first order, neighbouring sets share most of their ancestors and descendants.
        paths = [[hierarchy.path(name)[::-1] for name in types] for types in self._sets]
        self._order = sorted(range(len(paths)), key=paths.__getitem__)
        self.implied_classes = self._table(self.classes, _implied)
        self.gains = self._table(self.classes, _normalised_gains)
        self.implied_labels = self._table(labels.types, _implied).transposed()

    @cached_property
    def own_classes(self) -> BlockMatrix:
        """Sets by classes: a set's own types share 1 equally. Only re-ranking needs it."""
        return self._table(self.classes, lambda types, _: dict.fromkeys(types, 1 / len(types)))

    def _table(
        self, names: Sequence[str], values: Callable[[Sequence[str], Hierarchy], dict[str, float]]
    ) -> BlockMatrix:
        column = {name: index for index, name in enumerate(names)}

        def entries(row: int) -> dict[int, float]:
            found = values(self._sets[row], self._hierarchy)
            return {column[name]: value for name, value in found.items() if name in column}

        return BlockMatrix.from_rows(entries, self._order, width=len(names))


def _implied(types: Sequence[str], hierarchy: Hierarchy) -> dict[str, float]:
    return dict.fromkeys(hierarchy.with_ancestors(types), 1.0)


def _normalised_gains(types: Sequence[str], hierarchy: Hierarchy) -> dict[str, float]:
    gains = lenient_gains(types, hierarchy)
    normaliser = sum(1 / ideal_dcg(gains, k) for k in CUTOFFS)
    return {name: gain * normaliser for name, gain in gains.items()}


class Overlaps:
    """How often types co-occur in a gold list of the training data.

    MRR rewards only the first hit. If "person" is wrong then so is "natural person", so the second rank is better
    spent on a type that can be right when the first is not.
    """

    def __init__(self, labels: LabelSpace) -> None:
        self._size = len(labels.types)
        alone: Counter[int] = Counter()
        together: Counter[int] = Counter({self._size**2: 0})  # A sentinel, so that every search finds a key.
        for count, *columns in labels.type_lists:
            alone.update(dict.fromkeys(columns, count))
            for one, other in permutations(columns, 2):
                together[one * self._size + other] += count
        keys = sorted(together)
        self._keys = np.array(keys)
        self._shares = np.array([together[key] / (alone[key % max(self._size, 1)] + 1) for key in keys])

    def rank(self, candidates: np.ndarray, probabilities: np.ndarray, top_k: int) -> np.ndarray:
        """Pick, rank by rank, the candidate that is most probable given that those before it are wrong."""
        chances = probabilities.astype(np.float64)
        rows, picks = np.arange(len(candidates)), []
        for _ in range(min(top_k, candidates.shape[1])):
            place = chances.argmax(axis=1)
            picks.append(candidates[rows, place])
            keys = picks[-1][:, None] * self._size + candidates
            found = np.searchsorted(self._keys, keys)
            chances *= 1 - np.where(self._keys[found] == keys, self._shares[found], 0)
            chances[rows, place] = -np.inf
        return np.stack(picks, axis=1)


def top_columns(values: np.ndarray, k: int) -> np.ndarray:
    """Return each row's `k` highest columns, in order, without sorting the rest."""
    k = min(k, values.shape[1])
    # Sibling classes often tie. A tiny offset breaks ties by column, so that the first ranks do not depend on `k`.
    costs = np.subtract(np.arange(values.shape[1]) * 1e-12, values, order="C")
    columns = np.argpartition(costs, k - 1, axis=1)[:, :k]
    return np.take_along_axis(columns, np.take_along_axis(costs, columns, axis=1).argsort(axis=1), axis=1)


def including(order: np.ndarray, best: np.ndarray) -> np.ndarray:
    """If `best` is not in the top ten, move it up to rank ten, so that it has a score there."""
    for row in np.flatnonzero((order[:, :TOP_K] != best[:, None]).all(axis=1)):
        order[row] = np.insert(order[row][order[row] != best[row]], TOP_K - 1, best[row])[: order.shape[1]]
    return order
