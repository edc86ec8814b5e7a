"""Hashes for cache keys, file checksums and reproducible random draws."""

import hashlib
import json
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

DRAW_LIMIT = 2**56

_PACKAGE = Path(__file__).parents[1]
_LIBRARIES = ("answertype", "spacy", "symspellpy", "lemminflect")


def digest(*parts: Any) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()[:32]


def file_digest(path: str | Path) -> str:
    with Path(path).open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@cache
def logic_digest(*places: str) -> str:
    """Hash our own code and word lists, since a checkout changes more often than its version number."""
    files = [path for place in places for path in [_PACKAGE / place, *sorted((_PACKAGE / place).rglob("*"))]]
    sources = [file_digest(path) for path in files if path.suffix in (".py", ".tsv", ".txt", ".yaml")]
    return digest(sources, [version(library) for library in _LIBRARIES])


def draw(*parts: object) -> int:
    """Return a pseudo-random number below `DRAW_LIMIT` that depends only on `parts`, in any process."""
    return int.from_bytes(hashlib.blake2b(repr(parts).encode(), digest_size=7).digest())
