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
    """Grow the data by `growth`: one variant for each row that has one, and the remainder to rare types first."""
    counts = Counter(types)
    budget = max(round((growth - 1) * len(types)), sum(map(bool, available)))
    prices = np.sqrt([counts[name] for name in types])
    return take_cheapest(np.array(available, dtype=np.int64), prices, draws, budget).tolist()


def allocate_terse(
    types: Sequence[str], allocated: Sequence[int], available: Sequence[int], draws: Sequence[int]
) -> list[int]:
    """Add terse variants where they lift a type to `RARE_BELOW` rows, smallest deficit first, within a small budget."""
    taken, budget = [0] * len(types), int(TERSE_SHARE * sum(allocated))
    rows_of = map_reduce(sorted(range(len(types)), key=draws.__getitem__), types.__getitem__)
    deficits = {name: RARE_BELOW - sum(1 + allocated[row] for row in rows) for name, rows in rows_of.items()}
    for name in sorted(deficits, key=deficits.__getitem__):
        candidates = [row for row in rows_of[name] for _ in range(available[row])]
        if 0 < deficits[name] <= min(budget, len(candidates)):
            budget -= deficits[name]
            for row in candidates[: deficits[name]]:
                taken[row] += 1
    return taken


def take_cheapest(available: np.ndarray, prices: np.ndarray, draws: Sequence[int], budget: int) -> np.ndarray:
    """Take the `budget` cheapest variants, where a row's first is free and its k-th costs k times the row's price.

    `draws` break the ties, so the result does not depend on the order of the rows.
    """
    row = np.repeat(np.arange(len(available)), available)
    k = np.arange(len(row)) - np.repeat(available.cumsum() - available, available) + 1
    taken = np.lexsort((np.array(draws, dtype=np.int64)[row], np.where(k == 1, 0, k * prices[row])))[:budget]
    return np.bincount(row[taken], minlength=len(available))
