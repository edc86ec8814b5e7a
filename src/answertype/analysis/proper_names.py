"""The parts of a question that must never be reworded: names, codes, numbers and placeholders."""

import re
from collections.abc import Iterable
from itertools import groupby, pairwise

from answertype.analysis.edits import Span
from answertype.analysis.parse import Parse, Word
from answertype.analysis.units import question_word

_VERBATIM = re.compile(
    r"""
    "[^"]*" | “[^”]*” | «[^»]*» | `[^`]*`
    | (?<!\w)['‘] (?:[^'’] | (?<=\w)['’](?=\w))+ ['’](?!\w)   # single quotes, which are not apostrophes
    | <[^<>\s][^<>]*> | \[[^\[\]]*\] | \{[^{}]*\} | \$\w+      # placeholders
    | \S*(?:://|www\.|@)\S* | \w*_\w*                          # addresses, and names as a URL spells them
    """,
    re.VERBOSE,
)
_LONGEST_GAP_IN_A_NAME = 3
_INSIDE_NAMES = frozenset({"ADP", "CCONJ", "DET", "PART", "PRON", "PUNCT", "SYM", "X"})


def verbatim_spans(text: str) -> list[Span]:
    """Find quotations, placeholders and addresses."""
    return [Span(*match.span()) for match in _VERBATIM.finditer(text)]


def is_capitalised(parse: Parse, index: int) -> bool:
    return has_capital(parse.text, parse.words[index].span)


def has_capital(text: str, word: Span) -> bool:
    """Return whether a word has a capital that the start of the question does not explain."""
    letters = text[word.start + (not text[: word.start].strip()) : word.end]
    return letters != letters.lower()


def proper_noun_runs(parse: Parse) -> list[Span]:
    runs = (list(run) for proper, run in groupby(parse.words, lambda word: word.pos == "PROPN") if proper)
    return [Span(run[0].start, run[-1].end) for run in runs]


def named_words(parse: Parse, known: Iterable[Span] = ()) -> set[int]:
    """Return the indices of numbers and of names, as marked by spaCy, capitals, quotes or the `known` spans."""
    named = {index for span in (*parse.entities, *verbatim_spans(parse.text), *known) for index in parse.indices(span)}
    proper = [i for i, word in enumerate(parse.words) if word.pos == "PROPN" or is_capitalised(parse, i)]
    # The capital of the first word may also open a title: "Passage to India is by whom?"
    opens_a_title = (
        bool(parse.words) and parse.words[0].tag in ("NN", "NNS", "VBG", "VBN") and question_word(parse) != 0
    )
    for left, right in pairwise([0, *proper] if opens_a_title else proper):
        gap = parse.words[left + 1 : right]
        if len(gap) <= _LONGEST_GAP_IN_A_NAME and all(word.pos in _INSIDE_NAMES for word in gap):
            named.update(range(left, right))
    for index, word in enumerate(parse.words):
        if _is_number(word):
            named.add(index)
            # "malin 1" and "apollo 13" are names, whatever their case.
            if index and word.head == index - 1 and parse.words[index - 1].pos == "NOUN":
                named.add(index - 1)
    return named.union(proper)


def _is_number(word: Word) -> bool:
    return word.pos == "NUM" or (not word.text.isalpha() and any(map(str.isdigit, word.text)))
