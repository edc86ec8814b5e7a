"""Which words an edit may touch, and how. When in doubt, a word is protected."""

import re
from dataclasses import dataclass

from answertype.analysis.annotation import Annotated
from answertype.analysis.edits import Span
from answertype.analysis.parse import Parse
from answertype.analysis.proper_names import has_capital
from answertype.analysis.units import QUESTION_WORDS, question_word
from answertype.augment.lexicon import word_list
from answertype.augment.names import CONTENT, Names, same_stem, word_keys
from answertype.augment.words.substitution import OPEN_CLASSES

_DEGREES = frozenset({"JJR", "JJS", "RBR", "RBS"})
_ARTICLES = frozenset({"a", "an", "the"})
# Letters between spaces, or after another word and before the punctuation that ends a clause.
_STANDALONE = re.compile(r"(?<![^ ])[A-Za-z]++(?= |(?P<closes>[?.,!](?![^\W_])|\Z))")


@dataclass(frozen=True)
class EditableWords:
    """Indices of words, by the edits that they allow.

    Attributes:
        synonym: May be replaced by a synonym. This is the only edit allowed for a relation word.
        similar: May be replaced by a word-vector neighbour.
        blank: May be blanked. The reader can tell such a word from the rest of the question.
        dropout: May be dropped. The question means the same without it.
    """

    synonym: set[int]
    similar: set[int]
    blank: set[int]
    dropout: set[int]


def plain_spans(text: str) -> set[Span]:
    """Find the words that stand alone and have no capital of their own. No other word is ever edited."""
    spans = (
        Span(*word.span())
        for word in _STANDALONE.finditer(text)
        if word["closes"] is None or text[max(0, word.start() - 2) : word.start()].strip().isalnum()
    )
    return {span for span in spans if not has_capital(text, span)}


def is_droppable(word: str) -> bool:
    """Return whether `dropout` removes a lower-case word in some context."""
    return word in word_list("fillers") or word in _ARTICLES


def is_blankable(word: str) -> bool:
    """Return whether `blank` hides a lower-case word in some context."""
    return word in word_list("fillers") or word in word_list("small_words")


def editable_words(question: Annotated, names: Names) -> EditableWords:
    """Sort the words that are not among the `names` by the edits that they allow."""
    parse, keys = question.parse, word_keys(question.parse)
    fixed = names.words.union(_fixed_wording(parse), _compound_terms(question))
    plain = plain_spans(parse.text)
    free = {index for index, word in enumerate(parse.words) if index not in fixed and word.span in plain}
    fillers = {index for index in free if _is_filler(parse, index)}
    content = {index for index, word in enumerate(parse.words) if word.pos in CONTENT} - fillers
    swappable = {index for index in free if parse.words[index].pos in OPEN_CLASSES} - _bound(parse, names.in_query)
    if not content - question.named - names.in_query:
        return EditableWords(swappable, set(), set(), set())  # In "Who is Rumi?" only stop words carry the relation.

    relations, classes = (
        [{i for i in content if same_stem(keys[i], word)} for term in terms for word in term]
        for terms in (names.query.relations, names.query.classes)
    )
    if relations and all(relations + classes):
        # The question spells out every predicate and class, so its other nouns and adjectives carry no relation.
        relational = {index for index in content if parse.words[index].pos == "VERB"}.union(*relations)
    else:
        relational = {index for index in content if _relates(parse, index)}.union(*relations)
    fillers = fillers.difference(*relations, *classes)
    small = {index for index in free - content if keys[index] in word_list("small_words")}
    # Without its auxiliary, a passive reads as an active: "Who killed?"
    guessable = {index for index in small if parse.words[index].dep != "auxpass"}
    articles = {index for index in small if _is_spare_article(parse, index)}
    return EditableWords(swappable, swappable - relational, fillers | guessable, fillers | articles)


def _is_filler(parse: Parse, index: int) -> bool:
    """Accept "famous" in "a famous opera", but not in "the most famous opera" or "Is it famous?"."""
    word = parse.words[index]
    is_leaf = all(other.head != index for other in parse.words)
    is_graded = index > 0 and parse.words[index - 1].pos == "ADV"
    is_modifier = word.dep in ("advmod", "amod", "intj") and is_leaf and not is_graded
    return is_modifier and word.text.lower() in word_list("fillers")


def _is_spare_article(parse: Parse, index: int) -> bool:
    """Accept an article, unless it is part of a quantity ("a few", "the most") or alone separates two noun phrases."""
    word = parse.words[index]
    if word.text.lower() not in _ARTICLES or word.dep != "det" or index + 1 == len(parse.words):
        return False
    if word.text.lower() != "the" and parse.words[index + 1].text.istitle():
        return False  # "A Hunt" is anyone of that name, and "Hunt" is one person.
    follows_a_noun = index > 0 and parse.words[index - 1].pos in ("NOUN", "NUM", "PROPN")
    return not follows_a_noun and parse.words[index + 1].text.lower() not in ("few", "least", "little", "lot", "most")


def _fixed_wording(parse: Parse) -> set[int]:
    """Find question words, negations, comparisons and superlatives, with the "at" of "at least"."""
    fixed = {index for index in [question_word(parse)] if index is not None}
    for index, word in enumerate(parse.words):
        text = word.text.lower()
        if text in QUESTION_WORDS or text in word_list("limiting_words") or word.tag in _DEGREES or word.dep == "neg":
            fixed.update((index - 1, index) if text in ("least", "most") else (index,))
        elif index and parse.words[index - 1].text.lower() in ("word", "letter", "words", "letters"):
            fixed.add(index)  # "contains the word prize" quotes without quotation marks.
    return fixed


def _compound_terms(question: Annotated) -> set[int]:
    """Find terms of several words that the entity table knows, such as "head of state"."""
    spans = (question.parse.indices(span) for span, _ in question.mentions)
    return {index for indices in spans if len(indices) > 1 for index in indices}


def _bound(parse: Parse, in_resources: set[int]) -> set[int]:
    """Find compounds and phrasal verbs, whose parts do not mean what they mean alone. "Alien movie" is neither."""
    parts = ((index, word.head) for index, word in enumerate(parse.words) if word.dep in ("compound", "prt"))
    return {index for pair in parts if pair[0] not in in_resources for index in pair}


def _relates(parse: Parse, index: int) -> bool:
    """Guess without the query whether a word expresses a relation: any verb, or a word that links two things."""
    word = parse.words[index]
    if word.pos != "NOUN":
        return not (word.dep == "amod" and not _relates(parse, word.head))
    if word.dep == "compound":
        return True
    children = [other for place, other in enumerate(parse.words) if other.head == index != place]
    if any(child.tag in ("WDT", "WP") or child.text.lower() == "many" for child in children):
        return False  # "Which films" names the answer's class.
    return word.dep in ("attr", "dobj") or any(child.dep in ("prep", "poss") for child in children)
