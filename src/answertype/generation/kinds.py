"""The kinds of question. Each grows a tree from a link, and derives its slots, label and query from that."""

from dataclasses import dataclass
from random import Random

from answertype.analysis.articles import indefinite_article
from answertype.generation.grammar import Slots
from answertype.generation.index import GraphIndex, Link
from answertype.generation.patterns import ANSWER, QueryWriter
from answertype.generation.phrasing import Phrasing
from answertype.generation.trees import Condition, DeadEndError, Thing, TreeSampler
from answertype.graph.terms import iri
from answertype.questions.record import Record, category_of


@dataclass(frozen=True)
class Draft:
    """A question before it is worded. It has a query if the graph has an example for it."""

    slots: Slots
    label: Record
    query: str | None


class Kinds:
    """One method for each rule of frames.yaml under "Questions". Any may raise `DeadEndError`."""

    def __init__(self, index: GraphIndex, phrasing: Phrasing, generator: Random) -> None:
        self._index, self._phrasing, self._random = index, phrasing, generator
        self._trees = TreeSampler(index, generator)

    def about_class(self, name: str) -> Draft:
        """Ask for the members of one class, by name, whether or not the graph has facts about them."""
        instances = [each for each in self._index.instances.get(name, ())[:50] if self._index.steps_from[each]]
        thing = Thing(name, self._random.choice(instances) if instances else None)
        draw = self._random.random()
        if draw < 0.15:
            thing.conditions.append(self._trees.spelling(thing))
        elif draw < 0.9 and (thing.witness or self._index.links_from(name)):
            self._trees.add_conditions(thing, 1)
        return self._members(thing)

    def listing(self, link: Link) -> Draft:
        return self._members(self._described(link))

    def by_property(self, link: Link) -> Draft:
        """Ask by the property alone, as "Who manages line 2?" does, so that its wording has to tell the class."""
        thing, end = self._trees.start(link)
        other = self._trees.referent(Thing(link.target, end and end.value), without=[link.property], depth=1)
        thing.conditions.append(Condition("relation", link, other))
        if not self._trees.settled(thing, implied_share=1).implied:
            raise DeadEndError
        return self._members(thing)

    def superlative(self, link: Link) -> Draft:
        thing, _ = self._trees.start(link)
        self._trees.add_conditions(thing, self._random.choice([0, 1, 1]), without=[link.property], depth=1)
        thing.conditions.append(self._trees.superlative(link))
        return self._members(self._explicit(thing))

    def count(self, link: Link) -> Draft:
        thing, writer = self._described(link), QueryWriter(self._index)
        query = f"SELECT (COUNT(DISTINCT {ANSWER}) AS ?count) WHERE {{ {writer.where(thing)} }}"
        return _draft(self._phrasing.thing_slots(thing, plural=True), _answer("number"), query, thing)

    def attribute(self, link: Link) -> Draft:
        owner, writer = self._trees.start(link)[0], QueryWriter(self._index)
        owner = self._trees.referent(owner, without=[link.property])
        if owner.name and owner.witness and link.property == self._index.name_link(owner.witness):
            raise DeadEndError  # "What is the name of Oslo?"
        slots = self._phrasing.owner_slots(owner, link, plural=not owner.is_unique and self._random.random() < 0.6)
        query = f"SELECT DISTINCT {ANSWER} WHERE {{ {self._values(writer, owner, link, ANSWER)} }}"
        return _draft(slots, _answer(link.target), query, owner)

    def count_values(self, link: Link) -> Draft:
        owner, slots, where = self._group(link)
        return _draft(slots, _answer("number"), f"SELECT (COUNT(DISTINCT ?value) AS ?count) WHERE {{ {where} }}", owner)

    def commonest_value(self, link: Link) -> Draft:
        owner, slots, where = self._group(link)
        query = f"SELECT ?value WHERE {{ {where} }} GROUP BY ?value ORDER BY DESC(COUNT(*)) LIMIT 1"
        return _draft(slots, _answer(link.target), query, owner)

    def statistic(self, link: Link) -> Draft:
        owner, slots, where = self._group(link)
        function = self._random.choice(["MIN", "MAX", "AVG", "SUM"] if link.target == "number" else ["MIN", "MAX"])
        value = QueryWriter(self._index).comparable(link, "?value") if link.target == "number" else "?value"
        word = self._phrasing.say(f"statistic.{link.target}.{function.lower()}", {})
        one = self._phrasing.thing_slots(owner, plural=False)["bare"] if link.target == "date" else None
        query = f"SELECT ({function}({value}) AS {ANSWER}) WHERE {{ {where} }}"
        return _draft({**slots, "function": word, "dated_owner": one}, _answer(link.target), query, owner)

    def yes_no(self, link: Link) -> Draft:
        thing, end = self._trees.start(link)
        if self._random.random() < 0.2:
            thing = self._explicit(self._described(link))
            slots = self._phrasing.thing_slots(thing, plural=True)
            some = {name: slots[name] for name in ("a_bare", "bare_plural")}
            return _draft(some, _answer("boolean"), f"ASK {{ {QueryWriter(self._index).where(thing)} }}", thing)
        named, writer = self._trees.named(thing), QueryWriter(self._index)
        if self._random.random() < 0.1 and (nouns := self._index.class_nouns(named.type)):
            slots = {"name": named.name, "a_class": f"{indefinite_article(nouns[0])} {nouns[0]}"}
            return _draft(
                slots, _answer("boolean"), f"ASK {{ {writer.is_a(writer.node(named)[0], named.type)} }}", named
            )
        # Half of the claims are about another example's value, and so mostly false.
        end = end if self._random.random() < 0.5 else self._trees.start(link)[1]
        named.conditions.append(self._trees.condition(link, end))
        query = f"ASK {{ {writer.where(named, writer.node(named)[0])} }}"
        return _draft(self._claim(named.conditions[0], named.name), _answer("boolean"), query, named)

    def comparison(self, link: Link) -> Draft:
        (one, other), writer, high = self._two(link), QueryWriter(self._index), self._random.random() < 0.6
        slots = {**self._phrasing.comparison_slots(link, high=high), "one": one.name, "other": other.name}
        test = f"{writer.comparable(link, '?one')} {'>' if high else '<'} {writer.comparable(link, '?other')}"
        where = f"{self._values(writer, one, link, '?one')} {self._values(writer, other, link, '?other')}"
        return _draft(slots, _answer("boolean"), f"ASK {{ {where} FILTER({test}) }}", one)

    def either_or_by_attribute(self, link: Link) -> Draft:
        (one, other), top = self._two(link), self._trees.superlative(link)
        writer, choice = QueryWriter(self._index), Thing(link.source, one.witness, conditions=[top], implied=True)
        slots = {**self._phrasing.comparison_slots(link, high=top.high), **self._choices(one, other)}
        order = f"{'DESC' if top.high else 'ASC'}({writer.comparable(link, '?value')})"
        where = f"{_among(one, other)} {writer.triple(ANSWER, link, '?value')}"
        return _draft(slots, _resource(choice), f"SELECT {ANSWER} WHERE {{ {where} }} ORDER BY {order} LIMIT 1", one)

    def either_or(self, link: Link) -> Draft:
        thing, end = self._trees.start(link)
        one, other = self._two(link, thing)
        thing.conditions.append(condition := self._trees.condition(link, end, depth=1))
        slots = {**self._choices(one, other), **self._claim(condition, f"{one.name} or {other.name}")}
        where = f"{_among(one, other)} {QueryWriter(self._index).condition(condition, ANSWER)}"
        return _draft(slots, _resource(thing), f"SELECT DISTINCT {ANSWER} WHERE {{ {where} }}", thing)

    def either_or_by_value(self, link: Link) -> Draft:
        thing, end = self._trees.start(link)
        owner, values = self._trees.named(thing), [end or self._trees.value(link), self._trees.value(link)]
        if values[0] == values[1] or any(len(value.value) > 30 for value in values):
            raise DeadEndError
        self._random.shuffle(values)
        one, other = (self._phrasing.value(value, link) for value in values)
        slots = {**self._phrasing.owner_slots(owner, link, plural=False), "one": one, "other": other}
        choices = f"VALUES {ANSWER} {{ {' '.join(value.sparql() for value in values)} }}"
        where = f"{choices} {self._values(QueryWriter(self._index), owner, link, ANSWER)}"
        return _draft(slots, _answer(link.target), f"SELECT {ANSWER} WHERE {{ {where} }}", owner)

    def _described(self, link: Link) -> Thing:
        thing, end = self._trees.start(link)
        draw = self._random.random()
        if draw < 0.03 and not link.literal:
            thing.conditions.append(Condition("absence", link))
            thing.witness = None  # The sample cannot show that a fact is missing.
        elif draw > 0.04:
            thing.conditions.append(self._trees.condition(link, end))
            self._trees.add_conditions(thing, self._random.choices([0, 1, 2], [70, 25, 5])[0])
        return self._trees.settled(thing)

    def _explicit(self, thing: Thing) -> Thing:
        if not self._index.class_nouns(thing.type):
            raise DeadEndError
        thing.implied = False
        return thing

    def _members(self, thing: Thing) -> Draft:
        ranged = any(each.kind in ("threshold", "absence") for each in thing.conditions)
        plural = not thing.is_unique and (ranged or self._random.random() < (0.25 if thing.implied else 0.6))
        query = f"SELECT DISTINCT {ANSWER} WHERE {{ {QueryWriter(self._index).where(thing)} }}"
        return _draft(
            self._phrasing.thing_slots(thing, plural=plural or not thing.conditions), _resource(thing), query, thing
        )

    def _group(self, link: Link) -> tuple[Thing, Slots, str]:
        """Draw some things, with the patterns that bind their values of an attribute to `?value`."""
        owner, _ = self._trees.start(link)
        self._trees.add_conditions(owner, self._random.choice([0, 1, 1, 1, 2]), without=[link.property])
        where = self._values(QueryWriter(self._index), self._explicit(owner), link, "?value")
        return owner, self._phrasing.owner_slots(owner, link, plural=True), where

    def _values(self, writer: QueryWriter, owner: Thing, link: Link, variable: str) -> str:
        term, restrictions = writer.node(owner)
        return f"{restrictions} {writer.triple(term, link, variable)}".strip()

    def _two(self, link: Link, first: Thing | None = None) -> list[Thing]:
        things = [self._trees.named(each) for each in (first or self._trees.start(link)[0], self._trees.start(link)[0])]
        if things[0].name == things[1].name or not link.source:
            raise DeadEndError
        return self._random.sample(things, 2)

    def _choices(self, one: Thing, other: Thing) -> Slots:
        nouns, person = self._index.class_nouns(one.type), self._index.is_person(one.type)
        return {
            "one": one.name,
            "other": other.name,
            "class": next(iter(nouns), None),
            "who": "who" if person else None,
        }

    def _claim(self, condition: Condition, name: str | None) -> Slots:
        return {
            "name": name,
            "claim": lambda: self._phrasing.condition(condition, "claim", False, name=name),
            "predicate": lambda: self._phrasing.condition(condition, "predicate", False),
        }


