"""The label that a set of answers has in common."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Self, TypeVar

from answertype.graph.schema import Schema
from answertype.graph.terms import Term
from answertype.graph.vocabulary import LiteralKind, literal_kind
from answertype.ontology.hierarchy import Hierarchy
from answertype.questions.record import category_of

SAMPLE_SIZE = 50
# The share of the typed answers that a class needs to be common to them, and to be one class of a mixed set.
COMMON_SHARE = 0.8
MIXED_SHARE = 0.25

T = TypeVar("T")


@dataclass(frozen=True)
class Label:
    """A category and its types, best first."""

    category: str
    types: tuple[str, ...]

    @classmethod
    def of_kind(cls, kind: LiteralKind) -> Self:
        return cls(category_of(kind), (kind,))


class NoLabelError(Exception):
    """One source of evidence gives no label. Many rows may share the `reason`; the `detail` is this row's own."""

    def __init__(self, reason: str, detail: str = "") -> None:
        super().__init__(reason)
        self.reason, self.detail = reason, detail


def sample(answers: Iterable[T]) -> list[T]:
    """Choose some of the distinct answers, whatever their order."""
    distinct = sorted(set(answers), key=str)
    return Random(0).sample(distinct, SAMPLE_SIZE) if len(distinct) > SAMPLE_SIZE else distinct


def label_terms(terms: Iterable[Term], schema: Schema, declared: LiteralKind | None = None) -> Label:
    return vote([[term] for term in sample(terms)], schema, declared)


def vote(answers: Sequence[Sequence[Term]], schema: Schema, declared: LiteralKind | None = None) -> Label:
    """Give the label of most answers. Each answer is one term, or all the entities that share a name."""
    literals = [answer[0] for answer in answers if answer[0].kind == "literal"]
    if len(literals) > len(answers) / 2:
        kinds = Counter(literal_kind(term, declared) for term in literals)
        return Label.of_kind(max(kinds, key=lambda kind: (kinds[kind], kind != "string")))

    iris = [[term.value for term in answer if term.kind == "iri"] for answer in answers]
    entities = schema.describe(iri for readings in iris for iri in readings)
    classes = {iri: set(schema.hierarchy.with_ancestors(entity.classes)) for iri, entity in entities.items()}
    typed = [found for readings in iris if (found := [classes[iri] for iri in readings if classes.get(iri)])]
    if not typed:
        raise NoLabelError("no answer has a class in the graph", next((each[0] for each in iris if each), ""))
    return Label("resource", _common_classes(typed, schema.hierarchy))


def deepest_first(classes: Iterable[str], hierarchy: Hierarchy) -> tuple[str, ...]:
    """Keep the most specific classes."""
    return tuple(sorted(hierarchy.most_specific(classes), key=lambda name: -len(hierarchy.path(name))))


def _common_classes(answers: Sequence[Sequence[set[str]]], hierarchy: Hierarchy) -> tuple[str, ...]:
    """Find the most specific classes of nearly all answers, or else the main classes of a mixed set."""
    votes = Counter(name for readings in answers for name in set().union(*readings))

    def held_by(share: float) -> tuple[str, ...]:
        held = deepest_first((name for name in votes if votes[name] / len(answers) >= share), hierarchy)
        return tuple(sorted(held, key=lambda name: -votes[name]))

    if common := held_by(COMMON_SHARE):
        return _unambiguous(common, answers, hierarchy)
    if mixed := held_by(MIXED_SHARE):
        return mixed
    raise NoLabelError("the answers have no class in common")


def _unambiguous(
    common: Collection[str], answers: Sequence[Sequence[set[str]]], hierarchy: Hierarchy
) -> tuple[str, ...]:
    """Tell an entity with several classes from a name that several entities share, such as a state and a river."""
    fitting = [classes for readings in answers for classes in readings if classes.intersection(common)]
    if any(classes.issuperset(common) for classes in fitting):
        return tuple(common)
    if shared := deepest_first(set.intersection(*fitting), hierarchy):
        return shared
    raise NoLabelError("the answer is a name of entities of different classes", ", ".join(common))
