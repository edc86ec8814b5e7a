"""A SPARQL constraint for a predicted answer type."""

import re
from collections.abc import Mapping
from urllib.parse import quote

from answertype.answers.dbpedia import DBO, former_subclasses
from answertype.errors import InputError
from answertype.inference.prediction import Prediction
from answertype.ontology.names import KNOWN_PREFIXES, implied_prefixes
from answertype.ontology.rdf import XSD
from answertype.settings import check_share

MIN_SCORE = 0.9
MIN_WIKIDATA_SCORE = 0.85  # Lower, since the alternatives keep most of the answers that `best` misses.
MIN_ALTERNATIVE_SCORE = 0.02

_DATES = ", ".join(
    f"<{XSD}{name}>" for name in ("date", "dateTime", "dateTimeStamp", "time", "gYear", "gYearMonth", "gMonthDay")
)
_TEXT_LIKE = f'(DATATYPE({{0}}) = <{XSD}string> && REGEX({{0}}, "%s"))'  # Many graphs store values as plain strings.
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
_WD = KNOWN_PREFIXES["wd"]
_VARIABLE = re.compile(r"[?$]?(\w+)", re.ASCII)
_NOT_IN_AN_IRI = re.compile(r'[\x00-\x20<>"{}|^`\\\[\]\x7f-\x9f]|%(?![0-9A-Fa-f]{2})')


class Constraint(str):
    """A SPARQL FILTER. If it is empty, `reason` says why."""

    reason: str | None = None


def sparql_constraint(
    prediction: Prediction,
    variable: str = "?answer",
    *,
    min_score: float | None = None,
    prefixes: Mapping[str, str] | None = None,
) -> Constraint:
    """Return a FILTER that restricts `variable` to the predicted type, to put inside a query's WHERE clause.

    The type is `best` or, if that scores under `min_score`, the most specific of `prediction.type` that does not. A
    Wikidata class also admits the other likely ones, and a DBpedia class the subclasses that it has lost since SMART's
    hierarchy. `prefixes` gives the namespaces of your own ontology, with `""` for classes that have no prefix.

    The FILTER is empty, and has a `reason`, for a boolean, if no type scores `min_score`, and for a type without one
    known IRI. `min_score` defaults to 0.9, or to 0.85 for a type with a QID.
    """
    if not (match := _VARIABLE.fullmatch(variable)):
        raise InputError(f"{variable!r} is not a SPARQL variable, such as ?answer")
    if min_score is None:
        min_score = MIN_WIKIDATA_SCORE if prediction.best_qid else MIN_SCORE
    check_share("min_score", min_score)
    if not (name := _confident_type(prediction, min_score)):
        score = max(prediction.best_score, *prediction.scores)
        return _empty(f"the model is unsure: the highest score is {score:g}, and min_score is {min_score:g}")
    if prediction.category == "boolean":
        return _empty("the question asks for yes or no")
    if prediction.category == "literal":
        return Constraint(f"FILTER({_LITERAL_TESTS[name].format(f'?{match[1]}')})")
    if not (iris := _wikidata_classes(prediction, name) or _classes(prediction, name, prefixes or {})):
        return _empty(
            f'the type "{name}" has no single known IRI; give its namespace in prefixes, or its QID in a table'
        )
    path = _WIKIDATA_PATH if iris[0].startswith(_WD) else _RDF_PATH
    patterns = [f"{{ ?{match[1]} {path} <{_escaped(iri)}> }}" for iri in iris]
    # A bare pattern would repeat an answer for each of its paths to the type, and so change a COUNT.
    return Constraint("FILTER EXISTS " + (f"{{ {' UNION '.join(patterns)} }}" if patterns[1:] else patterns[0]))


def _empty(reason: str) -> Constraint:
    constraint = Constraint()
    constraint.reason = reason
    return constraint


def _confident_type(prediction: Prediction, min_score: float) -> str | None:
    if prediction.best_score >= min_score:
        return prediction.best
    # A class scores no more than its ancestors, so the lowest score that passes is that of the deepest class.
    passing = {
        name: score for name, score in zip(prediction.type, prediction.scores, strict=True) if score >= min_score
    }
    return min(passing, key=passing.__getitem__, default=None)


def _wikidata_classes(prediction: Prediction, name: str) -> list[str]:
    """Add the likely alternatives. Wikidata's classes overlap: an item may be a "big city" and yet no "city"."""
    if name != prediction.best or not prediction.best_qid:
        return []
    scored = zip(prediction.qids or (), prediction.scores, strict=False)
    others = [qid for qid, score in scored if qid and MIN_ALTERNATIVE_SCORE <= score <= prediction.best_score]
    return [_WD + qid for qid in dict.fromkeys([prediction.best_qid, *others])]


def _classes(prediction: Prediction, name: str, prefixes: Mapping[str, str]) -> list[str]:
    own = {prefix.removesuffix(":"): namespace.strip("<>") for prefix, namespace in prefixes.items()}
    known = {prediction.best: prediction.best_iri} if prediction.best_iri else {}
    iri = _expanded(name, _PREFIXES | implied_prefixes(known) | own) or known.get(name)
    return [iri, *former_subclasses(iri)] if iri else []


def _expanded(name: str, prefixes: Mapping[str, str]) -> str:
    prefix, colon, local = name.partition(":")
    prefix, local = (prefix, local) if colon else ("", name)
    if prefix in prefixes:
        return prefixes[prefix] + local
    return name if name.startswith(("http://", "https://")) else ""


def _escaped(iri: str) -> str:
    address, mark, fragment = _NOT_IN_AN_IRI.sub(lambda character: quote(character[0]), iri).partition("#")
    return address + mark + fragment.replace("#", quote("#"))
