"""The constants of a query that can be swapped, and the values that the graph offers for them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce

from more_itertools import first

from answertype.analysis.edits import Edit
from answertype.augment.queries.parsed import CANDIDATES
from answertype.augment.queries.source import Source
from answertype.graph.evidence.syntax import STRING_TESTS, Constraint
from answertype.graph.terms import Term, iri

_SEARCH_WORDS = re.compile(r"\^?(\w+(?:[ -]\w+)*)\$?")


@dataclass(frozen=True)
class Slot:
    """A constant in a triple pattern, a FILTER or VALUES.

    Attributes:
        variable: What takes the candidate values.
        wildcard: The text in the constant's place that lets every value match. None for an inequality.
        example: The value that the constant stands for.
    """

    term: Term
    variable: str
    wildcard: str | None
    example: Term

    @property
    def words(self) -> str:
        """How a question states a literal."""
        return self.term.value

    def filled(self, value: Term, rivals: Sequence[Term]) -> "Slot | None":
        """Give the slot whose constant stands for `value`, and for none of the other `rivals`."""
        same_sort = value._replace(value=self.term.value) == self.term
        if self.wildcard is None and value.kind == "literal":  # `?size > 8` also compares with 9.0.
            return replace(self, term=self.term._replace(value=value.value)) if _alike(value, self.term) else None
        return replace(self, term=value) if same_sort else None


@dataclass(frozen=True)
class _TextSlot(Slot):
    """A string that is compared with a value's text, or searched in it: "new_york" for `ex:new_york_state`."""

    key: str
    constraint: Constraint

    @property
    def words(self) -> str:
        return self.key.replace("_", " ") if self.example.kind == "iri" else self.key

    def filled(self, value: Term, rivals: Sequence[Term]) -> "Slot | None":
        """Cut the new key from a value that has the example's text around it."""
        place = re.search(f"(.*)({re.escape(self.key)})(.*)", self.example.value, re.IGNORECASE)
        found = place and re.fullmatch(f"{re.escape(place[1])}(.+){re.escape(place[3])}", value.value)
        if not place or not found or value.language != self.example.language:
            return None
        key, functions = found[1], self.constraint.functions
        if "UCASE" in functions:
            key = key.upper()
        elif "LCASE" in functions or (self.key.islower() and not place[2].islower()):
            key = key.lower()
        if self.constraint.operator in STRING_TESTS:
            matches = {rival for rival in rivals if key.casefold() in rival.value.casefold()}
            if len(matches) > 1 or not re.fullmatch(r"[\w -]+", key):
                return None
        return replace(self, term=self.term._replace(value=self.term.value.replace(self.key, key)), key=key)


def find_slots(source: Source) -> Iterator[Slot]:
    """Yield each constant whose every use is understood. In a LIMIT, the same number may mean something else."""
    query = source.query
    uses = Counter(term for pattern in query.patterns for term in pattern.constants())
    for number, term in enumerate(uses):
        if len(query.places(term)) == uses[term]:
            variable = query.unused_variable(f"new{number}")
            yield Slot(term, variable, f"?{variable} ", term)
    for each in query.constraints:
        if len(query.places(each.term)) == 1 and (slot := _constrained(source, each)):
            yield slot


def matching_values(source: Source, slots: Sequence[Slot]) -> list[tuple[Term, ...]]:
    """Sample values from matches of the query itself, so that its other conditions still hold."""
    query = source.query
    if any(slot.wildcard is None for slot in slots):
        return [(value,) for value in similar_values(source, slots[0])] if len(slots) == 1 else []
    opened = [Edit(start, end, slot.wildcard or "") for slot in slots for _, start, end in query.places(slot.term)]
    variables = [slot.variable for slot in slots]
    rows = source.shuffled_rows(query.sampling(dict.fromkeys(variables), *opened))
    return [tuple(row[name] for name in variables) for row in rows if len(row) == len(variables)]


def similar_values(source: Source, slot: Slot) -> list[Term]:
    """Sample the entities of the same class, or the values of the same property, whether they match or not."""
    query, typed = source.query, iri(source.schema.type_link)
    pattern = first((each for each in query.patterns if each.object in (slot.term, slot.variable)), None)
    if slot.example.kind == "iri":
        classes = source.schema.describe([slot.example.value])[slot.example.value].classes
        own = source.schema.class_iris.get(first(classes, ""))
        where = own and f"?value {typed} {iri(own)}"
    elif pattern and pattern.property:
        types = "".join(f"; {typed} {iri(name)}" for name in query.stated_classes(pattern.subject))
        where = f"?thing {iri(pattern.property)} ?value {types}"
    else:
        where = None
    rows = source.shuffled_rows(f"SELECT DISTINCT ?value {{ {where} }} LIMIT {CANDIDATES}") if where else []
    return [row["value"] for row in rows]


def _constrained(source: Source, constraint: Constraint) -> Slot | None:
    variable, operator, term, functions = constraint
    if operator == "VALUES":
        return Slot(term, variable, "UNDEF", term)
    if operator != "=" and operator not in STRING_TESTS:
        return None if functions else Slot(term, variable, None, term)
    itself = reduce(lambda argument, function: f"{function}({argument})", functions, f"?{variable}")
    if operator == "=" and not functions:
        return Slot(term, variable, itself, term)
    key = _SEARCH_WORDS.fullmatch(term.value) if operator == "REGEX" else re.fullmatch("(.+)", term.value)
    rows = source.run(source.query.sampling([variable])).rows
    if not key or len(rows) != 1 or not rows[0]:
        return None
    return _TextSlot(term, variable, itself if operator == "=" else '""', rows[0][variable], key[1], constraint)


def _alike(value: Term, bound: Term) -> bool:
    """Tell whether two values are written alike, such as two integers or two dates."""
    return re.sub(r"\d+", "0", value.value) == re.sub(r"\d+", "0", bound.value)
