"""Label the values of an `answers` column."""

import json
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from typing import Any

from more_itertools import map_reduce

from answertype.errors import InputError
from answertype.graph.access import Graph
from answertype.graph.evidence.voting import Label, NoLabelError, sample, vote
from answertype.graph.schema import Schema
from answertype.graph.sources.prefixes import COMMON_PREFIXES
from answertype.graph.terms import Term
from answertype.ontology.rdf import XSD
from answertype.questions.record import parse_list

_MONTHS = (
    "jan(uary)? feb(ruary)? mar(ch)? apr(il)? may june? july? aug(ust)? sep(t|tember)? oct(ober)? (nov|dec)(ember)?"
)
_MONTH = rf"({'|'.join(_MONTHS.split())})\.?"
_DAY = r"\d\d?(st|nd|rd|th)?"
_TIME = r"\d\d?:\d\d(:\d\d(\.\d+)?)?( ?[ap]m)?"
_ZONE = r"(z|[+-]\d\d:\d\d)?"
_DATES = (
    rf"([+-]?\d{{4}}[-/]\d\d?[-/]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{{4}}|\d\d?/\d\d?/\d\d)([t ]{_TIME})?{_ZONE}",
    r"\d{4}-(0[1-9]|1[0-2])",
    rf"({_DAY} (of )?)?{_MONTH},? \d{{4}}|{_MONTH} {_DAY}(,? \d{{4}})?|{_DAY} (of )?{_MONTH}",
    _TIME + _ZONE,
)
_LEXICAL_FORMS = {
    "boolean": re.compile("true|false|yes|no", re.IGNORECASE),
    "double": re.compile(r"[+-]?((\d{1,3}(,\d{3})+|\d+)(\.\d*)?|\.\d+)(e[+-]?\d+)?", re.IGNORECASE),
    "date": re.compile("|".join(_DATES), re.IGNORECASE),
}
_IRI = re.compile(r"<?((?:https?://|urn:)[^\s<>]+)>?")


def label_answers(cell: Any, graph: Graph, schema: Schema) -> Label:
    """Label a value, a list, a spreadsheet cell with several answers, or SPARQL results in JSON."""
    values = sample(_values(_split(cell) if isinstance(cell, str) else cell))
    if not values:
        raise NoLabelError("the answers are empty")
    answers = _read(values, graph, schema)
    if isinstance(cell, str) and "," in cell and answers == [[Term("literal", cell.strip())]]:
        # Commas separate answers only if the whole cell is not one, as "1,200" and "Austin, Texas" may be.
        answers = _read(sample(_values(cell.split(","))), graph, schema) or answers
    return vote(answers, schema)


def _split(cell: str) -> Any:
    with suppress(ValueError, RecursionError):
        return json.loads(cell)
    try:
        return parse_list(cell, "answers", separators="|;\n")
    except InputError as error:
        raise NoLabelError("the answers cannot be read", str(error)) from error


def _values(value: Any) -> Iterator[Term | str]:
    """Yield the terms that JSON spells out, and the text of any other value."""
    match value:
        case list() | tuple():
            for each in value:
                yield from _values(each)
        case {"boolean": bool(answer)}:
            yield str(answer)
        case {"results": {"bindings": list(bindings)}}:
            yield from _values(_first_column(bindings, value.get("head")))
        case {"type": str(kind), "value": str(text)}:
            yield _bound_term(kind, text, value.get("datatype"))
        case {"value": answer} | {"string": answer}:
            yield from _values(answer)
        case dict():
            raise NoLabelError("the answers cannot be read", f"an object with the fields {', '.join(value)}")
        case _ if value is not None and value == value and str(value).strip():  # An empty cell may be NaN.
            yield str(value).strip()


def _bound_term(kind: str, text: str, datatype: Any) -> Term:
    if kind in ("uri", "bnode"):
        return Term("iri" if kind == "uri" else "blank", text)
    if isinstance(datatype, str) and datatype != f"{XSD}string":
        return Term("literal", text, datatype)
    return _literal(text) or Term("literal", text)


def _first_column(bindings: list[Any], head: Any) -> list[Any]:
    rows = [row for row in bindings if isinstance(row, dict)]
    declared = head.get("vars") if isinstance(head, dict) else None
    bound = [name for row in rows for name, term in row.items() if term]
    # Some QALD files declare other variables than they bind.
    column = next((name for name in [*(declared or ()), *bound] if name in bound), None)
    return [row.get(column) for row in rows]


def _read(values: Collection[Term | str], graph: Graph, schema: Schema) -> list[list[Term]]:
    """Give each value's possible readings. Text is a literal or an IRI by its form, else a name, else a string."""
    prefixes = {**COMMON_PREFIXES, **graph.prefixes}
    terms = {value: value if isinstance(value, Term) else _literal(value) or _iri(value, prefixes) for value in values}
    named = _entities_named([str(value) for value, term in terms.items() if term is None], graph, schema)
    return [
        [term] if term else named.get(str(value).lower(), [Term("literal", str(value))])
        for value, term in terms.items()
    ]


def _literal(text: str) -> Term | None:
    fitting = (datatype for datatype, form in _LEXICAL_FORMS.items() if form.fullmatch(text))
    return next((Term("literal", text, XSD + datatype) for datatype in fitting), None)


def _iri(text: str, prefixes: Mapping[str, str]) -> Term | None:
    if written := _IRI.fullmatch(text):
        return Term("iri", written[1])
    prefixed = re.fullmatch(r"([\w.-]*):(\S+)", text)
    return Term("iri", prefixes[prefixed[1]] + prefixed[2]) if prefixed and prefixed[1] in prefixes else None


def _entities_named(names: list[str], graph: Graph, schema: Schema) -> dict[str, list[Term]]:
    """Find the typed entities that have each name, in lower case. A few exact spellings spare the graph a scan."""
    if not names:
        return {}
    spellings = sorted({spell(name) for name in names for spell in (str, str.lower, str.title, str.capitalize)})
    literals = [Term("literal", text, language=language) for text in spellings for language in (None, "en", "mul")]
    path = "|".join(Term("iri", link).sparql() for link in schema.name_links)
    values = " ".join(term.sparql() for term in literals)
    query = f"SELECT DISTINCT ?name ?entity {{ VALUES ?name {{ {values} }} ?entity {path} ?name }}"
    found = [row for row in graph.query(query).rows if row["entity"].kind == "iri"]
    entities = schema.describe(row["entity"].value for row in found)
    typed = [row for row in found if entities[row["entity"].value].classes]
    return dict(map_reduce(typed, lambda row: row["name"].value.lower(), lambda row: row["entity"]))
