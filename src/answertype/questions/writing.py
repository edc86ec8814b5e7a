"""Writing records in the format that a file's extension names."""

import csv
import json
import sys
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Any, TextIO

from more_itertools import chunked

from answertype.errors import InputError, first_line
from answertype.files import STANDARD_STREAM, staged
from answertype.questions.record import Record
from answertype.tables import escape_formula

SUFFIXES = (".json", ".jsonl", ".csv", ".tsv", ".parquet")

_ROWS_IN_MEMORY = 16_384

# Parquet input may pass dates and decimals through, which JSON has no type for.
_to_json = json.JSONEncoder(ensure_ascii=False, default=str).encode


def check_output(path: str | Path) -> None:
    """Refuse an output name before any work is spent on it."""
    if str(path) != STANDARD_STREAM and (Path(path).suffix.lower() not in SUFFIXES or Path(path).is_dir()):
        raise InputError(f"{path}: the output must be a file whose name ends in one of {', '.join(SUFFIXES)}")


def write_records(records: Iterable[Record], path: str | Path) -> None:
    """Write a file that appears whole or not at all, or JSON Lines on standard output for `-`."""
    check_output(path)
    if str(path) == STANDARD_STREAM:
        _write_lines(records, sys.stdout)
        return
    suffix = Path(path).suffix.lower()
    with staged(path) as draft:
        if suffix == ".parquet":
            _write_parquet(records, draft)
            return
        with draft.open("w", encoding="utf-8", newline="") as text:
            if suffix == ".jsonl":
                _write_lines(records, text)
            elif suffix == ".json":
                _write_array(records, text)
            else:
                _write_table(records, text, delimiter="," if suffix == ".csv" else "\t")


def _write_lines(records: Iterable[Record], text: TextIO) -> None:
    text.writelines(_to_json(record) + "\n" for record in records)


def _write_array(records: Iterable[Record], text: TextIO) -> None:
    text.write("[")
    text.writelines(("," if index else "") + "\n" + _to_json(record) for index, record in enumerate(records))
    text.write("\n]\n")


def _write_table(records: Iterable[Record], text: TextIO, *, delimiter: str) -> None:
    # The last record may bring a new column, so the rows wait on disk until the header is known.
    columns: dict[str, None] = {}
    with TemporaryFile("w+", encoding="utf-8") as waiting:
        for record in records:
            columns |= dict.fromkeys(record)
            waiting.write(json.dumps({name: _cell(value) for name, value in record.items()}) + "\n")
        waiting.seek(0)
        writer = csv.DictWriter(text, list(columns), delimiter=delimiter)
        writer.writerow({name: _cell(name) for name in columns})
        writer.writerows(map(json.loads, waiting))


def _cell(value: Any) -> str:
    if isinstance(value, list | dict | bool):
        return _to_json(value)
    return "" if value is None else escape_formula(value) if isinstance(value, str) else str(value)


def _write_parquet(records: Iterable[Record], path: Path) -> None:
    import pyarrow.parquet

    # A later record may bring a new column, or a column's first value, so the rows wait on disk for the schema.
    with TemporaryDirectory(dir=path.parent) as scratch:
        parts: list[Path] = []
        for chunk in chunked(records, _ROWS_IN_MEMORY):
            parts.append(Path(scratch, str(len(parts))))
            pyarrow.parquet.write_table(arrow_table(chunk), parts[-1])
        schemas = [pyarrow.schema([]), *map(pyarrow.parquet.read_schema, parts)]
        try:
            schema = pyarrow.unify_schemas(schemas, promote_options="permissive")
            with pyarrow.parquet.ParquetWriter(path, schema) as writer:
                for part in parts:
                    writer.write_table(pyarrow.parquet.read_table(part, schema=schema))
        except (pyarrow.ArrowInvalid, pyarrow.ArrowTypeError) as error:
            raise InputError(f"Parquet needs one type in each column ({first_line(error)})") from error


def arrow_table(records: list[Record]) -> Any:
    """Give a table with every column that any record has."""
    import pyarrow

    columns = {}
    for name in dict.fromkeys(name for record in records for name in record):
        try:
            columns[name] = pyarrow.array([record.get(name) for record in records])
        except (pyarrow.ArrowException, OverflowError) as error:
            raise InputError(f'Parquet needs one type in the column "{name}" ({first_line(error)})') from error
    return pyarrow.table(columns)
