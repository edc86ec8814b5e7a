"""What a report shows beyond the scores: where the mistakes are, and which labels may be the wrong ones."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from heapq import nlargest, nsmallest
from typing import Any

from more_itertools import map_reduce

from answertype.metrics.report import Outcome, Report, answer_name, own_type
from answertype.metrics.scoring import Scores, average
from answertype.ontology.hierarchy import Hierarchy
from answertype.questions.record import ANSWER_CLASSES, Record

SHOWN = 50
CONFIDENT = 0.5

_BANDS = {0: "0", 1: "1 to 4", 5: "5 to 19", 20: "20 to 99", 100: "100 or more"}


@dataclass(frozen=True)
class Dispute:
    """A prediction that contradicts its label, and how sure the model is."""

    outcome: Outcome
    confidence: float


def confusion_matrix(outcomes: Sequence[Outcome]) -> dict[str, dict[str, int]]:
    """Count, for each gold answer class, the questions of each predicted one."""
    counts = Counter((answer_name(each.gold), answer_name(each.prediction)) for each in outcomes)
    golds, predicted = (
        [*ANSWER_CLASSES, *sorted(set(side).difference(ANSWER_CLASSES))] for side in zip(*counts, strict=True)
    )
    return {gold: {name: counts[gold, name] for name in predicted} for gold in golds}


def by_frequency(
    outcomes: Sequence[Outcome], counted: Sequence[Record], hierarchy: Hierarchy | None
) -> dict[str, Scores]:
    """Score the resource questions in bands, by how many rows of `counted` have their most specific type."""
    counts = Counter(own_type(row, hierarchy) for row in counted if _is_typed_resource(row))
    bands = map_reduce(
        (each for each in outcomes if _is_typed_resource(each.gold)),
        lambda each: max(least for least in _BANDS if least <= counts[own_type(each.gold, hierarchy)]),
        lambda each: each.scores,
    )
    return {_BANDS[least]: {"questions": len(bands[least]), **average(bands[least])} for least in sorted(bands)}


def disputes(outcomes: Sequence[Outcome], hierarchy: Hierarchy | None) -> list[Dispute]:
    """Find the labels that the model contradicts most confidently. Other systems' files may have no scores for that."""
    found = (Dispute(each, _confidence(each, hierarchy)) for each in outcomes if each.confusion)
    return nlargest(SHOWN, (each for each in found if each.confidence >= CONFIDENT), key=lambda each: each.confidence)


def worst_errors(report: Report, disputed: Sequence[Dispute]) -> list[Outcome]:
    """Return the lowest scores that are not listed as disputes; among equals, those of the commonest confusions."""
    listed = {id(each.outcome) for each in disputed}
    counts: Mapping[Any, int] = report.confusions
    errors = (each for each in report.outcomes if each.confusion and id(each) not in listed and each.ranking_score < 1)
    return nsmallest(SHOWN, errors, key=lambda each: (each.ranking_score, -counts[each.confusion]))


def _is_typed_resource(row: Record) -> bool:
    return row.get("category") == "resource" and bool(row["type"])


def _confidence(outcome: Outcome, hierarchy: Hierarchy | None) -> float:
    prediction, gold = outcome.prediction, outcome.gold
    try:
        if prediction["category"] != gold["category"]:
            return float(prediction["category_score"])
        if hierarchy and set(hierarchy.most_specific(gold["type"])) & set(hierarchy.with_ancestors([outcome.chosen])):
            return 0.0  # A subclass refines the label, and does not contradict it.
        return float(_scores(prediction)[prediction["type"].index(outcome.chosen)])
    except (LookupError, TypeError, ValueError):
        return 0.0


def _scores(prediction: Mapping[str, Any]) -> Sequence[float]:
    return json.loads(prediction["scores"]) if isinstance(prediction["scores"], str) else prediction["scores"]
