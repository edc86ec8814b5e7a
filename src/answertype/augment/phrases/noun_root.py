"""`noun_root`: shorten a noun phrase to its root, as "music genre" to "genre"."""

from itertools import pairwise
from random import Random

from answertype.analysis.annotation import Annotated
from answertype.analysis.articles import replace, takes_article
from answertype.analysis.edits import Edit, Span
from answertype.analysis.english import word_counts
from answertype.analysis.parse import Parse, Phrase, Word
from answertype.analysis.proper_names import is_capitalised
from answertype.analysis.units import COMMANDS, main_verb
from answertype.augment.lexicon import word_list
from answertype.augment.phrases.nonrestrictive import describing_nouns, implied_modifier, introduces_a_name

SHORTEST_PHRASE = 8

_PLAIN_MODIFIERS = frozenset({"JJ", "NN", "NNS", "VBG", "VBN", "HYPH"})
# After these a modifier cannot be dropped alone: "most populous", "red and white".
_BINDING = frozenset({"CC", "HYPH", "RB", "RBR", "RBS", "SYM", ",", "``"})
_POSSESSIVES = frozenset({"POS", "PRP$", "WP$"})
# Under any other label the parser has probably taken a verb for a noun.
_ARGUMENTS = frozenset({"appos", "attr", "conj", "dative", "dobj", "nsubj", "nsubjpass", "oprd", "pobj"})
# "The word song" quotes its root, and "how many red cars" and "no official language" need all of what they count.
_FIXING = frozenset({"letter", "letters", "word", "words", "many", "much", "no"})


def noun_root(question: Annotated, names: set[int], generator: Random, *, restrictive: bool) -> list[list[Edit]]:
    """Return edits that drop modifiers. Dropping the `restrictive` ones keeps the answer's type, but not the answer."""
    spans = [span for phrase in question.parse.phrases if (span := _nonrestrictive(question, names, phrase))]
    generator.shuffle(spans)
    edits = [[replace(question.parse.text, span, "")] for span in spans]
    return edits + _any_modifiers(question, names, generator) if restrictive else edits


def _nonrestrictive(question: Annotated, names: set[int], phrase: Phrase) -> Span | None:
    """Find an implied modifier, or all the modifiers of a description that introduces a name."""
    parse, root = question.parse, question.parse.words[phrase.root]
    if not introduces_a_name(parse, phrase):
        return implied_modifier(parse, names, phrase.root)
    is_described = _plain_modifiers(question, names, phrase).start == phrase.first + 1
    if not is_described or root.start not in describing_nouns(parse.text):
        return None
    span = Span(parse.words[phrase.first + 1].start, root.start)
    return span if _can_drop(question, span, root) else None


def _any_modifiers(question: Annotated, names: set[int], generator: Random) -> list[list[Edit]]:
    """Return edits that drop all of a phrase's modifiers, followed by edits that drop only the outer ones.

    Numbers, names and superlatives before the modifiers stay.
    """
    parse, ranked = question.parse, []
    for phrase in parse.phrases:
        modifiers = _modifiers(question, names, phrase)
        stops = [index + 1 for index in reversed(modifiers) if parse.text[parse.words[index].end] == " "]
        for rank, stop in enumerate(stops):
            span = Span(parse.words[modifiers[0]].start, parse.words[stop].start)
            if _can_drop(question, span, parse.words[phrase.root]):
                ranked.append((rank, generator.random(), replace(parse.text, span, "")))
    return [[edit] for *_, edit in sorted(ranked)]


def bare_roots(question: Annotated, names: set[int]) -> list[list[Edit]]:
    """Return edits that drop a phrase's article, as the source paper does. These terse variants are a last resort."""
    words, edits = question.parse.words, []
    for phrase in question.parse.phrases:
        article, root = words[phrase.first], words[phrase.root]
        if article.text not in ("a", "an", "the") or phrase.first in names or root.text in _FIXING:
            continue
        if root.end - article.start < SHORTEST_PHRASE or _is_fixed(question, names, phrase):
            continue
        stops = [phrase.first + 1] + [phrase.root] * (_modifiers(question, names, phrase).start == phrase.first + 1)
        spans = [Span(article.start, words[stop].start) for stop in stops]
        edits += [[Edit(*span, "")] for span in spans if _can_drop(question, span, root)]
    return edits


