"""A question's semantic units and its template, after Ta and others (SMART 2021)."""

from dataclasses import dataclass

from answertype.analysis.edits import Edit, Span, apply_edits, longest_first
from answertype.analysis.parse import Parse, Phrase

QUESTION_WORDS = frozenset({"how", "what", "when", "where", "which", "who", "whom", "whose", "why"})
# At the start of a question spaCy often takes these for nouns.
COMMANDS = frozenset({"count", "find", "give", "identify", "list", "mention", "name", "show", "state", "tell"})

_SUBJECTS = frozenset({"nsubj", "nsubjpass"})


@dataclass(frozen=True)
class Units:
    """The fields of `answertype analyze` that come from the parse."""

    question_type: str | None
    subject: str | None
    main_verb: str | None
    key_terms: list[str]
    entities: list[str]
    dependent_nouns: list[dict[str, str]]
    question_template: str


def semantic_units(parse: Parse) -> Units:
    phrases = {phrase.root: span for phrase in parse.phrases if (span := _phrase_span(parse, phrase))}
    opener, verb = question_word(parse), main_verb(parse)
    subject = _subject(parse, verb, phrases)
    verb_span = None if verb is None else parse.words[verb].span
    terms = sorted(filter(None, {subject, verb_span, *parse.entities, *phrases.values()}))
    braces = [Edit(*span, f"{{{parse.slice(span)}}}") for span in longest_first(terms)]
    return Units(
        question_type=None if opener is None else parse.words[opener].text.lower(),
        subject=parse.slice(subject) if subject else None,
        main_verb=parse.slice(verb_span) if verb_span else None,
        key_terms=list(dict.fromkeys(map(parse.slice, terms))),
        entities=[parse.slice(span) for span in parse.entities],
        dependent_nouns=[{"phrase": parse.slice(span), "root": parse.words[i].text} for i, span in phrases.items()],
        question_template=apply_edits(parse.text, braces),
    )


def question_word(parse: Parse) -> int | None:
    """Find the opening verb of a yes/no or imperative question, or else the first question word."""
    words = [(index, word) for index, word in enumerate(parse.words) if word.text[0].isalpha()]
    words = words[1:] if words and words[0][1].text.lower() == "please" else words
    if words and (words[0][1].pos == "AUX" or words[0][1].tag == "VB" or words[0][1].text.lower() in COMMANDS):
        return words[0][0]
    asking = next((index for index, word in words if word.text.lower() in QUESTION_WORDS), None)
    return words[0][0] if asking is None and words and words[0][1].pos == "VERB" else asking


def main_verb(parse: Parse) -> int | None:
    """Take the root if it is a verb, and else the first verb. A bare "do" is only an auxiliary of the next verb."""
    verbs = [index for index, word in enumerate(parse.words) if word.pos in ("VERB", "AUX")]
    root = next((index for index in verbs if parse.words[index].head == index), next(iter(verbs), None))
    if root is not None and parse.words[root].text.lower() in ("do", "does", "did"):
        return next((index for index in verbs if index > root), root)
    return root


def _subject(parse: Parse, verb: int | None, phrases: dict[int, Span]) -> Span | None:
    subjects = [index for index, word in enumerate(parse.words) if word.dep in _SUBJECTS]
    # In "What does X use?" the subject is the one nearest to the verb, whatever else the parser calls one.
    own = [index for index in subjects if parse.words[index].head == verb]
    index = own[-1] if own else next(iter(subjects), None)
    return None if index is None else phrases.get(index, parse.words[index].span)


def _phrase_span(parse: Parse, phrase: Phrase) -> Span | None:
    """Exclude the question word and pronouns, and include a number that ends a name ("malin 1")."""
    words = parse.words[phrase.first : phrase.stop]
    while words and words[0].text.lower() in (*QUESTION_WORDS, "many", "much"):
        words = words[1:]
    if not words or parse.words[phrase.root].pos == "PRON":
        return None
    following = parse.words[phrase.stop : phrase.stop + 1]
    return Span(words[0].start, (following if following and following[0].text.isdigit() else words)[-1].end)
