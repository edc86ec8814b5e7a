"""A SPARQL constraint for a predicted answer type."""

import re
from collections.abc import Mapping
from urllib.parse import quote

from answertype.answers.dbpedia import DBO, former_subclasses
from answertype.errors import InputError
from answertype.inference.prediction import Prediction
from answertype.settings import check_share

_XSD = "http://www.w3.org/2001/XMLSchema#"
_DATES = ", ".join(
    f"<{_XSD}{name}>" for name in ("date", "dateTime", "dateTimeStamp", "time", "gYear", "gYearMonth", "gMonthDay")
)
_TEXT_LIKE = f'(DATATYPE({{0}}) = <{_XSD}string> && REGEX({{0}}, "%s"))'  # Many graphs store values as plain strings.
_LITERAL_TESTS = {
    "date": f"DATATYPE({{0}}) IN ({_DATES}) || " + _TEXT_LIKE % "^-?[0-9][0-9][0-9][0-9](-[0-9]|$)",
    # DBpedia gives a measure the datatype of its unit.
    "number": 'isNumeric({0}) || STRSTARTS(STR(DATATYPE({0})), "http://dbpedia.org/datatype/") || '
    + _TEXT_LIKE % "^[+-]?[.]?[0-9][0-9.,]*([eE][+-]?[0-9]+)?$",
    "string": "isLiteral({0})",
}
_WIKIDATA_PATH = "<http://www.wikidata.org/prop/direct/P31>/<http://www.wikidata.org/prop/direct/P279>*"
_RDF_PATH = "a/<http://www.w3.org/2000/01/rdf-schema#subClassOf>*"
_PREFIXES = {"dbo": DBO}
_VARIABLE = re.compile(r"[?$]?(\w+)", re.ASCII)
_NOT_IN_AN_IRI = re.compile(r'[\x00-\x20<>"{}|^`\\\[\]\x7f-\x9f]|%(?![0-9A-Fa-f]{2})')


def sparql_constraint(
    prediction: Prediction,
    variable: str = "?answer",
    *,
    min_score: float = 0.8,
    prefixes: Mapping[str, str] | None = None,
) -> str:
    """Return a FILTER that restricts `variable` to the type `best`, to put inside a query's WHERE clause.

    It is empty for a boolean, for a `best_score` under `min_score`, and for a type without one known IRI. `prefixes`
    gives the namespaces of your own ontology, with `""` for classes that have no prefix. A DBpedia class also admits
    the subclasses that it has lost since SMART's hierarchy, so `dbo:Agent` keeps people.
    """
    if not (match := _VARIABLE.fullmatch(variable)):
        raise InputError(f"{variable!r} is not a SPARQL variable, such as ?answer")
    check_share("min_score", min_score)
    if prediction.category == "boolean" or prediction.best_score < min_score:
        return ""
    if prediction.category == "literal":
        return f"FILTER({_LITERAL_TESTS[prediction.best].format(f'?{match[1]}')})"
    if prediction.best_qid:
        path, iri = _WIKIDATA_PATH, f"http://www.wikidata.org/entity/{prediction.best_qid}"
    else:
        own = {prefix.removesuffix(":"): namespace.strip("<>") for prefix, namespace in (prefixes or {}).items()}
        iri = _expanded(prediction.best, _PREFIXES | own) or prediction.best_iri or ""
        path = _WIKIDATA_PATH if iri.startswith("http://www.wikidata.org/entity/") else _RDF_PATH
    if not iri:
        return ""
    patterns = [f"{{ ?{match[1]} {path} <{_escaped(each)}> }}" for each in (iri, *former_subclasses(iri))]
    # A bare pattern would repeat an answer for each of its paths to the type, and so change a COUNT.
    return f"FILTER EXISTS {{ {' UNION '.join(patterns)} }}" if patterns[1:] else f"FILTER EXISTS {patterns[0]}"


def _expanded(name: str, prefixes: Mapping[str, str]) -> str:
    prefix, colon, local = name.partition(":")
    prefix, local = (prefix, local) if colon else ("", name)
    if prefix in prefixes:
        return prefixes[prefix] + local
    return name if name.startswith(("http://", "https://")) else ""


def _escaped(iri: str) -> str:
    address, mark, fragment = _NOT_IN_AN_IRI.sub(lambda character: quote(character[0]), iri).partition("#")
    return address + mark + fragment.replace("#", quote("#"))
