"""The operations `attribute` and `condition`: asking for an attribute of the answers, or requiring its value."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from more_itertools import first, unique_everseen

from answertype.analysis.edits import Edit, apply_edits
from answertype.augment.queries.listing import AUXILIARIES, read_listing
from answertype.augment.queries.mentions import is_self_contained
from answertype.augment.queries.parsed import ParsedQuery
from answertype.augment.queries.source import Source
from answertype.generation.wording import attribute_nouns, inflect, singular
from answertype.graph.terms import Term
from answertype.graph.vocabulary import literal_kind
from answertype.ontology.names import local_name

_ASKED = re.compile(r"what(?: is|'s| was| (?P<plural>are|were)) the (?P<noun>[\w ]+?) of ", re.IGNORECASE)


class _Fact(NamedTuple):
    property: Term
    noun: str
    value: Term


def ask_for_attribute(source: Source) -> Iterator[tuple[str, str]]:
    yield from _instead_of_another(source)
    yield from _instead_of_the_things(source)


def add_condition(source: Source) -> Iterator[tuple[str, str]]:
    """Add "with the NOUN VALUE" to the subject, where an auxiliary verb shows that the subject ends."""
    query, listing = source.query, read_listing(source)
    if not listing or listing.is_phrase or listing.rest.partition(" ")[0] not in AUXILIARIES:
        return
    for link, noun, value in _facts(source, query.answer):
        if is_self_contained(value, value.value):
            condition = f"with the {noun} {value.value}"
            pattern = query.appending(f"?{query.answer} {query.write(link)} {query.write(value)}")
            yield listing.question(listing.opening, listing.nouns, condition, listing.rest), query.edited(pattern)


def _instead_of_the_things(source: Source) -> Iterator[tuple[str, str]]:
    """Turn "List the moons of Mars" into "What are the diameters of the moons of Mars?"."""
    query, listing = source.query, read_listing(source)
    if not listing or not listing.is_phrase:
        return
    for link, noun, _ in _facts(source, query.answer):
        variable = query.unused_variable(f"{query.answer}_{_variable_name(link)}")
        pattern = query.appending(f"?{query.answer} {query.write(link)} ?{variable}")
        question = listing.question(f"What are the {inflect(noun, 'NNS')} of the", listing.nouns, listing.rest)
        yield question, query.edited(query.heading(f"SELECT DISTINCT ?{variable}"), pattern)


def _instead_of_another(source: Source) -> Iterator[tuple[str, str]]:
    """Edit "What is the NOUN of ...", where the noun names the property whose value the query selects."""
    query, asked = source.query, _ASKED.match(source.question)
    patterns = [pattern for pattern in query.patterns if pattern.object == query.answer]
    # The answer's variable must stand only in the projection and in one pattern: not in a filter or in ORDER BY.
    if not asked or query.form != "list" or len(patterns) != 1 or len(query.uses(query.answer or "")) != 2:
        return
    old = Term("iri", patterns[0].property or "")
    names = {singular(noun).lower() for noun in _nouns(source, old)}
    if len(query.places(old)) != 1 or singular(asked["noun"].lower()) not in names:
        return
    for new, noun, _ in _facts(source, patterns[0].subject):
        words = Edit(*asked.span("noun"), inflect(noun, "NNS") if asked["plural"] else noun)
        edits = [*query.replacing(old, new), *_renamed_answer(query, old, new)]
        yield apply_edits(source.question, [words]), query.edited(*edits)


def _facts(source: Source, owner: Term | str | None) -> Iterator[_Fact]:
    """Yield a value for each attribute that the owner, an entity or a variable, has and the query does not use."""
    query = source.query
    link, value = query.unused_variable("property"), query.unused_variable("value")
    subject = owner.sparql() if isinstance(owner, Term) else f"?{owner}"
    pattern = query.appending(f"{subject} ?{link} ?{value} FILTER(isLiteral(?{value}))")
    rows = source.shuffled_rows(query.sampling([link, value], pattern))
    used = {each.property for each in query.patterns if each.subject == owner}
    english = (row for row in rows if (row[value].language or "en").startswith("en"))
    for row in unique_everseen(english, key=lambda row: row[link]):
        noun = first(_nouns(source, row[link]), None)
        if noun and row[link].value not in used and literal_kind(row[value]) != "boolean":
            yield _Fact(row[link], noun, row[value])


def _nouns(source: Source, link: Term) -> list[str]:
    known = source.schema.properties.get(link.value)
    return [noun for label in known.labels for noun in attribute_nouns(label, ())] if known else []


def _variable_name(link: Term) -> str:
    return re.sub(r"\W", "_", local_name(link.value))


def _renamed_answer(query: ParsedQuery, old: Term, new: Term) -> list[Edit]:
    """Rename a variable that is named after its property, such as `?moon_diameter`."""
    answer, ending = query.answer or "", _variable_name(old)
    if not answer.endswith(ending):
        return []
    name = query.unused_variable(answer.removesuffix(ending) + _variable_name(new))
    return [Edit(start + 1, end, name) for start, end in query.uses(answer)]
