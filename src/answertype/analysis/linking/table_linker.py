"""Linking by longest match in an entity table."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from more_itertools import padded, take

from answertype.analysis.edits import Span, longest_first
from answertype.analysis.english import is_common, word_counts
from answertype.analysis.linking.entity import Entity, Mention
from answertype.analysis.linking.table import EntityTable, folded
from answertype.analysis.parse import Parse
from answertype.analysis.proper_names import is_capitalised

_PARTICLES = frozenset({"da", "de", "del", "der", "di", "du", "la", "van", "von"})
_CONTENT = frozenset({"ADJ", "NOUN", "NUM", "PROPN", "VERB", "X"})


@dataclass(frozen=True)
class TableLinker:
    """Links a term only if it is not a common word, is not part of a longer name, and names one entity."""

    table: EntityTable

    def link(self, parses: Sequence[Parse]) -> list[list[Mention]]:
        return [self._mentions(parse) for parse in parses]

    def _mentions(self, parse: Parse) -> list[Mention]:
        candidates = {
            span: entities
            for span, entries in self.table.matches(parse.text)
            if (entities := {entity.id: entity for name, entity in entries if _may_mean(parse, span, name, entity)})
        }
        return [Mention(span, self._entity(parse, span, candidates[span])) for span in longest_first(candidates)]

    def _entity(self, parse: Parse, span: Span, candidates: dict[str, Entity]) -> Entity | None:
        term = parse.slice(span)
        # "Jordan" may be short for "Michael Jordan", though not after "in".
        has_namesake = self.table.surnames.get(folded(term), set()) - candidates.keys()
        is_place = parse.text[: span.start].lower().split()[-1:] == ["in"]
        return None if _is_partial_name(parse, span) or (has_namesake and not is_place) else _choose(term, candidates)


def _may_mean(parse: Parse, span: Span, name: str, entity: Entity) -> bool:
    """Distinguish a name from ordinary words with the same spelling: "US" and "us", "The Who" and "the who"."""
    term, indices = parse.slice(span), parse.indices(span)
    words = [parse.words[index] for index in indices]
    content = [word for word in words if word.pos in _CONTENT]
    if not content or len(term) < 2 or not any(map(str.isalpha, term)):
        return False
    if name.isupper() and len(words) == 1:
        return term == name
    if len(words) == 1 and (is_common(term) or len(term) < 4) and term.title() not in entity.label.split():
        return False  # "Chateau" is an alias of Versailles, and "White" the label of a colour.
    if any(is_capitalised(parse, index) for index in indices):
        # A lower-case article belongs to the sentence, and the name without it is tried too.
        return not term.startswith("the ") or (name[0] == "T" and len(content) > 1)
    if not name.islower():
        min_content = 3 if parse.has_capitals else 2
        return len(content) >= min_content or any(word.pos == "PROPN" for word in words)
    return words[0].pos in _CONTENT and words[-1].pos in ("NOUN", "PROPN", "NUM")


def _is_partial_name(parse: Parse, span: Span) -> bool:
    """Detect "York" in "Duke of York", "Boeing" in "Boeing 747" and "Paris" in "Paris-based"."""
    text, indices = parse.text, parse.indices(span)
    first, last = parse.words[indices[0]], parse.words[indices[-1]]
    if first.start < span.start or text[span.end : last.end] not in ("", "."):
        return True
    if text[span.start - 1 : span.start] in ("-", "/") or text[span.end : span.end + 1] in ("-", "/"):
        return True
    before, after = reversed(range(indices[0])), range(indices[-1] + 1, len(parse.words))
    return _continues(parse, indices[0], before) or _continues(parse, indices[-1], after)


def _continues(parse: Parse, edge: int, outwards: Iterable[int]) -> bool:
    """Return whether the words beyond one edge of a term belong to the same name."""
    near, far = take(2, padded(index for index in outwards if parse.words[index].pos != "SPACE"))
    if near is None:
        return False
    word = parse.words[near]
    if word.text in ("of", "for", "&"):
        return far is not None and is_capitalised(parse, far) and is_capitalised(parse, edge)
    if word.pos == "PROPN" or word.text[0].isdigit() or word.text in _PARTICLES:
        return True
    # An unknown word may be the lower-case half of "Mike babcock".
    unknown = word.text.isalpha() and word.text.lower() not in word_counts()
    return word.pos != "DET" and (is_capitalised(parse, near) or unknown)


def _choose(term: str, entities: dict[str, Entity]) -> Entity | None:
    """Return the only entity with that name, using letter case to choose among several."""
    if len(entities) > 1:
        entities = {key: entity for key, entity in entities.items() if term in (entity.label, *entity.aliases)}
    return next(iter(entities.values())) if len(entities) == 1 else None
