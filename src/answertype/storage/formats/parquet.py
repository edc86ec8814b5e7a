"""Parquet files, which need the `parquet` extra."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from more_itertools import chunked

from answertype.errors import InputError, first_line, needs_extra
from answertype.storage.formats.cells import cell_text

with needs_extra("parquet"):
    import pyarrow.parquet

_ROWS_IN_MEMORY = 16_384


def read_parquet(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    with _open(path) as file:
        metadata = json.loads((file.schema_arrow.metadata or {}).get(b"huggingface", b"{}"))
        names = class_names(metadata.get("info", {}).get("features", {}))
        rows = (row for batch in file.iter_batches(batch_size=4096) for row in batch.to_pylist())
        yield from enumerate((with_class_names(row, names) for row in rows), 1)


def read_column_names(path: Path) -> list[str]:
    with _open(path) as file:
        return file.schema_arrow.names


@contextmanager
def _open(path: Path) -> Iterator[Any]:
    try:
        with pyarrow.parquet.ParquetFile(path) as file:
            yield file
    except (FileNotFoundError, PermissionError):
        raise
    except Exception as error:  # Damaged bytes fail in Arrow, in decoding text or dates, or in the metadata's JSON.
        raise InputError(f"{path}: the Parquet file is broken or cut off ({first_line(error)})") from error


def write_parquet(records: Iterable[Mapping[str, Any]], path: Path) -> None:
    # A later record may bring a new column, or a column's first value, so rows are buffered on disk until the end.
    with TemporaryDirectory(dir=path.parent) as scratch:
        parts: list[Path] = []
        for chunk in chunked(records, _ROWS_IN_MEMORY):
            parts.append(Path(scratch, str(len(parts))))
            pyarrow.parquet.write_table(arrow_table(chunk), parts[-1])
        schema = _common_schema([pyarrow.parquet.read_schema(part) for part in parts])
        with pyarrow.parquet.ParquetWriter(path, schema) as writer:
            for table in map(pyarrow.parquet.read_table, parts):
                writer.write_table(pyarrow.table([_cast_column(table, field) for field in schema], schema=schema))


def arrow_table(records: Sequence[Mapping[str, Any]]) -> Any:
    """Return a table with every column of any record. A column of mixed types becomes text, as in CSV."""
    names = dict.fromkeys(name for record in records for name in record)
    return pyarrow.table({name: _column([record.get(name) for record in records]) for name in names})


def _column(values: list[Any]) -> Any:
    kinds = {type(value) for value in values if value is not None}
    # Arrow accepts some mixed types: among lists it splits text into letters, and among floats True is 1.0.
    if len(kinds) <= 1 or kinds in ({int, float}, {list, tuple}):
        with suppress(pyarrow.ArrowException, OverflowError):
            column = pyarrow.array(values)
            if "struct<>" not in str(column.type):  # Parquet cannot store an empty object.
                return column
    return _as_text(values)


def _as_text(values: list[Any]) -> Any:
    return pyarrow.array([None if value is None else cell_text(value) for value in values], pyarrow.string())


def _common_schema(schemas: list[Any]) -> Any:
    fields = []
    for name in dict.fromkeys(name for schema in schemas for name in schema.names):
        found = [pyarrow.schema([schema.field(name)]) for schema in schemas if name in schema.names]
        try:
            fields.append(pyarrow.unify_schemas(found, promote_options="permissive").field(name))
        except (pyarrow.ArrowInvalid, pyarrow.ArrowTypeError):
            fields.append(pyarrow.field(name, pyarrow.string()))
    return pyarrow.schema(fields)


def _cast_column(table: Any, field: Any) -> Any:
    if field.name not in table.column_names:
        return pyarrow.nulls(len(table), field.type)
    column = table[field.name]
    if column.type == field.type:
        return column
    try:
        values = column.to_pylist()
        return _as_text(values) if field.type == pyarrow.string() else pyarrow.array(values, field.type)
    except pyarrow.ArrowException as error:
        raise InputError(f'Parquet needs one type in the column "{field.name}" ({first_line(error)})') from error


def class_names(features: Mapping[str, Any]) -> dict[str, dict[int, str]]:
    """Find the names of the `ClassLabel` columns, and lists of them, that `datasets` stores as integers."""
    items = {
        column: feature[0] if isinstance(feature, list) else feature.get("feature", feature)
        for column, feature in features.items()
    }
    return {
        column: dict(enumerate(item["names"]))
        for column, item in items.items()
        if isinstance(item, dict) and item.get("_type") == "ClassLabel"
    }


def with_class_names(row: dict[str, Any], names: Mapping[str, dict[int, str]]) -> dict[str, Any]:
    return row | {column: _named(row[column], names[column]) for column in names.keys() & row}


def _named(value: Any, names: dict[int, str]) -> Any:
    """Return None for -1, which marks a row without a label."""
    return [names.get(item) for item in value] if isinstance(value, list) else names.get(value)
