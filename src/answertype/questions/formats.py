"""The rows of each file format, each with its place in the file."""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

from answertype.errors import InputError, first_line
from answertype.files import STANDARD_STREAM, open_text, parse_json
from answertype.tables import read_table

Rows = Iterator[tuple[int, Any]]

SUFFIXES = (".json", ".jsonl", ".csv", ".tsv", ".parquet", ".txt")


def read_rows(path: str | Path, columns: Sequence[str]) -> Rows:
    """Choose the format by the extension. Standard input is JSON if it opens like JSON, else a question a line."""
    suffix = Path(path).suffix.lower()
    if str(path) != STANDARD_STREAM and not Path(path).is_file():
        raise InputError(f"{path}: {'this is a folder, not a file' if Path(path).is_dir() else 'no such file'}")
    if str(path) != STANDARD_STREAM and suffix not in SUFFIXES:
        raise InputError(f"{path}: the name must end in one of {', '.join(SUFFIXES)}")
    if suffix == ".parquet":
        yield from _parquet_rows(Path(path))
        return
    with open_text(path) as text:
        if suffix in (".csv", ".tsv"):
            yield from read_table(text, path, columns)
        else:
            yield from _line_rows(text, path, suffix)


def _line_rows(text: Iterable[str], path: str | Path, suffix: str) -> Rows:
    lines: Iterator[tuple[int, str]] = enumerate(text, 1)
    start, opening = next(((number, line) for number, line in lines if line.strip()), (0, ""))
    lines = chain([(start, opening)], lines)
    opening = opening.strip()
    if suffix == ".txt" or (not suffix and not opening.startswith(("[", "{"))):
        yield from ((number, {"question": line.strip()}) for number, line in lines if line.strip())
    elif opening.startswith("[") or opening == "{":
        document = parse_json("".join(line for _, line in lines), path, first_line=start)
        yield from enumerate(document if isinstance(document, list) else [document], 1)
    else:
        # `Dataset.to_json` writes JSON Lines whatever the name, so a `.json` file may come here too.
        yield from ((n, parse_json(line.rstrip(), path, first_line=n)) for n, line in lines if line.strip())


def _parquet_rows(path: Path) -> Rows:
    import pyarrow.parquet

    try:
        with pyarrow.parquet.ParquetFile(path) as file:
            names = _class_names(file.schema_arrow.metadata or {})
            rows = (row for batch in file.iter_batches(batch_size=4096) for row in batch.to_pylist())
            for number, row in enumerate(rows, 1):
                yield number, row | {column: _named(row[column], names[column]) for column in names}
    except pyarrow.ArrowException as error:
        raise InputError(f"{path}: the Parquet file is broken or cut off ({first_line(error)})") from error


def _class_names(metadata: dict[bytes, bytes]) -> dict[str, dict[int, str]]:
    """Find the names of the `ClassLabel` columns that `datasets` stores as integers."""
    features = json.loads(metadata.get(b"huggingface", b"{}")).get("info", {}).get("features", {})
    labels = {column: features.get(column, {}) for column in ("category", "type")}
    names = {column: label.get("feature", label).get("names") for column, label in labels.items()}
    return {column: dict(enumerate(found)) for column, found in names.items() if found}


def _named(value: Any, names: dict[int, str]) -> Any:
    return [names.get(item) for item in value] if isinstance(value, list) else names.get(value)
