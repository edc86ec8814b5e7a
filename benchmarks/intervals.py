"""Means with bootstrap intervals."""

from collections.abc import Sequence

import numpy as np

RESAMPLES = 2000


def with_interval(values: Sequence[float]) -> str:
    """Give the mean over questions, and its 95% percentile interval."""
    generator, sample = np.random.default_rng(0), np.array(values, dtype=float)
    low, high = np.percentile([generator.choice(sample, len(sample)).mean() for _ in range(RESAMPLES)], [2.5, 97.5])
    return f"{sample.mean():.4f} ({low:.3f} to {high:.3f})"