def _modifiers(question: Annotated, names: set[int], phrase: Phrase) -> range:
    """Find the plain modifiers, unless they may belong to a name."""
    parse, plain = question.parse, _plain_modifiers(question, names, phrase)
    # A name may go on in lower case, at either end: "Cannes film festival", "brave soldier Schweik".
    beside = (index for index in (plain.start - 1, phrase.root + 1) if 0 <= index < len(parse.words))
    return range(0) if not plain or any(is_capitalised(parse, index) for index in beside) else plain


def _plain_modifiers(question: Annotated, names: set[int], phrase: Phrase) -> range:
    """Find the plain words directly before the root, if the phrase can do without them."""
    text, words = question.parse.text, question.parse.words
    root, first = words[phrase.root], phrase.root
    while first > phrase.first and first - 1 not in names and _is_plain(words[first - 1], opens=first == 1):
        first -= 1
    if first == phrase.root or root.end - words[first].start < SHORTEST_PHRASE or _is_fixed(question, names, phrase):
        return range(0)
    glued = text[root.start - 1] != " " or text[words[first].start - 1 : words[first].start] not in ("", " ")
    # A phrase that opens with a name is often a subject and its predicate: "Was Ada Smith voice type soprano?"
    bound = first > phrase.first and (words[first - 1].tag in _BINDING or (words[phrase.first].pos == "PROPN"))
    # An adjective after a noun opens a second phrase, which the parser took for the same one.
    two_phrases = any((left.pos, right.pos) == ("NOUN", "ADJ") for left, right in pairwise(words[first : phrase.root]))
    return range(0) if glued or bound or two_phrases or _is_weak(root) else range(first, phrase.root)


def _is_fixed(question: Annotated, names: set[int], phrase: Phrase) -> bool:
    """Detect names, possessives, and phrases whose root is not a common noun."""
    text, words = question.parse.text, question.parse.words
    root = words[phrase.root]
    if root.pos != "NOUN" or root.dep not in _ARGUMENTS or root.text.lower() not in word_counts():
        return True
    if _may_hide_the_verb(question.parse, phrase):
        return True
    if phrase.root in names or text[root.end : root.end + 1] in ("-", "'", "’"):
        return True
    if words[phrase.first].text.lower() == "the" and takes_article(root.text.title()):
        return True  # "The nebula award" and "the world cup" are names.
    fixing = _FIXING | word_list("binding_modifiers")
    return any(word.tag in _POSSESSIVES or word.text.lower() in fixing for word in words[phrase.first : phrase.root])


def _may_hide_the_verb(parse: Parse, phrase: Phrase) -> bool:
    """Detect a question that lacks a verb because the tagger took it for a noun: "Does the cooling pump leak?"."""
    for index, word in enumerate(parse.words[: phrase.first]):
        needs_a_verb = word.tag == "MD" or word.text.lower() in ("do", "does", "did")
        if needs_a_verb and not any(later.tag == "VB" for later in parse.words[index + 1 :]):
            return True
    return main_verb(parse) is None and parse.words[0].text.lower() not in COMMANDS


def _is_plain(word: Word, *, opens: bool) -> bool:
    text = word.text.lower()
    return word.tag in _PLAIN_MODIFIERS and text not in word_list("limiting_words") and not (opens and text in COMMANDS)


def _is_weak(root: Word) -> bool:
    noun = root.text.lower()
    singulars = (noun, noun.removesuffix("s"), noun.removesuffix("es"), noun.removesuffix("ies") + "y")
    return not word_list("weak_roots").isdisjoint(singulars)


def _can_drop(question: Annotated, span: Span, root: Word) -> bool:
    """Never cut into a known term that extends beyond the phrase, such as "chief of state police"."""
    terms = (term for term, _ in question.mentions if term.overlaps(span))
    return not any(term.start < span.start or term.end > root.end for term in terms)
