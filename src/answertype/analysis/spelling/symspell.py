"""The offline speller."""

import math
from functools import cache

from symspellpy import SymSpell, Verbosity

from answertype.analysis.english import word_counts, word_pairs
from answertype.analysis.spelling.correction import SHORT, Suspect

_LEAST_COUNT = 500_000  # Leaves the 30,000 most frequent words as possible fixes.


class OfflineSpeller:
    """SymSpell over the common words. For each reason to doubt a fix, a neighbouring word must speak for it."""

    def suggest(self, suspect: Suspect) -> str | None:
        word, short = suspect.word, len(suspect.word) < SHORT
        found = _index().lookup(word, Verbosity.CLOSEST, max_edit_distance=1 if short else 2)
        if not found:
            return None
        best = max(found, key=lambda each: _plausibility(suspect, each.term))
        slip, far = _is_slip(word, best.term), short or best.distance > 1
        # A rare word often holds a common one: "codomain", "patronym".
        if _loses_its_ending(word, best.term) or (len(word) - len(best.term) > 1 and not slip):
            return None
        doubts = [suspect.in_doubt and (far or not slip), far and not slip, short and best.term[0] != word[0]]
        return best.term if _support(suspect, best.term) >= sum(doubts) or not suspect.before else None


def _plausibility(suspect: Suspect, meant: str) -> float:
    return math.log(word_counts()[meant]) + 2 * _support(suspect, meant) + 3 * _is_slip(suspect.word, meant)


def _is_slip(word: str, meant: str) -> bool:
    """Spot the likeliest mistakes: letters left out, swapped or doubled."""
    letters = iter(meant)
    return all(letter in letters for letter in word) or set(word) == set(meant)


def _loses_its_ending(word: str, meant: str) -> bool:
    """Spot a rare but regular form, such as "broadcasted", about to become another word."""
    return any(
        word.endswith(ending) and not meant.endswith(ending) and not word_counts().keys().isdisjoint((stem, f"{stem}e"))
        for ending in ("ed", "ing", "al")
        for stem in [word.removesuffix(ending)]
    )


def _support(suspect: Suspect, meant: str) -> int:
    """Count the neighbours that often stand beside a word."""
    return (f"{suspect.before} {meant}" in word_pairs()) + (f"{meant} {suspect.after}" in word_pairs())


@cache
def _index() -> SymSpell:
    index = SymSpell()
    for word, count in word_counts().items():
        if count >= _LEAST_COUNT:
            index.create_dictionary_entry(word, count)
    return index
