"""Entities, their mentions, and the linker protocol."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from answertype.analysis.edits import Span
from answertype.analysis.parse import Parse


class Entity(NamedTuple):
    """A row of an entity table."""

    id: str
    label: str
    aliases: Sequence[str]


class Mention(NamedTuple):
    """A known term in a question. Its entity is None where the term is ambiguous: then no edit may touch it."""

    span: Span
    entity: Entity | None


class Linker(Protocol):
    """Finds the mentions of each question, in reading order and without overlaps."""

    def link(self, parses: Sequence[Parse]) -> list[list[Mention]]: ...
