"""Interpret schema triples, from a file or a graph: the classes, their parents, equivalents and labels."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from answertype.ontology.names import is_opaque, local_name, namespace, short_name, spelled_out
from answertype.ontology.tree import Classes

RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
RDFS = "http://www.w3.org/2000/01/rdf-schema#"
OWL = "http://www.w3.org/2002/07/owl#"
SKOS = "http://www.w3.org/2004/02/skos/core#"
XSD = "http://www.w3.org/2001/XMLSchema#"
WDT = "http://www.wikidata.org/prop/direct/"
BUILT_IN = (RDF, RDFS, OWL, SKOS, XSD)

TYPE = f"{RDF}type"
CLASS_TYPES = (f"{OWL}Class", f"{RDFS}Class")
CONCEPT = f"{SKOS}Concept"
SUBCLASS, BROADER, NARROWER = f"{RDFS}subClassOf", f"{SKOS}broader", f"{SKOS}narrower"
PARENT_LINKS = (SUBCLASS, BROADER, f"{WDT}P279")
EQUIVALENT = f"{OWL}equivalentClass"
LABELS = (f"{SKOS}prefLabel", f"{RDFS}label")
_INTERSECTION, _UNION, _FIRST, _REST = f"{OWL}intersectionOf", f"{OWL}unionOf", f"{RDF}first", f"{RDF}rest"
EXPRESSION_LINKS = (_INTERSECTION, _UNION, _FIRST, _REST)

_CLASS_LINKS = frozenset({*PARENT_LINKS, NARROWER, EQUIVALENT, *EXPRESSION_LINKS})
_FOREIGN = 3  # The rank of any language but English.


class Triple(NamedTuple):
    """A blank node is written `_:id`. `language` is None unless the object is a literal, and "" if that has no tag."""

    subject: str
    predicate: str
    object: str
    language: str | None = None


class Ontology:
    """An index of triples. Every result is sorted, so that none depends on the order of the triples."""

    def __init__(self, triples: Iterable[Triple] = ()) -> None:
        self._objects: dict[str, dict[str, set[str]]] = defaultdict(dict)
        self._subjects: dict[str, dict[str, set[str]]] = defaultdict(dict)
        self._texts: dict[tuple[str, str], set[tuple[int, str]]] = {}
        self.add(triples)

    def add(self, triples: Iterable[Triple]) -> None:
        for subject, predicate, value, language in triples:
            if language is None:
                self._objects[predicate].setdefault(subject, set()).add(value)
                self._subjects[predicate].setdefault(value, set()).add(subject)
            elif text := " ".join(value.split()):
                self._texts.setdefault((subject, predicate), set()).add((_language_rank(language), text))

    def objects(self, subject: str, *predicates: str) -> list[str]:
        return sorted({each for predicate in predicates for each in self._objects[predicate].get(subject, ())})

    def subjects(self, value: str, *predicates: str) -> list[str]:
        return sorted({each for predicate in predicates for each in self._subjects[predicate].get(value, ())})

    def uses(self, predicate: str) -> bool:
        """Tell whether the predicate links two terms that are neither built in nor blank."""
        return any(is_named(each) and any(map(is_named, above)) for each, above in self._objects[predicate].items())

    def texts(self, subject: str, *predicates: str, any_language: bool = False) -> list[str]:
        """Return English and untagged literals, in the order of the predicates."""
        found = (each for predicate in predicates for each in sorted(self._texts.get((subject, predicate), ())))
        return [text for rank, text in found if any_language or rank < _FOREIGN]

    def labels(self, iri: str) -> list[str]:
        """Return a term's labels. One that only repeats an identifier, as `birthDate` does, is split into words."""
        labels = self.texts(iri, *LABELS) or (self.texts(iri, *LABELS, any_language=True) if is_opaque(iri) else [])
        local = local_name(iri)
        if is_opaque(iri):
            return [each for each in labels if each != local]
        return [spelled_out(iri) if each == local and " " in spelled_out(iri) else each for each in labels]

    def parents(self, iri: str) -> list[str]:
        """Return the direct parents, including the named parts of an intersection that defines the class."""
        declared = [*self.objects(iri, *PARENT_LINKS), *self.subjects(iri, NARROWER)]
        expressions = [iri, *filter(_is_blank, (*declared, *self._equivalents(iri)))]
        parts = (part for node in expressions for part in self._operands(node, _INTERSECTION))
        return sorted(set(filter(is_named, (*declared, *parts))) - {iri})

    def equivalents(self, iri: str) -> list[str]:
        """Return the classes that are declared equivalent, or that are both a parent and a child."""
        mutual = (each for each in self.parents(iri) if iri in self.parents(each))
        return sorted(set(filter(is_named, (*self._equivalents(iri), *mutual))) - {iri})

    def alternatives(self, node: str) -> list[str]:
        """Return a named class itself, or the named parts of a union or an intersection."""
        return self._operands(node, _UNION, _INTERSECTION) if _is_blank(node) else [node]

    def classes(self, prefixes: Mapping[str, str]) -> Classes:
        """Collect the classes under their short names. Equivalent classes become one."""
        declared = self._declared()
        namespaces = Counter(map(namespace, declared))

        def is_class(iri: str) -> bool:
            """Classes of other vocabularies, which are only cited, are left out."""
            return is_named(iri) and namespace(iri) in namespaces

        parents: dict[str, list[str]] = {}
        for iri in reachable(declared, lambda each: filter(is_class, (*self.parents(each), *self.equivalents(each)))):
            parents.setdefault(iri, []).extend(filter(is_class, self.parents(iri)))
            for union in (iri, *filter(_is_blank, self._equivalents(iri))):
                for part in filter(is_class, self._operands(union, _UNION)):
                    parents.setdefault(part, []).append(iri)

        def preference(iri: str) -> tuple[object, ...]:
            return -namespaces[namespace(iri)], iri not in declared, is_opaque(iri), -len(parents[iri]), iri

        groups: dict[str, list[str]] = {}
        for iri in sorted(parents):
            if iri not in groups:
                group = reachable([iri], lambda each: filter(parents.__contains__, self.equivalents(each)))
                groups |= dict.fromkeys(group, sorted(group, key=preference))
        names = {iri: short_name(iri, prefixes) for iri in groups}
        classes = Classes({}, iris={name: iri for iri, name in names.items()})
        for iri in sorted(iri for iri, group in groups.items() if iri == group[0]):
            name, group = names[iri], groups[iri]
            classes.parents[name] = sorted({names[groups[up][0]] for each in group for up in parents[each]} - {name})
            classes.equivalents.update({names[each]: name for each in group[1:]})
            if labels := self.labels(iri) or (
                is_opaque(iri) and [text for each in group for text in self.labels(each)]
            ):
                classes.labels[name] = labels[0]
        return classes

    def _declared(self) -> set[str]:
        typed = (each for kind in (*CLASS_TYPES, CONCEPT) for each in self.subjects(kind, TYPE))
        linked = [*(each for link in PARENT_LINKS for each in self._objects[link]), *self._subjects[NARROWER]]
        defined = (each for each, others in self._objects[EQUIVALENT].items() if any(map(_is_blank, others)))
        datatypes = self.subjects(f"{RDFS}Datatype", TYPE)
        return set(filter(is_named, (*typed, *linked, *defined))).difference(datatypes)

    def _equivalents(self, iri: str) -> list[str]:
        return [*self.objects(iri, EQUIVALENT), *self.subjects(iri, EQUIVALENT)]

    def _operands(self, node: str, *operators: str) -> list[str]:
        """Flatten nested expressions of these operators. Restrictions have no operands, so they drop out."""

        def operands(expression: str) -> Iterator[str]:
            if expression == node or _is_blank(expression):
                for cell in reachable(self.objects(expression, *operators), lambda each: self.objects(each, _REST)):
                    yield from self.objects(cell, _FIRST)

        return sorted(each for each in reachable([node], operands) if each != node and not _is_blank(each))


