"""The names of classes and properties: as IRIs, with a prefix, and as words."""

import re

_DBPEDIA_ONTOLOGY = re.compile(r"^<?https?://dbpedia\.org/ontology/([^>]+)>?$")
_WORD_BOUNDARY = re.compile(r"(?<=[a-z])(?=[A-Z])|_")


def spelled_out(type_name: str) -> str:
    """`dbo:MusicalArtist` gives `musical artist`."""
    return _WORD_BOUNDARY.sub(" ", local_name(type_name)).lower()


def normalised_name(type_name: str) -> str:
    """Give what stays the same across letter case and spacing."""
    return "".join(type_name.casefold().replace("_", " ").split())


def with_dbo_prefix(name: str) -> str:
    """Spell a DBpedia class's IRI as SMART does. Any other name stays."""
    return _DBPEDIA_ONTOLOGY.sub(r"dbo:\1", name) if "//" in name else name


def local_name(name: str) -> str:
    """Give what follows an IRI's namespace or a name's prefix."""
    if "://" in name:
        return re.split("[/#]", name.rstrip("/>"))[-1]
    return re.sub(r"^\w*:(?=\S)", "", name)
