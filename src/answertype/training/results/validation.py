"""Scoring a model's raw outputs."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from answertype.inference.decoding import Decoder
from answertype.inference.prediction import Prediction
from answertype.metrics.scoring import Scores, average, score_each
from answertype.ontology.hierarchy import Hierarchy
from answertype.questions.record import Record


def score_logits(decoder: Decoder, records: Sequence[Record], logits: np.ndarray) -> Scores:
    """Decode as prediction would, and score against the records."""
    predictions = decoder.decode(logits, [record["question"] for record in records], [False] * len(records))
    return average(score_predictions(decoder, records, predictions))


class BatchScorer:
    """The Trainer's `compute_metrics`. It decodes each batch as it comes, so that no logits pile up."""

    def __init__(self, decoder: Decoder, records: Sequence[Record]) -> None:
        self._decoder, self._records = decoder, records
        self._predictions: list[Prediction] = []

    def __call__(self, batch: Any, compute_result: bool) -> Scores:
        logits = batch.predictions.float().cpu().numpy()
        self._predictions += self._decoder.decode(logits, [""] * len(logits), [False] * len(logits))
        if not compute_result:
            return {}
        predictions, self._predictions = self._predictions, []
        return average(score_predictions(self._decoder, self._records, predictions))


def score_predictions(decoder: Decoder, records: Sequence[Record], predictions: Sequence[Prediction]) -> list[Scores]:
    """Score each question by the decoder's metric."""
    answers = [{"category": prediction.category, "type": prediction.type} for prediction in predictions]
    return score_each(answers, records, scored_hierarchy(decoder))


def scored_hierarchy(decoder: Decoder) -> Hierarchy | None:
    """Return the hierarchy if the metric uses it."""
    return decoder.labels.hierarchy if decoder.metric == "ndcg" else None
