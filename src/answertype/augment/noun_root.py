"""`noun_root`: shorten a noun phrase to its root, as "periodical literature" to "literature"."""

from random import Random

from answertype.analysis.edits import Edit, Span
from answertype.analysis.parse import Phrase, Word
from answertype.analysis.units import COMMANDS, main_verb
from answertype.augment.annotation import Annotated
from answertype.augment.grammar import replace
from answertype.augment.lexicon import word_list
from answertype.linking.english import word_counts

SHORTEST_PHRASE = 8

_PLAIN_MODIFIERS = frozenset({"JJ", "NN", "NNS", "VBG", "VBN", "HYPH"})
# After these a modifier is no word of its own: "most populous", "red and white".
_BINDING = frozenset({"CC", "HYPH", "RB", "RBR", "RBS", "SYM", ",", "``"})
_POSSESSIVES = frozenset({"POS", "PRP$", "WP$"})
# Under any other label the parser has probably taken a verb for a noun.
_ARGUMENTS = frozenset({"appos", "attr", "conj", "dative", "dobj", "nsubj", "nsubjpass", "oprd", "pobj"})
# "The word song" quotes its root, and "how much stock exchange" needs all of what it counts.
_FIXING = frozenset({"letter", "letters", "word", "words", "many", "much"})


def noun_root(question: Annotated, generator: Random, *, removable: set[int] | None = None) -> list[list[Edit]]:
    """Give an edit for each phrase that can lose its modifiers, and after those, edits that drop only the outer ones.

    Numbers, names and superlatives before the modifiers stay. `removable` narrows the words that may go.
    """
    parse, ranked = question.parse, []
    for phrase in parse.phrases:
        modifiers = _modifiers(question, phrase)
        stops = [index + 1 for index in reversed(modifiers) if parse.text[parse.words[index].end] == " "]
        for rank, stop in enumerate(stops):
            span = Span(parse.words[modifiers[0]].start, parse.words[stop].start)
            if _may_go(question, span, parse.words[phrase.root], removable):
                ranked.append((rank, generator.random(), replace(parse.text, span, "")))
    return [[edit] for *_, edit in sorted(ranked)]


def bare_roots(question: Annotated) -> list[list[Edit]]:
    """Give edits that drop a phrase's article too, as the source paper does. They read tersely: a last resort."""
    words, edits = question.parse.words, []
    for first, _, root in question.parse.phrases:
        plain = root == first + 1 or _modifiers(question, Phrase(first, root + 1, root)).start == first + 1
        if plain and words[first].text in ("a", "an", "the") and question.named.isdisjoint((first, root)):
            span = Span(words[first].start, words[root].start)
            long_enough = words[root].end - span.start >= SHORTEST_PHRASE
            if long_enough and _stands_alone(words[root]) and _may_go(question, span, words[root], None):
                edits.append([Edit(*span, "")])
    return edits


def _modifiers(question: Annotated, phrase: Phrase) -> range:
    """Find the plain words that stand right before the root."""
    text, words = question.parse.text, question.parse.words
    root, first = words[phrase.root], phrase.root
    if phrase.root in question.named or not _stands_alone(root) or text[root.end : root.end + 1] in ("-", "'", "’"):
        return range(0)
    if main_verb(question.parse) is None and words[0].text.lower() not in COMMANDS:  # Then a "noun" is the verb.
        return range(0)
    if any(word.tag in _POSSESSIVES or word.text.lower() in _FIXING for word in words[phrase.first : phrase.root]):
        return range(0)
    while first > phrase.first and first - 1 not in question.named and _is_plain(words[first - 1], opens=first == 1):
        first -= 1
    bound = first > 0 and (
        text[words[first].start - 1] != " " or (first > phrase.first and words[first - 1].tag in _BINDING)
    )
    too_short = root.end - words[first].start < SHORTEST_PHRASE
    return range(0) if bound or too_short or text[root.start - 1] != " " else range(first, phrase.root)


def _is_plain(word: Word, *, opens: bool) -> bool:
    text = word.text.lower()
    return word.tag in _PLAIN_MODIFIERS and text not in word_list("limiting_words") and not (opens and text in COMMANDS)


def _stands_alone(root: Word) -> bool:
    noun = root.text.lower()
    singulars = (noun, noun.removesuffix("s"), noun.removesuffix("es"), noun.removesuffix("ies") + "y")
    is_noun = root.pos == "NOUN" and root.dep in _ARGUMENTS and noun in word_counts()
    return is_noun and word_list("weak_roots").isdisjoint(singulars)


def _may_go(question: Annotated, span: Span, root: Word, removable: set[int] | None) -> bool:
    """Refuse to cut into a known term that reaches past the phrase, such as "chief of state police"."""
    if any(term.overlaps(span) and (term.start < span.start or term.end > root.end) for term, _ in question.mentions):
        return False
    return removable is None or removable.issuperset(question.parse.indices(span))
