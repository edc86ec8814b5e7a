"""The guard for names, which every operation obeys. A word that may be part of a name counts as one."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile

from answertype.analysis.annotation import Annotated
from answertype.analysis.parse import Parse, Word
from answertype.analysis.units import COMMANDS, QUESTION_WORDS, question_word
from answertype.augment.words.query import Query, plain_words
from answertype.augment.words.substitution import lemma_of

CONTENT = frozenset({"ADJ", "ADV", "NOUN", "PROPN", "VERB", "X"})

_STEM = 4
_KINDS = frozenset({"form", "genre", "kind", "kinds", "sort", "style", "type", "types"})


@dataclass(frozen=True)
class Names:
    """The `words` that are, or may be, part of a name or a number, and those among them that the `query` names."""

    words: set[int]
    in_query: set[int]
    query: Query


def find_names(question: Annotated) -> Names:
    """Where neither capitals nor the query show the names, every word after the question's opening may be one."""
    parse, query = question.parse, Query.read(question.query)
    found = [_find_name(parse, name) for name in query.names]
    in_query = set().union(*found)
    words = question.named | in_query
    if not parse.has_capitals and not (found and all(found)):
        words.update(range(_end_of_opening(parse), len(parse.words)))
    return Names(words, in_query, query)


def name_words(question: Annotated) -> set[int]:
    return find_names(question).words


def word_keys(parse: Parse) -> list[str]:
    return [_word_key(word.text) for word in parse.words]


@lru_cache(maxsize=50_000)
def _word_key(word: str) -> str:
    return "".join(plain_words(word))


def same_stem(one: str, other: str) -> bool:
    shared = max(_STEM, min(len(one), len(other)) - 2)
    return one[:shared] == other[:shared]


def _find_name(parse: Parse, name: list[str]) -> set[int]:
    """Find a resource's words, even if misspelt or concatenated, and the adjacent stop words that belong to it."""
    keys, joined = word_keys(parse), "".join(name)
    exact = {index for index, key in enumerate(keys) if key in name}
    long = {index: key for index, key in enumerate(keys) if len(key) >= _STEM}
    alike = {index for index, key in long.items() if key in joined or any(same_stem(key, word) for word in name)}
    found = {index for index in exact | alike if parse.words[index].pos in (*CONTENT, "NUM")} or exact
    between = exact | {index for index, key in enumerate(keys) if not key or key in joined}
    for order in (range(len(keys)), reversed(range(len(keys)))):
        for index in order:
            if index in between and (index - 1 in found or index + 1 in found):
                found = found | {index}
    return found


def _end_of_opening(parse: Parse) -> int:
    """Return the end of the opening words, which cannot be part of a name: "who wrote", "what is the capital of"."""
    if question_word(parse) is None:
        return 0
    start = int(parse.words[0].pos == "ADP")  # "In which city"
    if question_word(parse) != start:
        return 0
    texts = ["", *(word.text.lower() for word in parse.words), ""]
    for index, word in enumerate(parse.words):
        before, text, after = texts[index : index + 3]
        if word.pos in CONTENT and not (index == 0 and text in COMMANDS) and text not in ("many", "much"):
            if before in ("what", "which"):
                return _end_of_class(parse, index + 2 * (text in _KINDS and after == "of")) or index + 1
            if before in (*QUESTION_WORDS, "many") or (before == "the" and after == "of"):
                return index + 1
            return index - (before in ("a", "an", "the"))
    return 0


def _end_of_class(parse: Parse, first: int) -> int | None:
    """Find the end of the class in "what music genre does". A longer phrase may hold a name: "which green day song"."""
    words = list(takewhile(_is_ordinary, parse.words[first:]))
    stop = first + len(words)
    is_closed = stop + 1 < len(parse.words) and parse.words[stop].pos == "AUX"
    return stop if 1 <= len(words) <= 2 and is_closed else None


def _is_ordinary(word: Word) -> bool:
    """Accept a noun or adjective of the dictionary. The tagger takes "netflix" for a noun too."""
    return word.pos in ("ADJ", "NOUN") and lemma_of(word.text.lower(), word.pos, word.tag) is not None
