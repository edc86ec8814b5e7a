"""An entity table from a graph's labels and alternative labels."""

from more_itertools import unique_everseen

from answertype.graph import vocabulary as terms
from answertype.graph.access import Graph
from answertype.graph.declarations import Declarations
from answertype.graph.lookups import ENGLISH, as_triple, values
from answertype.graph.terms import QueryError
from answertype.ontology import rdf
from answertype.ontology.rdf import Ontology, Triple
from answertype.questions.record import Record

_PAGE_ROWS = 200_000
_SCHEMA_TYPES = (*rdf.CLASS_TYPES, *terms.PROPERTY_TYPES, f"{rdf.OWL}Ontology", f"{rdf.RDFS}Datatype")


def read_aliases(graph: Graph) -> list[Record]:
    """Return `id`, `label` and `aliases` for each entity with an English or untagged name, but no class or property."""
    links = (*Declarations(graph).name_links, terms.ALIAS)
    triples = _read_names(graph, links)
    names = Ontology(triples)
    rows: list[Record] = []
    for entity in sorted({triple.subject for triple in triples}):
        if found := list(unique_everseen(names.texts(entity, *links), key=str.casefold)):
            rows.append({"id": entity.removeprefix(terms.WD), "label": found[0], "aliases": found[1:]})
    return rows


def _read_names(graph: Graph, links: tuple[str, ...]) -> list[Triple]:
    """Read pages until there are as many rows as were counted, since an endpoint may shorten a page silently."""
    names = f"""SELECT DISTINCT ?s ?p ?o WHERE {{
        {values("p", links)} ?s ?p ?o
        FILTER(isIRI(?s) && isLiteral(?o) && {ENGLISH} && !STRSTARTS(STR(?s), "{terms.WD}P"))
        MINUS {{ {values("type", _SCHEMA_TYPES)} ?s a ?type }}
    }}"""
    total = int(graph.query(f"SELECT (COUNT(*) AS ?rows) WHERE {{ {{ {names} }} }} LIMIT 1").rows[0]["rows"].value)
    # Virtuoso can page past its sorting limit only if the ORDER BY is in a subquery.
    ordered = f"SELECT ?s ?p ?o WHERE {{ {{ {names} ORDER BY ?s ?p STR(?o) LANG(?o) }} }}"
    rows: dict[tuple[object, ...], Triple] = {}
    while (offset := len(rows)) < total:
        page = graph.query(f"{ordered} LIMIT {_PAGE_ROWS} OFFSET {offset}", partial=True).rows
        rows |= {(row["s"], row["p"], row["o"]): as_triple(row) for row in page}
        if len(rows) == offset:
            raise QueryError(f"{graph.name}: only {offset:,} of {total:,} names could be read; use a dump of the graph")
    return list(rows.values())
