"""The operation `form`: turning a list or a count into the other, or into a yes/no question."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from answertype.augment.queries.listing import PREDICATE, read_listing
from answertype.augment.queries.parsed import ParsedQuery
from answertype.augment.queries.source import Source
from answertype.augment.queries.swap import swap_for_no

_BEFORE_PHRASE = {"list": "What are the", "count": "What is the number of"}
_BEFORE_CLAUSE = {"list": "Which", "count": "How many"}


def change_form(source: Source) -> Iterator[tuple[str, str]]:
    """Replace the question's opening and the query's head. For the answer "no", also swap a value."""
    if not (listing := read_listing(source)):
        return
    other = "count" if source.query.form == "list" else "list"
    opening = (_BEFORE_PHRASE if listing.is_phrase else _BEFORE_CLAUSE)[other]
    questions = {other: listing.question(opening, listing.nouns, listing.rest)}
    if not listing.is_phrase and (predicate := PREDICATE.fullmatch(listing.rest)):
        questions["yes_no"] = listing.question(predicate[1], "any", listing.nouns, predicate[2])
    elif things := listing.as_phrase():
        questions["yes_no"] = listing.question("Are there any", things)
    for form, question in source.shuffled(questions.items()):
        sparql = source.query.in_form(form)
        yield question, sparql
        if form == "yes_no":
            query = ParsedQuery.from_text(sparql, source.graph.prefixes)
            yield from islice(swap_for_no(replace(source, question=question, query=query)), 1)
