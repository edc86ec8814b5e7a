"""`alias`: swap a linked term for another name of its entity."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import count, takewhile
from random import Random

from answertype.analysis.annotation import Annotated
from answertype.analysis.articles import owns_its_article, replace, takes_article, without_article
from answertype.analysis.edits import Edit, Span
from answertype.analysis.english import is_common, word_counts
from answertype.analysis.linking.entity import Entity
from answertype.analysis.linking.table import EntityTable
from answertype.analysis.parse import Parse
from answertype.analysis.proper_names import is_capitalised, verbatim_spans
from answertype.augment.lexicon import word_list
from answertype.questions.splitting import question_key

# These questions ask about the name itself, so it must not change.
_ASKS_FOR_A_NAME = re.compile(
    r"\b(abbreviat|acronym|alias|also (known|called)|nickname|pseudonym|spel[lt]|stands? for)"
    r"|\b(birth|full|native|official|other|real|short) ?name",
    re.IGNORECASE,
)
# "Who directed Chicago?" is about a film, whatever the table says.
_TITLE_FOLLOWS = re.compile(
    r"\b(composed|directed|painted|sang|sings|wrote|(stars?|starred) in|(author|composer|director) of"
    r"|album|band|book|film|game|movie|musical|novel|play|series|show|song) $",
    re.IGNORECASE,
)
_WIKIDATA_ID = re.compile(r"Q\d+")
_THE_BEFORE = re.compile(r"(?<![\w'’-])the $", re.IGNORECASE)
_PLURAL = re.compile(r"(?:[^isu]s|men|people|children)(?: of |$)")
_OPEN_A_PHRASE = frozenset({"ADP", "AUX", "CCONJ", "SCONJ", "VERB"})
_WORDS_AND_LIGHT_PUNCTUATION = re.compile(r"[^\W_]+(?:(?:\.? | & |[-–'’.&])[^\W_]+)*\.?")
_DEMONYM = re.compile(r"[A-Z][a-z]+(?:an|ch|ese|ic|ish|iss|ite)")
_NUMBER = re.compile(r"\d+")
_SHORTEST = 4
_MOST_ADDED_CHARACTERS = 40


def alias(question: Annotated, names: set[int], generator: Random) -> list[list[Edit]]:
    """Return one edit for each usable name of each safely linked whole name, in random order."""
    parse = question.parse
    edits = [
        [edit]
        for span, entity in question.links
        if _is_whole(parse, span, names)
        for name in _new_names(parse.text, span, entity)
        if (edit := _swap(parse, span, name))
    ]
    generator.shuffle(edits)
    return edits


def may_have_alias(text: str, table: EntityTable) -> bool:
    """Return whether some term of the table in a text would get another name, if it were linked."""
    return any(any(_new_names(text, span, entity)) for span, entries in table.matches(text) for _, entity in entries)


def _new_names(text: str, span: Span, entity: Entity) -> Iterator[str]:
    """Apply the rules that need no parse."""
    if not _is_safe_link(text, span, entity) or _ASKS_FOR_A_NAME.search(text):
        return
    if all(quoted == span or not quoted.overlaps(span) for quoted in verbatim_spans(text)):
        yield from _other_names(text[span.start : span.end], entity, text)


def _is_whole(parse: Parse, span: Span, names: set[int]) -> bool:
    """Reject "India" in "A Passage to India" and "Moscow" in "Moscow, Idaho": the guarded words around it say more."""
    indices = parse.indices(span)
    before = takewhile(names.__contains__, count(indices[0] - 1, -1))
    after = takewhile(names.__contains__, count(indices[-1] + 1))
    return all(parse.words[index].text in ("of", "the") for index in before) and all(
        parse.words[index].pos in ("ADP", "PART", "PUNCT", "VERB") and not is_capitalised(parse, index)
        for index in after
    )


def _is_safe_link(text: str, span: Span, entity: Entity) -> bool:
    """Reject an obscure alias, and a single word that may mean a namesake: "Tesla", or the title "Chicago"."""
    term = without_article(text[span.start : span.end])
    if " " not in term and _TITLE_FOLLOWS.search(text, 0, span.start):
        return False
    if not _WIKIDATA_ID.fullmatch(entity.id) or _name_key(term) == _name_key(entity.label):
        return True
    written = (name for name in entity.aliases if _name_key(name) == _name_key(term))
    return (" " in term or term.isupper()) and any(_is_in_use(name, entity.label) for name in written)


def _other_names(term: str, entity: Entity, text: str) -> Iterator[str]:
    taken = {_name_key(term)}
    rest = _spaced(text.replace(term, " "))
    for name in (entity.label, *entity.aliases):
        if entity.label.islower() and bool(_PLURAL.search(name)) != bool(_PLURAL.search(term)):
            continue
        if _WIKIDATA_ID.fullmatch(entity.id) and not _is_in_use(name, entity.label):
            continue
        # A name that the question also uses for something else would make it ask about itself.
        if _name_key(name) not in taken and _spaced(name) not in rest and _is_usable(name, entity.label):
            taken.add(_name_key(name))
            yield name


def _spaced(text: str) -> str:
    return re.sub(r"\W+", " ", f" {text.lower()} ")


def _name_key(name: str) -> str:
    """Names that differ in an article, punctuation or a plural are one name."""
    return question_key(without_article(name)).removesuffix("s")


def _root(parse: Parse, span: Span) -> int:
    indices = parse.indices(span)
    return next((index for index in reversed(indices) if parse.words[index].head not in indices), indices[-1])


def _swap(parse: Parse, span: Span, name: str) -> Edit | None:
    """Substitute a name, adding or removing "the" as needed. Return None if the name does not fit the context."""
    text, term, bare = parse.text, parse.slice(span), without_article(name)
    first, root = parse.indices(span)[0], parse.words[_root(parse, span)]
    wants_article = bare != name or takes_article(bare)
    article = _THE_BEFORE.search(text, max(0, span.start - 4), span.start)
    if root.pos == "ADJ" or text.endswith(("word ", "words "), 0, span.start):
        return None  # "German" before a noun is not the language, and "the word Maryland" is not the state.
    bare, span = _fitted_to_what_follows(text, span, bare)

    if name.islower():
        return replace(text, span, bare)
    if root.dep in ("compound", "amod", "nmod"):
        # The article belongs to the noun that follows, as in "the US dollar". So both names must agree on taking one.
        return replace(text, span, bare) if wants_article == takes_article(term) or bare.isupper() else None
    if article:
        # "The State of Israel" is "Israel", though "the Battle of France" is "the Fall of France".
        was_described = owns_its_article(term) or term.endswith(f" of {bare}")
        loses_article = was_described and not wants_article and not bare.isupper()
        return replace(text, Span(article.start(), span.end) if loses_article else span, bare)
    before = [word for word in parse.words[:first] if not word.text.isspace()]
    if wants_article and (not before or before[-1].pos in _OPEN_A_PHRASE):
        return replace(text, span, f"{'The' if name.startswith('The ') else 'the'} {bare}")
    return replace(text, span, bare)


def _fitted_to_what_follows(text: str, span: Span, name: str) -> tuple[str, Span]:
    """Avoid a double full stop, and adjust the possessive: "Wales' flag" becomes "Cymru's flag"."""
    following = text[span.end : span.end + 2]
    if following.rstrip(" ?") in ("'", "’") and text[span.end - 1] == "s" and not name.endswith("s"):
        return f"{name}{following[0]}s", Span(span.start, span.end + 1)
    return name.removesuffix(".") if following.startswith(".") else name, span


def _is_usable(name: str, label: str) -> bool:
    """Filter Wikidata's raw aliases: reject emoji, other scripts, catalogue entries, codes and misleading words."""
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
    is_demonym = _DEMONYM.fullmatch(bare) and bare.lower() in word_counts()
    if is_demonym and bare not in label and not _DEMONYM.fullmatch(label):
        return False
    return _fits_a_common_noun(bare, label) if label.islower() else not bare.islower()


