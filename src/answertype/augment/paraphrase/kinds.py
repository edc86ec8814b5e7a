"""The kind of a question, whether it is asked directly, politely, as an order or as keywords."""

import re

from answertype.analysis.units import COMMANDS, QUESTION_WORDS

YES_NO = "yes/no"
ORDERS = COMMANDS | {"check", "determine", "display", "get", "provide", "retrieve", "return"}

_AUXILIARIES = "am|are|is|was|were|do|does|did|has|have|had|can|could|will|would|should|must|may"
_ORDERS = "|".join(sorted(ORDERS - {"count"}))
_REQUEST = re.compile(
    rf"""(?: (?: please | kindly | (?:can|could|would|will)\ you | (?:do\ you|let\ me)\ know | i\ wonder
             | i\ (?:want|need|would\ like|'d\ like)(?:\ to\ (?:know|see))? | (?:{_ORDERS})(?:\ (?:me|us|out))?
         )\ )*""",
    re.VERBOSE,
)
_COUNT = re.compile(r"count\b|(?:what (?:is|was|'s) )?(?:the |a )?(?:total )?(?:number|count) of\b")
_YES_NO = re.compile(rf"(?:{_AUXILIARIES}|if|whether)\b")
_QUESTION_WORD = re.compile(rf"\bhow(?! (?:{_AUXILIARIES})\b) \w+|\b(?:{'|'.join(sorted(QUESTION_WORDS))})\b")
_SAME_KIND = {"how many": "count", "which": "what", "whom": "who"}


def question_kind(words: list[str]) -> str:
    """Return `yes/no`, `count`, or a question word such as `when` or `how tall`. An order to list is a `what`."""
    text = " ".join(words)
    request = _request(text)
    rest = text[len(request) :]
    if _COUNT.match(rest):
        return "count"
    if _YES_NO.match(rest):
        return YES_NO
    # After "list the", a question word opens a relative clause.
    found = _QUESTION_WORD.search(rest) if not re.match(r"(?:the|all|an?|every) ", rest) or not request else None
    return _SAME_KIND.get(found[0], found[0]) if found else "what"


def opens_as_a_question(words: list[str]) -> bool:
    text = " ".join(words)
    return bool(_request(text) or _COUNT.match(text) or _YES_NO.match(text) or _QUESTION_WORD.match(text))


def _request(text: str) -> str:
    return match[0] if (match := _REQUEST.match(text)) else ""
