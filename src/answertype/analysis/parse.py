"""A question's parse as plain values, which Arrow can cache and which need no spaCy to read."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from answertype.analysis.edits import Span
from answertype.analysis.pipeline import load_pipeline

if TYPE_CHECKING:
    from spacy.tokens import Doc

# spaCy calls these entities too, but they name nothing.
_AMOUNTS = frozenset({"CARDINAL", "DATE", "MONEY", "ORDINAL", "PERCENT", "QUANTITY", "TIME"})


class Word(NamedTuple):
    """A token. `head` is the index of the word that it depends on; a root's is its own."""

    text: str
    start: int
    pos: str
    tag: str
    dep: str
    head: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def span(self) -> Span:
        return Span(self.start, self.start + len(self.text))


class Phrase(NamedTuple):
    """A noun phrase, as indices of words; `stop` is exclusive."""

    first: int
    stop: int
    root: int


@dataclass(frozen=True)
class Parse:
    """A text with its words, named entities and noun phrases."""

    text: str
    words: list[Word]
    entities: list[Span]
    phrases: list[Phrase]

    @classmethod
    def from_doc(cls, text: str, doc: "Doc") -> Self:
        return cls(
            text,
            [Word(token.text, token.idx, token.pos_, token.tag_, token.dep_, token.head.i) for token in doc],
            [Span(entity.start_char, entity.end_char) for entity in doc.ents if entity.label_ not in _AMOUNTS],
            [Phrase(chunk.start, chunk.end, chunk.root.i) for chunk in doc.noun_chunks],
        )

    def to_json(self) -> list[Any]:
        return [self.text, self.words, self.entities, self.phrases]

    @classmethod
    def from_json(cls, value: list[Any]) -> Self:
        text, words, entities, phrases = value
        return cls(text, [*map(Word._make, words)], [*map(Span._make, entities)], [*map(Phrase._make, phrases)])

    def slice(self, span: Span) -> str:
        return self.text[span.start : span.end]

    def indices(self, span: Span) -> list[int]:
        """Return the indices of the words that a span overlaps."""
        return [i for i, word in enumerate(self.words) if word.start < span.end and span.start < word.end]

    @cached_property
    def has_capitals(self) -> bool:
        """Whether capitals mark names in this text: it has both lower-case words and capitals after the first word."""
        rest = self.text.lstrip().partition(" ")[2]
        return rest != rest.lower() and any(word.text.islower() for word in self.words)


def parse_texts(texts: Sequence[str], pipeline: str) -> list[Parse]:
    """Parse each distinct text once. An empty text costs nothing."""
    distinct = list(dict.fromkeys(filter(None, texts)))
    docs = load_pipeline(pipeline).pipe(distinct)
    parses = {text: Parse.from_doc(text, doc) for text, doc in zip(distinct, docs, strict=True)}
    return [parses[text] if text else Parse("", [], [], []) for text in texts]
