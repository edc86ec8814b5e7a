"""The output: the input rows in the order in which to look at them, with the review's columns beside the label."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from answertype.inference.prediction import Prediction
from answertype.ontology.hierarchy import Hierarchy
from answertype.questions.confirmation import REVIEW_NOTE, SUGGESTION, USE_SUGGESTION, is_reviewed
from answertype.questions.record import Record, make_room
from answertype.review.inputs import Row
from answertype.storage.formats.cells import list_text
from answertype.storage.formats.rows import write_records

_LABEL, _SCORE, _ERROR_SCORE = "suggestion_label", "suggestion_score", "error_score"
_COLUMNS = (SUGGESTION, _LABEL, _SCORE, USE_SUGGESTION, REVIEW_NOTE, _ERROR_SCORE)
_SPREADSHEETS = (".csv", ".tsv", ".xlsx")
_DECIMALS = 3


@dataclass(frozen=True)
class Finding:
    """What the review says of one row."""

    row: Row
    note: str | None
    prediction: Prediction | None = None
    error_score: float | None = None


def write_sheet(findings: Sequence[Finding], path: str, hierarchy: Hierarchy | None) -> None:
    # A suggestion is spelt as the user spells that class, so that the file has one name for it.
    written = (name for each in findings if each.row.category == "resource" for name in each.row.types)
    spellings = {hierarchy.spelling(name): name for name in written} if hierarchy else {}
    own = [_own_cells(each.row) for each in findings]
    columns = list(dict.fromkeys(chain.from_iterable(own)))
    named = any(each.prediction and each.prediction.best_label for each in findings)
    place = columns.index("type") + 1
    columns[place:place] = [name for name in _COLUMNS if named or name != _LABEL]
    records = (cells | _review_cells(each, spellings) for cells, each in zip(own, findings, strict=True))
    if Path(path).suffix.lower() in _SPREADSHEETS:
        records = (each | {name: list_text(each[name]) for name in ("type", SUGGESTION)} for each in records)
    write_records(({name: each.get(name) for name in columns} for each in records), path)


def _own_cells(row: Row) -> Record:
    """Return a row with its current label, and without the columns of an earlier review."""
    if is_reviewed(row.cells):
        cells = {name: cell for name, cell in row.cells.items() if name not in _COLUMNS}
    else:
        cells = make_room(row.cells, _COLUMNS)
    category = {"category": row.category} if row.category and "category" in cells else {}
    if "type" not in cells:  # The label goes right after the question.
        names = list(cells)
        cells = dict.fromkeys([*names[: names.index("question") + 1], "type"]) | cells
    return cells | category | {"type": list(row.types)}


def _review_cells(finding: Finding, spellings: Mapping[str, str]) -> Record:
    cells: Record = {SUGGESTION: [], REVIEW_NOTE: finding.note}
    if prediction := finding.prediction:
        cells[SUGGESTION] = [spellings.get(prediction.best, prediction.best)]
        cells |= {_LABEL: prediction.best_label, _SCORE: round(prediction.best_score, _DECIMALS)}
    if finding.error_score is not None:
        cells[_ERROR_SCORE] = round(finding.error_score, _DECIMALS)
    return cells
