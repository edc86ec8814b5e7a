"""Fetch the triples that describe a graph's classes and properties, with queries that a large endpoint can answer."""

import logging
from collections import Counter
from collections.abc import Collection, Iterable
from functools import cached_property

from answertype.graph import vocabulary as terms
from answertype.graph.access import Graph
from answertype.graph.lookups import MAX_ROWS, Row, any_of, as_triple, exists, iris_in, look_up, try_select, values
from answertype.graph.terms import iri
from answertype.ontology import rdf
from answertype.ontology.names import local_name, spelled_out
from answertype.ontology.rdf import Ontology, Triple

logger = logging.getLogger(__name__)

_MAX_LEVELS = 30
_MAX_WIKIDATA_CLASSES = 10_000  # Of its millions. Any other class counts as its nearest ancestor among these.
_TEXTS = (*rdf.LABELS, terms.ALIAS, *terms.COMMENTS)
_PROPERTY_LINKS = (*terms.DOMAINS, *terms.RANGES, *terms.INVERSES, terms.SUBPROPERTY)
_WIKIDATA_CONSTRAINTS = """
    ?s <http://www.wikidata.org/prop/P2302> ?constraint .
    ?constraint <http://www.wikidata.org/prop/statement/P2302> ?p .
    ?constraint <http://www.wikidata.org/prop/qualifier/P2308> ?o ."""
_CONSTRAINT_LINKS = {terms.DOMAIN_CONSTRAINT: terms.DOMAINS[0], terms.RANGE_CONSTRAINT: terms.RANGES[0]}


