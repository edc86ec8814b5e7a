"""CSV and TSV, with cells that cannot turn into spreadsheet formulas."""

import csv
import re
from collections import deque
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import chain, islice
from pathlib import Path
from typing import Any, TextIO

from more_itertools import side_effect

from answertype.errors import InputError
from answertype.files import read_lines
from answertype.formats.cells import cell_text, table_rows
from answertype.formats.headers import ROWS_SEARCHED, NoHeaderError, column_names, count_known, name_cells
from answertype.limits import MAX_LINE_CHARACTERS

_DELIMITERS = ",;\t"

# Apostrophes already in front count too, so that reading undoes exactly what writing did.
_FORMULA = re.compile(r"(?!-[\d.]+\Z)'*(?:[\t\r]|\s*[=+\-@])")


def read_delimited(path: str | Path, known: Collection[str]) -> Iterator[tuple[int, dict[str, str]]]:
    """Yield the rows below the header, with the numbers that a spreadsheet shows for them."""
    lines = read_lines(path)
    head = list(islice(lines, ROWS_SEARCHED))
    if not any(line.strip() for line in head):
        return
    number, delimiter = _find_header(head, path, known)
    last_line: deque[str] = deque(maxlen=1)
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE_CHARACTERS))
    rows = csv.reader(
        side_effect(last_line.append, chain(head[number:], lines)),
        delimiter=delimiter,
        strict=True,
        skipinitialspace=f"{delimiter} " in head[number],
    )
    try:
        columns = column_names(list(map(_unescaped, next(rows))), known, f"{path}, row {number + 1}")
        number += 1
        for cells in rows:
            number += 1
            if any(map(str.strip, cells)):
                if fault := _fault(cells, len(columns), last_line[0]):
                    raise InputError(f"{path}, row {number}: {fault}")
                yield number, name_cells(list(map(_unescaped, cells[: len(columns)])), columns)
    except csv.Error as error:
        raise InputError(f"{path}, row {number + 1}: a quoted cell is broken or cut off ({error})") from error


def write_delimited(records: Iterable[Mapping[str, Any]], text: TextIO, *, delimiter: str) -> None:
    csv.writer(text, delimiter=delimiter).writerows(table_rows(records, _escaped))


def _find_header(head: list[str], path: str | Path, known: Collection[str]) -> tuple[int, str]:
    delimiters = "\t" + _DELIMITERS if Path(path).suffix.lower() == ".tsv" else _DELIMITERS
    found = {
        (index, delimiter): count_known(line.replace('"', "").split(delimiter), known)
        for index, line in enumerate(head)
        for delimiter in delimiters
    }
    best = max(found, key=found.__getitem__)
    if not found[best]:
        raise NoHeaderError(path, known, (line.split(each) for line in head[:5] for each in delimiters))
    return best


def _fault(cells: list[str], columns: int, line: str) -> str | None:
    if len(cells) < columns and not line.endswith(("\n", "\r")):
        return "the file ends within this row; is it cut off?"
    if any(map(str.strip, cells[columns:])):
        return f"{len(cells)} cells stand under {columns} columns; quote any cell that holds the separator"
    return None


def _escaped(value: Any) -> str:
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else cell_text(value)


def _unescaped(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell, 1) else cell
