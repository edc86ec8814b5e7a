"""The one streaming reader of question files."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from answertype.errors import InputError
from answertype.questions.columns import DEFAULT_COLUMNS, Columns, missing_column, renamed
from answertype.questions.confirmation import confirmed_labels, is_reviewed
from answertype.questions.dialects import from_dialects
from answertype.questions.record import (
    LABEL_ERROR,
    Record,
    check_question,
    implied_category,
    is_blank,
    parse_labels,
    parse_types,
    sample_weight,
)
from answertype.storage.formats.headers import NoHeaderError
from answertype.storage.formats.rows import read_rows

Labels = Literal["required", "predicted", "optional", "verbatim", "unchecked"]


@dataclass(frozen=True, repr=False, eq=False)
class InMemory:
    """Rows in memory, used in place of a file. `name` is what messages call them."""

    name: str
    rows: Sequence[Any]

    def __str__(self) -> str:
        return self.name


def read_records(path: str | Path, **options: Any) -> Iterator[Record]:
    """Yield a file's records, in order. The options are those of `numbered_records`."""
    return (record for _, record in numbered_records(path, **options))


def numbered_records(
    path: str | Path | InMemory,
    *,
    labels: Labels = "optional",
    questions: bool = True,
    columns: Columns = DEFAULT_COLUMNS,
    classes: Container[str] = (),
    answers: bool = False,
) -> Iterator[tuple[int, Record]]:
    """Yield a file's records with their row numbers. Other columns are left untouched.

    Args:
        path: A JSON, JSON Lines, CSV, TSV, Excel, Parquet or plain text file, or `-` for standard input.
        labels: `required` of every question; `predicted`, where the columns must be there but a row may be empty;
            `optional`; `verbatim`, which is optional and adds no category; or `unchecked`, which parses nothing.
        questions: Whether the `question` column must be there. The challenge's prediction files have none.
        columns: Other names for our columns.
        classes: The names of the hierarchy's classes, which are never taken for literal types.
        answers: Whether to keep the answers of a QALD file.
    """
    required = ["question"] * questions + ["type"] * (labels in ("required", "predicted"))
    try:
        rows = enumerate(path.rows, 1) if isinstance(path, InMemory) else read_rows(path, columns.known)
        for number, row in from_dialects(rows, answers=answers):
            try:
                record = _record(row, required, columns)
                if record is not None and labels != "unchecked":
                    record |= _labels(record, labels, classes)
            except InputError as error:
                raise InputError(f"{path}, row {number}: {error}") from error
            if record is not None:
                yield number, record
    except NoHeaderError as error:
        raise InputError(f"{error}; to read another column, pass --question_column NAME") from error


def _record(row: Any, required: list[str], columns: Columns) -> Record | None:
    if isinstance(row, str):
        row = {"question": row}  # Even an empty one keeps its place: a bare list has nothing else to match by.
    elif not isinstance(row, dict):
        raise InputError("this is not a record with named fields")
    elif all(map(is_blank, row.values())):
        return None
    record = dict(zip(renamed(tuple(row), columns), row.values(), strict=True))
    for name in required:
        if name not in record:
            raise missing_column(name, list(record))
    check_question(record.get("question"))
    return record


def _labels(record: Record, labels: Labels, classes: Container[str]) -> Record:
    """Return the record's category and types in their standard form, as far as it has them."""
    needed = labels == "required" and not is_blank(record.get("question", "?")) and not record.get(LABEL_ERROR)
    if needed:
        sample_weight(record)  # Checked here, where the error gets its row number.
    if is_reviewed(record) and labels in ("required", "optional"):
        return confirmed_labels(record, classes)
    category = record.get("category")
    if "type" in record and "category" not in record:
        if labels == "verbatim":
            return {"type": parse_types(record["type"])}  # Only a hierarchy could tell whether `Date` is a class.
        category = implied_category(record["type"], classes)
        if needed and not category:
            raise InputError("the type is empty; label the row, or delete it")
    if not needed and is_blank(category):
        return {"category": category} if "type" in record else {}
    return dict(zip(("category", "type"), parse_labels(category, record.get("type")), strict=True))
