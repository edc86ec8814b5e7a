"""Sampling the attributes of the things that a query matches."""

from collections.abc import Iterator
from typing import NamedTuple

from more_itertools import unique_everseen

from answertype.analysis.edits import Edit
from answertype.augment.queries.source import Source
from answertype.graph.terms import Term
from answertype.graph.vocabulary import literal_kind


class Fact(NamedTuple):
    """An attribute, a noun for it, and one thing's value."""

    property: Term
    noun: str
    value: Term


def unused_facts(source: Source, owner: Term | str, *edits: Edit) -> Iterator[Fact]:
    """Yield a value for each attribute that the owner, an entity or a variable, has and the query does not use."""
    query = source.query
    link, value = query.unused_variable("property"), query.unused_variable("value")
    subject = owner.sparql() if isinstance(owner, Term) else f"?{owner}"
    pattern = query.appending(f"{subject} ?{link} ?{value} FILTER(isLiteral(?{value}))")
    rows = source.shuffled_rows(query.sampling([link, value], pattern, *edits))
    used = {each.property for each in query.patterns if each.subject == owner}
    english = (row for row in rows if (row[value].language or "en").startswith("en"))
    for row in unique_everseen(english, key=lambda row: row[link]):
        nouns = source.lexicon.property_nouns(row[link].value)
        is_stated = f" {row[value].value} ".replace("_", " ").casefold() in f"{source.question} ".casefold()
        if nouns and row[link].value not in used and not is_stated and literal_kind(row[value]) != "boolean":
            yield Fact(row[link], source.generator.choice(nouns), row[value])
