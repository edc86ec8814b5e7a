"""Putting one word in the place of another: its lemma, its form, and where a swap is safe."""

from collections.abc import Iterable
from functools import cache

from answertype.analysis.articles import cased_like, replace
from answertype.analysis.edits import Edit
from answertype.analysis.parse import Parse

OPEN_CLASSES = ("NOUN", "VERB", "ADJ", "ADV")


@cache
def lemma_of(word: str, pos: str, tag: str) -> str | None:
    """Give the dictionary word that has this form under this tag, if there is one."""
    from lemminflect import getAllLemmas  # It imports spaCy, which a run from the cache does without.

    return next((lemma for lemma in getAllLemmas(word, pos).get(pos, ()) if word in forms_of(lemma, tag)), None)


@cache
def forms_of(lemma: str, tag: str) -> tuple[str, ...]:
    """Give a lemma's spellings under a Penn Treebank tag, the usual one first."""
    from lemminflect import getInflection

    if " " in lemma:  # "Set up" bends its first word, and "motor car" its last.
        words = lemma.split()
        place = 0 if tag.startswith("V") else len(words) - 1
        return tuple(" ".join([*words[:place], form, *words[place + 1 :]]) for form in forms_of(words[place], tag))
    if (lemma, tag) == ("person", "NNS"):
        return ("people", "persons")
    return getInflection(lemma, tag) if tag in ("NNS", "VBD", "VBG", "VBN", "VBZ") else (lemma,)


def swaps(parse: Parse, index: int, replacements: Iterable[str]) -> list[Edit]:
    word = parse.words[index]
    others = (each for each in replacements if each != word.text.lower())
    return [replace(parse.text, word.span, cased_like(word.text, each)) for each in others]
