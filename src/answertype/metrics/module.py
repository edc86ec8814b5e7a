"""What the `evaluate` modules have in common."""

import datasets
import evaluate

_CITATION = "The SMART 2020 answer-type task: Mihindukulasooriya and others, ISWC 2020."
_INPUTS = '`predictions` and `references` are lists of {"category": ..., "type": [...]}, in the same order.'


class AnswerTypeMetric(evaluate.Metric):
    """A metric over categories and ranked types, described by its subclass's docstring."""

    def _info(self) -> evaluate.MetricInfo:
        answer = {"category": datasets.Value("string"), "type": datasets.List(datasets.Value("string"))}
        return evaluate.MetricInfo(
            description=self.__doc__,
            citation=_CITATION,
            inputs_description=_INPUTS,
            features=datasets.Features({"predictions": answer, "references": answer}),
        )
