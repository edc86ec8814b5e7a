"""The offline speller."""

import math
from functools import cache

from symspellpy import SymSpell, Verbosity

from answertype.analysis.english import word_counts, word_pairs
from answertype.analysis.spelling.correction import SHORT, Suspect

_MIN_COUNT = 500_000  # Leaves the 30,000 most frequent words as possible fixes.


class OfflineSpeller:
    """SymSpell over the common words. Each reason to doubt a correction requires one supporting bigram."""

    def suggest(self, suspect: Suspect) -> str | None:
        word, short = suspect.word, len(suspect.word) < SHORT
        found = _index().lookup(word, Verbosity.CLOSEST, max_edit_distance=1 if short else 2)
        if not found:
            return None
        best = max(found, key=lambda each: _plausibility(suspect, each.term))
        typo, far = _is_likely_typo(word, best.term), short or best.distance > 1
        # A rare word often contains a common one: "codomain", "patronym".
        if _loses_its_ending(word, best.term) or (len(word) - len(best.term) > 1 and not typo):
            return None
        doubts = [suspect.maybe_name and (far or not typo), far and not typo, short and best.term[0] != word[0]]
        return best.term if _support(suspect, best.term) >= sum(doubts) or not suspect.before else None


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
    index = SymSpell()
    for word, count in word_counts().items():
        if count >= _MIN_COUNT:
            index.create_dictionary_entry(word, count)
    return index
