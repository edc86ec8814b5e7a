"""The one streaming reader of question files."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

from answertype.errors import InputError
from answertype.questions.formats import read_rows
from answertype.questions.record import COLUMNS, Record, check_question, is_blank, parse_labels
from answertype.tables import column_name

Labels = Literal["required", "predicted", "optional", "unchecked"]


def read_records(path: str | Path, *, labels: Labels = "optional", questions: bool = True) -> Iterator[Record]:
    """Yield a file's records, in order, with their other columns untouched.

    Args:
        path: A JSON, JSON Lines, CSV, TSV, Parquet or plain text file, or `-` for standard input.
        labels: `required` of every question; `predicted`, where the columns must be there but a row may be empty;
            `optional`; or `unchecked`, which passes through whatever is there.
        questions: Whether the `question` column must be there. The challenge's prediction files have none.
    """
    required = ["question"] * questions + ["category", "type"] * (labels in ("required", "predicted"))
    for number, row in read_rows(path, COLUMNS):
        try:
            record = _record(row, required, labels)
        except InputError as error:
            raise InputError(f"{path}, row {number}: {error}") from error
        if record is not None:
            yield record


def _record(row: Any, required: list[str], labels: Labels) -> Record | None:
    if isinstance(row, str):
        row = {"question": row}
    if not isinstance(row, dict):
        raise InputError("this is not a record with named fields")
    if all(is_blank(value) for value in row.values()):
        return None
    record = {column_name(name, COLUMNS): value for name, value in row.items()}
    if len(record) < len(row):
        raise InputError(f"two of the columns {', '.join(row)} have the same name")
    for name in required:
        if name not in record:
            raise InputError(f'there is no "{name}" column (found: {", ".join(record)})')
    check_question(record.get("question"))
    needs_labels = labels == "required" and not is_blank(record.get("question", "?"))
    if needs_labels or (labels != "unchecked" and not is_blank(record.get("category"))):
        record["category"], record["type"] = parse_labels(record["category"], record.get("type"))
    return record
