"""Converting records to table cells."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from tempfile import TemporaryFile
from typing import Any

from answertype.storage.formats.json_values import to_json


def cell_text(value: Any) -> str:
    if isinstance(value, list | dict | bool):
        return to_json(value)
    return "" if value is None else str(value)


def table_rows(records: Iterable[Mapping[str, Any]], cell: Callable[[Any], Any]) -> Iterator[list[Any]]:
    """Yield the header, and then each record's cells under it."""
    # The last record may bring a new column, so rows are buffered on disk until the header is known.
    columns: dict[str, None] = {}
    with TemporaryFile("w+", encoding="utf-8") as buffer:
        for record in records:
            columns |= dict.fromkeys(record)
            buffer.write(json.dumps([cell(record.get(name)) for name in columns]) + "\n")
        buffer.seek(0)
        yield list(map(cell, columns))
        for row in map(json.loads, buffer):
            yield row + [""] * (len(columns) - len(row))
