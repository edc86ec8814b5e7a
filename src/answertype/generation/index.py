"""A profile, arranged for walking from classes and entities along their properties, and for naming what is found."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from answertype.generation import wording
from answertype.generation.wording import Reading
from answertype.graph.profile import Profile
from answertype.graph.schema import Property
from answertype.graph.terms import Term
from answertype.graph.vocabulary import literal_kind
from answertype.ontology.names import without_qualifier

_LONGEST_NAME = 60
_WORDINGS = 4  # Of a class or property. Wikidata's later aliases stray far from the label.
_LONGEST_LABEL = 6  # In words. A longer one is a definition.
_USUAL_SHARE = 0.95
_TRUSTED_SHARE = 0.3
_ENOUGH_TO_JUDGE = 40


class Link(NamedTuple):
    """A property as seen from a class: it leads to another class or, if `literal`, to values of the kind `target`.

    A class is None where the graph does not say what is at that end.
    """

    source: str | None
    property: str
    forward: bool
    target: str | None
    literal: bool = False


class Step(NamedTuple):
    """A fact as seen from one of its ends."""

    link: Link
    start: str
    end: Term


class GraphIndex:
    """The links that the sampled facts show, and for properties without facts, those that the schema declares."""

    def __init__(self, profile: Profile) -> None:
        self.schema, self.hierarchy, self._entities = profile.schema, profile.schema.hierarchy, profile.entities
        self.examples: dict[Link, list[Step]] = defaultdict(list)
        self.steps_from: dict[str, list[Step]] = defaultdict(list)
        for step in self._typical(list(self._steps(profile))):
            self.examples[step.link].append(step)
            self.steps_from[step.start].append(step)
        used = {link.property for link in self.examples}
        for each in self.schema.properties.values():
            if each.labels and not used.intersection((each.iri, each.inverse)):
                self.examples |= {link: [] for link in _declared_links(each)}

        self._links_from: dict[str | None, list[Link]] = defaultdict(list)
        self._targets: dict[tuple[str, bool], Counter[str | None]] = defaultdict(Counter)
        for link, steps in self.examples.items():
            self._links_from[link.source].append(link)
            self._targets[link.property, not link.forward][link.source] += len(steps) or 1
        self.instances: dict[str | None, list[str]] = defaultdict(list)
        for iri, entity in self._entities.items():
            if self.name(iri):
                for name in (None, *self.hierarchy.with_ancestors(entity.classes[:1])):
                    self.instances[name].append(iri)
        for method in (
            "links_from",
            "class_nouns",
            "readings",
            "attribute_nouns",
            "is_person",
            "is_many",
            "usual_class",
        ):
            setattr(self, method, cache(getattr(self, method)))

    def weight(self, link: Link) -> float:
        """Damp a link's frequency, so that rare properties are learned too."""
        return math.sqrt(len(self.examples[link]) or 0.1)

    def links_from(self, name: str | None) -> list[Link]:
        """List a class's links or, if it has none, those of its nearest ancestor that has some."""
        return next((self._links_from[each] for each in self._path(name) if self._links_from.get(each)), [])

    def usual_class(self, iri: str, forward: bool) -> str | None:
        """Find the most specific class that nearly all subjects of a property have, or all objects if not `forward`."""
        seen = self._targets[iri, not forward]
        counts = Counter(each for name in seen.elements() for each in self._path(name))
        usual = [name for name, count in counts.items() if count >= _USUAL_SHARE * seen.total()]
        return max(usual, key=lambda name: len(self._path(name)), default=None)

    def name(self, iri: str) -> str | None:
        name = without_qualifier(" ".join((self._entities[iri].name or "").split()))
        return name if 0 < len(name) <= _LONGEST_NAME else None

    def name_link(self, iri: str) -> str | None:
        return self._entities[iri].name_link

    def class_nouns(self, name: str | None) -> list[str]:
        labels = self.schema.class_names.get(name or "", ())[:_WORDINGS]
        return list(dict.fromkeys(wording.singular(wording.plain(label).lower()) for label in labels))

    def attribute_nouns(self, link: Link) -> list[str]:
        owners = self._nouns_upwards(link.source)
        nouns = (noun for label in self._labels(link.property) for noun in wording.attribute_nouns(label, owners))
        return list(dict.fromkeys(nouns))

    def readings(self, link: Link) -> list[Reading]:
        """Read the property's labels, a comment that is a wording, and the labels of its inverse."""
        ends = self._nouns_upwards(link.source), self._nouns_upwards(link.target)
        subjects, objects = ends if link.forward else ends[::-1]
        described = self.schema.properties[link.property]
        labels = filter(None, (*self._labels(link.property), wording.clause_in(described.comment)))
        found = [each for label in labels for each in wording.relation_readings(label, subjects, objects)]
        for label in self._labels(described.inverse):
            found += [each.inverted() for each in wording.relation_readings(label, objects, subjects)]
        if self._leads_to_container(link):  # A town's `county` is where it lies, and not something that it has.
            found = [Reading("copula", "in") if each == Reading("having", "") else each for each in found]
        # In "knows via phone" the tail is a remark, which does not read as English before an object.
        fluent = [each for each in found if each.kind != "verb" or each.ends_well]
        return list(dict.fromkeys(fluent or (each._replace(text=each.text.split()[0]) for each in found)))

    def is_ordered(self, link: Link) -> bool:
        if not link.literal:
            return False
        return link.target == "date" or (
            link.target == "number" and all(map(wording.is_quantity, self.attribute_nouns(link)))
        )

    def is_many(self, link: Link) -> bool:
        """Say whether a thing may have several of what a link leads to, as far as the sample shows."""
        starts = [step.start for step in self.examples[link]]
        return not starts or len(set(starts)) < 0.9 * len(starts)

    def is_person(self, name: str | None) -> bool:
        attributes = (noun for link in self.links_from(name) if link.literal for noun in self.attribute_nouns(link))
        return self._is_a(name, wording.PEOPLE) or not wording.PERSONAL.isdisjoint(attributes)

    def is_organisation(self, name: str | None) -> bool:
        return not wording.ORGANISATIONS.isdisjoint(map(wording.head_noun, self._nouns_upwards(name)))

    def is_place(self, name: str | None) -> bool:
        return self._is_a(name, wording.PLACES)

    def has_name_attribute(self, name: str | None) -> bool:
        """Say whether asking for the names of a class's members asks for strings."""
        nouns = (noun for link in self.links_from(name) if link.literal for noun in self.attribute_nouns(link))
        return "name" in nouns

    def _leads_to_container(self, link: Link) -> bool:
        """Say whether a property's objects are places that several subjects share. Without facts, go by its name."""
        forward = link if link.forward else Link(link.target, link.property, True, link.source)
        if not self.is_place(forward.target):
            return False
        if steps := self.examples.get(forward):
            return len({step.end for step in steps}) < len({step.start for step in steps})
        return not any(label.lower().startswith("has ") for label in self._labels(link.property))

    def _is_a(self, name: str | None, nouns: frozenset[str]) -> bool:
        """Go by the top class where it is telling: a "plant" below "species" is no place."""
        path = [each for each in self._path(name) if self.class_nouns(each)]
        heads = [wording.head_noun(self.class_nouns(each)[0]) for each in path]
        return any(head in nouns and (head not in wording.AMBIGUOUS or len(path) == 1) for head in heads)

    def _nouns_upwards(self, name: str | None) -> list[str]:
        return [noun for each in self._path(name) for noun in self.class_nouns(each)]

    def _path(self, name: str | None) -> tuple[str, ...]:
        return self.hierarchy.path(name) if name else ()

    def _labels(self, iri: str | None) -> tuple[str, ...]:
        labels = self.schema.properties[iri].labels if iri in self.schema.properties else ()
        return (tuple(each for each in labels if len(each.split()) <= _LONGEST_LABEL) or labels)[:_WORDINGS]

    def _typical(self, steps: list[Step]) -> Iterator[Step]:
        """Skip the stray facts of a noisy graph: those that break a schema which most facts keep, and one-offs."""

        @cache
        def conforms(link: Link) -> bool:
            described = self.schema.properties[link.property]
            ends = (link.source, link.target) if link.forward else (link.target, link.source)
            sides = zip(ends[: 2 - link.literal], (described.domains, described.ranges), strict=False)
            return all(not declared or not set(declared).isdisjoint(self._path(name)) for name, declared in sides)

        seen = Counter(step.link for step in steps)
        totals = Counter(step.link.property for step in steps)
        conforming = Counter(step.link.property for step in steps if conforms(step.link))
        for step in steps:
            total, described = totals[step.link.property], self.schema.properties[step.link.property]
            if (conforms(step.link) and described.domains and (described.ranges or step.link.literal)) or (
                (conforms(step.link) or conforming[step.link.property] < _TRUSTED_SHARE * total)
                and (seen[step.link] > 1 or total < _ENOUGH_TO_JUDGE)
            ):
                yield step

    def _steps(self, profile: Profile) -> Iterator[Step]:
        for subject, iri, value in profile.facts:
            if not (described := self.schema.properties.get(iri)) or not described.labels:
                continue
            source = self._class_of(subject)
            if value.kind == "literal":
                yield Step(Link(source, iri, True, literal_kind(value, described.kind), True), subject, value)
            else:
                target = self._class_of(value.value)
                yield Step(Link(source, iri, True, target), subject, value)
                yield Step(Link(target, iri, False, source), value.value, Term("iri", subject))

    def _class_of(self, iri: str) -> str | None:
        return next(iter(self._entities[iri].classes), None)


def _declared_links(described: Property) -> Iterator[Link]:
    for domain in described.domains[:_WORDINGS] or (None,):
        if described.kind:
            yield Link(domain, described.iri, True, described.kind, literal=True)
            continue
        for target in described.ranges[:_WORDINGS] or (None,):
            yield Link(domain, described.iri, True, target)
            yield Link(target, described.iri, False, domain)
