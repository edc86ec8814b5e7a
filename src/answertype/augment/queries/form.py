"""The operation `form`: turning a list or a count into the other, or into a yes/no question."""

import re
from collections.abc import Iterator

from answertype.augment.queries.listing import read_listing
from answertype.augment.queries.source import Source
from answertype.generation.wording import PREPOSITIONS

_BEFORE_PHRASE = {"list": "What are the", "count": "What is the number of", "yes_no": "Are there any"}
_BEFORE_CLAUSE = {"list": "Which", "count": "How many"}
_PREDICATE = re.compile(rf"(are|were) ((?:\w+ed|{'|'.join(sorted(PREPOSITIONS))}) .*)")


def change_form(source: Source) -> Iterator[tuple[str, str]]:
    """Replace the question's opening and the query's head."""
    if not (listing := read_listing(source)):
        return
    openings = _BEFORE_PHRASE if listing.is_phrase else _BEFORE_CLAUSE
    questions = {form: listing.question(opening, listing.nouns, listing.rest) for form, opening in openings.items()}
    if not listing.is_phrase and (predicate := _PREDICATE.fullmatch(listing.rest)):
        questions["yes_no"] = listing.question(predicate[1], "any", listing.nouns, predicate[2])
    others = [form for form in questions if form != source.query.form]
    for form in source.generator.sample(others, len(others)):
        yield questions[form], source.query.in_form(form)
