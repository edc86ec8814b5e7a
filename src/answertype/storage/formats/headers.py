"""Finding a table's header row, and mapping cells to column names."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import zip_longest

from answertype.errors import InputError

ROWS_SEARCHED = 30

# These words also appear in legends and sentences, so they are not enough to identify the header.
GENERIC_COLUMNS = frozenset({"id", "category", "type", "sparql"})


class NoHeaderError(InputError):
    """A table has no row that names any of the expected columns."""

    def __init__(self, path: object, known: Collection[str], rows: Iterable[Sequence[str]]) -> None:
        fullest = max(([cell.strip() for cell in row if cell.strip()] for row in rows), key=len, default=[])
        super().__init__(
            f"{path}: no header row names any of the columns {', '.join(known)} (found: {', '.join(fullest):.200})"
        )


def header_key(header: str) -> str:
    """Normalise a header: lower-case it, strip it, and replace spaces with underscores."""
    return "_".join(header.lower().split())


def column_name(header: str, known: Collection[str]) -> str:
    """Normalise the name of a known column. Leave other names unchanged."""
    return key if (key := header_key(header)) in known else header


def known_columns(cells: Iterable[str], known: Collection[str]) -> set[str]:
    """Return the known columns in a row. The first row with the most of them is the header."""
    return set(map(header_key, cells)).intersection(known)


def column_names(header: Sequence[str], known: Collection[str], where: str) -> list[str]:
    names = [column_name(cell, known) for cell in header]
    if repeated := [name for name, count in Counter(names).items() if name.strip() and count > 1]:
        raise InputError(f'{where}: there are two columns named "{repeated[0]}"')
    return names


def name_cells(cells: Sequence[str], columns: Sequence[str]) -> dict[str, str]:
    """Map each named column to its cell. A non-empty cell without a header is kept as `column N`."""
    row = {}
    for number, (name, cell) in enumerate(zip_longest(columns, cells, fillvalue=""), 1):
        if name.strip() or cell:
            row[name if name.strip() else f"column {number}"] = cell
    return row
