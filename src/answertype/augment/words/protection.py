"""Which words an edit may touch, and how. When in doubt, a word is protected."""

from dataclasses import dataclass

from answertype.analysis.annotation import Annotated
from answertype.analysis.parse import Parse
from answertype.analysis.units import COMMANDS, QUESTION_WORDS, question_word
from answertype.augment.lexicon import word_list
from answertype.augment.words.query import Query, plain_words
from answertype.augment.words.substitution import OPEN_CLASSES

_CONTENT = frozenset({"ADJ", "ADV", "NOUN", "PROPN", "VERB", "X"})
_DEGREES = frozenset({"JJR", "JJS", "RBR", "RBS"})
_STEM = 4


@dataclass(frozen=True)
class EditableWords:
    """Indices of words, by the edits that they allow.

    Attributes:
        synonym: May be replaced by a synonym. This is the only edit allowed for a relation word.
        similar: May be replaced by a word-vector neighbour.
        removable: May be dropped or blanked.
    """

    synonym: set[int]
    similar: set[int]
    removable: set[int]


def editable_words(question: Annotated) -> EditableWords:
    parse = question.parse
    keys = ["".join(plain_words(word.text)) for word in parse.words]
    query = Query.read(question.query)
    names = [_find_name(parse, keys, name) for name in query.names]
    fixed = question.named.union(*names, _fixed_wording(parse), _compound_terms(question))
    if not parse.has_capitals and not (names and all(names)):
        fixed.update(
            range(_end_of_opening(parse), len(keys))
        )  # A lower-case name may appear anywhere after the opening.
    free = {index for index in range(len(keys)) if index not in fixed and _is_standalone(parse, index)}

    fillers = word_list("fillers")
    content = {index for index, word in enumerate(parse.words) if word.pos in _CONTENT and keys[index] not in fillers}
    relations, classes = (
        [{i for i in content if _same_stem(keys[i], word)} for term in terms for word in term]
        for terms in (query.relations, query.classes)
    )
    if relations and all(relations + classes):
        # The question spells out every predicate and class, so its other nouns and adjectives are optional.
        relational = {index for index in content if parse.words[index].pos == "VERB"}.union(*relations)
        needed = relational.union(*classes)
    else:
        relational = {index for index in content if _relates(parse, index)}.union(*relations)
        needed = content
    swappable = {index for index in free if parse.words[index].pos in OPEN_CLASSES} - _bound(parse, set().union(*names))
    if not needed - question.named.union(*names):
        return EditableWords(swappable, set(), set())  # In "Who is Rumi?" only stop words carry the relation.
    # In "who was in the army", the preposition after a bare "be" is the relation.
    prepositions = (index for index, word in enumerate(parse.words) if index and word.pos == "ADP")
    copular = {index for index in prepositions if parse.words[parse.words[index].head].pos == "AUX"}
    stop_words = {index for index in free - copular if keys[index] in word_list("small_words")}
    removable = {index for index in free - needed if index in stop_words or parse.words[index].pos in _CONTENT}
    return EditableWords(swappable, swappable - relational, removable)


def _find_name(parse: Parse, keys: list[str], name: list[str]) -> set[int]:
    """Find a resource's words, even if misspelt or concatenated, and the adjacent stop words that belong to it."""
    joined = "".join(name)
    exact = {index for index, key in enumerate(keys) if key in name}
    long = {index: key for index, key in enumerate(keys) if len(key) >= _STEM}
    alike = {index for index, key in long.items() if key in joined or any(_same_stem(key, word) for word in name)}
    found = {index for index in exact | alike if parse.words[index].pos in (*_CONTENT, "NUM")} or exact
    between = exact | {index for index, key in enumerate(keys) if not key or key in joined}
    for order in (range(len(keys)), reversed(range(len(keys)))):
        for index in order:
            if index in between and (index - 1 in found or index + 1 in found):
                found = found | {index}
    return found


def _same_stem(one: str, other: str) -> bool:
    shared = max(_STEM, min(len(one), len(other)) - 2)
    return one[:shared] == other[:shared]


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


def _end_of_opening(parse: Parse) -> int:
    """Return the end of the opening words, which cannot be part of a name: "who wrote", "what is the capital of"."""
    if question_word(parse) != 0:
        return 0
    texts = ["", *(word.text.lower() for word in parse.words), ""]
    for index, word in enumerate(parse.words):
        before, text, after = texts[index : index + 3]
        if word.pos in _CONTENT and not (index == 0 and text in COMMANDS) and text not in ("many", "much"):
            if before in (*QUESTION_WORDS, "many") or (before == "the" and after == "of"):
                return index + 1
            return index - (before in ("a", "an", "the"))
    return 0


def _is_standalone(parse: Parse, index: int) -> bool:
    """Accept a word of letters between spaces, or before the punctuation that ends a clause."""
    word, text = parse.words[index], parse.text
    after = text[word.end : word.end + 2]
    follows_a_word = text[max(0, word.start - 2) : word.start].strip().isalnum()
    closes = after[:1] in "?.,!" and not after[1:].isalnum() and follows_a_word
    opens = word.start == 0 or text[word.start - 1] == " "
    return word.text.isascii() and word.text.isalpha() and opens and (after[:1] == " " or closes)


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
