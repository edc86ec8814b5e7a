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


@dataclass(frozen=True)
class Question:
    """The row numbers of a question's wordings, and the sampling weight of each."""

    rows: Sequence[int]
    weights: Sequence[float]
    easy: bool = False


def easy_share(questions: Sequence[Question], wanted: float) -> float:
    """Return the share of the easy questions sampled per epoch. A small dataset uses all of them."""
    return max(wanted, ENOUGH_EASY / max(ENOUGH_EASY, sum(question.easy for question in questions)))


class EpochSampler:
    """Samples one wording of each question per epoch, and batches rows of similar length.

    The order follows from the seed and the epoch alone. The Trainer's own length grouping uses the global
    generator, so a run resumed within an epoch would see different rows from an uninterrupted one.
    """

    def __init__(
        self,
        questions: Sequence[Question],
        lengths: Sequence[int] | None,
        *,
        batch_size: int,
        seed: int,
        easy_share: float = 1.0,
    ) -> None:
        """Without `lengths`, batches are random. Each epoch takes the next `easy_share` of the easy questions."""
        self._hard = [question for question in questions if not question.easy]
        self._easy = [question for question in questions if question.easy]
        random.Random(seed).shuffle(self._easy)
        self._easy_per_epoch = math.ceil(easy_share * len(self._easy))
        self._lengths = lengths
        self._batch_size = batch_size
        self._seed = seed
        self._epoch = 0

    def set_epoch(self, epoch: int) -> None:
        self._epoch = epoch

    def __len__(self) -> int:
        return len(self._hard) + self._easy_per_epoch

    def __iter__(self) -> Iterator[int]:
        generator = random.Random(f"{self._seed}:{self._epoch}")
        easy = islice(cycle(self._easy), self._epoch * self._easy_per_epoch, (self._epoch + 1) * self._easy_per_epoch)
        rows = [generator.choices(question.rows, question.weights)[0] for question in (*self._hard, *easy)]
        generator.shuffle(rows)
        if self._lengths is None:
            return iter(rows)
        whole = len(rows) - len(rows) % self._batch_size
        batches: list[list[int]] = []
        for group in chunked(rows[:whole], self._batch_size * BATCHES_SORTED_TOGETHER):
            batches += chunked(sorted(group, key=self._lengths.__getitem__), self._batch_size)
        generator.shuffle(batches)
        return iter([row for batch in batches for row in batch] + rows[whole:])
