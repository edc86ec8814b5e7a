"""Holding questions out, and keeping them out of training."""

import hashlib
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence

from answertype.questions.record import Record

# Spaces and sentence punctuation. Symbols (C#, <) and combining marks are part of what a question says.
_IGNORED = re.compile(
    r"""
    (?! (?<=\d)[.,:-]\d | (?<!\S)[.-]\d | != )  # So are the marks in 1.2, -5 and !=.
    [\s_.,;:!?'"`()\[\]{}¡¿«»\u060c\u061f\u0964\u200b\u2010-\u2027\u3001-\u3011-]
    """,
    re.VERBOSE,
)


def question_key(question: str) -> str:
    """Reduce a question to what stays the same across case, spacing and punctuation."""
    return _IGNORED.sub("", unicodedata.normalize("NFKC", question).casefold())


def split_off(records: Sequence[Record], size: int, *, seed: int) -> tuple[list[Record], list[Record]]:
    """Return the remaining records, and a sample of about `size`. Repeats of a question stay on one side.

    The sample depends only on the seed and the questions, not on the order of the rows.
    """
    draws = [hashlib.sha256(f"{seed}:{question_key(record['question'])}".encode()).digest() for record in records]
    drawn = set(sorted(draws)[:size])
    return (
        [record for record, draw in zip(records, draws, strict=True) if draw not in drawn],
        [record for record, draw in zip(records, draws, strict=True) if draw in drawn],
    )


def leak_test(held_out: Iterable[Record]) -> Callable[[str], bool]:
    """Return a function that says whether a question also appears in `held_out`."""
    keys = {question_key(record["question"]) for record in held_out if record["question"]}
    return lambda question: question_key(question) in keys


def without_leaks(records: Iterable[Record], held_out: Iterable[Record]) -> list[Record]:
    """The leak guard: drop each record whose question also appears in `held_out`."""
    leaks = leak_test(held_out)
    return [record for record in records if not leaks(record["question"])]
