"""The terms of RDFS, OWL, SKOS, schema.org and Wikidata that describe properties and names, and kinds of literals."""

import re
from typing import Literal

from answertype.graph.terms import Term
from answertype.ontology.names import KNOWN_PREFIXES, local_name
from answertype.ontology.rdf import BUILT_IN, OWL, RDF, RDFS, SKOS, WDT, XSD

LiteralKind = Literal["boolean", "date", "number", "string"]

WD = KNOWN_PREFIXES["wd"]
WIKIBASE = "http://wikiba.se/ontology#"
INSTANCE_OF, WIKIDATA_SUBCLASS = f"{WDT}P31", f"{WDT}P279"
_SCHEMA_ORG = ("http://schema.org/", "https://schema.org/")

# On the objects of P2302, "property constraint": subject type and value type.
DOMAIN_CONSTRAINT, RANGE_CONSTRAINT = f"{WD}Q21503250", f"{WD}Q21510865"

PROPERTY_TYPES = (
    f"{RDF}Property",
    *(f"{OWL}{kind}Property" for kind in ("Object", "Datatype", "Functional", "Symmetric", "Transitive")),
)
DOMAINS = (f"{RDFS}domain", *(f"{space}domainIncludes" for space in _SCHEMA_ORG))
RANGES = (f"{RDFS}range", *(f"{space}rangeIncludes" for space in _SCHEMA_ORG), f"{WIKIBASE}propertyType")
INVERSES = (f"{OWL}inverseOf", *(f"{space}inverseOf" for space in _SCHEMA_ORG), f"{WDT}P1696")
SUBPROPERTY = f"{RDFS}subPropertyOf"
ALIAS = f"{SKOS}altLabel"
COMMENTS = (f"{RDFS}comment", f"{SKOS}definition", *(f"{space}description" for space in _SCHEMA_ORG))
NAMES = (*(f"{space}name" for space in _SCHEMA_ORG), "http://xmlns.com/foaf/0.1/name")

_BOOKKEEPING = (
    *BUILT_IN,
    WIKIBASE,
    "http://www.w3.org/ns/prov#",
    "http://www.w3.org/ns/shacl#",
    "http://www.w3.org/ns/sparql-service-description#",
    "http://www.w3.org/2003/11/swrl#",
    "http://www.w3.org/ns/ldp#",
    "http://www.w2.org/ns/ldp#",  # Virtuoso ships these classes with the typo.
    "http://www.openlinksw.com/",
    "http://purl.org/vocab/vann/",
    "http://rdfs.org/ns/void#",
)
_BOOKKEEPING_NAME = re.compile(r"wikiPage|deprecat(?:ed|ion)[A-Z]")
_SCHEMA_LINKS = frozenset({INSTANCE_OF, WIKIDATA_SUBCLASS, *DOMAINS, *RANGES, *INVERSES})

_DBPEDIA_DATATYPES = "http://dbpedia.org/datatype/"
_DBPEDIA_ENUMERATIONS = ("engineConfiguration", "fuelType", "valvetrain")
_DATATYPES: dict[LiteralKind, dict[tuple[str, ...], str]] = {
    "boolean": {(XSD,): "boolean", _SCHEMA_ORG: "Boolean"},
    "date": {
        (XSD,): "date dateTime dateTimeStamp time gYear gYearMonth gMonth gMonthDay gDay",
        (*_SCHEMA_ORG, WIKIBASE): "Date DateTime Time",
    },
    "number": {
        (XSD,): "decimal double float integer int long short byte positiveInteger negativeInteger nonNegativeInteger "
        "nonPositiveInteger unsignedLong unsignedInt unsignedShort unsignedByte",
        (OWL,): "real rational",
        _SCHEMA_ORG: "Number Integer Float",
        (WIKIBASE,): "Quantity",
    },
    "string": {
        (RDF,): "langString PlainLiteral HTML XMLLiteral",
        _SCHEMA_ORG: "Text URL",
        (WIKIBASE,): "String Monolingualtext ExternalId Url CommonsMedia Math GlobeCoordinate MusicalNotation",
    },
}
_KINDS = {
    space + name: kind
    for kind, groups in _DATATYPES.items()
    for spaces, names in groups.items()
    for space in spaces
    for name in names.split()
}
_FORMS: dict[LiteralKind, re.Pattern[str]] = {
    "boolean": re.compile(r"true|false|yes|no|0|1", re.IGNORECASE),
    "date": re.compile(r"-?\d{4}(-\d\d?){0,2}([T ]\d\d:\d\d\S*|Z)?|\d\d?([./-])\d\d?\3\d{2,4}|\d\d?:\d\d(:\d\d)?"),
    "number": re.compile(r"[-+]?(\d+(,\d{3})*\.?\d*|\.\d+)(e[-+]?\d+)?", re.IGNORECASE),
}


def datatype_kind(iri: str) -> LiteralKind | None:
    """Return the kind of a datatype or declared range. None for a class, and for `rdfs:Literal`, which may be any."""
    if iri.startswith(_DBPEDIA_DATATYPES):
        return "string" if local_name(iri) in _DBPEDIA_ENUMERATIONS else "number"
    return _KINDS.get(iri, "string" if iri.startswith(XSD) else None)


def literal_kind(term: Term, declared: LiteralKind | None = None) -> LiteralKind:
    """Go by the datatype. A string takes the kind that its property declares, if it parses as that."""
    kind = datatype_kind(term.datatype or "") or "string"
    if kind == "string" and declared in _FORMS and _FORMS[declared].fullmatch(term.value.strip()):
        return declared
    return kind


def is_bookkeeping(iri: str) -> bool:
    """Tell whether a term describes the graph itself, so that nobody asks about it."""
    return iri.startswith(_BOOKKEEPING) or iri in _SCHEMA_LINKS or bool(_BOOKKEEPING_NAME.match(local_name(iri)))
