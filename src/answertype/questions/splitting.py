"""Holding questions out, and keeping them out of training."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from operator import itemgetter

from more_itertools import map_reduce

from answertype.questions.record import Record

# Spaces and sentence punctuation. Symbols (C#, <) and combining marks are part of what a question says.
_IGNORED = re.compile(
    r"""
    (?! (?<=\d)[.,:-]\d | (?<!\S)[.-]\d | != )  # So are the marks in 1.2, -5 and !=.
    [\s_.,;:!?'"`()\[\]{}¡¿«»\u060c\u061f\u0964\u200b\u2010-\u2027\u3001-\u3011-]
    """,
    re.VERBOSE,
)

# Below this size, a type's last training row is never held out. In a larger dataset, unseen types are a fact of the
# domain, and a validation split without them would make the scores too sure.
_LONG_TAIL_ROWS = 10_000


def question_key(question: str) -> str:
    """Reduce a question to what stays the same across case, spacing and punctuation."""
    return _IGNORED.sub("", unicodedata.normalize("NFKC", question).casefold())


def split_off(records: Sequence[Record], size: int, *, seed: int) -> tuple[list[Record], list[Record]]:
    """Return the remaining records, and a sample of about `size`. Repeats of a question stay on one side.

    The sample depends only on the seed and the questions, not on the order of the rows.
    """
    draws = [_draw(record, seed) for record in records]
    drawn = (len(records) < _LONG_TAIL_ROWS and _keeping_types(records, draws, size)) or set(sorted(draws)[:size])
    return (
        [record for record, draw in zip(records, draws, strict=True) if draw not in drawn],
        [record for record, draw in zip(records, draws, strict=True) if draw in drawn],
    )


def _keeping_types(records: Sequence[Record], draws: Sequence[bytes], size: int) -> set[bytes]:
    """Take the lowest draws, but pass over any that would take a type's last row."""
    left, drawn = Counter(name for record in records for name in _types(record)), set[bytes]()
    repeats = map_reduce(zip(draws, records, strict=True), itemgetter(0), itemgetter(1))
    for draw in sorted(repeats):
        taken = Counter(name for record in repeats[draw] for name in _types(record))
        if size > 0 and all(left[name] > count for name, count in taken.items()):
            left.subtract(taken)
            drawn.add(draw)
            size -= len(repeats[draw])
    return drawn


def folds(records: Sequence[Record], count: int, *, seed: int) -> list[list[int]]:
    """Deal the row numbers into folds for cross-validation, spreading each type. Repeats stay in one fold."""
    repeats = map_reduce(range(len(records)), lambda row: _draw(records[row], seed))
    order = sorted(repeats, key=lambda draw: (_types(records[repeats[draw][0]]), draw))
    return [[row for draw in order[fold::count] for row in repeats[draw]] for fold in range(min(count, len(order)))]


def _draw(record: Record, seed: int) -> bytes:
    return hashlib.sha256(f"{seed}:{question_key(record['question'])}".encode()).digest()


def _types(record: Record) -> list[str]:
    return record.get("type") or []


def leak_test(held_out: Iterable[Record]) -> Callable[[str], bool]:
    """Return a function that says whether a question also appears in `held_out`."""
    keys = {question_key(record["question"]) for record in held_out if record["question"]}
    return lambda question: question_key(question) in keys


def without_leaks(records: Iterable[Record], held_out: Iterable[Record]) -> list[Record]:
    """The leak guard: drop each record whose question also appears in `held_out`."""
    leaks = leak_test(held_out)
    return [record for record in records if not leaks(record["question"])]