class Declarations:
    """What a graph says about its terms. Wikidata's vocabulary is translated to RDFS on the way into `ontology`."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.ontology = Ontology()
        self.is_wikidata = any(
            exists(graph, f"?s <{link}> ?o") for link in (terms.INSTANCE_OF, terms.WIKIDATA_SUBCLASS)
        )
        self.type_link = terms.INSTANCE_OF if self.is_wikidata else rdf.TYPE
        self._climbed: set[str] = set()

    @cached_property
    def used_classes(self) -> list[str]:
        return self._used("o", f"?s <{self.type_link}> ?o")

    @cached_property
    def used_properties(self) -> list[str]:
        return self._used("p", "?s ?p ?o")

    @cached_property
    def name_links(self) -> tuple[str, ...]:
        """The properties that name an entity, best first: the standard ones, then such as `name` and `pumpName`."""
        if self.is_wikidata:
            return (*rdf.LABELS, *terms.NAMES)
        words = {"name", *(f"{spelled_out(each)} name" for each in self.used_classes)}
        own = (each for each in self.used_properties if spelled_out(each).removeprefix("has ") in words)
        return tuple(dict.fromkeys((*rdf.LABELS, *terms.NAMES, *sorted(own, key=lambda each: (len(each), each)))))

    def read_properties(self) -> list[str]:
        """Fetch the declared and the used properties, and return their IRIs."""
        if self.is_wikidata:
            return self._read_wikidata_properties()
        typed = self._declared("properties", f"{values('type', terms.PROPERTY_TYPES)} ?s a ?type")
        linked = self._declared("properties", f"{values('p', _PROPERTY_LINKS)} ?s ?p ?o")
        found = sorted(each for each in {*self.used_properties, *typed, *linked} if not terms.is_bookkeeping(each))
        self.ontology.add(look_up(self.graph, found, any_of((*_PROPERTY_LINKS, *_TEXTS))))
        inverses = (each for name in found for each in self.ontology.objects(name, *terms.INVERSES))
        return sorted({*found, *inverses})

    def read_classes(self, properties: Collection[str], wanted: Iterable[str]) -> None:
        """Fetch the classes that are declared, used, or in a domain or range, and any others that are `wanted`."""
        if not self.is_wikidata:
            self._read_expressions()
        cited = Counter(
            each
            for name in properties
            for node in self.ontology.objects(name, *terms.DOMAINS, *terms.RANGES)
            for each in self.ontology.alternatives(node)
            if not terms.datatype_kind(each)
        )
        if self.is_wikidata:
            found = [*self.used_classes, *(each for each, _ in cited.most_common())]
        else:
            found = [*self._declared_classes(), *self.used_classes, *cited]
            others = {*self._declared("datatypes", f"?s a <{rdf.RDFS}Datatype>"), *properties} - {*self.used_classes}
            found = [each for each in found if each not in others]
        limit = _MAX_WIKIDATA_CLASSES if self.is_wikidata else None
        found = [each for each in dict.fromkeys(found) if not terms.is_bookkeeping(each)][:limit]
        found = found or self._read_concepts()
        self.ontology.add(Triple(each, rdf.TYPE, rdf.CLASS_TYPES[0]) for each in found)
        self.climb([*found, *wanted], limit)
        known = self._climbed.union(*map(self.ontology.parents, self._climbed))
        self.ontology.add(look_up(self.graph, known, any_of(_TEXTS)))

    def climb(self, classes: Iterable[str], limit: int | None = None) -> None:
        """Fetch the ancestors and equivalents of classes, a level at a time, until about `limit` are known."""
        links = (terms.WIKIDATA_SUBCLASS,) if self.is_wikidata else (rdf.SUBCLASS, rdf.BROADER, rdf.EQUIVALENT)
        level = set(classes) - self._climbed
        for _ in range(_MAX_LEVELS):
            if not level:
                break
            self.ontology.add(look_up(self.graph, level, any_of(links)))
            self._climbed |= level
            above = {
                each for name in level for each in (*self.ontology.parents(name), *self.ontology.equivalents(name))
            }
            level = above - self._climbed
            if limit and len(self._climbed) >= limit:
                break

    def _declared_classes(self) -> list[str]:
        typed = self._declared("classes", f"{values('type', rdf.CLASS_TYPES)} ?s a ?type")
        # An endpoint may link far more classes than it declares, as DBpedia does YAGO's. Part of those is of no use.
        rows, complete = try_select(self.graph, "DISTINCT ?s", f"?s <{rdf.SUBCLASS}> ?o")
        return [*typed, *(iris_in(rows, "s") if complete or not typed else ())]

    def _read_concepts(self) -> list[str]:
        """SKOS concepts are the classes only of a graph that has no others. Elsewhere they are values."""
        links = self._select("concepts", "?s ?p ?o", f"{values('p', (rdf.BROADER, rdf.NARROWER))} ?s ?p ?o")
        self.ontology.add(map(as_triple, links))
        return [*self._declared("concepts", f"?s a <{rdf.CONCEPT}>"), *iris_in(links, "s"), *iris_in(links, "o")]

    def _read_expressions(self) -> None:
        """Fetch all class expressions in one query, since a blank node's label holds for one result only."""
        links = (rdf.SUBCLASS, rdf.EQUIVALENT, *terms.DOMAINS, *terms.RANGES)
        parts = [f"{values('p', links)} ?s ?p ?o FILTER(isBlank(?o))", f"{values('p', rdf.EXPRESSION_LINKS)} ?s ?p ?o"]
        rows = self._select("class expressions", "?s ?p ?o", " UNION ".join(f"{{ {part} }}" for part in parts))
        self.ontology.add(map(as_triple, rows))

    def _read_wikidata_properties(self) -> list[str]:
        """Wikidata describes the property `wdt:P19` on the entity `wd:P19`."""
        declared = self._declared("properties", f"?entity {iri(terms.WIKIBASE + 'directClaim')} ?s")
        found = sorted(
            each
            for each in {*self.used_properties, *declared}
            if each.startswith(rdf.WDT) and not terms.is_bookkeeping(each)
        )
        entities = [terms.WD + local_name(each) for each in found]
        for pattern in (any_of((*_PROPERTY_LINKS, *_TEXTS)), _WIKIDATA_CONSTRAINTS):
            self.ontology.add(
                Triple(
                    rdf.WDT + local_name(entity),
                    _CONSTRAINT_LINKS.get(link, link),
                    rdf.WDT + local_name(value) if link in terms.INVERSES else value,
                    language,
                )
                for entity, link, value, language in look_up(self.graph, entities, pattern)
            )
        return found

    def _declared(self, what: str, pattern: str) -> list[str]:
        return iris_in(self._select(what, "DISTINCT ?s", pattern), "s")

    def _select(self, what: str, projection: str, pattern: str) -> list[Row]:
        rows, complete = try_select(self.graph, projection, pattern)
        if not complete:
            logger.warning("%s: the list of %s was cut off; using %s of them", self.graph.name, what, f"{len(rows):,}")
        return rows

    def _used(self, variable: str, pattern: str) -> list[str]:
        """List a variable's values over the whole graph, or where that is too slow or too long, over a sample."""
        if not self.is_wikidata or self.graph.fingerprint:  # Wikidata's endpoint would only time out.
            rows, complete = try_select(self.graph, f"DISTINCT ?{variable}", pattern)
            if complete:
                return iris_in(rows, variable)
        some = f"{{ SELECT ?{variable} WHERE {{ {pattern} }} LIMIT {MAX_ROWS} }}"
        return iris_in(try_select(self.graph, f"DISTINCT ?{variable}", some)[0], variable)
