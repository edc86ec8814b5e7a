"""A graph's classes and properties, with their names in words, and the names and classes of its entities."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from urllib.parse import unquote

from more_itertools import first, unique_everseen

from answertype.errors import InputError
from answertype.graph import vocabulary as terms
from answertype.graph.access import Graph
from answertype.graph.declarations import Declarations
from answertype.graph.lookups import any_of, look_up
from answertype.graph.terms import iri as as_sparql
from answertype.graph.vocabulary import LiteralKind
from answertype.ontology import rdf
from answertype.ontology.hierarchy import Hierarchy
from answertype.ontology.names import is_opaque, local_name, short_name, spelled_out, without_qualifier
from answertype.ontology.rdf import Ontology, reachable
from answertype.ontology.tree import Classes, without_cycles

_MAX_WORDS_IN_NAMING_COMMENT = 3


@dataclass(frozen=True)
class Property:
    """A property as its graph declares it.

    Attributes:
        labels: Its names in words, best first: labels, the local name unless it is opaque, then aliases.
        domains: Class names of the hierarchy, as are `ranges`. Missing ones come from the inverse or a super-property.
        kind: The declared range, if that is a literal.
        inverse: The IRI of its inverse, whichever of the two declares it.
    """

    iri: str
    labels: tuple[str, ...] = ()
    comment: str = ""
    domains: tuple[str, ...] = ()
    ranges: tuple[str, ...] = ()
    kind: LiteralKind | None = None
    inverse: str | None = None


@dataclass(frozen=True)
class Entity:
    """An instance, with its most specific classes in the hierarchy, deepest first.

    `name_link` is the property that gave the name. Without one, the name was read from the IRI.
    """

    iri: str
    name: str | None
    classes: tuple[str, ...]
    name_link: str | None = None


class Schema:
    """The classes and properties of a graph. `class_of` and `describe` query it, so it must still be open.

    Attributes:
        hierarchy: The given hierarchy with the graph's labels and prefixes added, or else the graph's own.
        class_iris: The graph's IRI for each name of the hierarchy, where known.
        class_names: The names in words of each class, best first. Empty if it has only an opaque identifier.
        graph_classes: The IRIs of the graph's classes that the hierarchy covers.
        properties: The properties by IRI, without bookkeeping.
        type_link: The property from an instance to its class.
        instance_path: The SPARQL path from an instance to its classes and their ancestors.
        name_links: The properties that name an entity, best first.
    """

    def __init__(self, graph: Graph, hierarchy: Hierarchy | None = None) -> None:
        self._declarations = Declarations(graph)
        self._graph, self._ontology = graph, self._declarations.ontology
        properties = self._declarations.read_properties()
        if hierarchy:  # A table's `ex:Pump` means what the graph's `ex:` means.
            prefixes = {prefix: space for prefix, space in graph.prefixes.items() if prefix} | hierarchy.prefixes
            hierarchy = Hierarchy.from_dict(hierarchy.parents, hierarchy.to_dict() | {"prefixes": prefixes})
        given = {name: iri for name in hierarchy.parents if (iri := hierarchy.iri(name))} if hierarchy else {}
        self._declarations.read_classes(properties, given.values())
        classes = self._ontology.classes(graph.prefixes)
        if not classes.parents:
            raise InputError(
                f"{graph.name}: the graph has no classes; give its instances an rdf:type, or add its ontology"
            )
        self._is_given = hierarchy is not None
        self._classes: dict[str, str | None] = {}
        self.hierarchy = hierarchy or Hierarchy.from_classes(replace(classes, parents=without_cycles(classes.parents)))
        # A class precedes its equivalents, so that its own IRI and words win.
        iris = [classes.iris[name] for name in (*classes.parents, *classes.equivalents)]
        matches: dict[str, list[str]] = {}
        for iri in iris:
            if name := self._match(iri):
                matches.setdefault(name, []).append(iri)
        self.class_iris = {name: found[0] for name, found in matches.items()} | given
        if hierarchy:
            self.hierarchy = self._with_labels(hierarchy)
        self.class_names = {name: self._class_words(name, matches.get(name, [])) for name in self.hierarchy.parents}
        self.graph_classes = tuple(filter(self.class_of, iris))
        self.properties = {iri: self._property(iri) for iri in properties}
        self.type_link = self._declarations.type_link
        self.instance_path = self._instance_path(classes)
        self.name_links = self._declarations.name_links

    @property
    def is_wikidata(self) -> bool:
        return self._declarations.is_wikidata

    def class_of(self, iri: str) -> str | None:
        """Return the hierarchy's name for a class of the graph: itself, an equivalent, or its nearest ancestor."""
        if iri not in self._classes:
            self._declarations.climb([iri])
            candidates = [iri] if self._match(iri) else reachable([iri], self._equivalents_and_parents)
            self._classes[iri] = first(filter(None, map(self._match, candidates)), None)
        return self._classes[iri]

    def describe(self, iris: Iterable[str]) -> dict[str, Entity]:
        """Look up the name and classes of each entity."""
        iris = list(dict.fromkeys(iris))
        found = Ontology(look_up(self._graph, iris, any_of((self.type_link, *self.name_links))))
        types = {iri: tuple(filter(rdf.is_named, found.objects(iri, self.type_link))) for iri in iris}
        self._declarations.climb(each for group in types.values() for each in group)
        classes = {group: self._most_specific(group) for group in set(types.values())}

        def entity(iri: str) -> Entity:
            name = first(found.texts(iri, *self.name_links), None)
            link = first((each for each in self.name_links if name in found.texts(iri, each)), None)
            return Entity(iri, name.replace("_", " ") if name else _name_in(iri), classes[types[iri]], link)

        return {iri: entity(iri) for iri in iris}

    def _most_specific(self, types: tuple[str, ...]) -> tuple[str, ...]:
        # The graph's own links come first. Today's DBpedia has Person under Animal, and SMART's hierarchy has not.
        ancestors = {each: reachable([each], self._ontology.parents) for each in types} if len(types) > 1 else {}
        implied = {
            each
            for below, above in ancestors.items()
            for each in above
            if each in ancestors and below not in ancestors[each] and self.class_of(below)
        }
        names = self.hierarchy.most_specific(filter(None, map(self.class_of, set(types) - implied)))
        return tuple(sorted(names, key=lambda name: -len(self.hierarchy.path(name))))

    def _match(self, iri: str) -> str | None:
        """Find a class in the hierarchy by its IRI, its prefixed name or its label."""
        spellings = [iri, short_name(iri, self._graph.prefixes)]
        if not self._is_given:
            name = self.hierarchy.equivalents.get(spellings[1], spellings[1])
            return name if name in self.hierarchy else None
        spellings += self._ontology.labels(iri)[:1]
        for name in map(self.hierarchy.spelling, spellings):
            # A class whose IRI is known is matched by that alone.
            if name in self.hierarchy and (name == self.hierarchy.spelling(iri) or not self.hierarchy.iri(name)):
                return name
        return None

    def _equivalents_and_parents(self, iri: str) -> list[str]:
        return [*self._ontology.equivalents(iri), *self._ontology.parents(iri)]

    def _with_labels(self, hierarchy: Hierarchy) -> Hierarchy:
        labels = {name: found[0] for name, iri in self.class_iris.items() if (found := self._ontology.labels(iri))}
        parents = {name: [parent] for name, parent in hierarchy.parents.items()}
        iris = {name: iri for name in hierarchy.equivalents if (iri := hierarchy.iri(name))} | self.class_iris
        return Hierarchy.from_classes(Classes(parents, labels | hierarchy.labels, iris, hierarchy.equivalents))

    def _class_words(self, name: str, iris: list[str]) -> tuple[str, ...]:
        def words() -> Iterator[str]:
            yield self.hierarchy.labels.get(name, "")
            for iri in iris:
                yield from self._words(iri)
                comments = self._ontology.texts(iri, terms.COMMENTS[0])
                yield from (each.rstrip(".") for each in comments if len(each.split()) <= _MAX_WORDS_IN_NAMING_COMMENT)
            yield "" if is_opaque(name) else spelled_out(name)

        return _distinct_words(words())

    def _words(self, iri: str) -> tuple[str, ...]:
        local = [] if is_opaque(iri) else [spelled_out(iri)]
        return _distinct_words((*self._ontology.labels(iri), *local, *self._ontology.texts(iri, terms.ALIAS)))

    def _property(self, iri: str) -> Property:
        domains = self._declared_ends(iri, terms.DOMAINS, terms.RANGES)
        ranges = self._declared_ends(iri, terms.RANGES, terms.DOMAINS)
        return Property(
            iri,
            labels=self._words(iri),
            comment=first(self._ontology.texts(iri, *terms.COMMENTS), ""),
            domains=self._class_names(domains),
            ranges=self._class_names(ranges),
            kind=first(filter(None, map(terms.datatype_kind, ranges)), None),
            inverse=self._inverse(iri),
        )

    def _declared_ends(self, iri: str, links: tuple[str, ...], opposite: tuple[str, ...]) -> list[str]:
        """Return the domain or range of a property, else that of its inverse, else that of a super-property."""
        ontology = self._ontology
        for name in reachable([iri], lambda each: ontology.objects(each, terms.SUBPROPERTY)):
            for nodes in (ontology.objects(name, *links), ontology.objects(self._inverse(name) or "", *opposite)):
                if nodes:
                    return sorted({each for node in nodes for each in ontology.alternatives(node)})
        return []

    def _class_names(self, iris: list[str]) -> tuple[str, ...]:
        classes = (each for each in iris if not terms.datatype_kind(each) and not terms.is_bookkeeping(each))
        return tuple(dict.fromkeys(filter(None, map(self.class_of, classes))))

    def _inverse(self, iri: str) -> str | None:
        return first(
            [*self._ontology.objects(iri, *terms.INVERSES), *self._ontology.subjects(iri, *terms.INVERSES)], None
        )

    def _needs_equivalents(self, classes: Classes) -> bool:
        """Follow equivalence where instances need it, unless it leads to other vocabularies that may join classes."""
        iris = set(classes.iris.values())
        synonyms = {classes.iris[name] for name in classes.equivalents}
        linked = {other for each in iris for other in self._ontology.objects(each, rdf.EQUIVALENT)}
        named = set(filter(rdf.is_named, linked))
        return bool(named and named <= iris and synonyms.intersection(self._declarations.used_classes))

    def _instance_path(self, classes: Classes) -> str:
        steps = [as_sparql(link) for link in rdf.PARENT_LINKS if self._ontology.uses(link)]
        if self._ontology.uses(rdf.NARROWER) and as_sparql(rdf.BROADER) not in steps:
            steps.append(f"^{as_sparql(rdf.NARROWER)}")
        if self._needs_equivalents(classes):
            steps += [as_sparql(rdf.EQUIVALENT), f"^{as_sparql(rdf.EQUIVALENT)}"]
        start = as_sparql(self.type_link) if self.is_wikidata else "a"
        if len(steps) > 1:
            return f"{start}/({'|'.join(steps)})*"
        return f"{start}/{steps[0]}*" if steps else start


def read_schema(graph: Graph, hierarchy: Hierarchy | None = None) -> Schema:
    """Read a graph's classes and properties. Classes get the names of `hierarchy`, if one is given."""
    return Schema(graph, hierarchy)


def _distinct_words(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(unique_everseen((without_qualifier(each) for each in names if each), key=str.casefold))


def _name_in(iri: str) -> str | None:
    """Read `New_York` or `newYork` as a name. `McDonald` is left whole."""
    if is_opaque(iri):
        return None
    name = unquote(local_name(iri))
    return spelled_out(iri) if name[0].islower() else name.replace("_", " ")
