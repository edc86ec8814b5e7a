"""Wikidata's classes by QID: those of an item, their labels, and their subclass links."""

from collections.abc import Iterable

from more_itertools import map_reduce

from answertype.errors import InputError
from answertype.graph.access import Graph
from answertype.graph.lookups import any_of, exists, look_up, sample
from answertype.graph.vocabulary import INSTANCE_OF, WD, WIKIDATA_SUBCLASS
from answertype.ontology.names import local_name
from answertype.ontology.rdf import LABELS, Ontology

MAX_SUBCLASSES = 50_000

_CHILDREN_PER_CLASS = 200  # Some have a million, such as "protein".


def check_wikidata(graph: Graph) -> None:
    if not exists(graph, f"?s <{WIKIDATA_SUBCLASS}> ?o"):
        raise InputError(f"{graph.name}: the graph has no subclass links (wdt:P279); name Wikidata, or a part of it")


def classes_of(graph: Graph, items: Iterable[str]) -> dict[str, list[str]]:
    """Return each item's own classes (P31), if it has any."""
    return _linked(graph, items, INSTANCE_OF)


def labels_of(graph: Graph, items: Iterable[str]) -> dict[str, str]:
    items = list(items)
    found = Ontology(look_up(graph, (WD + each for each in items), any_of(LABELS)))
    return {each: labels[0] for each in items if (labels := found.labels(WD + each))}


def subclass_links(graph: Graph, classes: Iterable[str]) -> dict[str, list[str]]:
    """Return the parents (P279) of the classes, and of all their ancestors."""
    parents: dict[str, list[str]] = {}
    level = set(classes)
    while level:
        found = _linked(graph, level, WIKIDATA_SUBCLASS)
        parents |= {each: found.get(each, []) for each in sorted(level)}
        level = set().union(*found.values()).difference(parents)
    return {each: above for each, above in parents.items() if above}


def subclasses(graph: Graph, classes: Iterable[str], limit: int = MAX_SUBCLASSES) -> list[str]:
    """Return up to `limit` descendants of the classes, the nearest first."""
    level = sorted(set(classes))
    seen, found = set(level), list[str]()
    while level and len(found) < limit:
        keys = [WD + each for each in level]
        rows = sample(graph, keys, lambda parent: f"?s <{WIKIDATA_SUBCLASS}> {parent}", _CHILDREN_PER_CLASS)
        children = {row["s"].value for each in rows.values() for row in each}
        # The oldest items have the shortest QIDs, and are the best known.
        level = sorted(set(_qids(children)) - seen, key=lambda qid: (len(qid), qid))[: limit - len(found)]
        seen.update(level)
        found += level
    return found


def _linked(graph: Graph, items: Iterable[str], link: str) -> dict[str, list[str]]:
    triples = look_up(graph, (WD + each for each in items), f"?s <{link}> ?o BIND(<{link}> AS ?p)")
    objects = map_reduce(triples, lambda triple: local_name(triple[0]), lambda triple: triple[2])
    return {item: found for item, iris in objects.items() if (found := sorted(_qids(iris)))}


def _qids(iris: Iterable[str]) -> set[str]:
    """Skip what is no item, such as an unknown value."""
    return {local_name(each) for each in iris if each.startswith(f"{WD}Q")}
