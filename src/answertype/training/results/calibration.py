"""Fitting a decoder's calibration parameters on validation data, by maximum likelihood."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_expit

from answertype.inference.blocks import row_slices
from answertype.inference.decoding import Calibration, Decoder
from answertype.inference.label_space import LabelSpace
from answertype.questions.record import Record, has_class
from answertype.training.data.labels import implied_types, target_columns

# A small validation set may have no errors, and would drive every score to 0 or 1. A prior keeps the start values.
PRIOR_STRENGTH = 2.0

_POSITIVE = (0.05, None)


def calibrate(logits: np.ndarray, records: Sequence[Record], labels: LabelSpace, metric: str) -> Decoder:
    """Fit the classes' temperature, the blend that gives the type sets' distribution, and the types' scores."""
    targets = target_columns(records, labels)
    (class_scale,) = _fit_scales([[logits[:, labels.class_head]]], [row[:1] for row in targets], start=[1.0])
    calibration = Calibration(class_scale=class_scale)

    if rows := [index for index, row in enumerate(targets) if row[-1] >= labels.set_head.start]:
        evidence = map(Decoder(labels, metric, calibration).set_evidence, _in_slices(logits, rows))
        gold = [[targets[row][-1] - labels.set_head.start] for row in rows]
        set_scale, type_evidence_scale = _fit_scales(evidence, gold, start=[1.0, 0.0])
        calibration = replace(calibration, set_scale=set_scale, type_evidence_scale=type_evidence_scale)

    if labels.types and (rows := [index for index, record in enumerate(records) if has_class(record)]):
        decoder = Decoder(labels, metric, calibration)
        scale, shift = _fit_scores(decoder, _in_slices(logits, rows), [records[row] for row in rows])
        calibration = replace(calibration, type_scale=scale, type_shift=shift)
    return Decoder(labels, metric, calibration)


def fit_blend(
    members: Sequence[np.ndarray], learned: Sequence[Sequence[bool]], records: Sequence[Record], labels: LabelSpace
) -> tuple[tuple[float, ...], ...]:
    """Fit the members' weights for each head. A member has weight 0 in a head that it has not `learned`."""
    targets = target_columns(records, labels)
    weights = np.zeros((len(members), len(labels.heads)))
    for place, head in enumerate(labels.heads):
        columns = range(len(labels.names))[head]
        gold = [[column - head.start for column in row if column in columns] for row in targets]
        if trained := [number for number, each in enumerate(learned) if each[place]]:
            weights[trained, place] = _fit_blend_head([members[number][:, head] for number in trained], gold)
    return tuple(map(tuple, weights.tolist()))


def _fit_blend_head(members: Sequence[np.ndarray], gold: Sequence[Sequence[int]]) -> list[float]:
    """Start from equal weights."""
    equal = [1 / len(members)] * len(members)
    if not (rows := [index for index, columns in enumerate(gold) if columns]):
        return equal
    evidence = zip(*(_in_slices(logits, rows) for logits in members), strict=True)
    return _fit_scales(evidence, [gold[row] for row in rows], start=equal, least=0.0)


def _in_slices(logits: np.ndarray, rows: list[int]) -> Iterable[np.ndarray]:
    return (logits[rows[part]] for part in row_slices(len(rows), logits.shape[1]))


def _fit_scales(
    evidence: Iterable[Sequence[np.ndarray]],
    gold: Sequence[Sequence[int]],
    *,
    start: list[float],
    least: float = _POSITIVE[0],
) -> list[float]:
    """Fit the weights of several tables of logits under one softmax. The first weight is at least `least`.

    `evidence` yields the tables in slices of rows. A row's target is uniform over its `gold` columns.
    """
    slices = [np.stack(tables) for tables in evidence]
    rows = (row for part in slices for row in part.swapaxes(0, 1))
    at_gold = sum(row[:, columns].mean(axis=1, dtype=np.float64) for row, columns in zip(rows, gold, strict=True))

    def log_likelihood(weights: np.ndarray) -> float:
        return weights @ at_gold - sum(_log_normalisers(np.tensordot(weights, part, 1)).sum() for part in slices)

    return _maximise(log_likelihood, start=start, bounds=[(least, None)] + [(0.0, None)] * (len(start) - 1))


def _log_normalisers(logits: np.ndarray) -> np.ndarray:
    # Several times faster than scipy's `logsumexp`, which also handles signs, weights and infinities.
    highest = logits.max(axis=1)
    return highest + np.log(np.exp(logits - highest[:, None]).sum(axis=1))


def _fit_scores(decoder: Decoder, logits: Iterable[np.ndarray], records: Sequence[Record]) -> list[float]:
    """Platt scaling, on the top-ranked types only: thousands of easy negatives would dominate the fit."""
    rankings = [decoder.rank(part.astype(np.float64)) for part in logits]
    log_odds = np.concatenate([ranking.log_odds for ranking in rankings])
    true = [implied_types(record["type"], decoder.labels.hierarchy) for record in records]
    shown = decoder.types[np.concatenate([ranking.order for ranking in rankings])]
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