def read_classes(path: Path) -> Classes:
    """Read the classes of an RDF file."""
    from pyoxigraph import BlankNode, Literal, NamedNode

    from answertype.ontology.rdf_files import read_triples

    def key(node: object) -> str:
        return node.value if isinstance(node, NamedNode) else str(node)

    def schema_triples() -> Iterator[Triple]:
        for subject, predicate, other, _ in quads:
            link = predicate.value
            if isinstance(other, Literal) and link in LABELS:
                yield Triple(key(subject), link, other.value, other.language or "")
            elif isinstance(other, NamedNode | BlankNode) and (
                link in _CLASS_LINKS or (link == TYPE and other.value.startswith(BUILT_IN))
            ):
                yield Triple(key(subject), link, key(other))

    quads = read_triples(path)
    return Ontology(schema_triples()).classes(quads.prefixes)


def reachable(start: Iterable[str], neighbours: Callable[[str], Iterable[str]]) -> list[str]:
    """Return the starting nodes and all that they lead to, breadth first."""
    order = list(dict.fromkeys(start))
    seen = set(order)
    for node in order:
        new = [each for each in dict.fromkeys(neighbours(node)) if each not in seen]
        seen.update(new)
        order += new
    return order


def is_named(node: str) -> bool:
    """Tell whether a node is a term of the ontology, and not a blank node or a built-in such as `owl:Thing`."""
    return not node.startswith(("_:", *BUILT_IN))


def _is_blank(node: str) -> bool:
    return node.startswith("_:")


def _language_rank(language: str) -> int:
    """Prefer plain English, then regional English, then no language. Wikidata's `mul` applies to every language."""
    language = language.lower()
    return {"en": 0, "": 2, "mul": 2}.get(language, 1 if language.startswith("en-") else _FOREIGN)
