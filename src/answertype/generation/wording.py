"""Reading the names of classes and properties as English: nouns, verbs and passives, and which way they run."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from lemminflect import getAllLemmas, getInflection

from answertype.storage.files import read_yaml

_WORDS = read_yaml(Path(__file__).with_name("words.yaml"))
PEOPLE, ANYONE, PLACES, AMBIGUOUS, NAME_WORDS, DATE_WORDS, KIND_WORDS, STOP_WORDS, PREPOSITIONS, _INTRANSITIVE = (
    frozenset(_WORDS[name].split())
    for name in [
        "people",
        "anyone",
        "places",
        "ambiguous",
        "names",
        "dates",
        "kinds",
        "stop_words",
        "prepositions",
        "intransitive",
    ]
)
ORGANISATIONS = frozenset(_WORDS["organisations"].split())
NAMED_WITH_OF = frozenset(_WORDS["named_with_of"].split())
_ONGOING = frozenset(_WORDS["ongoing"].split())
PERSONAL, PLACEHOLDERS = frozenset(_WORDS["personal"]), _WORDS["placeholders"].split()

_BE = frozenset({"is", "are", "was", "were"})
_HAVE = frozenset({"has", "have", "had"})
_REMARK = re.compile(r"\s*[(\[].*")
_RELATIVE_CLAUSE = re.compile(r"(?:that|which|who) ((?:\w+ ){0,4}\w+)")


class Reading(NamedTuple):
    """One way to say that a subject is related to an object.

    Attributes:
        kind: `verb` (subject feeds object), `copula` (subject is located in object), `noun` (object is the manager of
            subject) or `having` (subject has object).
        text: The verb's lemma with what follows it, what follows "is", or the noun.
        inverse: Whether the wording's subject is the property's object, as for `isCapitalOf`.
        past: Whether it is said in the past tense.
    """

    kind: str
    text: str
    inverse: bool = False
    past: bool = False

    @property
    def ends_well(self) -> bool:
        return " " not in self.text or self.text.split()[-1] in PREPOSITIONS

    def inverted(self) -> "Reading":
        return self._replace(inverse=not self.inverse)


def plain(label: str) -> str:
    """Spell out abbreviations, and drop a remark such as a unit."""
    return " ".join(_WORDS["abbreviations"].get(word.lower(), word) for word in _REMARK.sub("", label).split()) or label


@cache
def inflect(phrase: str, tag: str) -> str:
    """Inflect a verb phrase's first word, or a noun phrase's head, for a Penn Treebank tag."""
    words = phrase.split()
    place = 0 if tag.startswith("V") else _head(words)
    if (words[place], tag) in (special := {("person", "NNS"): "people", ("bear", "VBN"): "born"}):
        words[place] = special[words[place], tag]
    elif tag == "NNS" and not words[place].islower():
        words[place] += "s"
    elif tag == "NNS" and words[place].endswith(("ed", "ics", "ware", "craft")):
        pass  # "Region served", "olympics" and "software" have no other plural.
    elif words[place].isalpha():
        lemma = singular(words[place]) if tag == "NNS" else words[place]
        words[place] = next(iter(getInflection(lemma, tag)), words[place])
    return " ".join(words)


@cache
def singular(phrase: str) -> str:
    words = phrase.split()
    lemmas = getAllLemmas(word := words[_head(words)], "NOUN").get("NOUN", (word,))
    words[_head(words)] = "person" if word == "people" else word if word in lemmas else lemmas[0]
    return " ".join(words)


def head_noun(phrase: str) -> str:
    words = singular(phrase).lower().split()
    return words[_head(words)]


def graded(adjective: str, tag: str) -> str:
    """Give the comparative (JJR) or the superlative (JJS)."""
    if len(re.findall("[aeiou]+", adjective.removesuffix("e"))) > 1 and not adjective.endswith("ow"):
        return f"{'more' if tag == 'JJR' else 'most'} {adjective}"
    return getInflection(adjective, tag)[0]


def measure(noun: str) -> dict[str, Any]:
    """Give the adjectives and questions for the quantity that a noun names, if it is a known one."""
    words = noun.lower().split()
    return next(
        (_WORDS["measures"][word] for word in (words[_head(words)], words[0]) if word in _WORDS["measures"]), {}
    )


def counted(noun: str) -> str | None:
    """Give "pages" for "number of pages" or "page count"."""
    match noun.split():
        case ["number", "of", *things] | [*things, "count"] if things:
            return inflect(" ".join(things), "NNS")
    return None


def is_quantity(noun: str) -> bool:
    """Tell a number that can be compared and added up from one that only identifies."""
    return bool(counted(noun)) or head_noun(noun) not in _WORDS["identifiers"].split()


def synonyms(nouns: Sequence[str]) -> list[str]:
    return [other for noun in nouns for other in _WORDS["synonyms"].get(noun, ())]


def event(noun: str, endings: Collection[str]) -> str | None:
    """Give the verb for "release date" or "place of birth": what happened then, or there."""
    match noun.lower().split():
        case [word, ending] | [ending, "of", word] if ending in endings:
            return _WORDS["events"].get(word) or _verb(word, "VBG", "VBN", "VB")
        case ["inception" | "residence" | "location" | "origin" as word]:
            return _WORDS["events"][word]
    return None


def is_intransitive(verb: str) -> bool:
    return verb in _INTRANSITIVE


def attribute_nouns(label: str, owners: Sequence[str]) -> list[str]:
    """Word a property with literal values as a noun, also without its owner's name: "pump power" is "power"."""
    words = plain(label).split()
    words = words[1:] if len(words) > 1 and words[0].lower() in _HAVE | _BE else words
    if len(words) > 1 and words[-1] in ("at", "on") and (verb := _verb(words[0], "VBN")):
        return [f"{next((noun for noun, each in _WORDS['events'].items() if each == verb), verb)} date"]
    words = words[:-1] if len(words) > 1 and words[-1] in PREPOSITIONS else words
    return list(dict.fromkeys([" ".join(words), " ".join(_without_prefix(words, owners))]))


