"""Excel workbooks. A cell is read as text, like a CSV's, and no written cell is a formula."""

import re
import warnings
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.cell import WriteOnlyCell

from answertype.errors import InputError, first_line
from answertype.formats.cells import cell_text, table_rows
from answertype.formats.headers import ROWS_SEARCHED, NoHeaderError, column_names, count_known, name_cells
from answertype.limits import MAX_WORKBOOK_BYTES

_SHEET_ROWS = 1_048_576
_CELL_CHARACTERS = 32_767
_EXACT_BELOW = 10**15

# What XML cannot hold stands as `_x000D_`, and so does an underscore that would open such an escape.
_UNFIT_FOR_XML = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
_ESCAPE = re.compile(r"_x(?![Dd][89A-Fa-f])([0-9A-Fa-f]{4})_")


def read_workbook(path: Path, known: Collection[str]) -> Iterator[tuple[int, dict[str, str]]]:
    """Yield the rows below the header of the one visible sheet that has the most of our columns."""
    try:
        with closing(_open(path)) as workbook:
            sheet, start = _find_header(workbook, path, known)
            rows = islice(enumerate(_rows(sheet), 1), start, None)
            columns = column_names(next(rows, (0, []))[1], known, f"{path}, row {start + 1}")
            for number, cells in rows:
                if number > _SHEET_ROWS:
                    raise InputError(f"{path}: the workbook is damaged, as it has rows past Excel's last")
                if any(map(str.strip, cells)):
                    yield number, name_cells(cells, columns)
    except (InputError, PermissionError):
        raise
    except Exception as error:  # A damaged workbook fails in zipfile, zlib, the XML parser or openpyxl.
        raise InputError(f"{path}: the workbook is damaged or locked by a password ({first_line(error)})") from error


def write_workbook(records: Iterable[Mapping[str, Any]], path: Path) -> None:
    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet("rows")
    for row in table_rows(_within_a_sheet(records), _value):
        sheet.append([_text_cell(sheet, value) if value and isinstance(value, str) else value for value in row])
    workbook.save(path)


def _open(path: Path) -> Any:
    with ZipFile(path) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_WORKBOOK_BYTES:
            raise InputError(f"{path}: the workbook unpacks to over {MAX_WORKBOOK_BYTES:,} bytes; save it as CSV")
    with warnings.catch_warnings(action="ignore"):  # They are about styles and other parts that we do not read.
        return load_workbook(path, read_only=True, data_only=True, keep_links=False)


def _find_header(workbook: Any, path: Path, known: Collection[str]) -> tuple[Any, int]:
    sheets = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
    heads = {sheet: list(islice(_rows(sheet), ROWS_SEARCHED)) for sheet in sheets}
    if not any(any(row) for head in heads.values() for row in head):
        return sheets[0], 0
    scores = {sheet: [count_known(row, known) for row in head] for sheet, head in heads.items()}
    if not (most := max(score for each in scores.values() for score in each)):
        raise NoHeaderError(path, known, (row for head in heads.values() for row in head))
    sheet, *others = (sheet for sheet in sheets if most in scores[sheet])
    if others:
        names = f'"{sheet.title}" and "{others[0].title}"'
        raise InputError(f"{path}: the sheets {names} both have our columns; save each as a file, or hide one")
    return sheet, scores[sheet].index(most)


def _rows(sheet: Any) -> Iterator[list[str]]:
    sheet.reset_dimensions()  # Some programs state too small a range, which would cut the rows off.
    return ([_text(value) for value in row] for row in sheet.iter_rows(values_only=True))


def _text(value: Any) -> str:
    if isinstance(value, str):
        return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), value)
    return cell_text(int(value) if isinstance(value, float) and value.is_integer() else value)


def _within_a_sheet(records: Iterable[Mapping[str, Any]]) -> Iterator[Mapping[str, Any]]:
    for number, record in enumerate(records, 2):
        if number > _SHEET_ROWS:
            raise InputError(f"an Excel sheet holds {_SHEET_ROWS:,} rows; write another format")
        yield record


def _value(value: Any) -> str | float:
    if type(value) in (int, float) and abs(value) < _EXACT_BELOW:
        return value
    text = _UNFIT_FOR_XML.sub(lambda match: f"_x{ord(match[0]):04X}_", cell_text(value))
    if len(text) > _CELL_CHARACTERS:
        raise InputError(f'an Excel cell holds {_CELL_CHARACTERS:,} characters, and "{text:.30}" has more')
    return text


def _text_cell(sheet: Any, text: str) -> Any:
    """Keep openpyxl from taking `=1+1` for a formula, or `#N/A` for an error."""
    if not text.startswith(("=", "#")):
        return text
    cell = WriteOnlyCell(sheet, text)
    cell.data_type, cell.quotePrefix = "s", True
    return cell
