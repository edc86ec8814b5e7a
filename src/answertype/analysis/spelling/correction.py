"""Correcting misspelt words, but never names."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple, Protocol

from answertype.analysis.edits import Edit, Span
from answertype.analysis.english import word_counts
from answertype.analysis.proper_names import verbatim_spans
from answertype.ontology.names import spelled_out

# Letters that stand alone: not within a code, a compound, a contraction or a file name.
_WORD = re.compile(r"(?<![\w'’./\\#-])[A-Za-z]+(?![\w'’/\\-]|\.\w)")
_NEIGHBOUR = re.compile(r"\w+|[^\w\s]")
OPENERS = frozenset(["what", "which", "where", "when", "whose", "does", "give", "tell", "name", "list", "count"])
_SHORTEST = 4
_SHORT = 7
_AMERICAN_AND_BRITISH = re.findall(
    r"(\w+)/(\w+)",
    "or/our iz/is yz/ys ter/tre ters/tres tered/tred ber/bre nse/nce log/logue tic/tis "
    "eled/elled eling/elling eler/eller aling/alling num/nium lty/lity",
)


class Suspect(NamedTuple):
    """An unknown word, in lower case, between its neighbours."""

    word: str
    before: str
    after: str


class Speller(Protocol):
    """Suggests a correction."""

    def suggest(self, suspect: Suspect) -> str | None: ...


def spelling_fixes(text: str, speller: Speller, known: Collection[str]) -> list[Edit]:
    """Correct unknown words, skipping names, codes, quotations and the `known` words."""
    fixes = []
    for span, suspect in _suspects(text, known):
        meant, capitalised = speller.suggest(suspect), text[span.start].isupper()
        # A capital at the start may mark a name, so there only a question's usual first words are restored.
        if meant and (not capitalised or meant in OPENERS):
            fixes.append(Edit(*span, meant.capitalize() if capitalised else meant))
    return fixes


def recurring_words(questions: Iterable[str]) -> set[str]:
    """Return the unknown words that are in several questions. These are the terms of a domain more often than typos."""
    counts = Counter(word for text in set(map(str.lower, questions)) for word in set(_WORD.findall(text)))
    return {word for word, count in counts.items() if count > 1 and word not in word_counts()}


def words_of(names: Iterable[str]) -> set[str]:
    """Return the lower-case words of labels and identifiers, such as "gas turbine (GT)" or `ex:GasTurbine`."""
    return {word for name in names for word in re.findall("[a-z]+", f"{name.lower()} {spelled_out(name)}")}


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
        yield span, Suspect(word, left.lower(), right.lower())


def _is_variant_of_a_word(word: str) -> bool:
    """Accept what the word list lacks by design: American spellings, and rare plurals."""
    if word.endswith("s") and not word.endswith(("ss", "ys", "chs", "shs")) and word[:-1] in word_counts():
        return True
    return any(british.join(word.rsplit(american, 1)) in word_counts() for american, british in _AMERICAN_AND_BRITISH)
