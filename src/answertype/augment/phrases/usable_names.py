"""Which of an entity's names someone would write in a question. Wikidata's aliases are raw."""

import re
import unicodedata

from answertype.analysis.articles import without_article
from answertype.analysis.english import is_common, word_counts

_WORDS_AND_LIGHT_PUNCTUATION = re.compile(r"[^\W_]+(?:(?:\.? | & |[-–'’.&])[^\W_]+)*\.?")
_DEMONYM = re.compile(r"[A-Z][a-z]+(?:an|ch|ese|ic|ish|iss|ite)")
_NUMBER = re.compile(r"\d+")
_SHORTEST = 4
_MOST_ADDED_CHARACTERS = 40


def is_usable(name: str, label: str) -> bool:
    """Leave out emoji, other scripts, catalogue entries, codes, and words that no reader would take for the entity."""
    if not _is_latin(name):
        return False
    if name == label:
        return "(" not in name
    # "Tokyo, Japan" is written in questions, and a catalogue's "Scott, Walter" is not.
    if not _WORDS_AND_LIGHT_PUNCTUATION.fullmatch(name.replace(f"{label}, ", "", 1)):
        return False
    if len(name) > len(label) + _MOST_ADDED_CHARACTERS or not set(_NUMBER.findall(name)) <= set(_NUMBER.findall(label)):
        return False
    bare = without_article(name)
    if bare.isupper():
        return _is_acronym(bare, label)
    if len(bare) < _SHORTEST or re.fullmatch(r"\w+\.", bare):
        return False
    if (
        _DEMONYM.fullmatch(bare)
        and bare.lower() in word_counts()
        and bare not in label
        and not _DEMONYM.fullmatch(label)
    ):
        return False
    return _fits_a_common_noun(bare, label) if label.islower() else not bare.islower()


def _fits_a_common_noun(name: str, label: str) -> bool:
    """Accept lower-case words, or "TV show". A lone word must be a real one, and not so common as to mean much else."""
    *modifiers, head = name.split()
    if modifiers:
        return head.islower() and not any(word.istitle() for word in modifiers)
    return name in word_counts() and (not is_common(name) or label.startswith(name))


def _is_latin(name: str) -> bool:
    return all(each.isascii() or each in "–’" or unicodedata.name(each, "").startswith("LATIN") for each in name)


def _is_acronym(letters: str, label: str) -> bool:
    """Accept a label's initials, with or without its small words, or the first of them. "FRA" is a code."""
    words, letters = re.findall(r"[^\W\d_]+", label), letters.replace(".", "")
    spellings = (words, [word for word in words if word[0].isupper()], [word for word in words if len(word) > 3])
    return len(letters) > 1 and any("".join(word[0] for word in each).upper().startswith(letters) for each in spellings)
