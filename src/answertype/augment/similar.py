"""`similar`: a near neighbour among word vectors, of the same part of speech."""

from difflib import SequenceMatcher
from functools import cache, lru_cache

from answertype.analysis.edits import Edit
from answertype.analysis.parse import Parse
from answertype.augment.inflection import OPEN_CLASSES, can_be_swapped, lemma_of, swaps
from answertype.augment.lexicon import FOLDER
from answertype.augment.vectors import Vectors

LEAST_COSINE = 0.7


def similar(parse: Parse, index: int, *, vectors: Vectors) -> list[Edit]:
    word = parse.words[index]
    found = word.pos in OPEN_CLASSES and stand_ins(word.text.lower(), word.pos, word.tag, vectors)
    return swaps(parse, index, found) if found and can_be_swapped(parse, index) else []


@lru_cache(maxsize=50_000)
def stand_ins(word: str, pos: str, tag: str, vectors: Vectors) -> list[str]:
    """Keep the neighbours that are dictionary words of the same form, and that return the nearness."""
    lemma = lemma_of(word, pos, tag)
    return [
        other
        for other, cosine in (vectors.neighbours(word) if lemma else {}).items()
        if cosine >= LEAST_COSINE
        and lemma
        and (other_lemma := lemma_of(other, pos, tag))
        and not _is_spelt_alike(lemma, other_lemma)
        and not _are_opposed(lemma, other_lemma)
        and word in vectors.neighbours(other)
    ]


def _is_spelt_alike(one: str, other: str) -> bool:
    return one in other or other in one or SequenceMatcher(None, one, other).ratio() >= 0.75


def _are_opposed(one: str, other: str) -> bool:
    """Vectors put "north" beside "south", and "father" beside "mother": they share their contexts."""
    return not _contrasts().get(one, set()).isdisjoint(_contrasts().get(other, ()))


@cache
def _contrasts() -> dict[str, set[int]]:
    """Give the lines of `opposites.txt` on which each word stands."""
    lines: dict[str, set[int]] = {}
    for number, line in enumerate((FOLDER / "opposites.txt").read_text(encoding="utf-8").splitlines()):
        for word in line.split():
            lines.setdefault(word, set()).add(number)
    return lines
