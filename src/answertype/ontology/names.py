"""The name of a type, as words."""

import re

_PREFIX = re.compile(r"^\w+:(?=\S)")
_WORD_BOUNDARY = re.compile(r"(?<=[a-z])(?=[A-Z])|_")


def spelled_out(type_name: str) -> str:
    """`dbo:MusicalArtist` gives `musical artist`."""
    return _WORD_BOUNDARY.sub(" ", _PREFIX.sub("", type_name)).lower()
