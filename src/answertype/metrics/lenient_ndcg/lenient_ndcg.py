"""Lenient NDCG for `evaluate.load`, which reads this file's imports line by line: keep one name a line."""

from collections.abc import Mapping
from pathlib import Path

from answertype.errors import InputError
from answertype.metrics import module
from answertype.metrics import scoring
from answertype.ontology.hierarchy import Hierarchy


class LenientNdcg(module.AnswerTypeMetric):
    """Category accuracy, and lenient NDCG@5 and NDCG@10 of ranked types over the type hierarchy in `hierarchy`."""

    def _compute(
        self,
        predictions: list[scoring.Answer],
        references: list[scoring.Answer],
        hierarchy: str | Path | Mapping[str, str] | None = None,
    ) -> scoring.Scores:
        if hierarchy is None:
            raise InputError("lenient NDCG needs hierarchy=FILE, such as a dataset's types.tsv, or {type: parent}")
        tree = Hierarchy(hierarchy) if isinstance(hierarchy, Mapping) else Hierarchy.from_file(hierarchy)
        return scoring.score(predictions, references, tree)
