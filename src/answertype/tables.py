"""Finding our columns in delimited text, and keeping cells from turning into spreadsheet formulas."""

import csv
import re
from collections import deque
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from more_itertools import side_effect

from answertype.errors import InputError

_DELIMITERS = ",;\t"
_LINES_SEARCHED_FOR_HEADER = 30

# Apostrophes already in front count too, so that reading undoes exactly what writing did.
_FORMULA = re.compile(r"(?!-[\d.]+\Z)'*[=+\-@\t\r]")


def escape_formula(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell


def _unescape_formula(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell, 1) else cell


def column_name(header: str, known: Collection[str]) -> str:
    """Spell one of our columns our way, whatever its case and padding. Leave any other as it is."""
    name = header.strip().lower()
    return name if name in known else header


def read_table(lines: Iterable[str], path: str | Path, known: Collection[str]) -> Iterator[tuple[int, dict[str, str]]]:
    """Yield the rows below the header, with the numbers that a spreadsheet shows for them."""
    lines = iter(lines)
    head = list(islice(lines, _LINES_SEARCHED_FOR_HEADER))
    if not any(line.strip() for line in head):
        return
    number, delimiter = _find_header(head, path, known)
    spaced = f"{delimiter} " in head[number]
    last_line: deque[str] = deque(maxlen=1)
    rows = csv.reader(
        side_effect(last_line.append, chain(head[number:], lines)),
        delimiter=delimiter,
        strict=True,
        skipinitialspace=spaced,
    )
    try:
        columns = [column_name(cell, known) for cell in next(rows)]
        number += 1
        if repeated := next((name for name in columns if name and columns.count(name) > 1), None):
            raise InputError(f'{path}, row {number}: there are two columns named "{repeated}"')
        for cells in rows:
            number += 1
            if any(cell.strip() for cell in cells):
                if len(cells) < len(columns) and not last_line[0].endswith(("\n", "\r")):
                    raise InputError(f"{path}, row {number}: the file ends within this row; is it cut off?")
                yield number, _name_cells(cells, columns, f"{path}, row {number}")
    except csv.Error as error:
        raise InputError(f"{path}, row {number + 1}: a quoted cell is broken or cut off ({error})") from error


def _find_header(head: list[str], path: str | Path, known: Collection[str]) -> tuple[int, str]:
    """Choose the first line and delimiter that give the most of our column names."""
    delimiters = "\t" + _DELIMITERS if Path(path).suffix.lower() == ".tsv" else _DELIMITERS
    found = {
        (index, delimiter): len({cell.strip('"\r\n ').lower() for cell in line.split(delimiter)}.intersection(known))
        for index, line in enumerate(head)
        for delimiter in delimiters
    }
    best = max(found, key=found.__getitem__)
    if not found[best]:
        raise InputError(f"{path}, row 1: no header row names any of the columns {', '.join(known)}")
    return best


def _name_cells(cells: list[str], columns: list[str], where: str) -> dict[str, str]:
    if any(cell.strip() for cell in cells[len(columns) :]):
        raise InputError(
            f"{where}: {len(cells)} cells stand under {len(columns)} columns; quote any cell that holds the separator"
        )
    cells = cells + [""] * (len(columns) - len(cells))
    return {name: _unescape_formula(cell) for name, cell in zip(columns, cells, strict=False) if name or cell}
