"""What a question is about: a thing of some class, under a small tree of conditions.

A tree is grown along sampled facts from one entity, its witness. So its query has at least that answer.
"""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date, timedelta
from random import Random
from typing import Literal

from answertype.generation.index import GraphIndex, Link, Step
from answertype.generation.wording import PLACEHOLDERS
from answertype.graph.terms import Term

Kind = Literal["relation", "value", "threshold", "flag", "absence", "spelling", "top_value", "top_count"]

_LONGEST_VALUE = 50
_DEEPEST = 2
_GENERALISED_SHARE = 0.25
_NAMED_SHARE = 0.55


class DeadEndError(Exception):
    """The graph has nothing with which to go on from this draw."""


@dataclass
class Thing:
    """A variable of the query or, if it has a `name`, a constant.

    `implied` says that the question leaves the class unsaid, as in "Who wrote Dune?".
    """

    type: str | None
    witness: str | None = None
    name: str | None = None
    conditions: list["Condition"] = field(default_factory=list)
    implied: bool = False

    @property
    def is_unique(self) -> bool:
        return bool(self.name) or any(each.kind.startswith("top_") for each in self.conditions)

    @property
    def is_grounded(self) -> bool:
        """Say whether the graph has an example of the whole tree."""
        others = (each.other for each in self.conditions if each.kind == "relation" and each.other)
        return bool(self.witness) and all(other.is_grounded for other in others)


@dataclass(frozen=True)
class Condition:
    """`high` tells "more than" from "less than", and "most" from "least"."""

    kind: Kind
    link: Link
    other: Thing | None = None
    value: Term | None = None
    high: bool = True


