"""What a report shows beyond the scores: where the mistakes are, and which labels may be the wrong ones."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from statistics import fmean
from typing import Any

from more_itertools import map_reduce, nth

from answertype.metrics.report import Outcome, Report, answer_name, group_scores, own_type
from answertype.metrics.scoring import Scores
from answertype.ontology.hierarchy import Hierarchy
from answertype.questions.record import ANSWER_CLASSES, Record

CONFIDENT = 0.5

_BANDS = {0: "0", 1: "1 to 4", 5: "5 to 19", 20: "20 to 99", 100: "100 or more"}


def confusion_matrix(outcomes: Sequence[Outcome]) -> dict[str, dict[str, int]]:
    """Count, for each gold answer class, the questions of each predicted one."""
    counts = Counter((answer_name(each.gold), answer_name(each.prediction)) for each in outcomes)
    golds, predicted = (
        [*ANSWER_CLASSES, *sorted(set(side).difference(ANSWER_CLASSES))] for side in zip(*counts, strict=True)
    )
    return {gold: {name: counts[gold, name] for name in predicted} for gold in golds}


def by_type(outcomes: Sequence[Outcome], hierarchy: Hierarchy | None) -> dict[str, Scores]:
    """Score the questions of each most specific gold type: the lowest ranking score first, then the most questions."""
    groups = map_reduce((each for each in outcomes if each.gold["type"]), lambda each: own_type(each.gold, hierarchy))
    order = sorted(groups, key=lambda name: (fmean(each.ranking_score for each in groups[name]), -len(groups[name])))
    return {name: group_scores(groups[name]) for name in order}


def by_frequency(
    outcomes: Sequence[Outcome], counted: Sequence[Record], hierarchy: Hierarchy | None
) -> dict[str, Scores]:
    """Score the resource questions in bands, by how many rows of `counted` have their most specific type."""
    counts = Counter(own_type(row, hierarchy) for row in counted if _is_typed_resource(row))
    bands = map_reduce(
        (each for each in outcomes if _is_typed_resource(each.gold)),
        lambda each: max(least for least in _BANDS if least <= counts[own_type(each.gold, hierarchy)]),
    )
    return {_BANDS[least]: group_scores(bands[least]) for least in sorted(bands)}


def disputes(outcomes: Sequence[Outcome], hierarchy: Hierarchy | None) -> list[Outcome]:
    """Find the labels that the model contradicts with confidence, the most confident first."""
    found = (each for each in outcomes if each.confusion and _contradiction(each, hierarchy) >= CONFIDENT)
    return sorted(found, key=lambda each: -_contradiction(each, hierarchy))


def worst_errors(report: Report, disputed: Sequence[Outcome]) -> list[Outcome]:
    """Return the other errors: the lowest scores first, and among equals those of the commonest confusions."""
    listed = set(map(id, disputed))
    counts: Mapping[Any, int] = report.confusions
    errors = (each for each in report.outcomes if each.confusion and id(each) not in listed and each.ranking_score < 1)
    return sorted(errors, key=lambda each: (each.ranking_score, -counts[each.confusion]))


def type_confidence(outcome: Outcome) -> float | None:
    """Return the score of the chosen type. Other systems' files may have none."""
    prediction = outcome.prediction
    if outcome.chosen not in (prediction["type"] or ()):  # A small `top_k` can cut it off.
        return _number(prediction.get("best_score"))
    scores = prediction.get("scores")
    if isinstance(scores, str):  # A cell of a CSV or Excel file.
        scores = re.split("[,;]", scores.strip("[]"))
    return _number(nth(scores, prediction["type"].index(outcome.chosen))) if isinstance(scores, list) else None


def category_confidence(outcome: Outcome) -> float | None:
    return _number(outcome.prediction.get("category_score"))


def _contradiction(outcome: Outcome, hierarchy: Hierarchy | None) -> float:
    """Return the score of what contradicts the label: the category, or else the chosen type."""
    gold = outcome.gold
    if outcome.prediction["category"] != gold["category"]:
        return category_confidence(outcome) or 0.0
    if hierarchy and set(hierarchy.most_specific(gold["type"])) & set(hierarchy.with_ancestors([outcome.chosen])):
        return 0.0  # A subclass refines the label, and does not contradict it.
    return type_confidence(outcome) or 0.0


def _is_typed_resource(row: Record) -> bool:
    return row.get("category") == "resource" and bool(row["type"])


def _number(cell: Any) -> float | None:
    with suppress(TypeError, ValueError):
        return float(cell)
    return None
