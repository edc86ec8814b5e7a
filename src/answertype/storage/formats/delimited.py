"""CSV and TSV, with cells that cannot turn into spreadsheet formulas."""

import csv
import logging
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any, TextIO

from more_itertools import peekable, side_effect

from answertype.errors import InputError
from answertype.storage.files import read_lines
from answertype.storage.formats.cells import cell_text, table_rows
from answertype.storage.formats.headers import (
    GENERIC_COLUMNS,
    ROWS_SEARCHED,
    NoHeaderError,
    column_names,
    known_columns,
    name_cells,
)
from answertype.storage.limits import MAX_LINE_CHARACTERS

logger = logging.getLogger(__name__)

_DELIMITERS = ",;\t"
# Text rarely contains these delimiters, so tables that use them are often unquoted.
_RARE_IN_TEXT = "\t|"

# Leading apostrophes match too, so that unescaping exactly reverses escaping.
_FORMULA = re.compile(r"(?!-[\d.]+\Z)'*(?:[\t\r]|\s*[=+\-@])")


def read_delimited(path: str | Path, known: Collection[str]) -> Iterator[tuple[int, dict[str, str]]]:
    return read_table(read_lines(path), path, known)


def read_table(lines: Iterator[str], path: str | Path, known: Collection[str]) -> Iterator[tuple[int, dict[str, str]]]:
    """Yield the rows below the header, with the numbers that a spreadsheet shows for them."""
    head = list(islice(lines, ROWS_SEARCHED))
    if not any(line.strip() for line in head):
        return
    start, delimiter = _find_header(head, path, known)
    padded = f"{delimiter} " in head[start]
    rows = split_rows(chain(head[start:], lines), delimiter, path, start=start + 1, padded=padded)
    columns = column_names(list(map(_unescaped, next(rows)[1])), known, f"{path}, row {start + 1}")
    for number, cells in rows:
        if any(map(str.strip, cells[len(columns) :])):
            raise InputError(
                f"{path}, row {number}: {len(cells)} cells for {len(columns)} columns; "
                "quote any cell that contains the separator"
            )
        yield number, name_cells(list(map(_unescaped, cells[: len(columns)])), columns)


def split_rows(
    lines: Iterable[str], delimiter: str, path: str | Path, *, start: int, padded: bool
) -> Iterator[tuple[int, list[str]]]:
    """Yield the number and the cells of each row that is not empty. The first row sets the table's width.

    Quoting follows RFC 4180. A line that breaks those rules is split literally, if it then has that width.
    """
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE_CHARACTERS))
    source, width, ending = peekable(lines), 0, ""
    for number, line in enumerate(source, start):
        cells, spanned = _split_literally(line, delimiter, width, padded=padded), [line]
        if number == start:
            width, ending = len(cells), _ending(line)
        if '"' in line:
            where = f"{path}, row {number}"
            row = chain([line], side_effect(spanned.append, source))
            try:
                unquoted = next(csv.reader(row, delimiter=delimiter, strict=True, skipinitialspace=padded))
            except csv.Error as error:
                if len(cells) != width or not _has_literal_quotes(cells, delimiter, line):
                    raise InputError(f"{where}: a quoted cell is broken or cut off ({error})") from error
            else:
                split_text = len(cells) == width == 1 and any(unquoted[1:])
                if not (split_text or _are_separate_rows(spanned, delimiter, width, ending, where)):
                    cells, spanned = unquoted, spanned[-1:]
            source.prepend(*spanned[1:])
        width = len(cells) if number == start else width
        if any(map(str.strip, cells)):
            if len(cells) < width and not _ending(spanned[0]):
                raise InputError(f"{path}, row {number}: the file ends within this row; is it cut off?")
            yield number, cells


def is_table(head: Sequence[str], known: Collection[str]) -> bool:
    """Return whether the first lines are a table rather than plain text, which may also contain commas."""
    lines = [line.strip() for line in head if line.strip()]
    for index, line in enumerate(lines):
        for delimiter in _DELIMITERS:
            found = _columns(line, delimiter, known)
            like_a_header = (index == 0 or "\t" in line) and not line.endswith(("?", "."))
            if found - GENERIC_COLUMNS and (len(found) > 1 or like_a_header):
                return True
    return len(lines) > 1 and all("\t" in line for line in lines)


def write_delimited(records: Iterable[Mapping[str, Any]], text: TextIO, *, delimiter: str) -> None:
    csv.writer(text, delimiter=delimiter).writerows(table_rows(records, _escaped))


def _find_header(head: list[str], path: str | Path, known: Collection[str]) -> tuple[int, str]:
    delimiters = _DELIMITERS if Path(path).suffix.lower() == ".csv" else "\t" + _DELIMITERS
    found = {
        (index, delimiter): len(_columns(line, delimiter, known))
        for index, line in enumerate(head)
        for delimiter in delimiters
    }
    best = max(found, key=found.__getitem__)
    if not found[best]:
        raise NoHeaderError(path, known, (line.split(each) for line in head[:5] for each in delimiters))
    return best


def _columns(line: str, delimiter: str, known: Collection[str]) -> set[str]:
    return known_columns(line.replace('"', "").split(delimiter), known)


def _ending(line: str) -> str:
    return line[len(line.rstrip("\r\n")) :]


def _split_literally(line: str, delimiter: str, width: int, *, padded: bool) -> list[str]:
    """Split a line ignoring quotes. In a table of one column, commas and semicolons are text."""
    text = line.rstrip("\r\n")
    cells = [text.rstrip(delimiter)] if width == 1 and delimiter != "\t" else text.split(delimiter)
    return [cell.lstrip(" ") for cell in cells] if padded else cells


def _are_separate_rows(spanned: list[str], delimiter: str, width: int, ending: str, where: str) -> bool:
    """Return whether these are rows between two stray quotes, rather than one multi-line cell. Warn if ambiguous.

    Excel and our writer end a row with CRLF, while a break within a cell is LF. An indented line is not a row either.
    """
    like_rows = len(spanned) > 1 and all(
        line.count(delimiter) == width - 1 and _ending(line) in (ending, "") and not line.startswith(delimiter)
        for line in spanned
        if line.strip()
    )
    if like_rows and (width == 1 or delimiter not in _RARE_IN_TEXT):
        logger.warning("%s: quotes join %s lines into this one row", where, len(spanned))
        return False
    return like_rows


def _has_literal_quotes(typed: list[str], delimiter: str, line: str) -> bool:
    """Return whether the quotes are part of the text, rather than a quoted cell that was split or truncated."""
    paired = all(cell.count('"') % 2 == 0 for cell in typed)
    complete = bool(_ending(line)) or not typed[-1].startswith('"')
    return paired or (complete and (len(typed) == 1 or delimiter in _RARE_IN_TEXT))


def _escaped(value: Any) -> str:
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else cell_text(value)


def _unescaped(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell, 1) else cell
