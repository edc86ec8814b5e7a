"""How closely an exported model follows its source."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from answertype.inference.prediction import Prediction

# Where two answers are about as likely, rounding may choose the other, and that costs no quality.
MIN_SAME_CATEGORY = 0.99
MIN_SAME_BEST = 0.95
MAX_SCORE_GAP = 0.02


@dataclass(frozen=True)
class Agreement:
    """Shares of the questions, and the mean distance between the two `best_score`."""

    questions: int
    same_category: float
    same_best: float
    score_gap: float

    @property
    def enough(self) -> bool:
        return (
            self.same_category >= MIN_SAME_CATEGORY
            and self.same_best >= MIN_SAME_BEST
            and self.score_gap <= MAX_SCORE_GAP
        )

    def __str__(self) -> str:
        return (
            f"on {self.questions:,} questions, the same category for {self.same_category:.1%} and the same best type "
            f"for {self.same_best:.1%}, with scores {self.score_gap:.3f} apart on average"
        )


def agreement(source: Sequence[Prediction], exported: Sequence[Prediction]) -> Agreement:
    pairs = list(zip(source, exported, strict=True))
    return Agreement(
        len(pairs),
        fmean(one.category == other.category for one, other in pairs),
        fmean(one.best == other.best for one, other in pairs),
        fmean(abs(one.best_score - other.best_score) for one, other in pairs),
    )
