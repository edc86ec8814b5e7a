"""The one implementation of the SMART metrics."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from statistics import fmean
from typing import Any

from answertype.errors import InputError, counted
from answertype.ontology.gain import CUTOFFS, dcg, ideal_dcg, lenient_gains
from answertype.ontology.hierarchy import Hierarchy

Answer = Mapping[str, Any]
Scores = dict[str, float]

RANKING_SCORE = {"ndcg": "ndcg@10", "mrr": "mrr"}  # The score of each metric that model selection uses.
OMISSIONS = {
    "skipped_rows": "not scored (empty or repeated)",
    "unranked_rows": "scored for accuracy only (no gold type to rank against)",
}


def choose_metric(metric: str | None, hierarchy: Hierarchy | None) -> str:
    """Default to NDCG where there is a hierarchy, else to MRR."""
    if metric == "ndcg" and hierarchy is None:
        raise InputError("NDCG needs a type hierarchy (types.tsv); without one, use --metric mrr")
    return metric or ("ndcg" if hierarchy else "mrr")


def score(predictions: Sequence[Answer], references: Sequence[Answer], hierarchy: Hierarchy | None = None) -> Scores:
    """Return accuracy, and lenient NDCG if there is a hierarchy or else both kinds of MRR."""
    if hierarchy:
        predictions, references = hierarchy.normalised(predictions), hierarchy.normalised(references)
    return summary(score_each(predictions, references, hierarchy))


def score_each(
    predictions: Sequence[Answer], references: Sequence[Answer], hierarchy: Hierarchy | None
) -> list[Scores]:
    """Score each question. One that cannot be ranked has only an accuracy."""
    if not references or len(predictions) != len(references):
        raise InputError(f"cannot score {len(predictions)} predictions against {len(references)} references")
    ranking = _LenientNdcg(hierarchy) if hierarchy else _reciprocal_ranks
    scores = []
    for prediction, reference in zip(predictions, references, strict=True):
        right = prediction["category"] == reference["category"]
        # The challenge's script rewards a repeated type again. Here a repeat only wastes its rank.
        types = _without_repeats(prediction["type"] or []) if right else []
        ranked = {} if is_untyped(reference) else ranking(types, reference, right)
        scores.append({"accuracy": float(right), **ranked})
    return scores


def is_untyped(reference: Answer) -> bool:
    """Return whether a gold row has only a category, so that no ranking could be right."""
    return reference["category"] != "boolean" and not reference["type"]


def describe_omissions(scores: Scores) -> list[str]:
    """Describe the rows that a summary leaves out."""
    return [f"{counted(int(scores[name]), 'row')} {reason}" for name, reason in OMISSIONS.items() if name in scores]


def summary(scores: Sequence[Scores], *, skipped_rows: int = 0) -> Scores:
    """Return the mean scores and, where they leave rows out, how many."""
    omitted = {"skipped_rows": skipped_rows, "unranked_rows": sum(row.keys() == {"accuracy"} for row in scores)}
    return average(scores) | {name: count for name, count in omitted.items() if count}


def average(scores: Iterable[Scores]) -> Scores:
    columns: dict[str, list[float]] = {}
    for row in scores:
        for name, value in row.items():
            columns.setdefault(name, []).append(value)
    return {name: fmean(values) for name, values in columns.items()}


def _without_repeats(types: Sequence[str]) -> Sequence[str]:
    if len(set(types)) == len(types):
        return types
    return ["" if name in types[:rank] else name for rank, name in enumerate(types)]


def _reciprocal_ranks(types: Sequence[str], reference: Answer, right_category: bool) -> Scores:
    if right_category and reference["category"] == "boolean":
        return {"mrr": 1.0, "mrr_challenge": 1.0}
    gold = reference["type"]
    for rank, name in enumerate(types, 1):
        if name in gold:
            return {"mrr": 1 / rank, "mrr_challenge": 1 / (gold.index(name) + 1)}
    return {"mrr": 0.0, "mrr_challenge": 0.0}


class _LenientNdcg:
    """Scores one ranking, and caches the gains of each gold list: there are few distinct ones."""

    def __init__(self, hierarchy: Hierarchy) -> None:
        self._hierarchy = hierarchy
        self._gains = cache(self._gains_and_ideals)

    def __call__(self, types: Sequence[str], reference: Answer, right_category: bool) -> Scores:
        category, gold = reference["category"], reference["type"]
        if not right_category or category != "resource":
            hit = right_category and (category == "boolean" or (bool(types) and types[0] in gold[:1]))
            return {f"ndcg@{k}": float(hit) for k in CUTOFFS}
        gains, ideals = self._gains(tuple(gold))
        earned = [gains.get(name, 0.0) for name in types]
        return {f"ndcg@{k}": dcg(earned, k) / ideal for k, ideal in ideals.items() if gains}

    def _gains_and_ideals(self, gold: tuple[str, ...]) -> tuple[dict[str, float], dict[int, float]]:
        gains = lenient_gains(self._hierarchy.most_specific(gold), self._hierarchy)
        return gains, {k: ideal_dcg(gains, k) for k in CUTOFFS}
