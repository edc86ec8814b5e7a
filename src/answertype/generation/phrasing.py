"""From a tree of conditions to the slots that the frames use."""

import re
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from random import Random
from typing import TypeVar

from answertype.analysis.articles import indefinite_article
from answertype.generation import wording
from answertype.generation.grammar import Grammar, Slots
from answertype.generation.index import GraphIndex, Link
from answertype.generation.trees import Condition, DeadEndError, Thing
from answertype.generation.wording import Reading, inflect
from answertype.graph.terms import Term

T = TypeVar("T")

_VAGUE_SHARE = 0.08
_RELATIVE = re.compile(r"(?:that|which|who|whose|with) ")
_CLAUSE = re.compile(r"(?:that|which|who|whose) ")
_PLACE = re.compile(r"(?:located )?(?:in|at) ")


class Phrasing:
    """Words things and conditions, each time with fresh random choices."""

    def __init__(self, index: GraphIndex, grammar: Grammar, generator: Random) -> None:
        self._index, self._grammar, self._random = index, grammar, generator

    def say(self, rule: str, slots: Slots) -> str | None:
        return self._grammar.say(rule, slots, self._random)

    def thing_slots(self, thing: Thing, *, plural: bool) -> Slots:
        """The slots that frames.yaml describes under "Questions"."""
        conditions, person = thing.conditions, self._index.is_person(thing.type)
        unsaid = thing.implied or (person and self._is_generic(thing))
        slots = {
            **_agreement(plural),
            "phrase": partial(self.definite, thing, plural),
            "who": "who" if person or (thing.implied and self._index.is_organisation(thing.type)) else None,
            "who_or_what": "who" if person else "what",
            "what": None if person else "what",
            "unnamed": partial(self._unnamed, thing, person) if unsaid and conditions else None,
            "singular_predicate": partial(self._predicates, thing, False) if unsaid and conditions else None,
            "located": partial(self._located, thing) if self._index.is_place(thing.type) else None,
        }
        if not self._index.has_name_attribute(thing.type):
            slots["phrase_without_names" if plural else "phrase_without_name"] = slots["phrase"]
        if thing.implied:
            role = partial(self._role, thing, plural)
            possessive = partial(self._only, thing, "possessive", plural)
            return slots | {"bare": role, "role_fronted": partial(self._role_fronted, thing), "possessive": possessive}
        noun, nouns = self._class_noun(thing.type), self._class_noun(thing.type, plural=True)
        return slots | {
            "class": noun,
            "classes": nouns if plural else None,
            "noun": nouns if plural else noun,
            "bare": partial(self._bare, thing, conditions, plural),
            "bare_plural": partial(self._bare, thing, conditions, True) if plural else None,
            "a_bare": lambda: _with_article(self._bare(thing, conditions, False)),
            "fronted": partial(self._fronted, thing, plural, "inverted"),
            "embedded": partial(self._fronted, thing, plural, "gapped"),
            "some": partial(self._bare, thing, conditions[:-1], True),
            "more": partial(self.condition, conditions[-1], "predicate", plural) if conditions else None,
            "pied_piped": partial(self._pied_piped, thing, plural),
            "in_situ": partial(self._only, thing, "gapped", plural),
            "place": partial(self._place, thing),
            "keywords": partial(self._keywords, thing, plural),
        }

    def owner_slots(self, owner: Thing, link: Link, *, plural: bool) -> Slots:
        """The slots for a question about an attribute."""
        noun, text = self._attribute(link), owner.name or self.definite(owner, plural)
        if not text:
            raise DeadEndError
        if owner.name and owner.type and self._random.random() < 0.15:
            text = self.mention(owner, False, with_class=True) or text
        plural_noun = inflect(noun, "NNS")
        many = plural and self._random.random() < 0.7
        measure = wording.measure(noun) if link.target == "number" else {}
        slots = {f"owner_{name}": word for name, word in _agreement(plural).items()} | {
            "owner": text,
            "owner_name": owner.name,
            "owners": f"{text}'s" if owner.name else None,
            "attribute": plural_noun if many else noun,
            "attribute_singular": noun,
            "attributes": plural_noun,
            "attribute_is": "are" if many else self._random.choice(["is", "is", "is", "was"]),
            "adjective": self._pick(measure.get("more")),
            "counted": wording.counted(noun) if link.target == "number" else None,
            "dated": noun if link.target == "date" else None,
        }
        ask = self._pick(measure.get("ask"))
        event = self._event(noun, text, plural) if link.target == "date" else None
        return slots | {"measure_question": ask and self._grammar.fill(ask, slots, self._random), "event": event}

    def comparison_slots(self, link: Link, *, high: bool) -> Slots:
        """The slots that compare by an attribute."""
        noun = self._attribute(link)
        adjective = (
            self._pick(wording.measure(noun).get("more" if high else "less")) if link.target == "number" else None
        )
        direction = f"{link.target}.{'high' if high else 'low'}"
        general = self.say(f"top.{direction}", {}) if self._random.random() < (0.1 if adjective else 0.5) else None
        return {
            "attribute": noun,
            "a": indefinite_article(noun),
            "comparative": adjective and wording.graded(adjective, "JJR"),
            "top": general or (adjective and wording.graded(adjective, "JJS")),
            "extreme": self.say(f"extreme.{direction}", {}),
            "beyond": self.say(f"beyond.{direction}", {}),
        }

    def mention(self, thing: Thing, plural: bool, *, with_class: bool = False) -> str | None:
        """Word a thing that stands inside a condition."""
        if thing.name:
            noun = self._pick(self._index.class_nouns(thing.type))
            if noun and noun not in thing.name.lower() and (with_class or self._random.random() < 0.15):
                return self.say(
                    "name_with_class",
                    {"name": thing.name, "class": noun, "place_class": noun if noun in wording.NAMED_WITH_OF else None},
                )
            return thing.name
        if thing.is_unique or thing.implied or (thing.conditions and self._random.random() < 0.3):
            return self.definite(thing, plural)
        if not plural and thing.conditions and self._is_generic(thing) and self._random.random() < 0.5:
            return self._bare(thing, thing.conditions, False, head=self.say("someone", {}))
        bare = self._bare(thing, thing.conditions, plural)
        return bare if plural else _with_article(bare)

    def definite(self, thing: Thing, plural: bool) -> str | None:
        bare = self._role(thing, plural) if thing.implied else self._bare(thing, thing.conditions, plural)
        return bare and f"the {bare}"

    def condition(
        self, condition: Condition, form: str, plural: bool, *, name: str | None = None, informative: bool = False
    ) -> str | None:
        """Word a condition in one of the forms that frames.yaml describes. `informative` rules out "in" and "of"."""
        slots = {**_agreement(plural), "name": name}
        slots |= {"its": "their"} if self._index.is_person(condition.link.source) else {}
        if not condition.link.literal and condition.kind != "absence":
            return self._relation(condition, form, plural, slots, informative=informative)
        return self.say(f"{condition.kind}.{form}", slots | dict(self._attribute_slots(condition)))

    def value(self, value: Term, link: Link) -> str:
        text = " ".join(value.value.replace("_", " ").split())
        if link.target == "date" and self._random.random() < 0.5:
            try:
                return date.fromisoformat(text[:10]).strftime(
                    self._random.choice(["%B %d, %Y", "%d/%m/%Y", "%d %B %Y"])
                )
            except ValueError:
                return text
        return f'"{text}"' if link.target == "string" and self._random.random() < 0.1 else text

    def _attribute_slots(self, condition: Condition) -> Slots:
        link = condition.link
        if condition.kind == "absence":
            return {"missing": self._class_noun(link.target, plural=True)}
        if condition.kind == "spelling" and condition.value:
            part = condition.value.value
            return {"letter": part, "word": None} if len(part) == 1 else {"word": part, "letter": None}
        if condition.kind == "flag":
            state, possession = wording.flag_wording(self._index.schema.properties[link.property].labels[0])
            return {"state": state, "possession": possession}
        slots = dict(self.comparison_slots(link, high=condition.high))
        if not condition.value:
            return slots
        value, head = self.value(condition.value, link), wording.head_noun(str(slots["attribute"]))
        return slots | {
            "value": value,
            "value_as_name": value if head in wording.NAME_WORDS else None,
            "value_as_date": value if head in wording.DATE_WORDS else None,
            "value_as_kind": value if head in wording.KIND_WORDS and len(value.split()) <= 4 else None,
        }

    def _relation(
        self, condition: Condition, form: str, plural: bool, slots: Slots, *, informative: bool
    ) -> str | None:
        link, other = condition.link, condition.other
        other_plural = not other or (not other.is_unique and self._random.random() < 0.45)
        if other:
            text = self.mention(other, other_plural)
        else:
            nouns = self._class_noun(link.target, plural=True)
            text = self.say(f"quantity.{'high' if condition.high else 'low'}", {"classes": nouns})
        slots = {
            **slots,
            **{f"other_{name}": word for name, word in _agreement(other_plural).items()},
            "other": text,
            "other_name": other.name if other else None,
            "other_with_class": self.mention(other, False, with_class=True) if other and other.name else text,
        }
        if not informative and self._random.random() < _VAGUE_SHARE:
            return self.say(f"vague.{form}", slots)
        readings = [each for each in self._index.readings(link) if not informative or each.kind != "having"]
        for reading in self._random.sample(readings, len(readings)):
            side = "subject" if link.forward != reading.inverse else "object"
            container = link.source if side == "subject" else link.target
            spatial = {"in": "in", "place_contains": _agreement(plural)["contains"]}
            words = {
                **self._reading_slots(reading, plural, other_plural),
                **(spatial if self._index.is_place(container) else dict.fromkeys(spatial)),
            }
            if phrase := self.say(f"{reading.kind}.{side}.{form}", slots | dict(words)):
                return phrase
        return None

    def _reading_slots(self, reading: Reading, plural: bool, other_plural: bool) -> Slots:
        text, past = reading.text, reading.past
        if reading.kind == "noun":
            return {
                "relation": text,
                "relations": inflect(text, "NNS") if plural else text,
                "a": indefinite_article(text),
            }
        past = past or (reading.kind == "copula" and self._random.random() < 0.2)
        slots: dict[str, str | None] = {"complement": text}
        for prefix, many in (("", plural), ("other_", other_plural)):
            slots[f"{prefix}be"] = ("were" if many else "was") if past else _agreement(many)["is"]
            if reading.kind == "verb":
                slots[f"{prefix}verb"] = inflect(text, "VBD") if past else text if many else inflect(text, "VBZ")
                slots[f"{prefix}do"] = "did" if past else _agreement(many)["does"]
        if reading.kind == "verb":
            participle = inflect(text, "VBN") if " " not in text and text != "have" else None
            slots |= {"verb_base": text, "verb_ing": None if past else inflect(text, "VBG"), "verb_ed": participle}
        return slots

    def _bare(self, thing: Thing, conditions: Sequence[Condition], plural: bool, head: str | None = None) -> str | None:
        """Word a noun phrase without its determiner. Relative clauses and long modifiers go last."""
        before, after = [], []
        for condition in conditions:
            adjective = None if head or self._random.random() < 0.3 else self.condition(condition, "adjective", plural)
            if adjective:
                before.append(adjective)
            elif modifier := self._modifier(thing, condition, plural):
                after.append(modifier)
            else:
                return None
        head = head or self._class_noun(thing.type, plural=plural)
        after.sort(key=lambda each: (bool(_RELATIVE.match(each)), len(each)) if not thing.is_unique else ())
        if any(_RELATIVE.match(each) for each in after[:-1]):
            # Only clauses of one form can be joined: not "that feeds tank 4 and with a valve".
            if not all(_CLAUSE.match(each) for each in after):
                return None
            after = [" and ".join(after)]
        elif not all(_RELATIVE.match(each) or _PLACE.match(each) for each in after[1:]):
            return None
        return " ".join([*before[::-1], head, *after]).strip()

    def _modifier(self, thing: Thing, condition: Condition, plural: bool) -> str | None:
        def clause() -> str | None:
            pronoun = "who" if self._index.is_person(thing.type) else self._random.choice(["that", "that", "which"])
            predicate = self.condition(condition, "predicate", plural)
            return predicate and f"{pronoun} {predicate}"

        short = partial(self.condition, condition, "modifier", plural)
        return _first([clause, short] if self._random.random() < 0.35 else [short, clause])

    def _role(self, thing: Thing, plural: bool) -> str | None:
        return self._only(thing, "role", plural)

    def _role_fronted(self, thing: Thing) -> str | None:
        """Word "genre does Dune have", where the property's noun stands for the class."""
        return self._only(thing, "role_fronted", False)

    def _fronted(self, thing: Thing, plural: bool, gap: str) -> str | None:
        if not thing.conditions:
            return None
        *rest, last = thing.conditions
        if rest and self._random.random() < 0.3 and not thing.is_unique:
            predicates = self._predicates(thing, plural)
            return predicates and f"{self._class_noun(thing.type, plural=plural)} {predicates}"
        forms = [gap, "predicate"] if self._random.random() < 0.6 else ["predicate", gap]
        bare, tail = self._bare(thing, rest, plural), _first([partial(self.condition, last, f, plural) for f in forms])
        return bare and tail and f"{bare} {tail}"

    def _predicates(self, thing: Thing, plural: bool) -> str | None:
        parts = [self.condition(each, "predicate", plural, informative=thing.implied) for each in thing.conditions]
        return " and ".join(filter(None, parts)) if all(parts) else None

    def _unnamed(self, thing: Thing, person: bool) -> str | None:
        if not person and all(
            each.kind in ("noun", "having") for each in self._index.readings(thing.conditions[0].link)
        ):
            return None  # Nobody asks "What has Oslo as its capital?".
        options = [partial(self._predicates, thing, False), partial(self._only, thing, "inverted", False)]
        return _first(self._random.sample(options, 2))

    def _only(self, thing: Thing, form: str, plural: bool, *, informative: bool | None = None) -> str | None:
        """Word the condition of a thing that has just one."""
        if len(thing.conditions) != 1:
            return None
        informative = thing.implied if informative is None else informative
        return self.condition(thing.conditions[0], form, plural, informative=informative)

    def _located(self, thing: Thing) -> str | None:
        """Word what follows "where": "was Ada born" for "was Ada born in"."""
        start, _, last = (self._only(thing, "inverted", False, informative=False) or "").rpartition(" ")
        return start if last in ("in", "at") and thing.implied else None

    def _pied_piped(self, thing: Thing, plural: bool) -> str | None:
        start, _, last = (self._only(thing, "inverted", plural) or "").rpartition(" ")
        noun = self._class_noun(thing.type, plural=plural)
        return (
            f"{last} {self._random.choice(['which', 'what'])} {noun} {start}" if last in wording.PREPOSITIONS else None
        )

    def _place(self, thing: Thing) -> str | None:
        modifier = self._only(thing, "modifier", True)
        return modifier if modifier and _PLACE.match(modifier) else None

    def _keywords(self, thing: Thing, plural: bool) -> str | None:
        bare = self._bare(thing, thing.conditions, plural)
        return bare and " ".join(word for word in bare.split() if word not in wording.STOP_WORDS)

    def _event(self, noun: str, owner: str, plural: bool) -> str | None:
        """Word what follows "when": "was Ada born" for a birth date, and "did it happen" for a bare date."""
        if noun.lower() in wording.DATE_WORDS:
            return self.say("happening", {"owner": owner, "be": "were" if plural else "was"})
        if not (verb := wording.event(noun, wording.DATE_WORDS)):
            return None
        if wording.is_intransitive(verb):
            return f"did {owner} {verb}"
        return f"{'were' if plural else 'was'} {owner} {inflect(verb, 'VBN')}"

    def _is_generic(self, thing: Thing) -> bool:
        """Say whether "who" and "someone" already say all that the class does."""
        return not wording.ANYONE.isdisjoint(self._index.class_nouns(thing.type))

    def _class_noun(self, name: str | None, *, plural: bool = False) -> str:
        nouns = self._index.class_nouns(name)
        if not (noun := self._favour_first([*nouns, *wording.synonyms(nouns)])):
            raise DeadEndError
        return inflect(noun, "NNS") if plural else noun

    def _attribute(self, link: Link) -> str:
        if not (noun := self._pick(self._index.attribute_nouns(link))):
            raise DeadEndError
        return noun

    def _favour_first(self, options: Sequence[T]) -> T | None:
        return self._pick(options[:1] if self._random.random() < 0.5 else options)

    def _pick(self, options: Sequence[T] | None) -> T | None:
        return self._random.choice(options) if options else None


def _agreement(plural: bool) -> dict[str, str]:
    singular = ("is", "was", "does", "has", "its", "belongs", "contains", "starts")
    forms = ("are", "were", "do", "have", "their", "belong", "contain", "start") if plural else singular
    return dict(zip(singular, forms, strict=True))


def _with_article(phrase: str | None) -> str | None:
    return phrase and f"{indefinite_article(phrase)} {phrase}"


def _first(options: Sequence[Callable[[], str | None]]) -> str | None:
    return next(filter(None, (option() for option in options)), None)
