"""`similar`: a near neighbour among word vectors, of the same part of speech."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache

from answertype.analysis.edits import Edit
from answertype.analysis.parse import Parse
from answertype.augment.lexicon import word_groups, word_list
from answertype.augment.words.inflection import forms_of, lemma_of, swaps
from answertype.augment.words.vectors import Vectors

LEAST_COSINE = 0.8


def similar(parse: Parse, index: int, *, vectors: Vectors) -> list[Edit]:
    word = parse.words[index]
    return swaps(parse, index, substitutes(word.text.lower(), word.pos, word.tag, vectors))


@lru_cache(maxsize=50_000)
def substitutes(word: str, pos: str, tag: str, vectors: Vectors) -> list[str]:
    """Keep the neighbours that are other dictionary words of the same form, and no opposites.

    Vectors put "north" beside "south" and "father" beside "mother", since they share their contexts.
    """
    lemma = lemma_of(word, pos, tag)
    if lemma is None:
        return []
    opposites = word_groups("opposites").get(lemma, set())
    return [
        other
        for other in dict.fromkeys(_trusted_neighbours(word, lemma, tag, vectors))
        if (other_lemma := lemma_of(other, pos, tag))
        and other == forms_of(other_lemma, tag)[0]
        and other not in word_list("limiting_words")
        and other_lemma not in opposites
        and not _is_spelt_alike(lemma, other_lemma)
    ]


def _trusted_neighbours(word: str, lemma: str, tag: str, vectors: Vectors) -> Iterator[str]:
    """Nearness is weak evidence: our list must relate the two words, or each be among the other's very nearest."""
    if related := word_groups("related").get(lemma):
        # A plural's vector is often poorer than its singular's, so either may show the nearness.
        near = vectors.near(word) | vectors.near(lemma)
        for other in sorted(related):
            yield from (form for form in forms_of(other, tag)[:1] if form in near or other in near)
    if not vectors.pruned:
        close = (other for other, cosine in vectors.nearest(word).items() if cosine >= LEAST_COSINE)
        yield from (other for other in close if word in vectors.nearest(other))


def _is_spelt_alike(one: str, other: str) -> bool:
    return one in other or other in one or SequenceMatcher(None, one, other).ratio() >= 0.75
