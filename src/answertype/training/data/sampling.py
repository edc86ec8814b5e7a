"""The training rows of each epoch, and their order."""

import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice

from more_itertools import chunked

BATCHES_SORTED_TOGETHER = 50

# The first words reveal these classes, so a model learns them long before strings, resources and their types.
EASY_CLASSES = ("boolean", "date", "number")
ENOUGH_EASY = 1000

_MOST_REPEATS = 6.0


@dataclass(frozen=True)
class Question:
    """The row numbers of a question's wordings, and the sampling weight of each."""

    rows: Sequence[int]
    weights: Sequence[float]


@dataclass(frozen=True)
class Pool:
    """Questions that take turns: each epoch has the next `share` of them. A share over 1 repeats them."""

    questions: Sequence[Question]
    share: float = 1.0


def easy_share(easy: int, wanted: float) -> float:
    """Return the share of the easy questions sampled per epoch. A small dataset uses all of them."""
    return max(wanted, ENOUGH_EASY / max(ENOUGH_EASY, easy))


def real_share(real: int, generated_per_epoch: float) -> float:
    """Repeat a few real questions until they are a third of an epoch, since they show how people really ask."""
    return min(max(1.0, generated_per_epoch / 2 / max(real, 1)), _MOST_REPEATS)


class EpochSampler:
    """Samples one wording of each question per epoch, and batches rows of similar length.

    The order follows from the seed and the epoch alone. The Trainer's own length grouping uses the global
    generator, so a run resumed within an epoch would see different rows from an uninterrupted one.
    """

    def __init__(self, pools: Sequence[Pool], lengths: Sequence[int] | None, *, batch_size: int, seed: int) -> None:
        """Without `lengths`, batches are random."""
        self._pools = [
            (
                random.Random(seed).sample(pool.questions, len(pool.questions)),
                math.ceil(pool.share * len(pool.questions)),
            )
            for pool in pools
        ]
        self._lengths = lengths
        self._batch_size = batch_size
        self._seed = seed
        self._epoch = 0

    def set_epoch(self, epoch: int) -> None:
        self._epoch = epoch

    def __len__(self) -> int:
        return sum(size for _, size in self._pools)

    def __iter__(self) -> Iterator[int]:
        generator = random.Random(f"{self._seed}:{self._epoch}")
        turns = (islice(cycle(pool), self._epoch * size, (self._epoch + 1) * size) for pool, size in self._pools)
        rows = [generator.choices(question.rows, question.weights)[0] for turn in turns for question in turn]
        generator.shuffle(rows)
        if self._lengths is None:
            return iter(rows)
        whole = len(rows) - len(rows) % self._batch_size
        batches: list[list[int]] = []
        for group in chunked(rows[:whole], self._batch_size * BATCHES_SORTED_TOGETHER):
            batches += chunked(sorted(group, key=self._lengths.__getitem__), self._batch_size)
        generator.shuffle(batches)
        return iter([row for batch in batches for row in batch] + rows[whole:])
