"""Means with 95% percentile bootstrap intervals."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

RESAMPLES = 2000


class Estimate(NamedTuple):
    """A mean and its interval."""

    mean: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.mean:.4f} ({self.low:.3f} to {self.high:.3f})"

    def signed(self) -> str:
        return f"{self.mean:+.3f} ({self.low:+.3f} to {self.high:+.3f})"


def estimate(values: np.ndarray) -> Estimate:
    """Resample both the runs (rows) and the questions (columns). NaN marks a question that does not count in a run."""
    generator, (runs, questions) = np.random.default_rng(0), values.shape
    means = [
        np.nanmean(values[generator.choice(runs, runs)][:, generator.choice(questions, questions)])
        for _ in range(RESAMPLES)
    ]
    return Estimate(np.nanmean(values), *np.percentile(means, [2.5, 97.5]))


def with_interval(values: Sequence[float]) -> str:
    """Return one run's mean over questions, and its interval."""
    return str(estimate(np.array([values], dtype=float)))
