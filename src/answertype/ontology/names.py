"""The names of classes and properties: as IRIs, with a prefix, and as words."""

import re
from collections import defaultdict
from collections.abc import Mapping
from urllib.parse import unquote

KNOWN_PREFIXES = {"dbo": "http://dbpedia.org/ontology/", "wd": "http://www.wikidata.org/entity/"}

_DBPEDIA_ONTOLOGY = re.compile(r"^<?https?://dbpedia\.org/ontology/([^>]+)>?$")
_WORD_BOUNDARY = re.compile(r"(?<=[a-z])(?=[A-Z])|_|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})")
_QUALIFIER = re.compile(r"(?<=\S) \([^()]*\)$")
# P31 and 17, CHEBI_15377, and hashes or UUIDs.
_OPAQUE = re.compile(r"(?!.*[^\W\d_]{3}).*\d.*|[A-Z]+[_:-]?[A-Z]?\d{3,}|.*(?=[a-f]*\d+[a-f])[\da-f]{8}.*|")


def spelled_out(type_name: str) -> str:
    """Split a name into lower-case words: `dbo:MusicalArtist` becomes `musical artist`."""
    return " ".join(_WORD_BOUNDARY.sub(" ", unquote(local_name(type_name))).lower().split())


def without_qualifier(label: str) -> str:
    """Drop a final unit or disambiguation, as in "area (km2)"."""
    return _QUALIFIER.sub("", label)


def is_opaque(name: str) -> bool:
    """Tell whether the local name is an identifier, such as `C002`, rather than words."""
    return bool(_OPAQUE.fullmatch(local_name(name)))


def normalised_name(type_name: str) -> str:
    """Remove differences of letter case and spacing."""
    return "".join(type_name.casefold().replace("_", " ").split())


def with_dbo_prefix(name: str) -> str:
    """Spell a DBpedia class's IRI as SMART does. Any other name is unchanged."""
    return _DBPEDIA_ONTOLOGY.sub(r"dbo:\1", name) if "//" in name else name


def local_name(name: str) -> str:
    """Return what follows an IRI's namespace or a name's prefix."""
    if "://" in name:
        return re.split("[/#]", name.rstrip("/>"))[-1]
    return re.sub(r"^(urn:\S*[:#]|[\w-]*:)(?=\S)", "", name)


def namespace(iri: str) -> str:
    return iri.removesuffix(local_name(iri))


def is_iri(name: str) -> bool:
    return "://" in name or name.startswith("urn:")


def short_name(iri: str, prefixes: Mapping[str, str]) -> str:
    """Return `dbo:City`; else `ex:Pump`, or `Pump` for the default prefix; else the whole IRI."""
    if (name := with_dbo_prefix(iri)) != iri:
        return name
    space = namespace(iri)
    for prefix, candidate in reversed([*KNOWN_PREFIXES.items(), *prefixes.items()]):
        if candidate == space:
            return f"{prefix}:{local_name(iri)}" if prefix else local_name(iri)
    return iri


def expanded(name: str, prefixes: Mapping[str, str]) -> str | None:
    """Return the IRI of a name, or None if its prefix is unknown."""
    if is_iri(name):
        return name.strip("<>")
    prefix = namespace(name).removesuffix(":")
    space = prefixes.get(prefix, KNOWN_PREFIXES.get(prefix))
    return space + local_name(name) if space else None


def implied_prefixes(iris: Mapping[str, str]) -> dict[str, str]:
    """Return the prefixes that expand all their names to the given IRIs, apart from the well-known ones."""
    spaces = defaultdict(set)
    for name, iri in iris.items():
        if not is_iri(name):
            fits = local_name(name) == local_name(iri)
            spaces[namespace(name).removesuffix(":")].add(namespace(iri) if fits else "")
    found = {prefix: each.pop() for prefix, each in spaces.items() if len(each) == 1}
    return {prefix: space for prefix, space in found.items() if space and space != KNOWN_PREFIXES.get(prefix)}
