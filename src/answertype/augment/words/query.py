"""Extracting the words of a SPARQL query (plain, or in the Neural SPARQL Machine's encoding) that edits must keep."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Self
from urllib.parse import unquote

from answertype.ontology.names import local_name, spelled_out

_DECLARATION = re.compile(r"\bprefix\s+[\w-]*:\s*<[^>]*>", re.IGNORECASE)
_TERM = re.compile(
    r"""
    <(?P<iri>\w+://[^<>\s]*)>
    | (?P<quote>["']) (?P<literal>.*?) (?P=quote) (?:\^\^\S+ | @[\w-]+)?
    | quot_mark_l (?P<encoded_literal>.*?) quot_mark_r
    | (?<![\w?$]) (?P<prefix>(?:[A-Za-z][\w-]*)?(?=:) | db[rocp] | dct | rdfs? | foaf | res | wdt? | yago) [:_]
      (?P<local> (?: \s*attr_open.*?attr_close | [^\s{};|^] )+ )
    """,
    re.VERBOSE,
)
_NAME_PREFIXES = frozenset({"dbr", "dbc", "res", "dbpedia", "wd"})
# In any namespace, a subject opens a triple pattern and an object closes one. Either may be listed or compared.
_BEFORE_A_NODE = re.compile(r"[{}.,(=]\s*$")
_AFTER_A_NODE = re.compile(r"\s*(?:[{}.,;)\]=!]|(?:BIND|FILTER|MINUS|OPTIONAL|VALUES)\b)", re.IGNORECASE)
_BEFORE_A_CLASS = re.compile(r"(?:\sa|[:_#]type>?)\s+$")
_WORDLESS_PREDICATES = frozenset({"type", "label"})
_QUALIFIER = re.compile(r"\(.*?\)|attr_open.*?attr_close|^Category:")
_WORD = re.compile(r"[^\W_]+")
_ACCENT = re.compile("[\u0300-\u036f]")


def plain_words(text: str) -> list[str]:
    """Return a text's words in lower case and without accents."""
    text = text.lower()
    return _WORD.findall(text if text.isascii() else _ACCENT.sub("", unicodedata.normalize("NFKD", text)))


@dataclass(frozen=True)
class Query:
    """The words of each resource and literal (`names`), of each predicate (`relations`) and of each class."""

    names: list[list[str]]
    relations: list[list[str]]
    classes: list[list[str]]

    @classmethod
    def read(cls, sparql: str) -> Self:
        names: list[list[str]] = []
        relations: list[list[str]] = []
        classes: list[list[str]] = []
        for term in _TERM.finditer(_DECLARATION.sub("", sparql)):
            if iri := term["iri"]:
                is_name = "/resource/" in iri or "/entity/" in iri
                local = iri.partition("/resource/")[2] or local_name(iri)  # A resource name may contain a slash.
            else:
                is_name = term["prefix"] is None or term["prefix"] in _NAME_PREFIXES
                local = term["local"] or term["literal"] or term["encoded_literal"] or ""
            if is_name or _is_node(term):
                names.append(plain_words(_QUALIFIER.sub(" ", unquote(local))))
            elif local not in _WORDLESS_PREDICATES and term["prefix"] != "xsd":
                # Ontologies capitalise their classes. Wikidata's P31 is a predicate, and its words are unknown.
                is_class = local[:2].istitle() and local[1:2].isalpha()
                (classes if is_class else relations).append(plain_words(spelled_out(local)))
        return cls(*([words for words in terms if words] for terms in (names, relations, classes)))


def _is_node(term: re.Match[str]) -> bool:
    """Return whether a term is a subject or an object, other than a class."""
    before = term.string[max(0, term.start() - 100) : term.start()]
    closes = _AFTER_A_NODE.match(term.string, term.end()) or term[0].endswith((".", ",", ")"))
    return bool(closes or _BEFORE_A_NODE.search(before)) and not _BEFORE_A_CLASS.search(before)
