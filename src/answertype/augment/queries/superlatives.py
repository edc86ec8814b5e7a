"""Asking for the other end of a ranking: "the smallest" for "the largest"."""

import re
from collections.abc import Iterator

from answertype.analysis.edits import Edit, apply_edits
from answertype.augment.queries.source import Source
from answertype.generation.wording import PEOPLE

_OPPOSITES = {
    one: other
    for pair in (
        ("biggest", "smallest"),
        ("largest", "smallest"),
        ("highest", "lowest"),
        ("longest", "shortest"),
        ("most recent", "earliest"),
        ("latest", "earliest"),
        ("youngest", "oldest"),
        ("newest", "oldest"),
        ("first", "last"),
    )
    for one, other in (pair, pair[::-1])
}
_SUPERLATIVE = re.compile(r"\b(?:most recent|most|least|first|last|\w{3,}est)\b(?! names?\b)")
_ORDER = re.compile(
    r"\s*ORDER\s+BY\s+(?P<key>(?P<direction>ASC|DESC)\s*\(\s*[?$]\w+\s*\)|[?$]\w+)\s+LIMIT\s+\d+\s*", re.IGNORECASE
)


def reverse_superlative(source: Source) -> Iterator[tuple[str, str]]:
    """Edit a question with one superlative, whose query ranks by one variable that every match has."""
    question, query = source.question, source.query
    order, words = _ORDER.fullmatch(query.text, query.body_end), list(_SUPERLATIVE.finditer(question))
    if not order or len(words) != 1 or query.keyword("OPTIONAL"):
        return
    word = words[0]
    # In "the highest point", the word may belong to a property's name.
    if word[0] not in _OPPOSITES or word[0] in query.text.lower() or not question[: word.start()].endswith("the "):
        return
    noun = re.match(r"\W*(\w*)", question[word.end() :])
    is_person = question.lower().startswith("who ") or (noun and noun[1] in PEOPLE)
    opposite = "youngest" if word[0] == "oldest" and is_person else _OPPOSITES[word[0]]
    if direction := order["direction"]:
        reverse = "ASC" if direction.upper() == "DESC" else "DESC"
        edit = Edit(*order.span("direction"), reverse.lower() if direction.islower() else reverse)
    else:
        edit = Edit(*order.span("key"), f"DESC({order['key']})")
    yield apply_edits(question, [Edit(*word.span(), opposite)]), query.edited(edit)