def _is_in_use(name: str, label: str) -> bool:
    """Accept a short, full or formal form of the label.

    Wikidata's aliases are keys for its search. So they include misspellings, nicknames and foreign names.
    """
    name, label = without_article(name), without_article(label)
    words, own = _spaced(name).split(), _spaced(label).split()
    if not words or not own or words == own:
        return words == own
    if name.isupper():
        return _is_acronym(name, label) and (len(name.replace(".", "")) > 2 or takes_article(name))
    if "," in name:
        return False
    if label.isupper() and len(words) == len(label) > 2 and _is_acronym(label, name):
        return True
    if label.islower():
        return len(words) > 1 and words[-1] == own[-1] and words[0][:3] == own[0][:3]
    same_core = _core(words) == _core(own)  # "Sir Isaac Newton", "John Kennedy", "Oxford University"
    is_surname = words == own[-1:] and len(own) <= 3 and label.replace(" ", "").replace(".", "").isalpha()
    # "America" and "United States" name the country. "Prime Minister" is not only Italy's.
    is_short = name in label.split(" of ") and (words[0] == "united" if label.startswith(name) else len(words) == 1)
    is_formal = takes_article(name) and (label in name or (len(own) == 1 and len(words) == 2 and name[:2] == label[:2]))
    return same_core or is_surname or is_short or is_formal or _adds_a_middle_name(name, label)


def _adds_a_middle_name(name: str, label: str) -> bool:
    """Accept "Frank Vincent Zappa" for "Frank Zappa". An unknown middle name is often a misspelt one."""
    words = name.split()
    is_full_name = len(words) == 3 and name.istitle() and f"{words[0]} {words[2]}" == label
    return is_full_name and words[1].lower() in word_counts() and not takes_article(label)


def _core(words: list[str]) -> set[str]:
    """Leave out titles, legal forms, initials and prepositions."""
    return {word for word in words if word not in word_list("titles") and (len(word) > 1 or word in "aivx0123456789")}


def _fits_a_common_noun(name: str, label: str) -> bool:
    """Accept lower-case words, or "TV show". A single word must be in the dictionary, but not a common one."""
    *modifiers, head = name.split()
    if modifiers:
        return head.islower() and not any(word.istitle() for word in modifiers)
    return name in word_counts() and (not is_common(name) or label.startswith(name))


def _is_latin(name: str) -> bool:
    return all(each.isascii() or each in "–’" or unicodedata.name(each, "").startswith("LATIN") for each in name)


def _is_acronym(letters: str, label: str) -> bool:
    """Accept a label's initials, with or without its stop words, or the first of them. "FRA" is a code."""
    words, letters = re.findall(r"[^\W\d_]+", label), letters.replace(".", "")
    spellings = (words, [word for word in words if word[0].isupper()], [word for word in words if len(word) > 3])
    return len(letters) > 1 and any("".join(word[0] for word in each).upper().startswith(letters) for each in spellings)
