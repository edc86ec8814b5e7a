"""Fitting a decoder's few free numbers on validation data, by maximum likelihood."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_expit, log_softmax

from answertype.inference.decoding import Calibration, Decoder
from answertype.inference.labels import LabelSpace
from answertype.questions.record import Record
from answertype.training.labels import implied_types, target_columns

# A small validation set may hold no mistake, and would drive every score to 0 or 1. This pulls towards no change.
PRIOR_STRENGTH = 2.0

_POSITIVE = (0.05, None)


def calibrate(logits: np.ndarray, records: Sequence[Record], labels: LabelSpace, metric: str) -> Decoder:
    """Fit the classes' temperature, the blend that gives the type sets' distribution, and the types' scores."""
    logits = logits.astype(np.float64)
    targets = target_columns(records, labels)
    (class_scale,) = _fit_scales([logits[:, labels.class_head]], [row[0] for row in targets])
    calibration = Calibration(class_scale=class_scale)

    if rows := [index for index, row in enumerate(targets) if row[-1] >= labels.set_head.start]:
        evidence = Decoder(labels, metric, calibration).set_evidence(logits[rows])
        set_scale, member_scale = _fit_scales(evidence, [targets[row][-1] - labels.set_head.start for row in rows])
        calibration = replace(calibration, set_scale=set_scale, member_scale=member_scale)

    if labels.types and (rows := [index for index, record in enumerate(records) if record["category"] == "resource"]):
        scale, shift = _fit_scores(Decoder(labels, metric, calibration), logits[rows], [records[row] for row in rows])
        calibration = replace(calibration, type_scale=scale, type_shift=shift)
    return Decoder(labels, metric, calibration)


def fit_blend(
    members: Sequence[np.ndarray], learned: Sequence[Sequence[bool]], records: Sequence[Record], labels: LabelSpace
) -> tuple[tuple[float, ...], ...]:
    """Weigh the members' logits, head by head.

    A member has no say in a head that it has not `learned`.
    """
    truth = np.zeros_like(members[0], dtype=bool)
    for row, columns in zip(truth, target_columns(records, labels), strict=True):
        row[columns] = True
    weights = np.zeros((len(members), len(labels.heads)))
    for place, head in enumerate(labels.heads):
        rows, heard = truth[:, head].any(axis=1), [number for number, each in enumerate(learned) if each[place]]
        if heard:
            weights[heard, place] = _fit_blend_head(
                [members[number][rows, head] for number in heard], truth[rows, head]
            )
    return tuple(map(tuple, weights.tolist()))


def _fit_blend_head(logits: Sequence[np.ndarray], truth: np.ndarray) -> list[float]:
    """Start from equal weights. Each true label has a share of its row."""
    equal = [1 / len(logits)] * len(logits)
    if not truth.size:
        return equal
    return _fit_softmax(logits, truth / truth.sum(axis=1, keepdims=True), start=equal, least=0.0)


def _fit_scales(evidence: Sequence[np.ndarray], gold: list[int]) -> list[float]:
    """Start from the first set of logits alone, which always keeps a say."""
    truth = np.arange(evidence[0].shape[1]) == np.array(gold)[:, None]
    return _fit_softmax(evidence, truth, start=[1.0] + [0.0] * (len(evidence) - 1), least=_POSITIVE[0])


def _fit_softmax(
    evidence: Sequence[np.ndarray], shares: np.ndarray, *, start: list[float], least: float
) -> list[float]:
    """Weigh sets of logits, the first by `least` or more."""
    stacked = np.stack(evidence, axis=-1).astype(np.float64)
    return _maximise(
        lambda weights: (shares * log_softmax(stacked @ weights, axis=1)).sum(),
        start=start,
        bounds=[(least, None)] + [(0.0, None)] * (len(evidence) - 1),
    )


def _fit_scores(decoder: Decoder, logits: np.ndarray, records: Sequence[Record]) -> list[float]:
    """Platt scaling, on the types that users get to see: thousands of obvious negatives would drown them."""
    ranking = decoder.rank(logits)
    log_odds = np.take_along_axis(ranking.log_odds, ranking.order, axis=1)
    true = [implied_types(record["type"], decoder.labels.hierarchy) for record in records]
    shown = decoder.types[ranking.order]
    signs = np.array([[1 if name in gold else -1 for name in row] for row, gold in zip(shown, true, strict=True)])
    return _maximise(
        lambda line: log_expit(signs * (line[0] * log_odds + line[1])).sum(),
        start=[1.0, 0.0],
        bounds=[_POSITIVE, (None, None)],
    )


def _maximise(
    log_likelihood: Callable[[np.ndarray], float], *, start: list[float], bounds: Sequence[tuple[float | None, None]]
) -> list[float]:
    def cost(point: np.ndarray) -> float:
        return PRIOR_STRENGTH * np.square(point - start).sum() - log_likelihood(point)

    return minimize(cost, start, bounds=bounds).x.round(6).tolist()
