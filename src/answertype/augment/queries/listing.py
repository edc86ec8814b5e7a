"""Reading a question that lists or counts the members of a class, such as "Which moons orbit Mars?"."""

import re
from dataclasses import dataclass

from answertype.augment.queries.phrases import AUXILIARIES, OPENINGS, is_main_verb
from answertype.augment.queries.source import Source
from answertype.generation.wording import PREPOSITIONS, STOP_WORDS, inflect

# These words depend on the opening, or begin a second question.
_BOUND_TO_OPENING = re.compile(
    r"\b(total|altogether|overall|in all|distinct|different|unique|each|most|least|top|how|what|their|please)\b"
    r"|\b(and|or) (who|which|when|where)\b|[?.] ",
    re.IGNORECASE,
)
_NOT_MODIFIERS = PREPOSITIONS | STOP_WORDS | AUXILIARIES | {"if", "whether", "any", "some", "one", "two", "three"}
_MAX_MODIFIERS = 2
PREDICATE = re.compile(rf"(are|were) ((?:\w+ed|{'|'.join(sorted(PREPOSITIONS))}) .*)")


@dataclass(frozen=True)
class Listing:
    """A question in three parts: "Which", "large moons" and "orbit Mars".

    Attributes:
        is_phrase: Whether a noun phrase follows the opening ("List the moons of Mars"), and not a clause.
    """

    opening: str
    nouns: str
    rest: str
    is_phrase: bool
    has_final_mark: bool

    def as_phrase(self) -> str | None:
        """Word the things as a noun phrase: "large moons that orbit Mars"."""
        if self.is_phrase:
            return f"{self.nouns} {self.rest}".strip()
        is_predicate = PREDICATE.fullmatch(self.rest) or is_main_verb(self.rest.partition(" ")[0])
        return f"{self.nouns} that {self.rest}" if is_predicate else None

    def question(self, *parts: str) -> str:
        """Join the parts of a new question, with an initial capital and a final mark only if the source has them."""
        text = " ".join(filter(None, parts))
        initial = text[0].lower() if self.opening[0].islower() else text[0].upper()
        return initial + text[1:] + "?" * self.has_final_mark


def read_listing(source: Source) -> Listing | None:
    """Split a question whose opening fits its query's form, and is followed by its answers' class in the plural."""
    query = source.query
    if query.form is None or query.has_modifiers:
        return None
    pattern = rf"(?P<opening>{OPENINGS[query.form]}) (?P<rest>.+?)(?P<mark>[ ?.]*)"
    match = re.fullmatch(pattern, source.question.strip(), re.IGNORECASE)
    if not match or _BOUND_TO_OPENING.search(match["rest"]):
        return None
    words, nouns = match["rest"].split(), _class_nouns(source)
    plurals = {inflect(noun, "NNS") for noun in nouns} - nouns
    for size, word in enumerate(map(str.lower, words[: _MAX_MODIFIERS + 1]), 1):
        if word in plurals:
            parts = " ".join(words[:size]), " ".join(words[size:])
            return Listing(match["opening"], *parts, bool(match["phrase"]), bool(match["mark"]))
        if word in nouns or word in _NOT_MODIFIERS:
            break
    return None


def _class_nouns(source: Source) -> set[str]:
    label = source.label(source.query.in_form("list"))
    return source.lexicon.class_nouns(label.types) if label and label.category == "resource" else set()
