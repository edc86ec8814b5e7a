"""How many variants each question gets."""

from collections import Counter
from collections.abc import Hashable, Sequence

import numpy as np
from more_itertools import map_reduce

RARE_BELOW = 5
TERSE_SHARE = 0.02


def allocate_variants(
    types: Sequence[Hashable], available: Sequence[int], draws: Sequence[int], *, growth: float
) -> list[int]:
    """Share out `growth` times the rows: one variant to each row that has one, and the rest to rare types first."""
    counts = Counter(types)
    budget = max(round((growth - 1) * len(types)), sum(map(bool, available)))
    return share_out(
        np.array(available, dtype=np.int64), np.sqrt([counts[name] for name in types]), draws, budget
    ).tolist()


def allocate_terse(
    types: Sequence[str], planned: Sequence[int], available: Sequence[int], draws: Sequence[int]
) -> list[int]:
    """Add terse variants only where they end a type's rarity, the nearest first, and only a few in all."""
    taken, budget = [0] * len(types), int(TERSE_SHARE * sum(planned))
    rows_of = map_reduce(sorted(range(len(types)), key=draws.__getitem__), types.__getitem__)
    lacks = {name: RARE_BELOW - sum(1 + planned[row] for row in rows) for name, rows in rows_of.items()}
    for name in sorted(lacks, key=lacks.__getitem__):
        offers = [row for row in rows_of[name] for _ in range(available[row])]
        if 0 < lacks[name] <= min(budget, len(offers)):
            budget -= lacks[name]
            for row in offers[: lacks[name]]:
                taken[row] += 1
    return taken


def share_out(available: np.ndarray, prices: np.ndarray, draws: Sequence[int], budget: int) -> np.ndarray:
    """Take the `budget` cheapest variants, where a row's first is free and its k-th costs k times the row's price.

    `draws` break the ties, so that the order of the rows does not.
    """
    row = np.repeat(np.arange(len(available)), available)
    k = np.arange(len(row)) - np.repeat(available.cumsum() - available, available) + 1
    taken = np.lexsort((np.array(draws, dtype=np.int64)[row], np.where(k == 1, 0, k * prices[row])))[:budget]
    return np.bincount(row[taken], minlength=len(available))
