"""Mapping a user's column names to the standard ones."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property, lru_cache

from answertype.errors import InputError
from answertype.questions.confirmation import REVIEW_NOTE, SUGGESTION, USE_SUGGESTION
from answertype.questions.record import COLUMNS, QUERY_COLUMN, SAMPLE_WEIGHT, make_room
from answertype.settings import option
from answertype.storage.formats.headers import column_name, header_key


@dataclass(frozen=True)
class Columns:
    """Custom column names. A file without them, such as one that we wrote, is read by the standard names."""

    id_column: str | None = option(None, "The column to read as id.")
    question_column: str | None = option(None, "The column to read as question.")
    category_column: str | None = option(None, "The column to read as category.")
    type_column: str | None = option(None, "The column to read as type.")
    sparql_column: str | None = option(None, "The column to read as sparql.")

    @cached_property
    def given(self) -> dict[str, str]:
        """The standard name for each header that a flag names."""
        headers = {each.name.removesuffix("_column"): getattr(self, each.name) for each in fields(Columns)}
        return {header_key(header): name for name, header in headers.items() if header}

    @cached_property
    def known(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.given, *COLUMNS, QUERY_COLUMN)))


DEFAULT_COLUMNS = Columns()


@lru_cache(maxsize=64)
def renamed(headers: Sequence[str], columns: Columns) -> list[str]:
    """Map headers to standard names. A column whose name a flag assigns to another becomes `other_NAME`."""
    reviewed = USE_SUGGESTION in map(header_key, headers)
    known = (*columns.known, *(SUGGESTION, USE_SUGGESTION, REVIEW_NOTE) * reviewed)
    # "Sample weight", with a space, is more likely a measurement of the user's.
    keys = [SAMPLE_WEIGHT if each.strip().lower() == SAMPLE_WEIGHT else column_name(each, known) for each in headers]
    taken = {columns.given[key] for key in keys if key in columns.given}
    names = [columns.given.get(key, key) for key in make_room(dict.fromkeys(keys), taken - columns.given.keys())]
    if len(set(names)) < len(headers):
        raise InputError(f"two of the columns {', '.join(headers)} have the same name")
    for header, name in columns.given.items():
        if name in ("id", QUERY_COLUMN) and name not in names:  # The others are checked where they are needed.
            raise missing_column(header, names)
    return names


def missing_column(name: str, found: Sequence[str]) -> InputError:
    hint = f"; to read another column, pass --{name}_column NAME" if name in COLUMNS else ""
    return InputError(f'there is no "{name}" column (found: {", ".join(found)}){hint}')
