"""The offline speller: SymSpell finds the candidates, and a noisy channel model accepts one or none.

Scores are base-10 logarithms, like Zipf frequencies. The weights are adapted from a logistic regression that
separated misspellings from rare words and names. No test case of `benchmarks/spelling.py` was in its data.
"""

from functools import cache

from more_itertools import unique_justseen
from symspellpy import SymSpell, Verbosity
from wordfreq import zipf_frequency

from answertype.analysis.english import word_counts, word_pairs
from answertype.analysis.spelling.correction import OPENERS, Suspect

_MIN_COUNT = 500_000  # Leaves the 30,000 most frequent words as possible fixes.
_LONG = 10  # From this length on, a word is hardly ever one letter away from an unrelated word.
_MARGIN = 2.0  # Chosen so that under 1% of rare words are changed.
_VOWELS = frozenset("aeiouy")


class OfflineSpeller:
    """Corrects a word if a common word, mistyped by one edit, explains it better than a rare word does."""

    def suggest(self, suspect: Suspect) -> str | None:
        found = _index().lookup(suspect.word, Verbosity.CLOSEST, max_edit_distance=1)
        scores = {each.term: _typo_score(suspect, each.term) for each in found}
        if not scores:
            return None
        best = max(scores, key=scores.__getitem__)
        opens_the_question = not suspect.before and best in OPENERS
        return best if opens_the_question or scores[best] > _rare_word_score(suspect.word) + _MARGIN else None


def _typo_score(suspect: Suspect, correction: str) -> float:
    """Score the correction by its frequency, its bigrams with the neighbours, and how often people make that edit."""
    bigrams = {f"{suspect.before} {correction}", f"{correction} {suspect.after}"} & word_pairs()
    cost = _edit_cost(suspect.word, correction) + _position_cost(suspect.word, correction)
    return zipf_frequency(correction, "en") + 0.2 * len(bigrams) - cost


def _rare_word_score(word: str) -> float:
    """Score the word as it stands. Few long strings are words. Typos are in wordfreq too, so it counts for half."""
    return 0.5 * zipf_frequency(word, "en") + 0.45 * (_LONG - min(len(word), _LONG))


def _edit_cost(word: str, correction: str) -> float:
    """People swap, double and omit letters more often than they add or replace them."""
    if sorted(word) == sorted(correction):
        return 0.0
    if [*unique_justseen(word)] == [*unique_justseen(correction)]:
        return 0.2
    if len(word) != len(correction):
        return 0.6 if len(word) < len(correction) else 1.7
    replaced = next({*letters} for letters in zip(word, correction, strict=True) if letters[0] != letters[1])
    return 1.3 if replaced <= _VOWELS else 1.7


def _position_cost(word: str, correction: str) -> float:
    """People seldom mistype the first letter, and related words differ in their endings."""
    return 0.8 * (word[0] != correction[0]) + 0.3 * (word[-1] != correction[-1]) + _loses_its_ending(word, correction)


def _loses_its_ending(word: str, correction: str) -> bool:
    """Detect a rare but regular form, such as "broadcasted", about to become another word."""
    return any(
        word.endswith(ending)
        and not correction.endswith(ending)
        and not word_counts().keys().isdisjoint((stem, f"{stem}e"))
        for ending in ("ed", "ing", "al")
        for stem in [word.removesuffix(ending)]
    )


@cache
def _index() -> SymSpell:
    index = SymSpell(max_dictionary_edit_distance=1)
    for word, count in word_counts().items():
        if count >= _MIN_COUNT:
            index.create_dictionary_entry(word, count)
    return index
