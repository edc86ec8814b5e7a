"""Question records, which have the fields of the SMART files, and the parsing of their labels."""

import ast
import json
import math
import re
from collections.abc import Collection, Container, Iterable, Mapping
from contextlib import suppress
from typing import Any

from answertype.errors import InputError
from answertype.ontology.names import with_dbo_prefix
from answertype.settings import ALL_OPERATIONS
from answertype.storage.files import LONE_SURROGATE
from answertype.storage.limits import MAX_QUESTION_CHARACTERS

Record = dict[str, Any]

COLUMNS = ("id", "question", "category", "type")
QUERY_COLUMN = "sparql"
GENERATED = "generated"  # The column that marks a generated row, with its kind of question: `frame:count`.
LABEL_ERROR = "label_error"  # The column that says why a row could not be labelled from its query or answers.
SAMPLE_WEIGHT = "sample_weight"  # The column that scales a training row's loss.
UNKNOWN_CLASS = "owl:Thing"  # A resource of this type teaches the category, and no class.
AUGMENTED_COLUMNS = ("source_id", "operation")
ORIGINAL = "original"  # The `operation` of a source row in augmented data.
QUERY_OPERATIONS = ("swap", "attribute", "condition", "form")  # These make variants that have a new query.

CATEGORIES = ("boolean", "literal", "resource")
LITERAL_TYPES = ("date", "number", "string")
ANSWER_CLASSES = ("boolean", *LITERAL_TYPES, "resource")

_CATEGORY_OF_TYPE = {"boolean": "boolean"} | dict.fromkeys(LITERAL_TYPES, "literal")
_PREFIXED_NAMES = re.compile(r"<?\w+:[^\s]++(\s++<?\w+:\S++)+")


def answer_class(record: Mapping[str, Any]) -> str:
    """Return which of `ANSWER_CLASSES` a labelled record has. For a literal, that is its first type."""
    return record["type"][0] if record["category"] == "literal" else record["category"]


def category_of(answer_class: str) -> str:
    return "literal" if answer_class in LITERAL_TYPES else answer_class


def is_blank(value: Any) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def is_augmented(record: Mapping[str, Any]) -> bool:
    """Return whether augmentation wrote `source_id` and `operation`, which a user's own columns may also be named."""
    ours = {ORIGINAL, *ALL_OPERATIONS, *QUERY_OPERATIONS}
    return "source_id" in record and set(str(record.get("operation")).split("+")) <= ours


def are_augmented(records: Iterable[Mapping[str, Any]]) -> bool:
    """Return whether the rows are augmented data. Rows added later, which have no operation, are ignored."""
    return {is_augmented(record) for record in records if not is_blank(record.get("operation"))} == {True}


def is_generated(record: Mapping[str, Any]) -> bool:
    return str(record.get(GENERATED)).startswith("frame:")


def sample_weight(record: Mapping[str, Any]) -> float:
    """Return a row's weight in training, which is 1 unless it says otherwise."""
    if is_blank(value := record.get(SAMPLE_WEIGHT)):
        return 1.0
    with suppress(ValueError):
        if 0 <= (weight := float(str(value).replace(",", "."))) < math.inf:
            return weight
    raise InputError(f'{SAMPLE_WEIGHT} is "{value!s:.60}", and must be a number, 0 or more')


def has_class(record: Mapping[str, Any]) -> bool:
    """Return whether a labelled row is a resource whose class is known."""
    return record["category"] == "resource" and any(name != UNKNOWN_CLASS for name in record["type"])


def make_room(record: Mapping[str, Any], names: Collection[str]) -> Record:
    """Rename each column that clashes with one of `names` to `other_NAME`, so that it is not overwritten."""

    def free(name: str) -> str:
        return free(f"other_{name}") if name in record else name

    return {free(name) if name in names else name: value for name, value in record.items()}