class TreeSampler:
    """Draws trees at random."""

    def __init__(self, index: GraphIndex, generator: Random) -> None:
        self._index, self._random = index, generator

    def start(self, link: Link) -> tuple[Thing, Term | None]:
        """Draw a thing that has a link, with what is at the other end."""
        if not (examples := self._index.examples[link]):
            return Thing(link.source), None
        step = self._random.choice(examples)
        return Thing(link.source, step.start), step.end

    def named(self, thing: Thing) -> Thing:
        """Refer to a thing by its name. One that is only imagined borrows a name from its class."""
        if thing.witness:
            name = self._index.name(thing.witness)
        else:
            classes = self._index.hierarchy.path(thing.type) if thing.type else (None,)
            found = next((self._index.instances[each] for each in classes if self._index.instances.get(each)), None)
            name = self._index.name(self._random.choice(found)) if found else self._placeholder()
        if not name:
            raise DeadEndError
        return Thing(thing.type, thing.witness, name)

    def referent(self, thing: Thing, *, without: Collection[str] = (), depth: int = 0) -> Thing:
        """Refer to a thing by its name, or else describe it."""
        has_name = not thing.witness or self._index.name(thing.witness)
        by_name = depth >= _DEEPEST or not thing.type or self._random.random() < _NAMED_SHARE + 0.1 * depth
        if has_name and by_name:
            return self.named(thing)
        if depth > _DEEPEST or not self._index.class_nouns(thing.type):
            raise DeadEndError
        superlative = not depth and self._random.random() < 0.15
        count = self._random.choice([0, 1]) if superlative else 1 + (not depth and self._random.random() < 0.2)
        self.add_conditions(thing, count, without=without, depth=depth + superlative)
        if superlative:
            self.add_superlative(thing)
        return self.settled(thing)

    def add_conditions(self, thing: Thing, count: int, *, without: Collection[str] = (), depth: int = 0) -> None:
        for _ in range(count):
            if any(each.other and each.other.conditions for each in thing.conditions):
                return  # After a nested description, a further condition would seem to belong to that.
            used = {*without, *(each.link.property for each in thing.conditions)}
            options = [each for each in self._options(thing) if each[0].property not in used]
            if depth >= _DEEPEST:
                options = [each for each in options if each[0].literal] or options
            thing.conditions.append(self.condition(*self._choose(options), depth=depth))

    def add_superlative(self, thing: Thing) -> None:
        options = [each for each in self._options(thing) if self._index.is_ordered(each[0])]
        thing.conditions.append(self.superlative(self._choose(options)[0]))

    def superlative(self, link: Link) -> Condition:
        if not (self._index.is_ordered(link) if link.literal else link.target and self._index.is_many(link)):
            raise DeadEndError
        return Condition("top_value" if link.literal else "top_count", link, high=self._random.random() < 0.7)

    def condition(self, link: Link, end: Term | None, *, depth: int = 0) -> Condition:
        if not link.literal:
            other = Thing(link.target, end and end.value)
            if not depth and self._random.random() < 0.08:
                self.add_superlative(other)  # "Pumps that feed the largest tank".
                return Condition("relation", link, self.settled(other))
            if link.target and self._random.random() < 0.03:
                return Condition("relation", link, other)  # "Pumps that feed a tank".
            return Condition("relation", link, self.referent(other, without=[link.property], depth=depth + 1))
        value = end or self.value(link)
        if link.target == "boolean":
            if value.value not in ("true", "1"):
                raise DeadEndError
            return Condition("flag", link, value=value)
        if not 0 < len(value.value.strip()) <= _LONGEST_VALUE:
            raise DeadEndError
        if self._index.is_ordered(link) and self._random.random() < (0.95 if link.target == "number" else 0.4):
            bound = _rounded(self.value(link), link)
            if (ours := _position(value, link)) != (theirs := _position(bound, link)):
                return Condition("threshold", link, value=bound, high=ours > theirs)  # type: ignore[operator]
        return Condition("value", link, value=value)

    def spelling(self, thing: Thing) -> Condition:
        """Restrict a thing by a word or the first letter of its name."""
        name = (self.named(thing).name or "").lower()
        name_link = self._index.name_link(thing.witness) if thing.witness else self._index.schema.name_links[0]
        if not name[0].isalpha() or not name_link:
            raise DeadEndError
        part = self._random.choice([name[0], *(word for word in name.split() if word.isalpha() and len(word) > 3)])
        link = Link(thing.type, name_link, True, "string", literal=True)
        return Condition("spelling", link, value=Term("literal", part))

    def value(self, link: Link) -> Term:
        """Draw one of a link's values, or make one up."""
        if examples := self._index.examples[link]:
            return self._random.choice(examples).end
        made = {
            "boolean": "true",
            "number": str(round(10 ** self._random.uniform(0, 4), self._random.choice([None, None, 1]))),
            "date": str(date(1900, 1, 1) + timedelta(self._random.randrange(45_000))),
        }
        return Term("literal", made.get(link.target or "") or self._placeholder())

    def settled(self, thing: Thing, *, implied_share: float = 0.25) -> Thing:
        """Decide how the question names the class: exactly, by an ancestor, or not at all."""
        if not thing.type:
            raise DeadEndError
        relation = next((each for each in thing.conditions[:1] if each.kind == "relation"), None)
        may_imply = len(thing.conditions) == 1 or (self._index.is_person(thing.type) and not thing.is_unique)
        if (
            relation
            and may_imply
            and self._random.random() < implied_share
            and (implied := self._implied_class(thing, relation))
        ):
            thing.type, thing.implied = implied, True
            return thing
        path = [name for name in self._index.hierarchy.path(thing.type) if self._index.class_nouns(name)]
        if not path:
            raise DeadEndError
        generalised = len(path) > 1 and self._random.random() < _GENERALISED_SHARE
        thing.type = self._random.choice(path[1:3]) if generalised else path[0]
        return thing

    def _implied_class(self, thing: Thing, relation: Condition) -> str | None:
        """Give the class of the answers where only the relation describes them."""
        link, other = relation.link, relation.other
        if other and other.name and other.witness:
            back = (link.property, not link.forward)
            steps = self._index.steps_from[other.witness]
            if {step.link.target for step in steps if (step.link.property, step.link.forward) == back} == {thing.type}:
                return thing.type
        return self._index.usual_class(link.property, link.forward)

    def _options(self, thing: Thing) -> list[tuple[Link, Term | None]]:
        if thing.witness:
            steps: list[Step] = self._index.steps_from[thing.witness]
            return [(step.link, step.end) for step in steps]
        return [(link, None) for link in self._index.links_from(thing.type)]

    def _choose(self, options: list[tuple[Link, Term | None]]) -> tuple[Link, Term | None]:
        """Draw a property first, so that one with many facts does not crowd out the rest."""
        if not options:
            raise DeadEndError
        chosen = self._random.choice(list(dict.fromkeys(link[1:3] for link, _ in options)))
        return self._random.choice([each for each in options if each[0][1:3] == chosen])

    def _placeholder(self) -> str:
        first, second = self._random.sample(PLACEHOLDERS, 2)
        number = self._random.randrange(1, 100)
        return self._random.choice([first, f"{first} {second}", f"{first} {number}", f"{second[0]}-{number}"])


def _position(value: Term, link: Link) -> float | str:
    try:
        return float(value.value) if link.target == "number" else value.value
    except ValueError as error:
        raise DeadEndError from error


def _rounded(value: Term, link: Link) -> Term:
    """People ask for "over 5,000", and not "over 4,873"."""
    if link.target != "number" or 1000 < float(number := _position(value, link)) < 2100:  # That may be a year.
        return value
    return Term("literal", f"{float(f'{number:.2g}'):f}".rstrip("0").rstrip("."))
