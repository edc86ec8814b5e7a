"""Converting records to table cells."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from tempfile import TemporaryFile
from typing import Any

from answertype.storage.formats.json_values import to_json

# What a reader of lists would split, strip or take for an array. In a lone item it also splits at commas, and at
# spaces between prefixed names.
_AMBIGUOUS = re.compile(r"[|;\n]|^[\s\[]|\s$|^$")
_AMBIGUOUS_ALONE = re.compile(r",|\s<?\w+:")


def cell_text(value: Any) -> str:
    if isinstance(value, list | dict | bool):
        return to_json(value)
    return "" if value is None else str(value)


def list_text(items: list[Any]) -> str:
    """Write a list as `a; b`, or as a JSON array if that would read back as another list. None leaves a gap."""
    texts = list(map(cell_text, items))
    ambiguous = any(
        isinstance(item, list | dict) or _AMBIGUOUS.search(text) or (len(items) == 1 and _AMBIGUOUS_ALONE.search(text))
        for item, text in zip(items, texts, strict=True)
        if item is not None
    )
    return to_json(items) if ambiguous else "; ".join(texts)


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
