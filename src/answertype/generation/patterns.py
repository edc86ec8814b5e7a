"""From a tree of conditions to SPARQL."""

from itertools import count

from answertype.generation.index import GraphIndex, Link
from answertype.generation.trees import Condition, Thing
from answertype.graph.terms import Term, iri
from answertype.ontology.rdf import XSD

ANSWER = "?answer"

_DOUBLE = iri(f"{XSD}double")


class QueryWriter:
    """Writes the graph patterns of one query. Names and values from the graph are always escaped."""

    def __init__(self, index: GraphIndex) -> None:
        self._index, self._numbers = index, count(1)

    def variable(self) -> str:
        return f"?x{next(self._numbers)}"

    def node(self, thing: Thing) -> tuple[str, str]:
        """Give the term that stands for a thing, and the patterns that restrict it."""
        if thing.name:
            return iri(thing.witness or ""), ""
        variable = self.variable()
        return variable, self.where(thing, variable)

    def where(self, thing: Thing, term: str = ANSWER) -> str:
        patterns = [self.condition(each, term) for each in thing.conditions]
        if not thing.implied and not thing.name:
            patterns.append(self.is_a(term, thing.type))
        if not thing.name and thing.is_unique:
            return self._top(thing.conditions[-1], term, " ".join(filter(None, patterns)))
        return " ".join(filter(None, patterns))

    def is_a(self, term: str, name: str | None) -> str:
        if not (class_iri := self._index.schema.class_iris.get(name or "")):
            return ""
        path = self._index.schema.instance_path
        direct = len(self._index.hierarchy.subtree(name or "")) == 1 and path.startswith("a/")
        return f"{term} {'a' if direct else path} {iri(class_iri)} ."

    def triple(self, term: str, link: Link, other: str) -> str:
        subject, value = (term, other) if link.forward else (other, term)
        return f"{subject} {iri(link.property)} {value} ."

    def comparable(self, link: Link, term: str) -> str:
        """Cast a number that may be stored as text or with a unit. Dates compare as text, whatever their precision."""
        return f"{_DOUBLE}(STR({term}))" if link.target == "number" else f"STR({term})"

    def condition(self, condition: Condition, term: str) -> str:
        link, value = condition.link, (condition.value or Term("literal", "")).sparql()
        if condition.other:
            other, restrictions = self.node(condition.other)
            return f"{restrictions} {self.triple(term, link, other)}".strip()
        if condition.kind in ("value", "flag"):
            return self.triple(term, link, value)
        variable = self.variable()
        if condition.kind == "spelling":
            test = "STRSTARTS" if condition.value and len(condition.value.value) == 1 else "CONTAINS"
            return f"{self.triple(term, link, variable)} FILTER({test}(LCASE(STR({variable})), {value}))"
        if condition.kind == "threshold":
            sides = self.comparable(link, variable), ">" if condition.high else "<", self.comparable(link, value)
            return f"{self.triple(term, link, variable)} FILTER({' '.join(sides)})"
        return f"FILTER NOT EXISTS {{ {self.triple(term, link, variable)} }}" if condition.kind == "absence" else ""

    def _top(self, condition: Condition, term: str, patterns: str) -> str:
        link, variable, direction = condition.link, self.variable(), "DESC" if condition.high else "ASC"
        patterns += f" {self.triple(term, link, variable)}"
        if link.literal:
            order = f"ORDER BY {direction}({self.comparable(link, variable)})"
        else:
            patterns += f" {self.is_a(variable, link.target)}"
            order = f"GROUP BY {term} ORDER BY {direction}(COUNT(DISTINCT {variable}))"
        return f"{{ SELECT {term} WHERE {{ {patterns.strip()} }} {order} LIMIT 1 }}"
