"""Word lists for the vocabulary of questions. A language model wrote them."""

from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent


@cache
def word_list(name: str) -> frozenset[str]:
    """Read the comma-separated terms of `NAME.txt`, whose lines with `#` say what they are for."""
    lines = [line for line in (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines() if line[:1] != "#"]
    return frozenset(filter(None, map(str.strip, ",".join(lines).split(","))))
