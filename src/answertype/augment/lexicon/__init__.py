"""Word lists for the vocabulary of questions. A language model wrote them."""

from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent


@cache
def word_list(name: str) -> frozenset[str]:
    """Read the comma-separated terms of `NAME.txt`, skipping comment lines."""
    lines = [line for line in (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines() if line[:1] != "#"]
    return frozenset(filter(None, map(str.strip, ",".join(lines).split(","))))


@cache
def word_groups(name: str) -> dict[str, set[str]]:
    """Read `NAME.txt`, which has a group of words on each line, and map each word to the words of its groups."""
    groups: dict[str, set[str]] = {}
    for group in map(str.split, (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()):
        for word in group:
            groups.setdefault(word, set()).update(group)
    return groups
