"""What the `evaluate` modules have in common."""

from collections.abc import Iterable
from typing import Any

import datasets
import evaluate

from answertype.metrics.scoring import Answer

_CITATION = "The SMART 2020 answer-type task: Mihindukulasooriya and others, ISWC 2020."
_INPUTS = '`predictions` and `references` are lists of {"category": ..., "type": [...]}, in the same order.'


class AnswerTypeMetric(evaluate.Metric):
    """A metric over categories and ranked types, described by its subclass's docstring."""

    def add_batch(self, *, predictions: Iterable[Answer], references: Iterable[Answer], **options: Any) -> None:
        """Take whole records too, such as the rows of a predictions file."""
        super().add_batch(predictions=_answers(predictions), references=_answers(references), **options)

    def _info(self) -> evaluate.MetricInfo:
        answer = {"category": datasets.Value("string"), "type": datasets.List(datasets.Value("string"))}
        return evaluate.MetricInfo(
            description=self.__doc__,
            citation=_CITATION,
            inputs_description=_INPUTS,
            features=datasets.Features({"predictions": answer, "references": answer}),
        )


def _answers(records: Iterable[Answer]) -> list[Answer]:
    return [{"category": record["category"], "type": record["type"]} for record in records]