def with_id(record: Record, number: int) -> Record:
    """Use the row number as the id of a record that has none."""
    return {"id": None} | record | {"id": number} if is_blank(record.get("id")) else record


def check_question(question: Any) -> None:
    """Raise unless the question is valid text or None. SMART has missing questions, which callers handle."""
    if not isinstance(question, str | None):
        raise InputError(f"the question is not text but {str(question)[:60]}")
    if len(question or "") > MAX_QUESTION_CHARACTERS:
        raise InputError(f"the question {question!r:.30} has over {MAX_QUESTION_CHARACTERS:,} characters")
    try:
        (question or "").encode()  # Far faster than a search, which matters to a flooded service.
    except UnicodeEncodeError:
        raise InputError(f"the question {question!a:.60} is not valid Unicode") from None


def implied_category(types: Any, classes: Container[str] = ()) -> str | None:
    """Return the category that the types imply, for files that have no column for it.

    A name among the user's `classes`, such as `Date`, is that class and not our literal type.
    """
    names = parse_types(types)
    # "number" is also a class of Wikidata, but there it always appears with other classes.
    categories = {"resource" if name in classes else _CATEGORY_OF_TYPE.get(name.lower(), "resource") for name in names}
    if categories == {"boolean", "literal"}:
        raise InputError(f"the types {', '.join(names)} belong to different categories; keep one")
    return "resource" if "resource" in categories else next(iter(categories), None)


def labels_of(record: Mapping[str, Any]) -> tuple[str | None, list[str]]:
    """Return the category and types of a row that may lack either column. An unlabelled row has no types."""
    category = record["category"] if "category" in record else implied_category(record.get("type"))
    return (None, []) if is_blank(category) else (category, parse_types(record.get("type")))


def parse_labels(category: Any, types: Any) -> tuple[str, list[str]]:
    """Check a category and its types, and normalise their spelling."""
    name = category.strip().lower() if isinstance(category, str) else category
    if is_blank(name):
        raise InputError("the category is empty; it must be boolean, literal or resource")
    if name not in CATEGORIES:
        raise InputError(f'category "{category}" is not boolean, literal or resource; correct it, or rename the column')
    if name == "boolean":
        return name, ["boolean"]
    names = parse_types(types)
    if name == "literal":
        names = [literal.lower() for literal in names]
        if names and names[0] not in LITERAL_TYPES:
            raise InputError(f'the literal type "{names[0]}" is not date, number or string')
    return name, names


def parse_list(value: Any, column: str, *, separators: str) -> list[str]:
    """Read names from a list, or from a cell: an array, or text split at the first of `separators` in it."""
    if isinstance(value, str):
        value = _split_cell(value.strip(), column, separators)
    names = [] if value is None else value if isinstance(value, list) else [value]
    if not all(isinstance(name, str | int) for name in names):
        raise InputError(f"{column} must be a list of names")
    kept = [stripped for name in names if (stripped := str(name).strip())]
    if LONE_SURROGATE.search("".join(kept)):
        raise InputError(f"{column} is not valid Unicode")
    return kept


def parse_types(value: Any) -> list[str]:
    spaced = isinstance(value, str) and _PREFIXED_NAMES.fullmatch(value.strip())
    names = parse_list(value, "type", separators="|;,\n " if spaced else "|;,\n")
    return list(map(with_dbo_prefix, names))


def _split_cell(cell: str, column: str, separators: str) -> Any:
    if not cell.startswith("["):
        return next((cell.split(separator) for separator in separators if separator in cell), [cell])
    try:
        # pandas writes a list as Python does, in single quotes, and an array without its commas.
        return ast.literal_eval(re.sub(r"'\s+'", "', '", cell)) if cell.startswith("['") else json.loads(cell)
    except (ValueError, TypeError, SyntaxError, RecursionError, MemoryError) as error:
        raise InputError(f"the {column} cell {cell[:60]} is not a JSON array") from error
