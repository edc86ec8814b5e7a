"""Scores with their confidence intervals."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Self

from answertype.metrics.scoring import OMISSIONS, Scores, summary

_Z = 1.96


@dataclass(frozen=True)
class Summary:
    """A split's scores, and a sentence that gives their intervals and says what they were measured on."""

    scores: Scores
    description: str

    @classmethod
    def of(cls, each: Sequence[Scores], questions: str, *, skipped_rows: int = 0) -> Self:
        scores = summary(each, skipped_rows=skipped_rows)
        intervals = {
            name: wilson([row[name] for row in each if name in row]) for name in scores if name not in OMISSIONS
        }
        spans = ", ".join(f"{name} {low:.2f} to {high:.2f}" for name, (low, high) in intervals.items())
        return cls(scores, f"On {len(each):,} {questions}, the 95% intervals are: {spans}.")


def wilson(values: Sequence[float]) -> tuple[float, float]:
    """Wilson's interval for a mean of scores from 0 to 1. Unlike a bootstrap's, it has a width when all are right."""
    mean, weight = fmean(values), _Z**2 / len(values)
    margin = math.sqrt(weight * mean * (1 - mean) + weight**2 / 4)
    return max(0.0, (mean + weight / 2 - margin) / (1 + weight)), (mean + weight / 2 + margin) / (1 + weight)
