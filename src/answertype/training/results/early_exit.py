"""Fitting a cascade: the blend after each member, and how confident it must be for a question to leave."""

import logging
from collections.abc import Sequence
from itertools import takewhile

import numpy as np
from more_itertools import last

from answertype.inference.backends.blend import blended
from answertype.inference.decoding import Decoder
from answertype.inference.folder import Exit
from answertype.metrics.scoring import RANKING_SCORE
from answertype.questions.record import Record
from answertype.training.results.calibration import fit_blend
from answertype.training.results.validation import score_predictions

logger = logging.getLogger(__name__)

# An easy validation split cannot show what unsure answers cost, so its least confident fifth never leaves.
_LEAVING_SHARES = np.arange(1, 81) / 100
_LEAST_CONFIDENCE = 0.5
_NEVER = 2.0


def fit_exits(
    members: Sequence[np.ndarray],
    learned: Sequence[Sequence[bool]],
    whole: np.ndarray,
    records: Sequence[Record],
    decoder: Decoder,
    *,
    tolerance: float,
) -> tuple[tuple[Exit, ...], np.ndarray]:
    """Return the exits, and the records' logits under them.

    The threshold is lowered for as long as the ranking score stays within `tolerance` of the `whole` blend's.
    """
    labels, rows = decoder.labels, np.arange(len(records))
    weights = [fit_blend(members[:size], learned[:size], records, labels) for size in range(1, len(members))]
    stages = np.stack([*(blended(members[: len(each)], each, labels) for each in weights), whole])
    scores = np.array([_scores(decoder, logits, records) for logits in stages])
    confidence = np.array([*map(decoder.confidence, stages[:-1]), np.full(len(records), np.inf)])

    def exits_taken(threshold: float) -> np.ndarray:
        return (confidence >= threshold).argmax(axis=0)

    def is_tolerable(threshold: float) -> bool:
        return np.nanmean(scores[-1] - scores[exits_taken(threshold), rows]) <= tolerance

    candidates = np.quantile(confidence[:-1].max(axis=0), 1 - _LEAVING_SHARES, method="midpoint")
    threshold = last(takewhile(is_tolerable, candidates.clip(_LEAST_CONFIDENCE).tolist()), _NEVER)
    taken = exits_taken(threshold)
    shares = np.bincount(taken, minlength=len(members)) / len(records)
    leaving = ", ".join(f"{share:.1%} after member {number}" for number, share in enumerate(shares, 1))
    logger.info("With a confidence threshold of %.4f, validation questions leave: %s", threshold, leaving)
    return tuple(Exit(threshold, each) for each in weights), stages[taken, rows]


def _scores(decoder: Decoder, logits: np.ndarray, records: Sequence[Record]) -> list[float]:
    """A question whose gold types are all outside the hierarchy has no score."""
    predictions = decoder.decode(logits, [""] * len(logits), [False] * len(logits))
    return [
        each.get(RANKING_SCORE[decoder.metric], np.nan) for each in score_predictions(decoder, records, predictions)
    ]
