"""Matching predictions to gold rows."""

import logging
from collections.abc import Callable, Hashable, Sequence

from answertype.errors import InputError, named_few
from answertype.questions.record import Record, is_blank
from answertype.questions.splitting import question_key

logger = logging.getLogger(__name__)

MISSING: Record = {"category": None, "type": []}


def match_rows(predictions: Sequence[Record], gold: Sequence[Record]) -> tuple[list[Record], list[Record]]:
    """Return a prediction for each gold row that counts, and those rows. Warnings name the others.

    As in the challenge, a gold row without a question is skipped, a repeated row counts once, and a missing
    prediction is wrong.
    """
    _warn("gold rows have no question or no label, and are skipped", [row for row in gold if not _is_asked(row)])
    if not (gold := list(filter(_is_asked, gold))):
        raise InputError("there is no gold question to score")
    # A row that was kept without a prediction may hold anything in its other cells.
    predictions = [row for row in predictions if not is_blank(row["category"])]
    key: Callable[[Record], Hashable]
    if all(not is_blank(row.get("id")) for row in gold) and any("id" in row for row in predictions):
        last = {_id_and_question(row): row for row in gold}
        _warn("gold rows are repeated, and count once", [row for row in gold if last[_id_and_question(row)] is not row])
        gold = list(last.values())
        matched_by, key = "id", _id_key(predictions, gold)
    elif all("question" in row for row in (*gold, *predictions)):
        matched_by, key = "question", lambda row: row["question"]
    else:
        raise InputError('the gold rows and the predictions must both have an "id" or a "question" column')

    found, keys = {key(row): row for row in predictions}, list(map(key, gold))
    missing = [row for row, each in zip(gold, keys, strict=True) if each not in found]
    if len(missing) == len(gold):
        raise InputError(f"no prediction has the {matched_by} of any gold row, such as {gold[0][matched_by]!r}")
    _warn(f"of {len(gold):,} gold questions have no prediction, and score 0", missing)
    wanted = set(keys)
    _warn("predictions have no gold row, and are not scored", [found[each] for each in found if each not in wanted])
    return [found.get(each, MISSING) for each in keys], gold


def _id_key(predictions: Sequence[Record], gold: Sequence[Record]) -> Callable[[Record], Hashable]:
    """Match by id, and by question too where both sides have one."""
    by_id = {_id(row): row for row in gold}
    if not all(row.get("question") for row in (*gold, *predictions)):
        if shared := next((row for row in gold if by_id[_id(row)] is not row), None):
            raise InputError(f'different questions have the id {_id(shared)}, so predictions need a "question" column')
        return _id
    known = set(map(_id_and_question, gold))
    for row in predictions:
        if _id(row) in by_id and _id_and_question(row) not in known:
            both = f'"{row["question"]:.80}" and "{by_id[_id(row)]["question"]:.80}"'
            raise InputError(
                f"the questions differ, so these are predictions for another file: id {_id(row)} is {both}"
            )
    return _id_and_question


def _is_asked(row: Record) -> bool:
    return not is_blank(row.get("question", "?")) and not is_blank(row["category"])


def _id(row: Record) -> str:
    return str(row.get("id"))  # CSV turns integer ids into text.


def _id_and_question(row: Record) -> tuple[str, str]:
    return _id(row), question_key(row.get("question") or "")


def row_names(rows: Sequence[Record]) -> str:
    """Name the first few rows for a message, by id or else by question."""
    return named_few([f'"{row["question"] or ""}"' if is_blank(row.get("id")) else f"id {row['id']}" for row in rows])


def _warn(what: str, rows: Sequence[Record]) -> None:
    if rows:
        logger.warning("%s %s: %s", f"{len(rows):,}", what, row_names(rows))
