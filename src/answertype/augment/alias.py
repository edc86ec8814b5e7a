"""`alias`: swap a linked term for another name of its entity."""

import re
import unicodedata
from collections.abc import Iterator
from random import Random

from answertype.analysis.edits import Edit, Span
from answertype.analysis.names import verbatim_spans
from answertype.analysis.parse import Parse
from answertype.augment.annotation import Annotated
from answertype.augment.grammar import replace
from answertype.linking.english import is_common, word_counts
from answertype.linking.entity import Entity
from answertype.questions.splitting import question_key

# Here the wording of the name is what the question is about.
_ASKS_FOR_A_NAME = re.compile(
    r"\b(abbreviat|acronym|alias|also (known|called)|nickname|pseudonym|spel[lt]|stands? for)"
    r"|\b(birth|full|native|official|other|real|short) ?name",
    re.IGNORECASE,
)
_WORDS_AND_LIGHT_PUNCTUATION = re.compile(r"\w+(?:(?:\.? | & |[-–'’.&])\w+)*\.?")
_DESCRIPTIVE_HEAD = re.compile(
    r"\b(Academy|Agency|Alliance|Army|Association|Awards?|Commission|Committee|Commonwealth|Company|Confederation"
    r"|Council|Cup|Dynasty|Emirates|Empire|Federation|Foundation|Games|Institute|Islands|Isles|Kingdom|League|Medal"
    r"|Museum|Nations|Navy|Netherlands|Ocean|Olympics|Order|Organi[sz]ation|Party|Philippines|Prize|Republic|River|Sea"
    r"|Society|States|Union|War)( (of|for|in) |$)"
    r"|^(Bank|Bard|Battle|Church|City|County|Duchy|House|Land|Principality|Province|State|Treaty|University) of "
    r"|^(U\.?S\.?(A\.?|S\.?R\.?)?|U\.?K\.?|EU|UN|UAE|PRC)$"
)
_ARTICLE = re.compile(r"^the ", re.IGNORECASE)
_DETERMINER_BEFORE = re.compile(r"(?<![\w'’-])the $", re.IGNORECASE)


def alias(question: Annotated, generator: Random) -> list[list[Edit]]:
    """Give one edit for each usable name of each linked term, in random order."""
    parse = question.parse
    if not question.links or _ASKS_FOR_A_NAME.search(parse.text):
        return []
    quoted = verbatim_spans(parse.text)
    edits = [
        [_swap(parse, span, name)]
        for span, entity in question.links
        if all(other == span or not other.overlaps(span) for other in quoted)
        for name in _other_names(parse.slice(span), entity, parse.text)
    ]
    generator.shuffle(edits)
    return edits


def _other_names(term: str, entity: Entity, text: str) -> Iterator[str]:
    taken = {_likeness(term)}
    rest = f" {text.replace(term, ' ').lower().rstrip('?. ')} "
    for name in (entity.label, *entity.aliases):
        # A name that the question also uses for something else would make it ask about itself.
        if _likeness(name) not in taken and f" {name.lower()} " not in rest and is_written_in_questions(name, entity):
            taken.add(_likeness(name))
            yield name


def _likeness(name: str) -> str:
    """Names that differ in an article, punctuation or a plural are one name."""
    return question_key(_ARTICLE.sub("", name)).removesuffix("s")


def is_written_in_questions(name: str, entity: Entity) -> bool:
    """Leave out emoji, other scripts, catalogue entries, codes, and words that no reader would take for the entity."""
    label = entity.label
    if name == label:
        return "(" not in name and _is_latin(name)
    # "Tokyo, Japan" is written in questions, and a catalogue's "Scott, Walter" is not.
    if (
        not _WORDS_AND_LIGHT_PUNCTUATION.fullmatch(name.replace(f"{label}, ", "", 1))
        or "_" in name
        or not _is_latin(name)
    ):
        return False
    if not set(re.findall(r"\d+", name)) <= set(re.findall(r"\d+", label)) or len(name) > len(label) + 40:
        return False
    bare = _ARTICLE.sub("", name)
    if bare.isupper():
        return any(_is_acronym(bare, full) for full in (label, *entity.aliases) if not full.isupper())
    if len(bare) < 4 or (bare[0].islower() and bare.islower() and label[0].isupper()):
        return False
    if label.islower() and not (bare.rpartition(" ")[2].islower() and (" " in bare or bare in word_counts())):
        return False
    return " " in bare or label[0].isupper() or not is_common(bare) or label.startswith(bare)


def _is_latin(name: str) -> bool:
    return name.isascii() or all(
        character.isascii() or character in "–’" or unicodedata.name(character, "").startswith("LATIN")
        for character in name
    )


def _is_acronym(letters: str, name: str) -> bool:
    """Accept the initials of a name, with or without its small words. "FRA" is a code, not an acronym."""
    words, letters = re.findall(r"[^\W\d_]+", name), letters.replace(".", "")
    spellings = (words, [word for word in words if word[0].isupper()], [word for word in words if len(word) > 3])
    return len(letters) > 1 and any(letters == "".join(word[0] for word in each).upper() for each in spellings)


def _swap(parse: Parse, span: Span, name: str) -> Edit:
    """Put a name in, and add or remove "the" as the new name needs."""
    text, indices = parse.text, parse.indices(span)
    bare = _ARTICLE.sub("", name)
    if text[span.end : span.end + 1] == ".":
        bare = bare.removesuffix(".")
    if text[span.end : span.end + 2].rstrip(" ?") in ("'", "’") and not bare.endswith("s"):
        span, bare = Span(span.start, span.end + 1), f"{bare}{text[span.end]}s"

    root = next((i for i in reversed(indices) if parse.words[i].head not in indices), indices[-1])
    before = parse.words[indices[0] - 1] if indices[0] else None
    if parse.words[root].dep in ("compound", "amod", "nmod") or name.islower():
        return replace(text, span, bare)  # The article, if any, belongs to another noun or fits any common one.
    wants_article = bare != name or _takes_article(bare)
    if article := _DETERMINER_BEFORE.search(text, max(0, span.start - 4), span.start):
        loses_article = not wants_article and not bare.isupper() and _is_place_with_article(parse.slice(span))
        return replace(text, Span(article.start(), span.end) if loses_article else span, bare)
    if wants_article and (before is None or before.pos in ("ADP", "AUX", "CCONJ", "SCONJ", "VERB", "PUNCT")):
        return replace(text, span, f"the {bare}" if not name.startswith("The ") else name)
    return replace(text, span, bare)


def _takes_article(name: str) -> bool:
    return bool(_DESCRIPTIVE_HEAD.search(name))


def _is_place_with_article(name: str) -> bool:
    """The article of "United States" does not pass to "America", though that of "Nobel Prize" passes to "Nobel"."""
    return _takes_article(name) and bool(re.search(r"States|Kingdom|Republic|Netherlands|Federation|City|^U", name))
