"""The operation `condition`: adding, dropping or exchanging a condition, or reversing a superlative."""

import re
from collections.abc import Iterator

from more_itertools import interleave_longest

from answertype.analysis.edits import Edit, apply_edits
from answertype.augment.queries.facts import Fact, unused_facts
from answertype.augment.queries.listing import read_listing
from answertype.augment.queries.mentions import state
from answertype.augment.queries.parsed import Clause
from answertype.augment.queries.phrases import Condition, ends_phrase, read_asked
from answertype.augment.queries.source import Source
from answertype.augment.queries.superlatives import reverse_superlative
from answertype.generation.wording import PREPOSITIONS, inflect, singular
from answertype.graph.vocabulary import literal_kind

_BEFORE_NOUN = "|".join(sorted(PREPOSITIONS | {"the", "any", "all", r"\w+ing"}))
# These begin a phrase that must stay next to its noun.
_ATTACHED = re.compile(r" (with|named|called|to|from|for|by)\b")


def change_condition(source: Source) -> Iterator[tuple[str, str]]:
    """Take turns between the kinds of edit, in a random order."""
    question, query, lexicon = source.question, source.query, source.lexicon
    if not query.is_conjunctive:
        return
    edits = [reverse_superlative(source), _add(source)]
    for each in lexicon.conditions(question, query):
        if lexicon.names_property(each.noun, each.pattern.property) and (clause := query.clause(each.pattern)):
            edits += [_exchange(source, each, clause), _drop(source, each, clause)]
    yield from interleave_longest(*source.shuffled(edits))


def _exchange(source: Source, condition: Condition, clause: Clause) -> Iterator[tuple[str, str]]:
    query = source.query
    opened = Edit(*clause.object, f"?{query.unused_variable('old')} ")
    for fact in unused_facts(source, condition.pattern.subject, opened):
        if phrase := _phrase(source, fact):
            edits = Edit(*clause.property, query.write(fact.property)), Edit(*clause.object, query.write(fact.value))
            yield apply_edits(source.question, [Edit(*condition.span, phrase)]), query.edited(*edits)


def _drop(source: Source, condition: Condition, clause: Clause) -> Iterator[tuple[str, str]]:
    """Drop one of several conditions. "The person with the ID 7" needs its own."""
    query, (start, end) = source.query, condition.span
    if condition.is_indefinite and sum(len(each.constants()) for each in query.patterns) > 1:
        yield apply_edits(source.question, [Edit(start - 1, end, "")]), query.edited(Edit(*clause.whole, ""))


def _add(source: Source) -> Iterator[tuple[str, str]]:
    question, query = source.question, source.query
    for variable, end in source.shuffled(_plural_nouns(source).items()):
        if not ends_phrase(question[end:]) or _ATTACHED.match(question, end):
            continue
        for fact in unused_facts(source, variable):
            if (phrase := _phrase(source, fact)) and _describes_a_group(source, fact):
                pattern = query.requiring(f"?{variable} {query.write(fact.property)} {query.write(fact.value)}")
                yield f"{question[:end]} {phrase}{question[end:]}", query.edited(pattern)


def _plural_nouns(source: Source) -> dict[str, int]:
    """Find where the plural noun for each variable ends, if it can stand for no other variable."""
    question, query = source.question, source.query
    variables = dict.fromkeys(each.subject for each in query.patterns if isinstance(each.subject, str))
    nouns = {name: source.lexicon.variable_nouns(query, name) for name in variables}
    ends: dict[str, list[int]] = {}
    for match in re.finditer(rf"\b(?:{_BEFORE_NOUN}) (?=([a-z]+))", question):
        owners = [name for name in variables if singular(match[1]) in nouns[name] - {match[1]}]
        if len(owners) == 1:
            ends.setdefault(owners[0], []).append(match.end(1))
    found = {name: own[0] for name, own in ends.items() if len(own) == 1}
    if (listing := read_listing(source)) and query.answer:
        found[query.answer] = question.find(listing.nouns, len(listing.opening)) + len(listing.nouns)
    elif (asked := read_asked(question, query)) and isinstance(owner := asked.pattern.subject, str):
        plurals = {inflect(noun, "NNS") for noun in nouns[owner]} - nouns[owner]
        found |= {owner: asked.owner_span.end} if asked.owner in plurals else {}
    return found


def _describes_a_group(source: Source, fact: Fact) -> bool:
    """Tell whether several things have a value, and others do not. A name or an ID is no such condition."""
    link, value = fact.property.sparql(), fact.value.sparql()
    rows = source.run(f"SELECT DISTINCT ?thing {{ ?thing {link} {value} }} LIMIT 2").rows
    things = source.schema.describe(row["thing"].value for row in rows if row["thing"].kind == "iri").values()
    is_name = any(thing.name_link == fact.property.value for thing in things)
    others = f"SELECT ?other {{ ?thing {link} ?other FILTER(!sameTerm(?other, {value})) }} LIMIT 1"
    return len(rows) > 1 and not is_name and bool(source.run(others).rows)


def _phrase(source: Source, fact: Fact) -> str | None:
    """Word a condition. Nobody asks for an exact fraction, such as a latitude."""
    is_fraction = literal_kind(fact.value) == "number" and not fact.value.value.isdigit()
    value = None if is_fraction else state(fact.value, source.lexicon.styles)
    return value and f"with the {fact.noun} {value}"
