"""The short names of IRIs."""

import re

_DBPEDIA_ONTOLOGY = re.compile(r"^<?https?://dbpedia\.org/ontology/([^>]+)>?$")


def with_dbo_prefix(name: str) -> str:
    """Spell a DBpedia class's IRI as SMART does. Any other name stays."""
    return _DBPEDIA_ONTOLOGY.sub(r"dbo:\1", name) if "//" in name else name


def local_name(name: str) -> str:
    """Give what follows an IRI's namespace or a name's prefix."""
    if "://" in name:
        return re.split("[/#]", name.rstrip("/>"))[-1]
    return re.sub(r"^\w*:(?=\S)", "", name)
