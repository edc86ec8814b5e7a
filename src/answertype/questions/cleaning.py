"""Dropping the training rows that would teach a model nothing."""

from collections import Counter
from collections.abc import Iterable

from answertype.questions.record import Record, is_blank

MIN_CHARACTERS = 5
MAX_CHARACTERS = 300  # In SMART, what is longer is a paragraph pasted from an article.

_PLACEHOLDERS = {"n/a", "na"}


def without_braces(question: str) -> str:
    """Remove the braces that SMART's templates left behind."""
    return question.replace("{", "").replace("}", "")


def clean(records: Iterable[Record]) -> tuple[list[Record], Counter[str]]:
    """Give the usable records, without braces, and a count of the rest by reason."""
    kept = []
    dropped: Counter[str] = Counter()
    for record in records:
        question = without_braces(record["question"] or "").strip()
        if reason := _fault(question, record.get("type")):
            dropped[reason] += 1
        else:
            kept.append(record | {"question": question})
    return kept, dropped


def _fault(question: str, types: list[str] | None) -> str | None:
    if is_blank(question):
        return "without a question"
    if question.lower() in _PLACEHOLDERS:
        return '"n/a"'
    if len(question) < MIN_CHARACTERS:
        return f"under {MIN_CHARACTERS} characters"
    if len(question) > MAX_CHARACTERS:
        return f"over {MAX_CHARACTERS} characters"
    return "without a type" if types == [] else None