def flag_wording(label: str) -> tuple[str | None, str | None]:
    """Word a property whose values are true and false: as what follows "is", or else as what follows "has"."""
    first, _, rest = plain(label).partition(" ")
    return (None, rest) if first in _HAVE and rest else (rest if first in _BE and rest else plain(label), None)


def clause_in(comment: str) -> str | None:
    """Give the wording in a comment such as "that lives in". Other comments are definitions, and of no use here."""
    match = _RELATIVE_CLAUSE.fullmatch(comment.strip())
    last = match[1].split()[-1] if match else ""
    return match[1] if match and (last in PREPOSITIONS or _verb(last, "VBZ")) else None


def relation_readings(label: str, subjects: Sequence[str], objects: Sequence[str]) -> list[Reading]:
    """Read a property between things, given the names of the classes at its two ends."""
    words = plain(label).split()
    if len(words) > 2 and words[-1] not in PREPOSITIONS:  # In "room in building", only "in" is the relation.
        inner = _without_suffix(_without_prefix(words, subjects), objects)
        words = inner if inner[-1] in PREPOSITIONS else words
    first, *rest = words
    if first.lower() in _HAVE:
        if rest and rest[-1] in PREPOSITIONS:
            been = rest[0] == "been" and len(rest) > 1
            return list(_predicate(rest[1:], subjects)) if been else [Reading("verb", " ".join(["have", *rest]))]
        return list(_noun(" ".join(rest), objects)) if rest else [Reading("having", "")]
    if first.lower() in _BE and rest:
        return list(_predicate(rest, subjects))
    if (verb := _verb(first, "VBZ")) and singular(" ".join(words)) not in objects:
        return [Reading("verb", " ".join([verb, *_without_suffix(words, objects)[1:]]))]
    if words[-1] in PREPOSITIONS:
        return list(_predicate(words, subjects))
    if words == ["related"]:
        return [Reading("copula", "related to")]
    if not rest and "NOUN" not in getAllLemmas(first) and (verb := _verb(first, "VBD", "VBG")):
        return [Reading("verb", verb, past=not first.endswith("ing"))]
    return list(_noun(" ".join(words), objects))


def _predicate(words: list[str], subjects: Sequence[str]) -> Iterator[Reading]:
    """Read what may follow "is": "capital of", "owned by", "located in"."""
    text, verb = " ".join(words), _verb(words[0], "VBN")
    if words[-1] == "of" and len(words) > 1 and not verb and words[0] != "part":
        noun = " ".join(words[words[0] in ("a", "an", "the") : -1])
        yield from (each.inverted() for each in _noun(noun or text, subjects))
    elif verb and words[1:] == ["by"]:
        yield Reading("verb", verb, inverse=True, past=verb not in _ONGOING)
    elif (verb := _verb(words[0], "VBD", "VB")) and is_intransitive(verb):
        yield Reading("verb", " ".join([verb, *words[1:]]), past=verb != words[0])
    else:
        yield Reading(
            "copula",
            text if words[-1] in PREPOSITIONS else f"{text} of",
            past=words[0] in ("born", "made", "built", "founded", "launched", "released"),
        )


def _noun(noun: str, holders: Sequence[str]) -> Iterator[Reading]:
    """Read "the NOUN of", where `holders` are the names of the class whose members are that noun."""
    noun = singular(noun)
    yield Reading("having", "") if noun.lower() in holders else Reading("noun", noun)
    if verb := event(noun, ("place", "location", "city", "country")):
        intransitive = is_intransitive(verb)
        text = verb if intransitive else inflect(verb, "VBN")
        yield Reading("verb" if intransitive else "copula", f"{text} in", past=verb not in _ONGOING)
    elif verb := _WORDS["agents"].get(noun) or _done_by(noun):
        yield Reading("verb", verb, inverse=True, past=verb not in _ONGOING)


def _done_by(noun: str) -> str | None:
    """Give "direct" for "director". A noun that is itself a verb, such as "border", names no agent."""
    if not re.fullmatch(r"\w{3,}[eo]r", noun) or "VERB" in getAllLemmas(noun):
        return None
    return next((stem for stem in (noun[:-2], noun[:-2] + "e") if _verb(stem, "VB")), None)


@cache
def _verb(word: str, *tags: str) -> str | None:
    """Give the verb of which a word is one of these forms. A participle that looks like its lemma does not count."""
    lemmas = getAllLemmas(word, "VERB").get("VERB", ())
    forms = ((lemma, tag) for tag in tags for lemma in lemmas if (tag == "VB") == (lemma == word))
    return next((lemma for lemma, tag in forms if word in getInflection(lemma, tag)), None)


def _head(words: Sequence[str]) -> int:
    return next((place - 1 for place, word in enumerate(words) if place and word in PREPOSITIONS), len(words) - 1)


def _without_prefix(words: list[str], names: Sequence[str]) -> list[str]:
    """Drop a class's name, or its last word, from the start."""
    starts = (start for name in names for start in (name.split(), name.split()[-1:]))
    size = next((len(each) for each in starts if [word.lower() for word in words[: len(each)]] == each), 0)
    rest = words[size:]
    return rest if rest and (rest[0] not in ("of", "number", "code", "address")) else words


def _without_suffix(words: list[str], names: Sequence[str]) -> list[str]:
    ends = (name.split() for name in names)
    size = next((len(each) for each in ends if [word.lower() for word in words[-len(each) :]] == each), 0)
    return words[: len(words) - size] or words
