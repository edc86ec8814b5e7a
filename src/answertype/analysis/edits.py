"""Spans of a text, and edits to it. Text outside the edits is never changed."""

from collections.abc import Iterable
from typing import NamedTuple


class Span(NamedTuple):
    """Character offsets; `end` is exclusive."""

    start: int
    end: int

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end


class Edit(NamedTuple):
    """Replaces a span with `text`."""

    start: int
    end: int
    text: str


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    """Apply edits that do not overlap, in any order."""
    for start, end, replacement in sorted(edits, reverse=True):
        text = text[:start] + replacement + text[end:]
    return text


def longest_first(spans: Iterable[Span]) -> list[Span]:
    """Select non-overlapping spans, preferring the longest, and return them in reading order."""
    placed: list[Span] = []
    for span in sorted(spans, key=lambda span: (span.start - span.end, span.start)):
        if not any(span.overlaps(other) for other in placed):
            placed.append(span)
    return sorted(placed)
