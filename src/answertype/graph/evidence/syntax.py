"""Read what a SPARQL query's text says about its answer, without running it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from more_itertools import chunked, collapse
from pyparsing import Located, ParseBaseException
from rdflib import RDF, Literal, URIRef, Variable
from rdflib.plugins.sparql.algebra import traverse
from rdflib.plugins.sparql.operators import simplify
from rdflib.plugins.sparql.parser import GraphTerm, parseQuery
from rdflib.plugins.sparql.parserutils import CompValue

from answertype.graph.sources.prefixes import COMMON_PREFIXES
from answertype.graph.sources.query_guard import tokens_after_prologue
from answertype.graph.terms import QueryError, Term, literal_term
from answertype.graph.vocabulary import INSTANCE_OF, LiteralKind, datatype_kind
from answertype.ontology.rdf import PARENT_LINKS

TYPE_LINKS = (str(RDF.type), INSTANCE_OF)
STRING_TESTS = ("REGEX", "CONTAINS", "STRSTARTS", "STRENDS")

_NEGATIONS = ("MinusGraphPattern", "Builtin_NOTEXISTS")
_LOCATED_TERM = Located(GraphTerm).parse_with_tabs()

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


class Pattern(NamedTuple):
    """A triple pattern. A variable is its name. Of a property path, `property` is the step that reaches the object."""

    subject: Term | str
    property: str | None
    object: Term | str

    def constants(self) -> list[Term]:
        """Give the entities and literals, but not the class of a type pattern."""
        ends = (self.subject,) if self.property in (*TYPE_LINKS, *PARENT_LINKS) else (self.subject, self.object)
        return [end for end in ends if isinstance(end, Term)]


class Written(NamedTuple):
    """An IRI or a literal, and where a query's text has it."""

    term: Term
    start: int
    end: int


class Constraint(NamedTuple):
    """A constant that a FILTER or VALUES compares with a variable.

    Attributes:
        operator: A relational operator, `VALUES`, or a string test such as `REGEX`.
        functions: Those of `STR`, `LCASE` and `UCASE` that the variable passes through, innermost first.
    """

    variable: str
    operator: str
    term: Term
    functions: tuple[str, ...] = ()


class Contents(NamedTuple):
    """A query's patterns outside filters, its constraints, every IRI and literal, and the prefixes in force."""

    patterns: list[Pattern]
    constraints: list[Constraint]
    written: list[Written]
    namespaces: dict[str, str]


def read_contents(sparql: str, prefixes: Mapping[str, str]) -> Contents:
    """Parse a query, or raise `QueryError`."""
    try:
        prologue, tree = parseQuery(sparql)
        namespaces = _namespaces(prologue, prefixes)
        tree = _expanded(tree, namespaces)
        patterns = [
            Pattern(_term(subject), link.property if (link := _end_of(path, is_object=True)) else None, _term(target))
            for subject, path, target in _triples(tree)
        ]
        return Contents(patterns, list(_constraints(tree.where)), list(_written_terms(sparql, namespaces)), namespaces)
    except (ParseBaseException, RecursionError, ValueError) as error:
        raise QueryError(f"the query is not standard SPARQL: {error}") from error


def _constraints(where: Any) -> Iterator[Constraint]:
    for node in _nodes(where, skipped=_NEGATIONS):
        if node.name == "InlineData" and len(node.var or ()) == 1:
            terms = map(_term, collapse(node.value or (), base_type=CompValue))
            yield from (Constraint(str(node.var[0]), "VALUES", term) for term in terms if isinstance(term, Term))
        elif node.name == "RelationalExpression":
            yield from _compared(node.expr, node.op, node.other)
            yield from _compared(node.other, node.op, node.expr)
        elif (function := node.name.removeprefix("Builtin_")) in STRING_TESTS:
            text, part, *_ = node.values()
            yield from _compared(text, function, part)


def _compared(expression: Any, operator: str, constant: Any) -> Iterator[Constraint]:
    functions: tuple[str, ...] = ()
    while (function := _name(expression).removeprefix("Builtin_")) in ("STR", "LCASE", "UCASE"):
        expression, functions = expression.arg, (function, *functions)
    if isinstance(expression, Variable) and isinstance(term := _term(constant), Term):
        yield Constraint(str(expression), operator, term, functions)


def _written_terms(sparql: str, namespaces: Mapping[str, str]) -> Iterator[Written]:
    """Parse each term again where it stands, since rdflib's tree has no positions."""
    end = 0
    for token in tokens_after_prologue(sparql):
        if token.start() >= end and (token["string"] or token["iri"] or token["name"] or token[0].isdigit()):
            _, (node,), length = _LOCATED_TERM.parse_string(sparql[token.start() :])
            end = token.start() + len(sparql[token.start() :][:length].rstrip())
            if isinstance(term := _term(_expanded(node, namespaces)), Term):
                yield Written(term, token.start(), end)


def _term(node: Any) -> Term | str:
    if _name(node) == "literal":
        return literal_term(str(node.string), node.datatype and str(node.datatype), node.lang)
    if isinstance(node, Literal):
        return literal_term(str(node), node.datatype and str(node.datatype), node.language)
    return Term("iri", str(node)) if isinstance(node, URIRef) else str(node)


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
    triples = _triples(query)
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
    return _expanded(query, _namespaces(prologue, prefixes))


def _namespaces(prologue: Any, prefixes: Mapping[str, str]) -> dict[str, str]:
    declared = {each.prefix or "": str(each.iri) for each in prologue if each.name == "PrefixDecl"}
    return {**COMMON_PREFIXES, **prefixes, **declared}


def _expanded(tree: Any, namespaces: Mapping[str, str]) -> Any:
    def expand(node: Any) -> Any:
        if _name(node) == "pname":
            prefix = node.prefix or ""
            return URIRef(namespaces.get(prefix, f"{prefix}:") + (node.localname or "").replace("\\", ""))
        return simplify(node) if _name(node).endswith("Expression") else None

    return traverse(tree, visitPost=expand)


def _triples(query: Any) -> list[list[Any]]:
    blocks = [block for node in _nodes(query) if node.name == "TriplesBlock" for block in node.triples]
    return [triple for block in blocks for triple in chunked(block, 3)]


def _name(node: Any) -> str:
    return node.name if isinstance(node, CompValue) else ""


def _nodes(tree: Any, skipped: tuple[str, ...] = (*_NEGATIONS, "Filter")) -> Iterator[Any]:
    """Walk a tree. By default, skip the patterns that an answer need not match."""
    if isinstance(tree, list):
        for child in tree:
            yield from _nodes(child, skipped)
    elif isinstance(tree, CompValue) and tree.name not in skipped:
        yield tree
        yield from _nodes(list(tree.values()), skipped)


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
            if link.is_object or link.property not in TYPE_LINKS:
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