def suits(kind: str, link: Link, index: GraphIndex) -> bool:
    """Say whether a kind of question can grow from a link."""
    valued, ordered = link.literal and link.target != "boolean", index.is_ordered(link)
    naming = link.property in index.schema.name_links
    return {
        "attribute": valued,
        "count_values": valued and bool(link.source),
        "commonest_value": valued and link.target == "string" and bool(link.source),
        "either_or_by_value": valued and not naming,
        "statistic": ordered and bool(link.source),
        "comparison": ordered,
        "either_or_by_attribute": ordered,
        "superlative": (ordered or (not link.literal and index.is_many(link))) and bool(link.source),
        "by_property": not link.literal and bool(link.source),
        "either_or": not link.literal and bool(link.source),
        "yes_no": bool(link.source or index.examples[link]) and not naming,
    }.get(kind, bool(link.source))


def _draft(slots: Slots, label: Record, query: str, thing: Thing) -> Draft:
    return Draft(slots, label, query if thing.is_grounded else None)


def _answer(kind: str | None) -> Record:
    return {"category": category_of(kind or ""), "type": [kind]}


def _resource(thing: Thing) -> Record:
    return {"category": "resource", "type": [thing.type]}


def _among(one: Thing, other: Thing) -> str:
    return f"VALUES {ANSWER} {{ {iri(one.witness or '')} {iri(other.witness or '')} }}"
