"""Finding where a question states a constant of its query, and stating another value in the same way."""

import re
from collections.abc import Iterable, Mapping
from datetime import date
from typing import NamedTuple

from answertype.analysis.articles import replace, takes_article
from answertype.analysis.edits import Edit, Span, longest_first
from answertype.graph.terms import Term

_VERBATIM = "verbatim"
_MONTHS = "January February March April May June July August September October November December"
_NUMERIC_DATES = ("{d:02}/{m:02}/{y}", "{m:02}/{d:02}/{y}", "{d}/{m}/{y}", "{m}/{d}/{y}", "{d:02}.{m:02}.{y}")
_SPELT_DATES = (
    "{month} {d}, {y}",
    "{month} {d} {y}",
    "{month} {nth}, {y}",
    "{d} {month} {y}",
    "{nth} {month} {y}",
    "{nth} of {month} {y}",
)
_SENTENCE_CASE = re.compile(r"[A-Z][a-z]+\W.*\b(?<!['’-])(?!(?:of|the|de|la|van|von)\b)[a-z]")
_OPENING_QUOTES = ("'", '"', "‘", "“")
_LONGEST_VALUE = 60


class Mention(NamedTuple):
    """Where a question states a value, and in which `style`: verbatim, or a format for dates or times."""

    span: Span
    style: str
    quoted: bool


def spellings(term: Term, name: str) -> dict[str, str]:
    """Give the ways to state a term, by style. `name` is an entity's name or a literal's value."""
    if term.kind == "literal" and re.fullmatch(r"\d\d:\d\d:00", name):
        return {_VERBATIM: name, "minutes": name.removesuffix(":00")}
    try:
        day = date.fromisoformat(name) if term.kind == "literal" and re.fullmatch(r"\d{4}-\d\d-\d\d", name) else None
    except ValueError:
        day = None
    if day is None:
        return {_VERBATIM: name}
    suffix = {1: "st", 2: "nd", 3: "rd"}.get(day.day if day.day < 20 else day.day % 10, "th")
    parts = {"d": day.day, "m": day.month, "y": day.year, "nth": f"{day.day}{suffix}"}
    # 08/08/2017 does not show whether the day or the month comes first.
    styles = _SPELT_DATES if day.day == day.month else _NUMERIC_DATES + _SPELT_DATES
    month = _MONTHS.split()[day.month - 1]
    return {_VERBATIM: name} | {style: style.format(month=month, **parts) for style in styles}


def find_mentions(question: str, names: Mapping[Term, str]) -> dict[Term, Mention]:
    """Find the terms that the question states exactly once, whole, and in words that no other term has."""
    found: dict[Span, dict[Term, str]] = {}
    for term, name in names.items():
        for style, text in spellings(term, name).items():
            whole = rf"(?<![\w@])(?<!\w[-.,:/]){re.escape(text)}(?![\w@]|[-.,:/]\d|\.\w)"
            for match in re.finditer(whole, question, re.IGNORECASE):
                found.setdefault(Span(*match.span()), {}).setdefault(term, style)
    spans = longest_first(found)
    places = {term: [span for span in spans if term in found[span]] for term in names}
    return {
        term: Mention(own[0], found[own[0]][term], question[: own[0].start].endswith(_OPENING_QUOTES))
        for term, own in places.items()
        if len(own) == 1 and len(found[own[0]]) == 1
    }


def is_self_contained(term: Term, name: str, *, quoted: bool = False) -> bool:
    """Tell whether a value fits a place in a sentence whatever the words around it.

    "Under investigation" does not, unless it is quoted. Nor does 1, which makes its noun singular.
    """
    if not name.strip() or len(name) > _LONGEST_VALUE or not name.isprintable() or name == "1":
        return False
    return "(" not in name if term.kind == "iri" else quoted or not _SENTENCE_CASE.match(name)


def is_replaceable(term: Term, name: str, question: str, mention: Mention) -> bool:
    """An entity is not if its name goes on, as in "Mount Everest" or "Paris, Texas"."""
    before, after = question[: mention.span.start], question[mention.span.end :]
    if term.kind == "iri" and (re.search(r" [A-Z]\w* $", before) or re.match(r",? [A-Z]", after)):
        return False
    return is_self_contained(term, name, quoted=mention.quoted)


def state(term: Term, styles: Iterable[str]) -> str | None:
    """Write a literal for a new phrase, in the first of `styles` that fits it, and in quotes if it needs them."""
    ways = spellings(term, term.value)
    text = next((ways[style] for style in styles if style in ways and style != _VERBATIM), term.value)
    if is_self_contained(term, text):
        return text
    return f'"{text}"' if is_self_contained(term, text, quoted=True) and '"' not in text else None


def restate(question: str, mention: Mention, old: str, term: Term, name: str) -> Edit | None:
    """Put a term in the place of the value `old`, in the mention's style and letter case."""
    text = spellings(term, name).get(mention.style)
    if not text or not is_self_contained(term, name, quoted=mention.quoted):
        return None
    if name.casefold() in question.casefold() or (term.kind == "iri" and takes_article(name) != takes_article(old)):
        return None
    stated = question[slice(*mention.span)]
    lowered = stated.islower() and not old.islower()
    return replace(question, mention.span, text.lower() if lowered else text)
