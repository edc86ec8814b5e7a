"""Label a query: by its results, or by its text and the schema."""

from collections.abc import Iterator
from contextlib import suppress

from answertype.graph.access import Graph, QueryError, Result
from answertype.graph.evidence.syntax import Link, Outline, outline_query
from answertype.graph.evidence.voting import Label, NoLabelError, deepest_first, label_terms, sample
from answertype.graph.schema import Property, Schema
from answertype.graph.terms import iri
from answertype.graph.vocabulary import LiteralKind, literal_kind

_VALUES_READ = 1000
# Stricter than for answers: the exceptions among a property's values may be just what the query asks for.
_TYPICAL_SHARE = 0.95


def label_results(sparql: str, graph: Graph, schema: Schema) -> Label:
    """Run a query, and label its answer column. The rows of a cut-off result serve as a sample."""
    return label_result(graph.query(sparql, partial=True), sparql, graph, schema)


def label_result(result: Result, sparql: str, graph: Graph, schema: Schema) -> Label:
    if result.boolean is not None:
        return Label.of_kind("boolean")
    if not any(result.rows):
        raise NoLabelError("the query gives no rows")

    # Parsing takes longer than most queries do, so it is left to several columns and to plain strings.
    outline = outline_query(sparql, graph.prefixes) if len(result.variables) > 1 else None
    column = outline.column if outline and outline.column in result.variables else result.variables[0]
    terms = {row[column] for row in result.rows if column in row}
    if not terms:
        raise NoLabelError("the query's answer column is empty", f"?{column}")
    if not any(term.kind == "literal" and literal_kind(term) == "string" for term in terms):
        return label_terms(terms, schema)
    return label_terms(terms, schema, _declared_kind(outline or outline_query(sparql, graph.prefixes), schema))


def label_query_text(sparql: str, graph: Graph, schema: Schema) -> Label:
    """Label a query by its form, its type patterns, or the properties that its answer has."""
    outline = outline_query(sparql, graph.prefixes)
    if kind := outline.kind or _declared_kind(outline, schema):
        return Label.of_kind(kind)
    if stated := deepest_first(filter(None, map(schema.class_of, outline.classes)), schema.hierarchy):
        return Label("resource", stated)
    declared = _declared_classes(outline, schema)
    if len(declared) != 1:
        for link in outline.links:
            with suppress(NoLabelError, QueryError):
                return _label_of_values(link, graph, schema)
    if not declared:
        raise NoLabelError("the query's text does not show the type")
    return Label("resource", declared)


def _properties(outline: Outline, schema: Schema) -> Iterator[tuple[Property, bool]]:
    return ((schema.properties[name], is_object) for name, is_object in outline.links if name in schema.properties)


def _declared_kind(outline: Outline, schema: Schema) -> LiteralKind | None:
    return next((each.kind for each, is_object in _properties(outline, schema) if is_object and each.kind), None)


def _declared_classes(outline: Outline, schema: Schema) -> tuple[str, ...]:
    """Give the classes that fit the most domains and ranges, each of which may be a union."""
    unions = [each.ranges if is_object else each.domains for each, is_object in _properties(outline, schema)]
    fits = {
        name: sum(any(above in union for above in schema.hierarchy.path(name)) for union in unions)
        for name in set().union(*unions)
    }
    most = max(fits.values(), default=0)
    return deepest_first((name for name in fits if fits[name] == most), schema.hierarchy)


def _label_of_values(link: Link, graph: Graph, schema: Schema) -> Label:
    """Label a sample of what a property connects in the graph, unless several classes share the property."""
    pattern = ("?other {} ?answer" if link.is_object else "?answer {} ?other").format(iri(link.property))
    rows = graph.query(f"SELECT DISTINCT ?answer {{ {pattern} }} LIMIT {_VALUES_READ}", partial=True).rows
    terms = sample(row["answer"] for row in rows)
    label = label_terms(terms, schema)
    if label.category == "resource":
        entities = schema.describe(term.value for term in terms if term.kind == "iri").values()
        fits = [label.types[0] in schema.hierarchy.with_ancestors(each.classes) for each in entities if each.classes]
        if sum(fits) < _TYPICAL_SHARE * len(fits):
            raise NoLabelError("several classes have the property")
    return label
