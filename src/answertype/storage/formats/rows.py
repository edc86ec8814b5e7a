"""Choosing a file's format by its extension."""

import sys
from collections.abc import Collection, Iterable, Iterator, Mapping
from io import StringIO
from itertools import chain, islice
from pathlib import Path
from typing import Any

from answertype.errors import InputError
from answertype.storage.files import STANDARD_STREAM, limited_lines, open_text, staged
from answertype.storage.formats.delimited import is_table, read_delimited, read_table, write_delimited
from answertype.storage.formats.headers import ROWS_SEARCHED
from answertype.storage.formats.json_values import read_values, to_json, write_array, write_lines

Rows = Iterator[tuple[int, Any]]

WRITTEN_SUFFIXES = (".json", ".jsonl", ".csv", ".tsv", ".xlsx", ".parquet")
SUFFIXES = (*WRITTEN_SUFFIXES, ".txt")
RDF_SUFFIXES = tuple(suffix + gz for gz in ("", ".gz") for suffix in (".ttl", ".nt", ".owl", ".rdf", ".jsonld"))

_MAX_LEADING_SPACES = 10_000


def read_rows(path: str | Path, known: Collection[str]) -> Rows:
    """Yield each row with its number. A table's header is the row with the most of the `known` columns.

    Standard input is JSON if it starts with a bracket. Otherwise it is read like a `.txt` file: as a table if it has
    a header, or else as one string per line.
    """
    suffix = Path(path).suffix.lower()
    if str(path) != STANDARD_STREAM:
        check_input(path, SUFFIXES)
    if suffix == ".parquet":
        from answertype.storage.formats.parquet import read_parquet

        return read_parquet(Path(path))
    if suffix == ".xlsx":
        from answertype.storage.formats.excel import read_workbook

        return read_workbook(Path(path), known)
    return read_delimited(path, known) if suffix in (".csv", ".tsv") else _read_text(path, suffix, known)


def check_input(path: str | Path, suffixes: Collection[str]) -> None:
    if not Path(path).is_file():
        raise InputError(f"{path}: {'this is a folder, not a file' if Path(path).is_dir() else 'no such file'}")
    if Path(path).suffix.lower() not in suffixes:
        raise InputError(f"{path}: the name must end in one of {', '.join(suffixes)}")


def check_output(path: str | Path) -> None:
    """Reject an unsupported output name before any work is done."""
    if str(path) != STANDARD_STREAM and (Path(path).suffix.lower() not in WRITTEN_SUFFIXES or Path(path).is_dir()):
        raise InputError(f"{path}: the output must be a file whose name ends in one of {', '.join(WRITTEN_SUFFIXES)}")


def write_records(records: Iterable[Mapping[str, Any]], path: str | Path) -> None:
    """Write a file atomically, or JSON Lines on standard output for `-`."""
    check_output(path)
    suffix = Path(path).suffix.lower()
    if str(path) == STANDARD_STREAM:
        sys.stdout.writelines(to_json(record) + "\n" for record in records)
        return
    with staged(path) as draft:
        if suffix == ".parquet":
            from answertype.storage.formats.parquet import write_parquet

            write_parquet(records, draft)
        elif suffix == ".xlsx":
            from answertype.storage.formats.excel import write_workbook

            write_workbook(records, draft)
        else:
            with draft.open("w", encoding="utf-8", newline="") as text:
                if suffix in (".csv", ".tsv"):
                    write_delimited(records, text, delimiter="," if suffix == ".csv" else "\t")
                else:
                    (write_array if suffix == ".json" else write_lines)(records, text)


def _read_text(path: str | Path, suffix: str, known: Collection[str]) -> Rows:
    with open_text(path) as text:
        opening = ""
        while not suffix and not opening.strip() and len(opening) < _MAX_LEADING_SPACES and (character := text.read(1)):
            opening += character
        if suffix in (".json", ".jsonl") or opening.endswith(("[", "{")):
            yield from read_values(text, path, opening)
            return
        lines = limited_lines(text, path)
        head = [*StringIO(opening + next(lines, ""), newline=""), *islice(lines, ROWS_SEARCHED - 1)]
        if is_table(head, known):
            yield from read_table(chain(head, lines), path, known)
        else:
            yield from ((number, line.strip()) for number, line in enumerate(chain(head, lines), 1) if line.strip())
