"""Matching predictions to gold questions, and breaking their scores down."""

import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from answertype.errors import InputError
from answertype.metrics.scoring import Scores, average, score_each
from answertype.ontology.hierarchy import Hierarchy
from answertype.questions.record import CATEGORIES, Record, is_blank

logger = logging.getLogger(__name__)

_MISSING: Record = {"category": None, "type": []}


@dataclass(frozen=True)
class Report:
    """Scores, with the number of gold questions in each category and of each (gold, predicted) mistake."""

    overall: Scores
    by_category: dict[str, Scores]
    questions: Counter[str]
    confusions: Counter[tuple[str, str]]


def build_report(predictions: Sequence[Record], gold: Sequence[Record], hierarchy: Hierarchy | None) -> Report:
    """Score by the challenge's rules: a gold row without a question is skipped, and a missing prediction is wrong."""
    predictions, gold = _align(predictions, [row for row in gold if not is_blank(row.get("question", "?"))])
    if hierarchy:
        check_types_are_known(gold, hierarchy)
    scores = score_each(predictions, gold, hierarchy)
    questions = Counter(row["category"] for row in gold)
    by_category = {
        category: average(each for each, row in zip(scores, gold, strict=True) if row["category"] == category)
        for category in CATEGORIES
        if questions[category]
    }
    mistakes = (_confusion(prediction, row, hierarchy) for prediction, row in zip(predictions, gold, strict=True))
    return Report(average(scores), by_category, questions, Counter(filter(None, mistakes)))


def check_types_are_known(gold: Sequence[Record], hierarchy: Hierarchy) -> None:
    """Refuse the wrong hierarchy: NDCG skips questions of unknown types, and would look excellent."""
    types = {name for row in gold if row["category"] == "resource" for name in row["type"]}
    if types and not any(name in hierarchy for name in types):
        raise InputError(f'the hierarchy has none of the resource types, such as "{min(types)}"')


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
    matched = [found.get(str(row[key]), _MISSING) for row in gold]
    missing = sum(row is _MISSING for row in matched)
    if missing == len(gold):
        raise InputError(f"no prediction has the {key} of any gold row, such as {gold[0][key]!r}")
    if missing:
        logger.warning("%s of %s gold questions have no prediction, and score 0", f"{missing:,}", f"{len(gold):,}")
    return matched, gold


def _confusion(prediction: Record, gold: Record, hierarchy: Hierarchy | None) -> tuple[str, str] | None:
    if prediction["category"] != gold["category"]:
        return _answer_name(gold), _answer_name(prediction)
    if not gold["type"]:
        return None
    chosen = prediction.get("best") or next(iter(prediction["type"]), "nothing")
    specific = hierarchy.most_specific(gold["type"]) if hierarchy else ()
    return None if chosen in gold["type"] else ((specific or gold["type"])[0], chosen)


def _answer_name(row: Record) -> str:
    return row["type"][0] if row["category"] == "literal" and row["type"] else row["category"] or "nothing"
