"""Excel workbooks. A cell is read as text, like a CSV's, and no written cell is a formula."""

import logging
import os
import re
import warnings
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import closing
from itertools import chain, islice
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.utils import get_column_letter
from openpyxl.utils.datetime import to_excel
from openpyxl.writer.excel import ExcelWriter

from answertype.errors import InputError, first_line
from answertype.storage.formats.cells import cell_text, list_text, table_rows
from answertype.storage.formats.headers import (
    GENERIC_COLUMNS,
    ROWS_SEARCHED,
    NoHeaderError,
    column_names,
    known_columns,
    name_cells,
)
from answertype.storage.limits import MAX_WORKBOOK_BYTES

logger = logging.getLogger(__name__)

_SHEET_ROWS = 1_048_576
_CELL_CHARACTERS = 32_767
_EXACT_BELOW = 10**15
_LEAST_WIDTH, _QUESTION_WIDTH = 16, 70
_SHEET_END = b"</worksheet>"

# Characters that XML forbids are escaped like `_x000D_`, as is an underscore that would start such an escape.
_NEEDS_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
_ESCAPE = re.compile(r"_x(?![Dd][89A-Fa-f])([0-9A-Fa-f]{4})_")


class _NumberText(str):
    """The text of a number or a date. Written to a workbook again, it becomes the cell that it was."""

    number: float
    number_format: str


def read_workbook(path: Path, known: Collection[str]) -> Iterator[tuple[int, dict[str, str]]]:
    """Yield the rows below the header of the one visible sheet that holds the table."""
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
    rows = table_rows(_within_a_sheet(records), _value)
    header = next(rows)  # This consumes the records, so whatever fails below is the writing.
    workbook = Workbook(write_only=True)
    try:
        # After a failure openpyxl leaves the sheet and the archive open, and each prints a traceback when collected.
        with closing(workbook.create_sheet("rows")) as sheet:
            _lay_out(sheet, header)
            for row in chain([header], rows):
                sheet.append([_cell(sheet, value) for value in row])
        with ZipFile(path, "w", ZIP_DEFLATED) as archive:
            ExcelWriter(workbook, archive).save()
        _check_complete(path, sheet.path.lstrip("/"))
    except Exception as error:  # With lxml installed, a full disk is not an OSError.
        cause = first_line(error.__context__ or error)
        raise OSError(f"{path.name}: the workbook could not be written; is the disk full? ({cause})") from error


def _check_complete(path: Path, part: str) -> None:
    """Catch a sheet that is cut off: lxml reports no error if the disk fills during its last write."""
    with ZipFile(path) as archive, archive.open(part) as xml:
        xml.seek(-len(_SHEET_END), os.SEEK_END)
        if xml.read() != _SHEET_END:
            raise OSError("the sheet is cut off")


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
    found = {sheet: [known_columns(row, known) for row in head] for sheet, head in heads.items()}
    headers = {sheet: max(rows, key=len) for sheet, rows in found.items() if any(rows)}
    if not headers:
        raise NoHeaderError(path, known, (row for head in heads.values() for row in head))
    sheet = _choose_sheet(headers, path)
    for other in sheets:
        if other is not sheet and any(map(any, islice(_rows(other), _SHEET_ROWS))):
            lacking = headers[sheet] - headers.get(other, set())
            missing = min(lacking - GENERIC_COLUMNS or lacking)
            logger.warning('%s: the sheet "%s" is skipped, as it has no column "%s"', path, other.title, missing)
    return sheet, found[sheet].index(headers[sheet])


def _choose_sheet(headers: dict[Any, set[str]], path: Path) -> Any:
    """Prefer the sheet with the most specific columns, and raise if two are equally good."""
    specific = {sheet: columns - GENERIC_COLUMNS for sheet, columns in headers.items()}
    ranks = {sheet: (len(specific[sheet]), 0 if specific[sheet] else len(headers[sheet])) for sheet in headers}
    best, *others = sorted(headers, key=ranks.__getitem__, reverse=True)
    for other in others:
        if ranks[other] == ranks[best] or "question" in specific[other]:
            names = f'"{best.title}" and "{other.title}"'
            raise InputError(
                f"{path}: the sheets {names} both have the expected columns; save each as a file, or hide one"
            )
    return best


def _rows(sheet: Any) -> Iterator[list[str]]:
    sheet.reset_dimensions()  # Some programs state too small a range, which would cut the rows off.
    return (list(map(_text, row)) for row in sheet.iter_rows())


def _text(cell: Any) -> str:
    if isinstance(value := cell.value, str):
        return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), value)
    if value is None or isinstance(value, bool):
        return cell_text(value)
    text = _NumberText(int(value) if isinstance(value, float) and value.is_integer() else value)
    text.number, text.number_format = value if isinstance(value, int | float) else to_excel(value), cell.number_format
    return text


def _within_a_sheet(records: Iterable[Mapping[str, Any]]) -> Iterator[Mapping[str, Any]]:
    for number, record in enumerate(records, 2):
        if number > _SHEET_ROWS:
            raise InputError(f"an Excel sheet holds {_SHEET_ROWS:,} rows; write another format")
        yield record


def _value(value: Any) -> str | float | tuple[float, str]:
    if isinstance(value, _NumberText) and abs(value.number) < _EXACT_BELOW:
        return value.number, value.number_format
    if type(value) in (int, float) and abs(value) < _EXACT_BELOW:
        return value
    text = list_text(value) if isinstance(value, list) else cell_text(value)
    text = _NEEDS_ESCAPE.sub(lambda match: f"_x{ord(match[0]):04X}_", text)
    if len(text) > _CELL_CHARACTERS:
        raise InputError(f'an Excel cell holds {_CELL_CHARACTERS:,} characters, and "{text:.30}" has more')
    return text


def _cell(sheet: Any, value: Any) -> Any:
    if isinstance(value, list):
        cell = WriteOnlyCell(sheet)
        cell.value, cell.number_format = value
    elif isinstance(value, str) and value.startswith(("=", "#")):
        # Stop openpyxl from treating `=1+1` as a formula, or `#N/A` as an error.
        cell = WriteOnlyCell(sheet, value)
        cell.data_type, cell.quotePrefix = "s", True
    else:
        return value
    return cell


def _lay_out(sheet: Any, header: list[Any]) -> None:
    sheet.freeze_panes = "A2"
    for number, name in enumerate(header, 1):
        width = _QUESTION_WIDTH if name == "question" else max(_LEAST_WIDTH, len(str(name)) + 2)
        sheet.column_dimensions[get_column_letter(number)].width = min(width, _QUESTION_WIDTH)
