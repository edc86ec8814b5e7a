"""The English phrases that ask for things, ask for an attribute, or state a condition."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lemminflect import getAllLemmas

from answertype.analysis.edits import Span
from answertype.augment.queries.mentions import Mention, find_mentions
from answertype.augment.queries.parsed import ParsedQuery
from answertype.generation.wording import PREPOSITIONS, STOP_WORDS, is_intransitive, singular
from answertype.graph.evidence.syntax import Pattern
from answertype.graph.terms import Term

AUXILIARIES = frozenset({"is", "are", "was", "were", "do", "does", "did", "has", "have", "had"})

_REQUEST = r"(?:(?:can|could) you |please )?(?:list|show|name|find|identify|give|provide|tell)(?: me)?(?: a list of)?"
OPENINGS = {
    "list": rf"(?P<phrase>(?:what|which|who) are (?:all )?the|{_REQUEST}(?: all)?(?: the)?)|which|what",
    "count": r"(?P<phrase>what(?: is|'s) the (?:total )?(?:number|count) of(?: the)?|count(?: all)? the)|how many",
}

_WORD = rf"(?!(?:{'|'.join(sorted(PREPOSITIONS | STOP_WORDS))})\b)[a-z]+"
_NOUN = rf"{_WORD}(?: {_WORD}){{0,2}}?"
_ASKED = re.compile(
    rf"(?:what(?: is|'s| was| are| were)|{_REQUEST}) the (?P<noun>{_NOUN}) (?:of|for) (?:all )?(?:the )?(?P<owner>\w+)",
    re.IGNORECASE,
)
_BEFORE_VALUE = re.compile(
    rf"(?P<article>\ban? )?(?P<owner>\w+) "
    rf"(?:with (?:the |an? )?(?P<with>{_NOUN})(?: of)?|whose (?P<whose>{_NOUN}) (?:is|was)|named|called) ['\"‘“]?$",
    re.IGNORECASE,
)
_AFTER_PHRASE = (AUXILIARIES | PREPOSITIONS | {"who", "that", "which", "where"}) - {"of"}


class Asked(NamedTuple):
    """A question such as "What is the NOUN of the OWNER ...", and the pattern whose object the query selects."""

    noun: str
    noun_span: Span
    owner: str
    owner_span: Span
    pattern: Pattern

    @property
    def is_plural(self) -> bool:
        return singular(self.noun) != self.noun


class Condition(NamedTuple):
    """A phrase such as "with the NOUN VALUE" or "named VALUE" after the word `owner`, and its pattern.

    Attributes:
        noun: None after "named" or "called".
        is_indefinite: Whether the owner is one of many, so that it makes sense without the phrase.
    """

    span: Span
    noun: str | None
    owner: str
    is_indefinite: bool
    pattern: Pattern


def read_asked(question: str, query: ParsedQuery) -> Asked | None:
    match = _ASKED.match(question)
    patterns = [pattern for pattern in query.patterns if pattern.object == query.answer]
    # The answer's variable must stand only in the projection and in one pattern: not in a filter or in ORDER BY.
    if not match or query.form != "list" or len(patterns) != 1 or len(query.uses(query.answer or "")) != 2:
        return None
    noun, owner = Span(*match.span("noun")), Span(*match.span("owner"))
    return Asked(match["noun"], noun, match["owner"].lower(), owner, patterns[0])


def stated_literals(question: str, query: ParsedQuery) -> Iterator[tuple[Pattern, Mention]]:
    """Yield the patterns whose object is a literal that the question states."""
    patterns = {each.object: each for each in query.patterns if isinstance(each.object, Term)}
    literals = {term: term.value for term in patterns if term.kind == "literal" and len(query.places(term)) == 1}
    return ((patterns[term], mention) for term, mention in find_mentions(question, literals).items())


def read_conditions(question: str, query: ParsedQuery) -> Iterator[Condition]:
    for pattern, mention in stated_literals(question, query):
        match, end = _BEFORE_VALUE.search(question[: mention.span.start]), mention.span.end + mention.quoted
        if match and ends_phrase(question[end:]) and (question[end - 1] in "'\"’”" or not mention.quoted):
            owner = match["owner"].lower()
            is_indefinite = bool(match["article"]) or singular(owner) != owner or owner.startswith(("some", "any"))
            span = Span(match.end("owner") + 1, end)
            yield Condition(span, match["with"] or match["whose"], owner, is_indefinite, pattern)


def ends_phrase(following: str) -> bool:
    """Tell whether a noun phrase can end before this text. It cannot before a unit, "and" or the rest of a name."""
    if not (match := re.match(r" ([a-z]+)\b(?!-)", following)):
        return not following.strip(" ?.")
    lemmas = getAllLemmas(word := match[1])
    return word in _AFTER_PHRASE or ("VERB" in lemmas and not ("NOUN" in lemmas and word.endswith("s")))


def is_main_verb(word: str) -> bool:
    """Tell whether a word after a plural subject is its verb. "Named" may be a participle, and "occurred" may not."""
    lemmas = getAllLemmas(word, "VERB").get("VERB", ())
    is_finite = word in lemmas or (word.endswith("ed") and any(map(is_intransitive, lemmas)))
    return is_finite and word not in AUXILIARIES | PREPOSITIONS
