"""The nouns for a graph's classes and properties: those of its schema, and those that the user's questions use."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from more_itertools import map_reduce

from answertype.augment.queries.parsed import ParsedQuery
from answertype.augment.queries.phrases import OPENINGS, Condition, read_asked, read_conditions, stated_literals
from answertype.generation.wording import ANYONE, DATE_WORDS, NAME_WORDS, attribute_nouns, head_noun, singular, synonyms
from answertype.graph.schema import Schema
from answertype.graph.terms import Term

_PRONOUNS = frozenset({"someone", "somebody", "anyone", "anybody", "those"})
_MIN_USES = 2
_MIN_SHARE = 0.8


@dataclass(frozen=True)
class Lexicon:
    """Singular nouns.

    Attributes:
        for_classes: The user's nouns by class name, such as "car" for `Vehicle`.
        for_properties: The user's nouns by property IRI, such as "last name" for `surname`.
        styles: The ways in which the user's questions state values, the most frequent first.
    """

    schema: Schema
    for_classes: Mapping[str, list[str]] = field(default_factory=dict)
    for_properties: Mapping[str, list[str]] = field(default_factory=dict)
    styles: Sequence[str] = ()

    @classmethod
    def from_pairs(cls, pairs: Sequence[tuple[str, ParsedQuery]], schema: Schema) -> Self:
        declared = cls(schema)
        labels = {noun.lower() for link in schema.properties for noun in declared.property_nouns(link)}
        classes = _consistent(use for pair in pairs for use in declared._class_uses(*pair))
        with_classes = replace(declared, for_classes=classes)
        uses = (use for pair in pairs for use in with_classes._property_uses(*pair) if use[0].lower() not in labels)
        styles = Counter(mention.style for pair in pairs for _, mention in stated_literals(*pair))
        return cls(schema, classes, _consistent(uses), [style for style, _ in styles.most_common()])

    def class_nouns(self, classes: Iterable[str]) -> set[str]:
        """Give the head nouns for these classes of the hierarchy and their ancestors."""
        names = self.schema.hierarchy.with_ancestors(tuple(classes))
        nouns = [head_noun(words) for name in names for words in self.schema.class_names.get(name, ())]
        return {*nouns, *synonyms(nouns), *(noun for name in names for noun in self.for_classes.get(name, ()))}

    def variable_nouns(self, query: ParsedQuery, variable: Term | str) -> set[str]:
        """Give the words for a variable that has a type pattern."""
        nouns = self.class_nouns(self._classes(query, variable))
        return nouns | _PRONOUNS if nouns & ANYONE else nouns

    def property_nouns(self, link: str | None) -> list[str]:
        """Give the nouns that new wording may use: that of the best label, and the user's."""
        return [*self._label_nouns(link)[:1], *self.for_properties.get(link or "", ())]

    def names_property(self, noun: str | None, link: str | None) -> bool:
        """Tell whether a noun names a property, as "date" names "release date". None stands for "named"."""
        nouns = [singular(each).lower() for each in (*self._label_nouns(link), *self.property_nouns(link))]
        heads = set(map(head_noun, nouns))
        return singular(noun.lower()) in {*nouns, *heads} if noun else bool(heads & NAME_WORDS)

    def conditions(self, question: str, query: ParsedQuery) -> Iterator[Condition]:
        """Yield the phrases that follow a word for the thing that they restrict."""
        for each in read_conditions(question, query):
            if singular(each.owner) in self.variable_nouns(query, each.pattern.subject):
                yield each

    def _label_nouns(self, link: str | None) -> list[str]:
        known = self.schema.properties.get(link or "")
        return [noun for label in known.labels for noun in attribute_nouns(label, ())] if known else []

    def _classes(self, query: ParsedQuery, variable: Term | str | None) -> list[str]:
        return list(filter(None, map(self.schema.class_of, query.stated_classes(variable))))

    def _class_uses(self, question: str, query: ParsedQuery) -> Iterator[tuple[str, str]]:
        match = query.form and re.match(rf"(?:{OPENINGS[query.form]}) (?P<noun>[a-z]+) ", question.lower())
        # "How many times" counts events, and is no name for them.
        if match and (noun := singular(match["noun"])) != match["noun"] and noun not in DATE_WORDS:
            yield noun, next(iter(self._classes(query, query.answer)), "")

    def _property_uses(self, question: str, query: ParsedQuery) -> Iterator[tuple[str, str]]:
        for each in (read_asked(question, query), *self.conditions(question, query)):
            if each and each.noun and each.pattern.property:
                yield singular(each.noun), each.pattern.property


def _consistent(uses: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    """Group the nouns by meaning. A noun must recur, and nearly always have the same meaning."""
    counts = Counter(uses)
    totals = Counter(noun for noun, _ in counts.elements())
    kept = (use for use, number in sorted(counts.items()) if number >= max(_MIN_USES, _MIN_SHARE * totals[use[0]]))
    return dict(map_reduce(kept, lambda use: use[1], lambda use: use[0]))
