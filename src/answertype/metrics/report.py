"""Matching predictions to gold questions, and breaking their scores down."""

import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from more_itertools import partition

from answertype.errors import InputError, counted, named_few
from answertype.metrics.matching import match_rows, row_names
from answertype.metrics.scoring import (
    RANKING_SCORE,
    Scores,
    average,
    describe_omissions,
    is_untyped,
    score_each,
    summary,
)
from answertype.ontology.hierarchy import Hierarchy
from answertype.ontology.names import local_name, normalised_name
from answertype.questions.record import CATEGORIES, Record

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Outcome:
    """One gold question with its prediction. A mistake has a `confusion`: the gold label and the predicted one."""

    gold: Record
    prediction: Record
    scores: Scores
    confusion: tuple[str, str] | None

    @property
    def chosen(self) -> str:
        return _chosen(self.prediction)

    @property
    def ranking_score(self) -> float:
        return next(self.scores[name] for name in (*RANKING_SCORE.values(), "accuracy") if name in self.scores)


@dataclass(frozen=True)
class Report:
    """The outcomes of all gold questions, scored over `hierarchy` if there is one."""

    outcomes: list[Outcome]
    hierarchy: Hierarchy | None
    skipped_rows: int = 0

    @property
    def overall(self) -> Scores:
        return summary([each.scores for each in self.outcomes], skipped_rows=self.skipped_rows)

    @property
    def omissions(self) -> list[str]:
        """Describe the rows that the scores leave out."""
        return [f"{line}." for line in describe_omissions(self.overall)]

    @property
    def confusions(self) -> Counter[tuple[str, str]]:
        return Counter(each.confusion for each in self.outcomes if each.confusion)

    def table(self) -> dict[str, Scores]:
        """Return the number of questions and their scores, for each category and for all."""
        groups = {name: [each for each in self.outcomes if each.gold["category"] == name] for name in CATEGORIES}
        return {name: group_scores(group) for name, group in (groups | {"all": self.outcomes}).items() if group}


def group_scores(outcomes: Sequence[Outcome]) -> Scores:
    """Return the number of questions and their mean scores, with the share of right types beside the accuracy."""

    def scores(outcome: Outcome) -> Scores:
        typed = {} if is_untyped(outcome.gold) else {"right_type": float(not outcome.confusion)}
        return {"accuracy": outcome.scores["accuracy"]} | typed | outcome.scores

    return {"questions": len(outcomes), **average(map(scores, outcomes))}


def build_report(predictions: Sequence[Record], gold: Sequence[Record], hierarchy: Hierarchy | None) -> Report:
    """Match the rows of the two sides, and score each question."""
    given = len(gold)
    predictions, gold = match_rows(predictions, gold)
    if hierarchy:
        predictions, gold = hierarchy.normalised(predictions), hierarchy.normalised(gold)
    scores = score_each(predictions, gold, hierarchy)
    _warn_of_unranked([row for row, each in zip(gold, scores, strict=True) if each.keys() == {"accuracy"}])
    rows = zip(gold, predictions, scores, strict=True)
    return Report([Outcome(*row, _confusion(row[1], row[0], hierarchy)) for row in rows], hierarchy, given - len(gold))


def check_types_are_known(gold: Sequence[Record], hierarchy: Hierarchy) -> None:
    """Reject the wrong hierarchy: NDCG skips questions of unknown types, and would look excellent."""
    types = {name for row in gold if row["category"] == "resource" for name in row["type"]}
    if types and not any(name in hierarchy for name in types):
        raise InputError(f'the hierarchy has none of the resource types, such as "{min(types)}"')


def check_types_are_spelled_alike(report: Report) -> None:
    """Raise if no type is spelled the same on both sides, but some differ only as `ex:Pump` and `pump` do."""
    gold, predicted = (
        {name for row in rows if row["category"] == "resource" for name in row["type"]}
        for rows in zip(*((each.gold, each.prediction) for each in report.outcomes), strict=True)
    )
    if gold.isdisjoint(predicted):
        alike = {normalised_name(local_name(name)): name for name in predicted}
        for name in sorted(gold):
            if other := alike.get(normalised_name(local_name(name))):
                raise InputError(f'the label "{name}" is predicted as "{other}"; give the model\'s --hierarchy')


def _warn_of_unranked(gold: Sequence[Record]) -> None:
    unknown, untyped = map(list, partition(is_untyped, gold))
    types = named_few(sorted({row["type"][0] for row in unknown}))
    for rows, cause in ((untyped, "the gold type is empty"), (unknown, f"the hierarchy lacks the gold type ({types})")):
        if rows:
            logger.warning(
                "Only accuracy counts for %s where %s: %s", counted(len(rows), "row"), cause, row_names(rows)
            )


def _confusion(prediction: Record, gold: Record, hierarchy: Hierarchy | None) -> tuple[str, str] | None:
    if prediction["category"] != gold["category"]:
        return answer_name(gold), answer_name(prediction)
    chosen = _chosen(prediction)
    if not gold["type"] or chosen in gold["type"] or (hierarchy and chosen in hierarchy.with_ancestors(gold["type"])):
        return None
    return own_type(gold, hierarchy), chosen


def _chosen(prediction: Record) -> str:
    return str(prediction.get("best") or next(iter(prediction["type"] or ()), prediction["category"] or "nothing"))


def own_type(row: Record, hierarchy: Hierarchy | None) -> str:
    """Return the one type that best names a labelled row's answer."""
    return ((hierarchy and hierarchy.most_specific(row["type"])) or row["type"])[0]


def answer_name(row: Record) -> str:
    """Return a row's answer class, if it has one."""
    return row["type"][0] if row["category"] == "literal" and row["type"] else row["category"] or "nothing"
