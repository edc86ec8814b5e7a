"""Reading the labels of a file that `answertype review` wrote and a person corrected."""

import logging
from collections.abc import Container, Mapping
from typing import Any

from answertype.errors import InputError
from answertype.questions.record import Record, implied_category, is_blank, parse_labels, parse_types

logger = logging.getLogger(__name__)

SUGGESTION = "suggestion"
USE_SUGGESTION = "use_suggestion"
REVIEW_NOTE = "review_note"
CHECK_LABEL, ADD_LABEL = "check the label", "add a label"

_YES = ("x", "y", "yes", "true", "1", "ok", "✓", "✔")
_NO = ("n", "no", "false", "0", "-")


def is_reviewed(record: Mapping[str, Any]) -> bool:
    return USE_SUGGESTION in record


def confirmed_labels(record: Mapping[str, Any], classes: Container[str] = ()) -> Record:
    """Return the suggestion if it is marked, and otherwise the row's own type, which may be empty.

    The category follows from the type, so that correcting one cell is enough.
    """
    marked = _is_marked(record[USE_SUGGESTION])
    types = parse_types(record.get(SUGGESTION if marked else "type"))
    if not (category := implied_category(types, classes)):
        if marked:
            raise InputError(f"{USE_SUGGESTION} is marked, but there is no {SUGGESTION}; fill in the type instead")
        return {"category": None, "type": []}
    if marked and (own := parse_types(record.get("type"))) and own != types:
        if record.get(REVIEW_NOTE) == ADD_LABEL:  # The row had no type, so the person gave two answers.
            raise InputError(f"{USE_SUGGESTION} is marked, but the type is {own[0]}; clear one of the two")
        logger.info('"%.60s": the suggestion %s replaces %s', record.get("question"), types[0], own[0])
    given = record.get("category")
    if not marked and not is_blank(given) and str(given).strip().lower() != category:
        logger.info('"%.60s": its type makes the category %s, not %s', record.get("question"), category, given)
    return dict(zip(("category", "type"), parse_labels(category, types), strict=True))


def _is_marked(cell: Any) -> bool:
    if is_blank(cell) or (mark := str(cell).strip().lower()) in _NO:
        return False
    if mark not in _YES:
        raise InputError(f'{USE_SUGGESTION} is "{cell!s:.60}", and must be x, yes, no or empty; a type goes under type')
    return True
