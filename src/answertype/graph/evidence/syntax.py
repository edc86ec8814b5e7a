"""Read what a SPARQL query's text says about its answer, without running it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from more_itertools import chunked
from pyparsing import ParseBaseException
from rdflib import RDF, URIRef, Variable
from rdflib.plugins.sparql.algebra import traverse
from rdflib.plugins.sparql.operators import simplify
from rdflib.plugins.sparql.parser import parseQuery
from rdflib.plugins.sparql.parserutils import CompValue

from answertype.graph.sources.prefixes import COMMON_PREFIXES
from answertype.graph.vocabulary import INSTANCE_OF, LiteralKind, datatype_kind

_TYPE_LINKS = (str(RDF.type), INSTANCE_OF)

# The grammar's names, in lower case and without `Builtin_`, `Aggregate_` or `Expression`.
_OPERATORS: dict[LiteralKind, str] = {
    "number": "count sum avg additive multiplicative unaryminus unaryplus abs ceil floor round rand strlen "
    "year month day hours minutes seconds",
    "boolean": "relational conditionaland conditionalor unarynot exists notexists bound regex contains strstarts "
    "strends langmatches sameterm isiri isuri isblank isliteral isnumeric",
    "string": "groupconcat concat str substr ucase lcase replace strbefore strafter strlang lang",
    "date": "now",
}
_KINDS = {name: kind for kind, names in _OPERATORS.items() for name in names.split()}

_PROLOGUE = r"(?:\s|#.*|(?:PREFIX\s*[^\s:]*:|BASE)\s*<[^>]*>)*+"
_ASK_OR_COUNT = re.compile(_PROLOGUE + r"(?:(ASK)\b|SELECT\s*(?:DISTINCT)?[\s(]*(?:COUNT|SUM|AVG)\s*\()", re.IGNORECASE)


class Link(NamedTuple):
    """A property that the answer is the object of, or else the subject of."""

    property: str
    is_object: bool


@dataclass(frozen=True)
class Outline:
    """The answer's column, and the `kind` of its expression or the patterns that its variable stands in."""

    column: str | None = None
    kind: LiteralKind | None = None
    classes: tuple[str, ...] = ()
    links: tuple[Link, ...] = ()


def outline_query(sparql: str, prefixes: Mapping[str, str]) -> Outline:
    """Outline a SELECT or ASK query. The outline of any other text is empty."""
    try:
        query = _parse(sparql, prefixes)
    except (ParseBaseException, RecursionError, ValueError):
        # Invalid queries still show this much, as does Virtuoso's `SELECT COUNT(?x)` without `AS`.
        opening = _ASK_OR_COUNT.match(sparql)
        return Outline(kind=None if opening is None else "boolean" if opening[1] else "number")
    if query.name != "SelectQuery":
        return Outline(kind="boolean" if query.name == "AskQuery" else None)

    nodes = list(_nodes(query))
    blocks = [block for node in nodes if node.name == "TriplesBlock" for block in node.triples]
    triples = [triple for block in blocks for triple in chunked(block, 3)]
    definitions = {node.evar or node.var: node.expr for node in nodes if node.name == "Bind" or node.evar}
    columns = [each.var or each.evar for each in query.projection or ()]
    columns = columns or [term for triple in triples for term in triple if isinstance(term, Variable)]
    if not columns:
        return Outline()
    column = _answer_column(query, columns, definitions)
    source = _source(column, definitions)
    if not isinstance(source, Variable):
        return Outline(str(column), _kind(source))
    return Outline(str(column), None, *_patterns(source, triples))


def _parse(sparql: str, prefixes: Mapping[str, str]) -> Any:
    """Give the syntax tree, with full IRIs. rdflib's algebra would forget one of two prefixes for a namespace."""
    prologue, query = parseQuery(sparql)
    declared = {each.prefix or "": str(each.iri) for each in prologue if each.name == "PrefixDecl"}
    namespaces = {**COMMON_PREFIXES, **prefixes, **declared}

    def expand(node: Any) -> Any:
        if _name(node) == "pname":
            prefix = node.prefix or ""
            return URIRef(namespaces.get(prefix, f"{prefix}:") + (node.localname or "").replace("\\", ""))
        return simplify(node) if _name(node).endswith("Expression") else None

    return traverse(query, visitPost=expand)


def _name(node: Any) -> str:
    return node.name if isinstance(node, CompValue) else ""


def _nodes(tree: Any) -> Iterator[Any]:
    """Walk a tree, except for the patterns that an answer need not match."""
    if isinstance(tree, list):
        for child in tree:
            yield from _nodes(child)
    elif isinstance(tree, CompValue) and tree.name not in ("MinusGraphPattern", "Filter", "Builtin_NOTEXISTS"):
        yield tree
        yield from _nodes(list(tree.values()))


def _answer_column(query: Any, columns: list[Variable], definitions: Mapping[Variable, Any]) -> Variable:
    """Choose the first aggregate, unless it only ranks or filters the groups. Otherwise choose the first column."""
    if query.having or (query.orderby and query.limitoffset):
        return columns[0]
    aggregates = (
        column
        for column in columns
        if any(node.name.startswith("Aggregate_") for node in _nodes(definitions.get(column)))
    )
    return next(aggregates, columns[0])


def _source(expression: Any, definitions: Mapping[Variable, Any]) -> Any:
    """Follow aliases, and the functions that return one of their arguments."""
    if isinstance(expression, Variable) and expression in definitions:
        others = {name: defined for name, defined in definitions.items() if name != expression}
        return _source(definitions[expression], others)
    match _name(expression):
        case "Aggregate_Min" | "Aggregate_Max" | "Aggregate_Sample":
            return _source(expression.vars, definitions)
        case "Builtin_IF":
            return _source(expression.arg2, definitions)
        case "Builtin_COALESCE" if isinstance(expression.arg, list):
            return _source(expression.arg[0], definitions)
    return expression


def _kind(expression: Any) -> LiteralKind | None:
    if _name(expression) == "Function":  # A cast.
        return datatype_kind(str(expression.iri))
    return _KINDS.get(re.sub("^Builtin_|^Aggregate_|Expression$", "", _name(expression)).lower())


def _patterns(variable: Variable, triples: list[list[Any]]) -> tuple[tuple[str, ...], tuple[Link, ...]]:
    """Give the classes in a variable's type patterns, and its other links with those that lead to it first."""
    classes, links = [], []
    for subject, path, target in triples:
        if subject == variable and (link := _end_of(path, is_object=False)):
            if link.is_object or link.property not in _TYPE_LINKS:
                links.append(link)
            elif isinstance(target, URIRef):
                classes.append(str(target))
        if target == variable and (link := _end_of(path, is_object=True)):
            links.append(link)
    return tuple(classes), tuple(sorted(dict.fromkeys(links), key=lambda link: not link.is_object))


def _end_of(path: Any, *, is_object: bool) -> Link | None:
    """Give the step of a property path that touches its subject or its object. Of alternatives the first counts."""
    match _name(path):
        case "PathAlternative":
            return _end_of(path.part[0], is_object=is_object)
        case "PathSequence":
            return _end_of(path.part[-1 if is_object else 0], is_object=is_object)
        case "PathElt":
            return _end_of(path.part, is_object=is_object)
        case "PathEltOrInverse":
            return _end_of(path.part, is_object=not is_object)
    return Link(str(path), is_object) if isinstance(path, URIRef) else None
