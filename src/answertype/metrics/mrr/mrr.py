"""Mean reciprocal rank for `evaluate.load`, which reads this file's imports line by line: keep one name a line."""

from answertype.metrics import module
from answertype.metrics import scoring


class Mrr(module.AnswerTypeMetric):
    """Category accuracy, and the mean reciprocal rank of ranked types: the textbook one and the SMART challenge's."""

    def _compute(self, predictions: list[scoring.Answer], references: list[scoring.Answer]) -> scoring.Scores:
        return scoring.score(predictions, references)
