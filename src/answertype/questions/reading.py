"""The one streaming reader of question files."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

from answertype.errors import InputError
from answertype.formats.headers import NoHeaderError
from answertype.formats.rows import read_rows
from answertype.questions.columns import OURS, Columns, missing_column, renamed
from answertype.questions.dialects import in_our_shape
from answertype.questions.record import Record, check_question, implied_category, is_blank, parse_labels

Labels = Literal["required", "predicted", "optional", "unchecked"]


def read_records(
    path: str | Path, *, labels: Labels = "optional", questions: bool = True, columns: Columns = OURS
) -> Iterator[Record]:
    """Yield a file's records, in order, with their other columns untouched.

    Args:
        path: A JSON, JSON Lines, CSV, TSV, Excel, Parquet or plain text file, or `-` for standard input.
        labels: `required` of every question; `predicted`, where the columns must be there but a row may be empty;
            `optional`; or `unchecked`, which passes through whatever is there.
        questions: Whether the `question` column must be there. The challenge's prediction files have none.
        columns: Other names for our columns.
    """
    required = ["question"] * questions + ["type"] * (labels in ("required", "predicted"))
    try:
        for number, row in in_our_shape(read_rows(path, columns.known)):
            try:
                record = _record(row, required, labels, columns)
            except InputError as error:
                raise InputError(f"{path}, row {number}: {error}") from error
            if record is not None:
                yield record
    except NoHeaderError as error:
        raise InputError(f"{error}; --question_column and its like name others") from error


def _record(row: Any, required: list[str], labels: Labels, columns: Columns) -> Record | None:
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
    needs_labels = labels == "required" and not is_blank(record.get("question", "?"))
    if labels != "unchecked" and "type" in record and "category" not in record:
        record["category"] = implied_category(record["type"])
        if needs_labels and not record["category"]:
            raise InputError("the type is empty; label the row, or delete it")
    if needs_labels or (labels != "unchecked" and not is_blank(record.get("category"))):
        record["category"], record["type"] = parse_labels(record["category"], record.get("type"))
    return record
