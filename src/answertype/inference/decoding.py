"""From logits to a category, a ranking for the metric, and calibrated scores."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from answertype.errors import InputError
from answertype.inference.blocks import row_slices
from answertype.inference.label_space import LabelSpace
from answertype.inference.prediction import LABEL_FIELDS, QID_FIELDS, Prediction
from answertype.inference.ranking import TOP_K, Overlaps, SetTables, including, top_columns
from answertype.questions.record import ANSWER_CLASSES, LITERAL_TYPES

CONFIDENT = 0.5

_LITERALS = slice(1, -1)
_RESOURCE = ANSWER_CLASSES.index("resource")
_DECIMALS = 6
_CANDIDATES = 50


@dataclass(frozen=True)
class Calibration:
    """Corrections fitted on validation data. The defaults change nothing.

    Attributes:
        class_scale: Multiplies the five classes' logits: 1 / temperature.
        set_scale: Multiplies the type sets' logits.
        type_evidence_scale: Adds this much of the summed BCE logits of a set's types to the set's logit.
        type_scale: With `type_shift`, Platt scaling of each type's log odds.
        type_shift: See `type_scale`.
    """

    class_scale: float = 1.0
    set_scale: float = 1.0
    type_evidence_scale: float = 0.0
    type_scale: float = 1.0
    type_shift: float = 0.0


@dataclass(frozen=True)
class Ranking:
    """For each question, columns of `Decoder.types`, and their uncalibrated log odds given a resource."""

    order: np.ndarray
    best: np.ndarray
    log_odds: np.ndarray
    best_log_odds: np.ndarray


class Decoder:
    """Decodes whole batches at once.

    With a hierarchy, the model gives a distribution over the type sets seen in training. For NDCG, every class of
    the hierarchy is ranked by its expected gain under that distribution. Without one, each type has its own
    probability, and the ranking is for the first hit.
    """

    def __init__(self, labels: LabelSpace, metric: str, calibration: Calibration) -> None:
        self.labels = labels
        self.metric = metric
        self.calibration = calibration
        self._named = labels.hierarchy if labels.hierarchy and labels.hierarchy.is_from_rdf else None
        self._label = cache(self._named.label) if self._named else str
        self._sets = SetTables(labels, labels.hierarchy) if labels.hierarchy and labels.type_sets else None
        self._overlaps = Overlaps(labels)
        self.types = np.array(self._sets.classes if self._sets else labels.types, dtype=object)

    @property
    def extra_fields(self) -> tuple[str, ...]:
        """The optional fields of `Prediction` that this model fills."""
        return QID_FIELDS * bool(self.labels.table) + LABEL_FIELDS * bool(self._named)

    def decode(
        self, logits: np.ndarray, questions: Sequence[str], truncated: Sequence[bool], *, top_k: int = TOP_K
    ) -> list[Prediction]:
        if top_k < 1:
            raise InputError(f"top_k is {top_k}, and must be 1 or more")
        classes = self.class_probabilities(logits)
        # The likeliest of the five classes decides, so that calibration moves scores and never an answer.
        answers = classes.argmax(axis=1)
        resources = np.flatnonzero(answers == _RESOURCE)
        rankings = (
            ranking
            for rows in row_slices(len(resources), logits.shape[1] + len(self.types))
            for ranking in self._resource_answers(logits[resources[rows]], classes[resources[rows], -1:], top_k)
        )
        literal_scores = _rounded(classes[:, _LITERALS].sum(axis=1, keepdims=True))

        predictions = []
        for question, cut, answer, class_scores, (literal_score,) in zip(
            questions, truncated, answers, _rounded(classes), literal_scores, strict=True
        ):
            name, score = ANSWER_CLASSES[answer], class_scores[answer]
            category, category_score = ("literal", literal_score) if name in LITERAL_TYPES else (name, score)
            types, scores, best, best_score = next(rankings) if answer == _RESOURCE else ([name], [score], name, score)
            qids, best_qid = self._qids(types, best, resource=answer == _RESOURCE)
            names = self._names(types, best, resource=answer == _RESOURCE)
            predictions.append(
                Prediction(
                    question, category, types, scores, category_score, best, best_score, cut, qids, best_qid, *names
                )
            )
        return predictions

    def class_probabilities(self, logits: np.ndarray) -> np.ndarray:
        scaled = logits[:, self.labels.class_head].astype(np.float64) * self.calibration.class_scale
        if not self.labels.types:
            scaled[:, -1] = -np.inf  # Training saw no resource, so there would be no type to name.
        return _softmax(scaled)

    def set_evidence(self, logits: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return two scores for each type set: its own logit, and the summed BCE logits of its types."""
        assert self._sets
        return logits[:, self.labels.set_head], self._sets.implied_labels.project(logits[:, self.labels.type_head])

    def set_probabilities(self, logits: np.ndarray) -> np.ndarray:
        own, from_types = self.set_evidence(logits)
        return _softmax(self.calibration.set_scale * own + self.calibration.type_evidence_scale * from_types)

    def type_probabilities(self, logits: np.ndarray) -> np.ndarray:
        """Return the calibrated probability of each of `types`, if the answer is a resource."""
        if self._sets is None:
            return self._calibrated(logits[:, self.labels.type_head])
        return self._calibrated(_log_odds(self._sets.implied_classes.project(self.set_probabilities(logits))))

    def type_distribution(self, logits: np.ndarray) -> np.ndarray:
        """Return rows that sum to 1 over `types`: which one is asked for, without the ancestors that it implies."""
        if self._sets:
            return self._sets.own_classes.project(self.set_probabilities(logits))
        probabilities = self.type_probabilities(logits.astype(np.float64)) + np.finfo(float).tiny
        return probabilities / probabilities.sum(axis=1, keepdims=True)

    def confidence(self, logits: np.ndarray) -> np.ndarray:
        """Return the probability of the likeliest exact answer: a class, and for a resource its type set or type."""
        classes = self.class_probabilities(logits)
        if len(resources := np.flatnonzero(classes.argmax(axis=1) == _RESOURCE)):
            exact = self.set_probabilities if self._sets else self.type_probabilities
            classes[resources] *= exact(logits[resources]).max(axis=1, keepdims=True)
        return classes.max(axis=1)

    def rank(self, logits: np.ndarray, top_k: int = TOP_K) -> Ranking:
        """Rank the types as if every question asked for a resource."""
        if self._sets is None:
            log_odds = logits[:, self.labels.type_head]
            candidates = top_columns(log_odds, max(top_k, _CANDIDATES))
            order = self._overlaps.rank(
                candidates, self._calibrated(np.take_along_axis(log_odds, candidates, axis=1)), top_k
            )
            return _ranking(order, order[:, 0], log_odds)
        sets = self.set_probabilities(logits)
        probabilities = self._sets.implied_classes.project(sets)
        log_odds = _log_odds(probabilities)
        calibrated = self._calibrated(log_odds)
        # The deepest confident class; among equals, or where none is confident, the most probable.
        best = (np.where(calibrated >= CONFIDENT, self._sets.depths, 0) + calibrated).argmax(axis=1)
        expected = self._sets.gains.project(sets) if self.metric == "ndcg" else probabilities
        return _ranking(including(top_columns(expected, max(top_k, TOP_K)), best)[:, :top_k], best, log_odds)

    def _resource_answers(
        self, logits: np.ndarray, resource_probability: np.ndarray, top_k: int
    ) -> list[tuple[list[str], list[float], str, float]]:
        ranking = self.rank(logits, top_k)
        columns = np.column_stack([ranking.order, ranking.best])
        scores = resource_probability * self._calibrated(np.column_stack([ranking.log_odds, ranking.best_log_odds]))
        return [
            (names[:-1], row[:-1], names[-1], row[-1])
            for names, row in zip(self.types[columns].tolist(), _rounded(scores), strict=True)
        ]

    def _qids(self, types: list[str], best: str, *, resource: bool) -> tuple[list[str | None] | None, str | None]:
        if not (table := self.labels.table):
            return None, None
        # "number" also names a class of Wikidata.
        return (list(map(table.qid, types)), table.qid(best)) if resource else ([None], None)

    def _names(self, types: list[str], best: str, *, resource: bool) -> tuple[list[str] | None, str | None, str | None]:
        if not self._named:
            return None, None, None
        if not resource:
            return list(types), best, None
        return list(map(self._label, types)), self._label(best), self._named.iri(best)

    def _calibrated(self, log_odds: np.ndarray) -> np.ndarray:
        # The logistic function, in the form that cannot overflow.
        return 0.5 + 0.5 * np.tanh(0.5 * (self.calibration.type_scale * log_odds + self.calibration.type_shift))


def _ranking(order: np.ndarray, best: np.ndarray, log_odds: np.ndarray) -> Ranking:
    return Ranking(order, best, np.take_along_axis(log_odds, order, axis=1), log_odds[np.arange(len(best)), best])


def _log_odds(probabilities: np.ndarray) -> np.ndarray:
    clipped = probabilities.clip(1e-6, 1 - 1e-6)
    return np.log(clipped / (1 - clipped))


def _softmax(logits: np.ndarray) -> np.ndarray:
    weights = np.exp(logits - logits.max(axis=1, keepdims=True))
    return weights / weights.sum(axis=1, keepdims=True)


def _rounded(probabilities: np.ndarray) -> list[list[float]]:
    return probabilities.astype(np.float64).round(_DECIMALS).tolist()
