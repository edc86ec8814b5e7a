"""Finding the rows that a model cannot learn from."""

from dataclasses import dataclass

from answertype.questions.confirmation import is_reviewed
from answertype.questions.record import LABEL_ERROR, Record, is_blank
from answertype.settings import option

_PLACEHOLDERS = {"n/a", "na"}


@dataclass(frozen=True)
class LengthLimits:
    """Limits on the length of training questions. The source paper has them."""

    min_characters: int | None = option(None, "Skip training questions that are shorter than this.")
    max_characters: int | None = option(None, "Skip training questions that are longer than this.")


NO_LIMITS = LengthLimits()


def without_braces(question: str) -> str:
    """Remove the braces that SMART's templates left behind."""
    return question.replace("{", "").replace("}", "")


def reason_to_skip(record: Record, limits: LengthLimits = NO_LIMITS) -> str | None:
    if is_blank(record["question"]):
        return "the question is empty"
    question = record["question"].strip()
    if question.lower() in _PLACEHOLDERS:
        return 'the question is "n/a"'
    if len(question) < (limits.min_characters or 0):
        return f"the question has under {limits.min_characters} characters"
    if len(question) > (limits.max_characters or len(question)):
        return f"the question has over {limits.max_characters} characters"
    if is_reviewed(record) and not record.get("type"):
        return "there is no type, and no confirmed suggestion"
    if record.get(LABEL_ERROR) and is_blank(record.get("category")):
        return f"there is no label ({record[LABEL_ERROR]})"
    return "the type is empty" if record.get("type") == [] else None
