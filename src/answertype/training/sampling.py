"""The order of the training rows in each epoch."""

import random
from collections.abc import Iterator, Sequence

BATCHES_SORTED_TOGETHER = 50


class EpochSampler:
    """Draws one wording of each question in an epoch, and puts rows of like length into a batch.

    The order follows from the seed and the epoch alone. The Trainer's own length grouping draws on the global
    generator, so a run resumed within an epoch would see other rows than an unbroken one.
    """

    def __init__(
        self, wordings: Sequence[Sequence[int]], lengths: Sequence[int] | None, *, batch_size: int, seed: int
    ) -> None:
        """Take, for each question, the row numbers of its wordings. Without `lengths`, batches are random."""
        self._wordings = wordings
        self._lengths = lengths
        self._batch_size = batch_size
        self._seed = seed
        self._epoch = 0

    def set_epoch(self, epoch: int) -> None:
        self._epoch = epoch

    def __len__(self) -> int:
        return len(self._wordings)

    def __iter__(self) -> Iterator[int]:
        generator = random.Random(f"{self._seed}:{self._epoch}")
        rows = [generator.choice(wordings) for wordings in self._wordings]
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
