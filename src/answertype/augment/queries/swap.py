"""The operation `swap`: other entities of the same class, or other values of the same property."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice

from more_itertools import interleave_longest

from answertype.analysis.edits import Edit, apply_edits
from answertype.augment.queries.mentions import Mention, find_mentions, is_replaceable, restate
from answertype.augment.queries.slots import Slot, find_slots, matching_values, similar_values
from answertype.augment.queries.source import Source
from answertype.graph.schema import Entity, Schema
from answertype.graph.terms import Term

_GENDERED = re.compile(r"\b(he|she|him|his|her|hers)\b", re.IGNORECASE)
_ATTEMPTS_FOR_NO = 20


def swap(source: Source) -> Iterator[tuple[str, str]]:
    """Swap each constant that the question states, and then all of them together."""
    mentions = stated_slots(source)
    groups = [{slot: mentions[slot]} for slot in source.shuffled(mentions)] + [mentions] * (len(mentions) > 1)
    matching = interleave_longest(*(_swapped(source, group) for group in groups))
    yield from interleave_longest(matching, swap_for_no(source)) if source.query.is_ask else matching


def swap_for_no(source: Source) -> Iterator[tuple[str, str]]:
    """Swap one constant of an ASK query for a value of the same kind that makes it false."""
    for slot, mention in source.shuffled(stated_slots(source).items()):
        rows = [(value,) for value in similar_values(source, slot)]
        for question, sparql in islice(_swapped(source, {slot: mention}, rows), _ATTEMPTS_FOR_NO):
            if source.run(sparql).boolean is False:
                yield question, sparql


def stated_slots(source: Source) -> dict[Slot, Mention]:
    """Find the constants whose mention in the question is certain, and can be replaced."""
    if _GENDERED.search(source.question):
        return {}
    slots = list(find_slots(source))
    names = {slot.term: each.name for slot, each in _describe(slots, source.schema).items() if each.name}
    mentions = find_mentions(source.question, names)
    return {
        slot: mention
        for slot in slots
        if (mention := mentions.get(slot.term))
        and is_replaceable(slot.term, names[slot.term], source.question, mention)
    }


def _swapped(
    source: Source, mentions: Mapping[Slot, Mention], rows: Sequence[Sequence[Term]] | None = None
) -> Iterator[tuple[str, str]]:
    """Yield a pair for each row of values that fits. By default, the rows are those that match the query."""
    query, slots = source.query, list(mentions)
    rows = matching_values(source, slots) if rows is None else rows
    columns = [
        [slot.filled(value, values) for value in values]
        for slot, values in zip(slots, zip(*rows, strict=True), strict=False)
    ]
    described = _describe([*slots, *(new for column in columns for new in column if new)], source.schema)
    bearers = Counter(name for _, name in {(slot.term, each.name) for slot, each in described.items()})

    def reworded(old: Slot, new: Slot) -> Edit | None:
        before, after = described[old], described[new]
        if not after.name or query.places(new.term) or bearers[after.name] > 1:
            return None
        if before.classes[:1] != after.classes[:1]:
            return None
        return restate(source.question, mentions[old], before.name or "", new.term, after.name)

    for row in zip(*columns, strict=True):
        swaps = {old: new for old, new in zip(slots, row, strict=True) if new}
        words = [edit for old, new in swaps.items() if (edit := reworded(old, new))]
        if len(words) == len({new.term for new in swaps.values()}) == len(slots):
            edits = [edit for old, new in swaps.items() for edit in query.replacing(old.term, new.term)]
            for old, new in swaps.items():
                if old.variable.replace("_", " ") == old.words:  # As in `regex(str(?texas), "texas")`.
                    edits += query.renaming(old.variable, new.words)
            yield apply_edits(source.question, words), query.edited(*edits)


def _describe(slots: Iterable[Slot], schema: Schema) -> dict[Slot, Entity]:
    """Give the name and classes of each slot's constant. A literal has no classes."""
    slots = list(slots)
    entities = schema.describe(slot.term.value for slot in slots if slot.term.kind == "iri")
    return {
        slot: entities[slot.term.value] if slot.term.kind == "iri" else Entity("", slot.words, ()) for slot in slots
    }
