"""RDF terms and query results, and writing terms into a query so that they stay data."""

import re
from dataclasses import dataclass
from typing import Literal, NamedTuple
from urllib.parse import quote

from answertype.errors import InputError

_IMPLIED_DATATYPES = (
    "http://www.w3.org/2001/XMLSchema#string",
    "http://www.w3.org/1999/02/22-rdf-syntax-ns#langString",
)
_NOT_IN_IRI = re.compile(r'[\x00-\x20<>"{}|^`\\]')
_LANGUAGE_TAG = re.compile(r"[A-Za-z]+(-[A-Za-z0-9]+)*")
_STRING_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r", "\t": "\\t"})


class QueryError(InputError):
    """One query is invalid, refused, too slow or cut off. The graph can still answer others."""


class Term(NamedTuple):
    """An RDF term. A plain or language-tagged string has no datatype."""

    kind: Literal["iri", "blank", "literal"]
    value: str
    datatype: str | None = None
    language: str | None = None

    def sparql(self) -> str:
        """Write the term for a query. SPARQL cannot refer to a blank node, so one matches any node."""
        if self.kind != "literal":
            return iri(self.value) if self.kind == "iri" else f"_:b{self.value.encode().hex()}"
        if self.language and _LANGUAGE_TAG.fullmatch(self.language):
            return f"{literal(self.value)}@{self.language}"
        return f"{literal(self.value)}^^{iri(self.datatype)}" if self.datatype else literal(self.value)


@dataclass(frozen=True)
class Result:
    """The rows of a SELECT, which omit unbound variables, or the `boolean` of an ASK."""

    variables: list[str]
    rows: list[dict[str, Term]]
    boolean: bool | None = None
    complete: bool = True


def literal_term(value: str, datatype: str | None, language: str | None) -> Term:
    """Build a literal in one form, whichever engine reported it."""
    return Term(
        "literal", value, None if datatype in _IMPLIED_DATATYPES else datatype, (language or "").lower() or None
    )


def iri(value: str) -> str:
    """Write an IRI, percent-encoding the characters that SPARQL forbids in one."""
    return f"<{_NOT_IN_IRI.sub(lambda match: quote(match[0]), value)}>"


def literal(text: str) -> str:
    # Some engines expand \u0022 before they parse, even after an escaped backslash. So that `u` is escaped too.
    escaped = re.sub(r"(?<=\\)[uU]|\x00", lambda match: f"\\u{ord(match[0]):04X}", text.translate(_STRING_ESCAPES))
    return f'"{escaped}"'
