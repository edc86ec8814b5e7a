"""Mending misspelt words, and leaving names alone."""

import math
import re
from collections.abc import Collection, Iterator
from functools import cache
from typing import Any, NamedTuple, Protocol

from answertype.analysis.edits import Edit, Span
from answertype.analysis.names import verbatim_spans
from answertype.linking.english import word_counts, word_pairs

# Letters that stand alone: not within a code, a compound, a contraction or a file name.
_WORD = re.compile(r"(?<![\w'’./\\#-])[A-Za-z]+(?![\w'’/\\-]|\.\w)")
_NEIGHBOUR = re.compile(r"\w+|[^\w\s]")
_OPENERS = frozenset(["what", "which", "where", "when", "whose", "does", "give", "tell", "name", "list", "count"])
_SHORTEST = 4
_SHORT = 7  # Below this, a word has too many neighbours to guess among.
_LEAST_COUNT = 500_000  # Leaves the 30,000 most frequent words as possible fixes.


class Suspect(NamedTuple):
    """An unknown word, in lower case, between its neighbours. `in_doubt` says that it may as well be a name."""

    word: str
    before: str
    after: str
    in_doubt: bool


class Speller(Protocol):
    """Proposes the word that was meant."""

    def suggest(self, suspect: Suspect) -> str | None: ...


def spelling_fixes(text: str, speller: Speller, known: Collection[str]) -> list[Edit]:
    """Mend the unknown words that are no name, code or quotation, nor among the `known` words of an entity table."""
    fixes = []
    for span, suspect in _suspects(text, known):
        meant, capitalised = speller.suggest(suspect), text[span.start].isupper()
        # A capital at the start may mark a name, so there only a question's usual first words are restored.
        if meant and (not capitalised or meant in _OPENERS):
            fixes.append(Edit(*span, meant.capitalize() if capitalised else meant))
    return fixes


def _suspects(text: str, known: Collection[str]) -> Iterator[tuple[Span, Suspect]]:
    for match in _WORD.finditer(text):
        word, span = match[0].lower(), Span(*match.span())
        if len(word) < _SHORTEST or word in word_counts() or word in known:
            continue
        before, after = _NEIGHBOUR.findall(text[: span.start]), _NEIGHBOUR.findall(text[span.end :])
        if match[0] not in (word, word if before else word.capitalize()) or _is_variant_of_a_word(word):
            continue
        if any(quoted.overlaps(span) for quoted in verbatim_spans(text)):
            continue
        left, right = before[-1] if before else "", after[0] if after else ""
        if right[:1].isdigit() and len(word) < _SHORT:
            continue  # "malin 1" is a name.
        # A name of two words is often strange in both, and a species is a capitalised genus and a lower-case word.
        strange = any(near.isalpha() and near.lower() not in word_counts() for near in (left, right))
        uncased = all(other == other.lower() for other in (*before[1:], *after))
        yield span, Suspect(word, left.lower(), right.lower(), in_doubt=bool(before) and (strange or uncased))


_REGIONAL = [
    ("or", "our"),
    ("iz", "is"),
    ("yz", "ys"),
    ("ter", "tre"),
    ("ber", "bre"),
    ("nse", "nce"),
    ("log", "logue"),
]
_REGIONAL += [
    ("eled", "elled"),
    ("eling", "elling"),
    ("eler", "eller"),
    ("ters", "tres"),
    ("tered", "tred"),
    ("tic", "tis"),
    ("aling", "alling"),
]


def _is_variant_of_a_word(word: str) -> bool:
    """Accept what the word list lacks by design: American spellings, and rare plurals."""
    if word.endswith("s") and not word.endswith(("ss", "ys", "chs", "shs")) and word[:-1] in word_counts():
        return True
    return any(british.join(word.rsplit(american, 1)) in word_counts() for american, british in _REGIONAL)


class OfflineSpeller:
    """SymSpell over the common words. Where the word may be a name, its neighbours must speak for the fix."""

    def suggest(self, suspect: Suspect) -> str | None:
        from symspellpy import Verbosity

        word = suspect.word
        found = _index().lookup(word, Verbosity.CLOSEST, max_edit_distance=1 if len(word) < _SHORT else 2)
        if not found:
            return None
        best = max(
            found,
            key=lambda each: math.log(each.count) + 2 * _support(suspect, each.term) + 3 * _is_slip(word, each.term),
        )
        # A rare word often holds a common one: "codomain", "patronym".
        if _loses_its_ending(word, best.term) or (len(word) - len(best.term) > 1 and not _is_slip(word, best.term)):
            return None
        slip, short = _is_slip(word, best.term), len(word) < _SHORT
        doubts = (suspect.in_doubt and (short or not slip or best.distance > 1)) + (
            not slip and (short or best.distance > 1)
        )
        doubts += short and best.term[0] != word[0]
        return best.term if _support(suspect, best.term) >= doubts or not suspect.before else None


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
def _index() -> Any:
    from symspellpy import SymSpell

    index = SymSpell()
    for word, count in word_counts().items():
        if count >= _LEAST_COUNT:
            index.create_dictionary_entry(word, count)
    return index
