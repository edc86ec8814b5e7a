"""Parquet."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pyarrow
import pyarrow.parquet
from more_itertools import chunked

from answertype.errors import InputError, first_line

_ROWS_IN_MEMORY = 16_384


def read_parquet(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    try:
        with pyarrow.parquet.ParquetFile(path) as file:
            names = _class_names(file.schema_arrow.metadata or {})
            rows = (row for batch in file.iter_batches(batch_size=4096) for row in batch.to_pylist())
            for number, row in enumerate(rows, 1):
                yield number, row | {column: _named(row[column], names[column]) for column in names}
    except PermissionError:
        raise
    except Exception as error:  # Damaged bytes fail in Arrow, in decoding text or dates, or in the metadata's JSON.
        raise InputError(f"{path}: the Parquet file is broken or cut off ({first_line(error)})") from error


def write_parquet(records: Iterable[Mapping[str, Any]], path: Path) -> None:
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


def arrow_table(records: Sequence[Mapping[str, Any]]) -> Any:
    """Give a table with every column that any record has."""
    columns = {}
    for name in dict.fromkeys(name for record in records for name in record):
        try:
            columns[name] = pyarrow.array([record.get(name) for record in records])
        except (pyarrow.ArrowException, OverflowError) as error:
            raise InputError(f'Parquet needs one type in the column "{name}" ({first_line(error)})') from error
    return pyarrow.table(columns)


def _class_names(metadata: dict[bytes, bytes]) -> dict[str, dict[int, str]]:
    """Find the names of the `ClassLabel` columns that `datasets` stores as integers."""
    features = json.loads(metadata.get(b"huggingface", b"{}")).get("info", {}).get("features", {})
    labels = {column: features.get(column, {}) for column in ("category", "type")}
    names = {column: label.get("feature", label).get("names") for column, label in labels.items()}
    return {column: dict(enumerate(found)) for column, found in names.items() if found}


def _named(value: Any, names: dict[int, str]) -> Any:
    return [names.get(item) for item in value] if isinstance(value, list) else names.get(value)
