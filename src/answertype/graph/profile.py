"""A bounded, deterministic sample of a graph's facts, from which questions are generated."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import astuple, dataclass
from itertools import islice
from typing import NamedTuple, TypeVar

from more_itertools import interleave_longest, map_reduce

from answertype.graph.access import Graph
from answertype.graph.lookups import ENGLISH, Row, iris_in, sample, try_select
from answertype.graph.schema import Entity, Schema
from answertype.graph.terms import Term, iri
from answertype.ontology import rdf
from answertype.ontology.names import KNOWN_PREFIXES
from answertype.storage.digests import digest, draw

MAX_FACTS = 60_000
FACTS_PER_PROPERTY = 200
INSTANCES_PER_CLASS = 30

# The shares of the budget. Neighbours get what is left.
_MAX_PROPERTY_FACTS = 20_000
_MAX_INSTANCE_FACTS = 25_000
_MAX_PROPERTIES = 2_000
_MAX_INSTANCES = 3_000
_MAX_NEIGHBOURS = 2_000
_CANDIDATES = 3  # How many times more rows are fetched than kept, so that there is a choice.
_SCANNED = 30_000  # Facts of a property that are searched for distinct objects.
_OUTGOING, _INCOMING = 30, 5
_MAX_LITERAL_CHARACTERS = 200

_FREQUENT_BOOKKEEPING = (rdf.TYPE, f"{rdf.OWL}sameAs", f"{KNOWN_PREFIXES['dbo']}wikiPageWikiLink")

T = TypeVar("T")


class Fact(NamedTuple):
    """A triple whose subject is an IRI, and whose object is an IRI or a literal."""

    subject: str
    property: str
    object: Term


@dataclass(frozen=True)
class Profile:
    """Sampled facts. `entities` has every IRI in them, and the sampled instances that have no facts."""

    schema: Schema
    entities: dict[str, Entity]
    facts: list[Fact]
    fingerprint: str


def profile_graph(graph: Graph, schema: Schema) -> Profile:
    """Sample facts of each property, instances of each class with their facts, and facts of their neighbours."""
    sampler = _Sampler(graph, schema)
    instances = sampler.instances()
    around = sampler.outgoing(instances), sampler.incoming(instances)
    instance_facts = list(islice(interleave_longest(*around), _MAX_INSTANCE_FACTS))
    facts = dict.fromkeys((*instance_facts, *sampler.property_facts()))
    expanded = set(instances)
    neighbours = [each for each in _iris(facts) if each not in expanded]
    facts |= dict.fromkeys(sampler.outgoing(neighbours[:_MAX_NEIGHBOURS]))
    kept = sorted(islice(facts, MAX_FACTS), key=repr)
    entities = schema.describe(sorted({*instances, *_iris(kept)}))
    hierarchy = schema.hierarchy
    described = [hierarchy.parents, hierarchy.to_dict(), schema.class_iris, schema.class_names, schema.instance_path]
    properties = list(map(astuple, schema.properties.values()))
    return Profile(schema, entities, kept, digest(described, properties, list(map(repr, entities.values())), kept))


class _Sampler:
    """Each method returns its sample in round-robin order, so that any prefix of it is evenly spread."""

    def __init__(self, graph: Graph, schema: Schema) -> None:
        self._graph, self._schema = graph, schema
        # Statements about the ontology, or a deprecated term, are not facts.
        # On Wikidata a class, such as a genre, is also an entity.
        self._terms = set() if schema.is_wikidata else {*schema.graph_classes, *schema.properties}
        self._terms.update(iris_in(try_select(graph, "?s", f"?s a <{rdf.OWL}Ontology>")[0], "s"))
        self._terms.update(iris_in(try_select(graph, "?s", f"?s <{rdf.OWL}deprecated> true")[0], "s"))
        wanted = f"?p NOT IN ({', '.join(map(iri, _FREQUENT_BOOKKEEPING))})"
        self._wanted = f'STRSTARTS(STR(?p), "{rdf.WDT}")' if schema.is_wikidata else wanted

    def instances(self) -> list[str]:
        classes, link = self._schema.graph_classes, iri(self._schema.type_link)
        found = sample(self._graph, classes, lambda each: f"?s {link} {each} FILTER(isIRI(?s))", INSTANCES_PER_CLASS)
        groups = (_shuffled({row["s"].value for row in found[each]} - self._terms) for each in _shuffled(found))
        return list(dict.fromkeys(interleave_longest(*groups)))[:_MAX_INSTANCES]

    def property_facts(self) -> list[Fact]:
        def pattern(link: str) -> str:
            return f"?s {link} ?o FILTER(isIRI(?s) && !isBlank(?o) && {ENGLISH})"

        def distinct_objects(link: str) -> str:
            some = f"SELECT (?s AS ?subject) ?o WHERE {{ {pattern(link)} }} LIMIT {_SCANNED}"
            return f"SELECT (MIN(?subject) AS ?s) ?o WHERE {{ {{ {some} }} }} GROUP BY ?o ORDER BY ?o LIMIT {limit}"

        # Where there are too many, prefer those with a declared domain, and then Wikidata's oldest.
        properties = self._schema.properties
        used = sample(self._graph, list(properties), lambda link: f"?s {link} ?o", 1)
        chosen = sorted(used, key=lambda each: (not properties[each].domains, len(each), each))[:_MAX_PROPERTIES]
        limit = _CANDIDATES * min(FACTS_PER_PROPERTY, 2 * _MAX_PROPERTY_FACTS // max(1, len(chosen)))
        found = sample(self._graph, chosen, pattern, limit)
        # Stores return a property's facts ordered by object, so the first rows may all have the same one.
        repetitive = [link for link, rows in found.items() if limit == len(rows) > _CANDIDATES * _count_objects(rows)]
        for link, rows in sample(self._graph, sorted(repetitive), distinct_objects, limit).items():
            found[link] += rows
        groups = (
            self._spread((Fact(row["s"].value, link, row["o"]) for row in found[link]), lambda fact: fact.object)
            for link in sorted(found)
        )
        evenly = interleave_longest(*(group[:FACTS_PER_PROPERTY] for group in groups))
        return list(islice(evenly, _MAX_PROPERTY_FACTS))

    def outgoing(self, entities: list[str]) -> Iterator[Fact]:
        def pattern(entity: str) -> str:
            return f"{entity} ?p ?o FILTER({self._wanted} && !isBlank(?o) && {ENGLISH})"

        found = sample(self._graph, entities, pattern, 2 * _CANDIDATES * _OUTGOING)
        groups = ([Fact(each, row["p"].value, row["o"]) for row in found.get(each, ())] for each in entities)
        return self._by_property(groups, _OUTGOING)

    def incoming(self, entities: list[str]) -> Iterator[Fact]:
        def pattern(entity: str) -> str:
            return f"?s ?p {entity} FILTER({self._wanted} && isIRI(?s))"

        found = sample(self._graph, entities, pattern, 2 * _CANDIDATES * _INCOMING)
        groups = (
            [Fact(row["s"].value, row["p"].value, Term("iri", each)) for row in found.get(each, ())]
            for each in entities
        )
        return self._by_property(groups, _INCOMING)

    def _by_property(self, groups: Iterable[list[Fact]], limit: int) -> Iterator[Fact]:
        return interleave_longest(*(self._spread(group, lambda fact: fact.property)[:limit] for group in groups))

    def _spread(self, facts: Iterable[Fact], key: Callable[[Fact], Hashable]) -> list[Fact]:
        """Order the usable facts so that every value of `key` comes once before any comes twice."""
        return list(interleave_longest(*map_reduce(_shuffled(set(filter(self._is_usable, facts))), key).values()))

    def _is_usable(self, fact: Fact) -> bool:
        is_short = fact.object.kind == "iri" or len(fact.object.value) <= _MAX_LITERAL_CHARACTERS
        is_fact = self._terms.isdisjoint((fact.subject, fact.object.value))
        return fact.property in self._schema.properties and is_fact and is_short


def _count_objects(rows: list[Row]) -> int:
    return len({row["o"] for row in rows})


def _shuffled(items: Iterable[T]) -> list[T]:
    """Return an order that is random, and the same in every process."""
    return sorted(items, key=draw)


def _iris(facts: Iterable[Fact]) -> list[str]:
    ends = ((fact.subject, fact.object.value) if fact.object.kind == "iri" else (fact.subject,) for fact in facts)
    return list(dict.fromkeys(each for pair in ends for each in pair))
