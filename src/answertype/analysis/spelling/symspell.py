"""The offline speller."""

import math
from functools import cache

from more_itertools import unique_justseen
from symspellpy import SymSpell, Verbosity

from answertype.analysis.english import word_counts, word_pairs
from answertype.analysis.spelling.correction import OPENERS, SHORT, Suspect

_LONG = 8  # A longer word is rarely one letter away from an unrelated word.
_MIN_COUNT = 500_000  # Leaves the 30,000 most frequent words as possible fixes.


class OfflineSpeller:
    """SymSpell over the common words. Most unknown words are rare ones, so only a typical typo is corrected."""

    def suggest(self, suspect: Suspect) -> str | None:
        word = suspect.word
        found = _index().lookup(word, Verbosity.CLOSEST, max_edit_distance=1)
        if not found:
            return None
        best = max((each.term for each in found), key=lambda term: _plausibility(suspect, term))
        if not suspect.before and best in OPENERS:
            return best
        if word[0] != best[0] or _loses_its_ending(word, best):
            return None
        # Each reason to doubt the correction requires one supporting bigram.
        is_doubled = len(word) >= SHORT - 1 and [*unique_justseen(word)] == [*unique_justseen(best)]
        if is_doubled or sorted(word) == sorted(best):
            doubts = (len(word) < SHORT) * (1 + suspect.maybe_name)
        elif word[-2:] != best[-2:] or len(word) < SHORT:
            return None  # Related words differ in their endings, and short ones anywhere: "statin" and "station".
        else:
            doubts = (len(word) < _LONG) * 2 + (not _is_likely_typo(word, best))
        return best if _support(suspect, best) >= doubts else None


def _plausibility(suspect: Suspect, correction: str) -> float:
    return (
        math.log(word_counts()[correction])
        + 2 * _support(suspect, correction)
        + 3 * _is_likely_typo(suspect.word, correction)
    )


def _is_likely_typo(word: str, correction: str) -> bool:
    """Detect the likeliest mistakes: letters left out, swapped or doubled."""
    letters = iter(correction)
    return all(letter in letters for letter in word) or set(word) == set(correction)


def _loses_its_ending(word: str, correction: str) -> bool:
    """Detect a rare but regular form, such as "broadcasted", about to become another word."""
    return any(
        word.endswith(ending)
        and not correction.endswith(ending)
        and not word_counts().keys().isdisjoint((stem, f"{stem}e"))
        for ending in ("ed", "ing", "al")
        for stem in [word.removesuffix(ending)]
    )


def _support(suspect: Suspect, correction: str) -> int:
    """Count the neighbours that form a frequent bigram with the correction."""
    return (f"{suspect.before} {correction}" in word_pairs()) + (f"{correction} {suspect.after}" in word_pairs())


@cache
def _index() -> SymSpell:
    index = SymSpell(max_dictionary_edit_distance=1)
    for word, count in word_counts().items():
        if count >= _MIN_COUNT:
            index.create_dictionary_entry(word, count)
    return index
