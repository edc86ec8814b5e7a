"""Matching predictions to gold questions, and breaking their scores down."""

import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from answertype.errors import InputError, named_few
from answertype.iris import local_name
from answertype.metrics.scoring import RANKING_SCORE, Scores, average, score_each
from answertype.ontology.hierarchy import Hierarchy
from answertype.ontology.names import likeness
from answertype.questions.record import CATEGORIES, Record, is_blank

logger = logging.getLogger(__name__)

_MISSING: Record = {"category": None, "type": []}


@dataclass(frozen=True)
class Outcome:
    """One gold question with its prediction. A mistake has a `confusion`: what is right, and what was said."""

    gold: Record
    prediction: Record
    scores: Scores
    confusion: tuple[str, str] | None

    @property
    def chosen(self) -> str:
        return _chosen(self.prediction)

    @property
    def ranking_score(self) -> float:
        return next((self.scores[name] for name in RANKING_SCORE.values() if name in self.scores), 1.0)


@dataclass(frozen=True)
class Report:
    """The outcomes of all gold questions, scored over `hierarchy` if there is one."""

    outcomes: list[Outcome]
    hierarchy: Hierarchy | None

    @property
    def overall(self) -> Scores:
        return average(each.scores for each in self.outcomes)

    @property
    def confusions(self) -> Counter[tuple[str, str]]:
        return Counter(each.confusion for each in self.outcomes if each.confusion)

    def table(self) -> dict[str, Scores]:
        """Give the number of questions and their scores, for each category and for all."""
        groups = {name: [each.scores for each in self.outcomes if each.gold["category"] == name] for name in CATEGORIES}
        groups["all"] = [each.scores for each in self.outcomes]
        return {name: {"questions": len(scores), **average(scores)} for name, scores in groups.items() if scores}


def build_report(predictions: Sequence[Record], gold: Sequence[Record], hierarchy: Hierarchy | None) -> Report:
    """Score by the challenge's rules: a gold row without a question is skipped, and a missing prediction is wrong."""
    predictions, gold = _align(predictions, [row for row in gold if not is_blank(row.get("question", "?"))])
    if hierarchy:
        predictions, gold = hierarchy.respelled(predictions), hierarchy.respelled(gold)
        _warn_of_unknown_types(gold, hierarchy)
    rows = zip(gold, predictions, score_each(predictions, gold, hierarchy), strict=True)
    return Report([Outcome(*row, _confusion(row[1], row[0], hierarchy)) for row in rows], hierarchy)


def check_types_are_known(gold: Sequence[Record], hierarchy: Hierarchy) -> None:
    """Refuse the wrong hierarchy: NDCG skips questions of unknown types, and would look excellent."""
    types = {name for row in gold if row["category"] == "resource" for name in row["type"]}
    if types and not any(name in hierarchy for name in types):
        raise InputError(f'the hierarchy has none of the resource types, such as "{min(types)}"')


def check_types_are_spelled_alike(report: Report) -> None:
    """Refuse to score `ex:Pump` against `pump` as a miss, where no type at all is spelled the same on both sides."""
    gold, predicted = (
        {name for row in rows if row["category"] == "resource" for name in row["type"]}
        for rows in zip(*((each.gold, each.prediction) for each in report.outcomes), strict=True)
    )
    if gold.isdisjoint(predicted):
        alike = {likeness(local_name(name)): name for name in predicted}
        for name in sorted(gold):
            if other := alike.get(likeness(local_name(name))):
                raise InputError(f'the label "{name}" is predicted as "{other}"; give the model\'s --hierarchy')


def _warn_of_unknown_types(gold: Sequence[Record], hierarchy: Hierarchy) -> None:
    resources = (row["type"] for row in gold if row["category"] == "resource")
    if unknown := [types[0] for types in resources if types and not any(name in hierarchy for name in types)]:
        logger.warning(
            "%s questions count for accuracy only, as the hierarchy lacks their types: %s",
            f"{len(unknown):,}",
            named_few(sorted(set(unknown))),
        )


def _align(predictions: Sequence[Record], gold: Sequence[Record]) -> tuple[Sequence[Record], Sequence[Record]]:
    if not gold:
        raise InputError("there is no gold question to score")
    if all(not is_blank(row.get("id")) for row in gold) and any("id" in row for row in predictions):
        # The 2020 files repeat ids; the challenge keeps the last. CSV has turned its integer ids into text.
        key = "id"
        gold = list({str(row["id"]): row for row in gold}.values())
    elif all("question" in row for row in (*gold, *predictions)):
        key = "question"
    else:
        raise InputError('the gold rows and the predictions must both have an "id" or a "question" column')
    found = {str(row.get(key)): row for row in predictions}
    # A row that was kept without a prediction may hold anything in its other cells.
    found = {name: row for name, row in found.items() if not is_blank(row["category"])}
    matched = [found.get(str(row[key]), _MISSING) for row in gold]
    missing = sum(row is _MISSING for row in matched)
    if missing == len(gold):
        raise InputError(f"no prediction has the {key} of any gold row, such as {gold[0][key]!r}")
    if missing:
        logger.warning("%s of %s gold questions have no prediction, and score 0", f"{missing:,}", f"{len(gold):,}")
    return matched, gold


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
    """Give the one type that best names a labelled row's answer."""
    return ((hierarchy and hierarchy.most_specific(row["type"])) or row["type"])[0]


def answer_name(row: Record) -> str:
    """Give a row's answer class, if it has one."""
    return row["type"][0] if row["category"] == "literal" and row["type"] else row["category"] or "nothing"
