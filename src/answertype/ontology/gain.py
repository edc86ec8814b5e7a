"""Lenient gains with linear decay (Balog and Neumayer, CIKM 2012), as the SMART challenge uses them."""

import math
from collections.abc import Iterable
from itertools import islice

from answertype.ontology.hierarchy import Hierarchy

CUTOFFS = (5, 10)


def lenient_gains(gold: Iterable[str], hierarchy: Hierarchy) -> dict[str, float]:
    """Return `1 - distance / height` for each ancestor and descendant of the most specific gold types."""
    gains: dict[str, float] = {}
    for target in gold:
        depth = len(hierarchy.path(target))
        for name in (*hierarchy.path(target), *hierarchy.subtree(target)):
            distance = abs(len(hierarchy.path(name)) - depth)
            gains[name] = max(gains.get(name, 0.0), 1 - distance / hierarchy.height)
    return gains


def dcg(gains: Iterable[float], k: int) -> float:
    return sum(gain / math.log2(rank + 1) for rank, gain in enumerate(islice(gains, k), 1))


def ideal_dcg(gains: dict[str, float], k: int) -> float:
    return dcg(sorted(gains.values(), reverse=True), k)
