"""Modifiers that do not restrict the answer, so that a question means the same without them."""

import re
from itertools import count, takewhile

from answertype.analysis.edits import Span
from answertype.analysis.parse import Parse, Phrase
from answertype.analysis.proper_names import is_capitalised, verbatim_spans
from answertype.augment.lexicon import word_list

_SUPERLATIVES = frozenset({"JJS", "RBS"})
_LOWER_CASE_WORD = re.compile(r"(?<= )[a-z']++(?= ?(?P<following>\S+))")
_THE_AND_MODIFIERS = re.compile(r"(?i:the) [^A-Z]+ $")


def may_have_nonrestrictive(text: str) -> bool:
    """Return whether a text has the words of an implied modifier and its noun, or a noun that may describe a name."""
    lower = text.lower()
    pairs = map(str.split, word_list("implied_modifiers"))
    return any(modifier in lower and noun in lower for modifier, noun in pairs) or bool(describing_nouns(text))


def describing_nouns(text: str) -> set[int]:
    """Return the offsets of the lower-case words that follow "the" and a modifier, and precede a capital or a quote."""
    quoted = {span.start for span in verbatim_spans(text)}
    return {
        word.start()
        for word in _LOWER_CASE_WORD.finditer(text)
        if word[0] not in word_list("function_words")
        if word.start("following") in quoted or any(map(str.istitle, word["following"]))
        if _THE_AND_MODIFIERS.search(text, 0, word.start())
    }


def implied_modifier(parse: Parse, names: set[int], root: int) -> Span | None:
    """Find the field in "what music genre", "the music genre of" or "what genre of music", which a name implies."""
    if not names or any(word.tag in _SUPERLATIVES for word in parse.words):
        return None
    words = parse.words
    texts = {index: word.text.lower() for index, word in enumerate(words) if index not in names}
    opener, before, noun, after, complement = (texts.get(root + offset, "") for offset in range(-2, 3))
    if _is_implied(before, noun) and (opener in ("what", "which") or (opener, after) == ("the", "of")):
        return Span(words[root - 1].start, words[root].start)
    is_closed = root + 3 < len(words) and words[root + 3].pos == "AUX"  # Unlike "what genre of film music is".
    if before in ("what", "which") and after == "of" and _is_implied(complement, noun) and is_closed:
        return Span(words[root + 1].start, words[root + 3].start)
    return None


def introduces_a_name(parse: Parse, phrase: Phrase) -> bool:
    """Detect a description in apposition to a name, which identifies the thing alone: "the famous dancer Ada Lee"."""
    words, first, root = parse.words, phrase.first, phrase.root
    if words[first].text.lower() != "the" or root + 1 == len(words):
        return False
    if first > 1 and is_capitalised(parse, first - 2) and words[first - 1].pos == "ADP":
        return False  # A title may go on in lower case: "Adventures of the brave soldier Schweik".
    if any(quoted.start == words[root + 1].start > words[root].end for quoted in verbatim_spans(parse.text)):
        return True
    name = takewhile(lambda index: index < len(words) and words[index].text.istitle(), count(root + 1))
    return any((words[index].dep, words[index].head) == ("appos", root) for index in name)


def _is_implied(modifier: str, noun: str) -> bool:
    return f"{modifier} {noun.removesuffix('s')}" in word_list("implied_modifiers")
