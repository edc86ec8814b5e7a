"""Asking for the other end of a ranking: "the smallest" for "the largest"."""

import re
from collections.abc import Iterator

from answertype.analysis.edits import Edit, apply_edits
from answertype.augment.queries.source import Source
from answertype.generation.wording import PEOPLE

_DESCENDING = {
    "biggest": "smallest",
    "largest": "smallest",
    "highest": "lowest",
    "longest": "shortest",
    "most recent": "earliest",
    "latest": "earliest",
    "last": "first",
}
_ASCENDING = {low: high for high, low in _DESCENDING.items()}
# Ages and dates of birth run in opposite directions.
_OPPOSITES = _DESCENDING | _ASCENDING | {"youngest": "oldest", "newest": "oldest", "oldest": "newest"}
_SUPERLATIVE = re.compile(r"\b(?:most recent|most|least|first|last|\w{3,}est)\b(?! names?\b)")
_ORDER = re.compile(
    r"\s*ORDER\s+BY\s+(?P<key>(?P<direction>ASC|DESC)\s*\(\s*[?$]\w+\s*\)|[?$]\w+)\s+LIMIT\s+\d+\s*", re.IGNORECASE
)


def contradicts_order(source: Source) -> bool:
    """Tell whether the question's superlative and ORDER BY point opposite ways, as "earliest" and DESC do."""
    if not (ranking := _read_ranking(source)):
        return False
    word, order = ranking
    return word[0] in (_ASCENDING if (order["direction"] or "").upper() == "DESC" else _DESCENDING)


def reverse_superlative(source: Source) -> Iterator[tuple[str, str]]:
    """Edit a query that ranks by a variable that every match has. Unbound values would come first."""
    question, query = source.question, source.query
    if not (ranking := _read_ranking(source)) or query.keyword("OPTIONAL"):
        return
    word, order = ranking
    noun = re.match(r"\W*(\w*)", question[word.end() :])
    is_person = question.lower().startswith("who ") or (noun and noun[1] in PEOPLE)
    opposite = "youngest" if word[0] == "oldest" and is_person else _OPPOSITES[word[0]]
    if direction := order["direction"]:
        reverse = "ASC" if direction.upper() == "DESC" else "DESC"
        edit = Edit(*order.span("direction"), reverse.lower() if direction.islower() else reverse)
    else:
        edit = Edit(*order.span("key"), f"DESC({order['key']})")
    yield apply_edits(question, [Edit(*word.span(), opposite)]), query.edited(edit)


def _read_ranking(source: Source) -> tuple[re.Match[str], re.Match[str]] | None:
    """Find the question's only superlative, and the query's only sort key."""
    question, query = source.question, source.query
    order, words = _ORDER.fullmatch(query.text, query.body_end), list(_SUPERLATIVE.finditer(question))
    if not order or len(words) != 1 or not question[: words[0].start()].endswith("the "):
        return None
    # In "the highest point", the word may belong to a property's name.
    return (words[0], order) if words[0][0] in _OPPOSITES and words[0][0] not in query.text.lower() else None
