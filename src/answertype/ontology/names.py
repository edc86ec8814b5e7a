"""The name of a type, as words."""

import re

from answertype.iris import local_name

_WORD_BOUNDARY = re.compile(r"(?<=[a-z])(?=[A-Z])|_")


def spelled_out(type_name: str) -> str:
    """`dbo:MusicalArtist` gives `musical artist`."""
    return _WORD_BOUNDARY.sub(" ", local_name(type_name)).lower()


def likeness(type_name: str) -> str:
    """Give what stays the same across letter case and spacing."""
    return "".join(type_name.casefold().replace("_", " ").split())
