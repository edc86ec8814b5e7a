"""The training rows of each epoch, and their order."""

import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice

BATCHES_SORTED_TOGETHER = 50

# The first words give these away, so a model learns them long before it tells strings from resources, or their types.
EASY_CLASSES = ("boolean", "date", "number")
ENOUGH_EASY = 1000


@dataclass(frozen=True)
class Question:
    """The row numbers of a question's wordings, and the weight of each in the draw."""

    rows: Sequence[int]
    weights: Sequence[float]
    easy: bool = False


def easy_share(questions: Sequence[Question], wanted: float) -> float:
    """Give the share of the easy questions that an epoch draws. A small dataset has none to spare."""
    return max(wanted, ENOUGH_EASY / max(ENOUGH_EASY, sum(question.easy for question in questions)))


class EpochSampler:
    """Draws one wording of each question in an epoch, and puts rows of like length into a batch.

    The order follows from the seed and the epoch alone. The Trainer's own length grouping draws on the global
    generator, so a run resumed within an epoch would see other rows than an unbroken one.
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
        """Without `lengths`, batches are random. Easy questions take turns, `easy_share` of them in an epoch."""
        self._hard = [question for question in questions if not question.easy]
        self._easy = [question for question in questions if question.easy]
        random.Random(seed).shuffle(self._easy)
        self._turn = math.ceil(easy_share * len(self._easy))
        self._lengths = lengths
        self._batch_size = batch_size
        self._seed = seed
        self._epoch = 0

    def set_epoch(self, epoch: int) -> None:
        self._epoch = epoch

    def __len__(self) -> int:
        return len(self._hard) + self._turn

    def __iter__(self) -> Iterator[int]:
        generator = random.Random(f"{self._seed}:{self._epoch}")
        easy = islice(cycle(self._easy), self._epoch * self._turn, (self._epoch + 1) * self._turn)
        rows = [generator.choices(question.rows, question.weights)[0] for question in (*self._hard, *easy)]
        generator.shuffle(rows)
        if self._lengths is None:
            return iter(rows)
        whole = len(rows) - len(rows) % self._batch_size
        batches = []
        for group in _slices(rows[:whole], self._batch_size * BATCHES_SORTED_TOGETHER):
            batches += _slices(sorted(group, key=self._lengths.__getitem__), self._batch_size)
        generator.shuffle(batches)
        return iter([row for batch in batches for row in batch] + rows[whole:])


def _slices(rows: list[int], size: int) -> list[list[int]]:
    return [rows[start : start + size] for start in range(0, len(rows), size)]
