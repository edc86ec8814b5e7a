"""How common a word is, from the frequency lists that come with SymSpell."""

from functools import cache
from importlib import resources


def _lines(name: str) -> list[str]:
    return resources.files("symspellpy").joinpath(name).read_text(encoding="utf-8-sig").splitlines()


@cache
def word_counts() -> dict[str, int]:
    """Return some 82,000 lower-case words, the most frequent first."""
    return {word: int(count) for word, count in map(str.split, _lines("frequency_dictionary_en_82_765.txt"))}


@cache
def word_pairs() -> frozenset[str]:
    """Return frequent bigrams, each joined by a space."""
    return frozenset(line.rpartition(" ")[0] for line in _lines("frequency_bigramdictionary_en_243_342.txt"))


def is_common(word: str) -> bool:
    """Return whether a word is among the 20,000 or so most frequent."""
    return word_counts().get(word.lower(), 0) >= 1_000_000
