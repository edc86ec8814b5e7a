"""Preparing a query: add the prefixes that it assumes, and refuse it if it writes or reaches another host.

Endpoints accept more than standard SPARQL, so the query is tokenised and not parsed. Where engines split the same
text into different tokens, every reading is checked.
"""

import re
from collections.abc import Callable, Iterator, Mapping

from answertype.graph.sources.prefixes import COMMON_PREFIXES
from answertype.graph.terms import QueryError, iri

_LABEL_SERVICE = "SERVICE <http://wikiba.se/ontology#label>"

_GAP = r"(?:\s|\#[^\r\n]*+)*+"
_IRI = r'<[^\x00-\x20<>"{}|^`]*+>'
_LETTER = r"\w\u00b7\u0300-\u036f\u203f\u2040"
_PREFIX = rf"(?:[^\W\d](?:\.*+[{_LETTER}-])*+)?"
_LOCAL = rf"(?:[{_LETTER}:%]|\\[^\w\s\"])(?:\.*+(?:[{_LETTER}:%-]|\\[^\w\s\"]))*+"
_TOKEN = re.compile(
    rf"""(?P<comment>\#[^\r\n]*+)
    | (?P<string>'''(?:\\.|(?!''')[^\\])*+''' | \"\"\"(?:\\.|(?!\"\"\")[^\\])*+\"\"\"
        | '(?:\\.|[^'\\])*+' | "(?:\\.|[^"\\])*+")
    | (?P<iri>{_IRI})
    | (?P<variable>[?$][{_LETTER}]++)
    | (?P<language>@[A-Za-z]++(?:-[A-Za-z0-9]++)*+)
    | (?P<name>(?P<prefix>{_PREFIX}):(?:{_LOCAL})?)
    | (?P<word>[^\W\d]\w*+)
    | \S""",
    re.VERBOSE | re.DOTALL,
)
_DECLARATION = rf"PREFIX{_GAP}({_PREFIX}):{_GAP}{_IRI}"
_PROLOGUE = re.compile(rf"(?:{_GAP}(?:{_DECLARATION}|BASE{_GAP}{_IRI}))*+{_GAP}", re.IGNORECASE)
_LABEL_CLAUSE = re.compile(
    r"SERVICE\s+(?:SILENT\s+)?(?:wikibase:label|<http://wikiba\.se/ontology#label>)\s*(?P<body>\{[^{}]*\})",
    re.IGNORECASE,
)
_UPDATE = re.compile("insert|delete|load|clear|drop|create|copy|move|add|define", re.IGNORECASE)
_DATASET = re.compile(rf"FROM{_GAP}(?:NAMED{_GAP})?({_IRI})", re.IGNORECASE)
# A parser without a tokeniser reads `SERVICEex:a {` and `ex:a.b.SERVICE <a> {` as a keyword and its argument.
_JOINED_SERVICE = re.compile(
    rf"[^:]*service[^:]*:(?:{_LOCAL})?{_GAP}\{{"
    rf"|[^\s<#]*\.service{_GAP}(?:silent{_GAP})?(?:{_IRI}|[?$][{_LETTER}]++|{_PREFIX}:(?:{_LOCAL})?){_GAP}\{{",
    re.IGNORECASE,
)
# Virtuoso lets a query call its SQL procedures, some of which write or fetch.
_PROCEDURE = re.compile(rf"<?(?:sql|bif):(?!contains|st_|date)[\w.]*>?{_GAP}\(", re.IGNORECASE)
_CODE_POINT = re.compile(r"\\u+([0-9A-Fa-f]{4})|\\U(000[0-9A-Fa-f]{5}|0010[0-9A-Fa-f]{4})")
_HIERARCHICAL_IRI = re.compile(r"<[A-Za-z][A-Za-z0-9]*://")


def prepare_query(
    query: str,
    prefixes: Mapping[str, str],
    *,
    allows_dataset: Callable[[str], bool] | None = None,
    has_label_service: bool = False,
) -> str:
    """Give the text to run, or raise `QueryError`.

    Args:
        query: A SELECT or ASK query.
        prefixes: The graph's own prefixes, which take precedence over the common ones.
        allows_dataset: Whether FROM may name an IRI. None for an engine that ignores FROM.
        has_label_service: Whether the engine implements `wikibase:label`. Any other would call wikiba.se.
    """
    query = _rewrite_label_service(query.lstrip("\ufeff"), keep=has_label_service)
    query = _missing_declarations(query, {**COMMON_PREFIXES, **prefixes}) + query
    if not re.match("SELECT|ASK", query[_prologue_end(query) :], re.IGNORECASE):
        raise QueryError("only SELECT and ASK queries are run, and this is neither")
    if re.search(r"[\x00\ud800-\udfff]", query):
        raise QueryError("the query holds a character that is not valid text")
    for text in {query, _CODE_POINT.sub(lambda match: chr(int(match[1] or match[2], 16)), query)}:
        for token in _tokens_of_every_reading(text):
            if not (has_label_service and text.startswith(_LABEL_SERVICE, token.start())):
                _check_read_only(token)
            if allows_dataset:
                _check_dataset(token, allows_dataset)
    return query


