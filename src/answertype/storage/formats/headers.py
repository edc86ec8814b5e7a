"""Finding the row that holds our columns, and naming the cells below it."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from answertype.errors import InputError

ROWS_SEARCHED = 30

# A legend has such columns too, and a sentence such words, so they alone do not mark the table that we look for.
GENERIC_COLUMNS = frozenset({"id", "category", "type", "sparql"})


class NoHeaderError(InputError):
    """A table has no row that names any of our columns."""

    def __init__(self, path: object, known: Collection[str], rows: Iterable[Sequence[str]]) -> None:
        fullest = max(([cell.strip() for cell in row if cell.strip()] for row in rows), key=len, default=[])
        super().__init__(
            f"{path}: no header row names any of the columns {', '.join(known)} (found: {', '.join(fullest):.200})"
        )


def header_key(header: str) -> str:
    """Give what stays the same across letter case, padding, and spaces for underscores."""
    return "_".join(header.lower().split())


def column_name(header: str, known: Collection[str]) -> str:
    """Spell one of our columns our way. Leave any other as it is."""
    return key if (key := header_key(header)) in known else header


def known_columns(cells: Iterable[str], known: Collection[str]) -> set[str]:
    """Give the columns that a row would name as a header. The first row that names the most is the header."""
    return set(map(header_key, cells)).intersection(known)


def column_names(header: Sequence[str], known: Collection[str], where: str) -> list[str]:
    names = [column_name(cell, known) for cell in header]
    if repeated := [name for name, count in Counter(names).items() if name.strip() and count > 1]:
        raise InputError(f'{where}: there are two columns named "{repeated[0]}"')
    return names


def name_cells(cells: Sequence[str], columns: Sequence[str]) -> dict[str, str]:
    """Give every named column a cell. A cell under no name is kept under its number, unless it is empty."""
    row = {}
    for place in range(max(len(cells), len(columns))):
        cell = cells[place] if place < len(cells) else ""
        if place < len(columns) and columns[place].strip():
            row[columns[place]] = cell
        elif cell:
            row[f"column {place + 1}"] = cell
    return row
