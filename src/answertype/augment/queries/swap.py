"""The operation `swap`: other entities of the same class, or other values of the same property."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from more_itertools import interleave_longest

from answertype.analysis.edits import Edit, apply_edits
from answertype.augment.queries.mentions import Mention, find_mentions, is_replaceable, restate
from answertype.augment.queries.source import Source
from answertype.graph.schema import Entity, Schema
from answertype.graph.terms import Term

_GENDERED = re.compile(r"\b(he|she|him|his|her|hers)\b", re.IGNORECASE)


def swap(source: Source) -> Iterator[tuple[str, str]]:
    """Swap each constant that the question states, and then all of them together."""
    if _GENDERED.search(source.question):
        return
    uses = Counter(term for pattern in source.query.patterns for term in pattern.constants())
    described = _describe(uses, source.schema)
    names = {term: each.name for term, each in described.items() if each.name}
    mentions = {
        term: mention
        for term, mention in find_mentions(source.question, names).items()
        # A term that is also written in a filter or a LIMIT may mean something else there.
        if len(source.query.places(term)) == uses[term] and is_replaceable(term, names[term], source.question, mention)
    }
    groups = [{term: mentions[term]} for term in source.generator.sample(list(mentions), len(mentions))]
    groups += [mentions] * (len(mentions) > 1)
    yield from interleave_longest(*(_swap_together(source, group, described) for group in groups))


def _swap_together(
    source: Source, mentions: Mapping[Term, Mention], before: Mapping[Term, Entity]
) -> Iterator[tuple[str, str]]:
    """Take the new values from matches of the query itself, so that its other conditions still hold."""
    query = source.query
    variables = {term: query.unused_variable(f"new{number}") for number, term in enumerate(mentions)}
    opened = [Edit(start, end, f"?{name} ") for old, name in variables.items() for _, start, end in query.places(old)]
    rows = source.shuffled_rows(query.sampling(variables.values(), *opened))
    rows = [row for row in rows if len(row) == len(variables)]
    after = _describe({term for row in rows for term in row.values()}, source.schema)
    bearers = Counter(each.name for each in after.values())

    def reworded(old: Term, new: Term) -> Edit | None:
        name = after[new].name
        same_sort = (old.kind, old.datatype, old.language) == (new.kind, new.datatype, new.language)
        if not name or not same_sort or new in before or bearers[name] > 1:
            return None
        if before[old].classes[:1] != after[new].classes[:1]:
            return None
        return restate(source.question, mentions[old], before[old].name or "", new, name)

    for row in rows:
        swaps = {old: row[name] for old, name in variables.items()}
        words = [edit for old, new in swaps.items() if (edit := reworded(old, new))]
        if len(words) == len(set(swaps.values())) == len(swaps):
            terms = [edit for old, new in swaps.items() for edit in query.replacing(old, new)]
            yield apply_edits(source.question, words), query.edited(*terms)


def _describe(terms: Iterable[Term], schema: Schema) -> dict[Term, Entity]:
    """Give each term's name and classes. A literal's name is its value."""
    terms = list(terms)
    entities = schema.describe(term.value for term in terms if term.kind == "iri")
    return {term: entities[term.value] if term.kind == "iri" else Entity("", term.value, ()) for term in terms}