def final_limit(query: str) -> int | None:
    """Give the LIMIT of the outermost SELECT, if it has one."""
    code = " ".join(token[0] for token in _TOKEN.finditer(query) if not token["comment"])
    match = re.search(r"\bLIMIT ([\d ]+)(OFFSET [\d ]+)?\Z", code, re.IGNORECASE)
    return int(match[1].replace(" ", "")) if match else None


def tokens_after_prologue(query: str) -> list[re.Match[str]]:
    """Give the tokens from SELECT or ASK on, without comments. Each digit of a number is a token."""
    return [token for token in _TOKEN.finditer(query, _prologue_end(query)) if not token["comment"]]


def _prologue_end(query: str) -> int:
    return match.end() if (match := _PROLOGUE.match(query)) else 0


def _rewrite_label_service(query: str, *, keep: bool) -> str:
    """Drop Wikidata's label clause, or name the service in full so that no PREFIX can redirect it."""
    if _LABEL_CLAUSE.search(query):
        for token in reversed(list(_TOKEN.finditer(query))):
            if token["word"] and (clause := _LABEL_CLAUSE.match(query, token.start())):
                replacement = f"{_LABEL_SERVICE} {clause['body']}" if keep else "{}"
                query = query[: clause.start()] + replacement + query[clause.end() :]
    return query


def _missing_declarations(query: str, known: Mapping[str, str]) -> str:
    """Declare the known prefixes that are used, on one line so that errors keep their line numbers."""
    end = _prologue_end(query)
    declared = {token["prefix"] for token in _TOKEN.finditer(query, 0, end)}
    used = {token["prefix"] for token in _TOKEN.finditer(query, end)}
    return "".join(f"PREFIX {name}: {iri(known[name])} " for name in sorted((used - declared) & known.keys()))


def _tokens_of_every_reading(text: str) -> Iterator[re.Match[str]]:
    starts, seen = [0], set()
    while starts:
        for token in _TOKEN.finditer(text, starts.pop()):
            if token.start() in seen:
                break
            seen.add(token.start())
            yield token
            if token["iri"] and re.search("[#']", token[0]) and not _HIERARCHICAL_IRI.match(token[0]):
                starts.append(token.start() + 1)  # `<` may be less-than, followed by a comment or a string.
            elif token["comment"]:
                starts.append(text.find("\n", token.end()) + 1)  # A carriage return may not end the comment.


def _check_read_only(token: re.Match[str]) -> None:
    word, text = (token["word"] or "").lower(), token.string
    if update := _UPDATE.search(word):
        raise QueryError(f"the graph is read only, so a query with {update[0].upper()} is not run")
    in_name = token["name"] and "service" in token[0].lower() and _JOINED_SERVICE.match(text, token.start())
    if "service" in word or in_name:
        raise QueryError("a query with SERVICE is not run, since it would reach another host")
    if (token["name"] or token["iri"]) and _PROCEDURE.match(text, token.start()):
        raise QueryError(f"the graph is read only, so a query that calls the procedure {token[0]} is not run")


def _check_dataset(token: re.Match[str], allows_dataset: Callable[[str], bool]) -> None:
    text, start = token.string, token.start()
    # Outside braces, `FROMex:a` can be a keyword and its argument.
    joined = "from" in (token["prefix"] or "").lower() and start > _prologue_end(text) and not _in_braces(token)
    if joined or "from" in (token["word"] or "").lower():
        clause = _DATASET.match(text, start)
        if not (clause and allows_dataset(clause[1][1:-1])):
            raise QueryError(
                "the endpoint might fetch the graph that FROM names; write its IRI in full,"
                " and allow it by adding ?default-graph-uri=IRI to the endpoint's URL"
            )


def _in_braces(token: re.Match[str]) -> bool:
    before = [each[0] for each in _TOKEN.finditer(token.string, 0, token.start())]
    return before.count("{") > before.count("}")
