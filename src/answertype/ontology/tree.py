"""Reduce classes with any number of parents to a tree, on which the metric is defined."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter

from answertype.errors import InputError, named_few

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Classes:
    """Classes as a table or an ontology declares them. `equivalents` maps another name to the class's own."""

    parents: dict[str, list[str]]
    labels: dict[str, str] = field(default_factory=dict)
    iris: dict[str, str] = field(default_factory=dict)
    equivalents: dict[str, str] = field(default_factory=dict)


def single_parents(classes: Mapping[str, Sequence[str]]) -> dict[str, str]:
    """Keep each class's deepest parent, and among equals the first by name."""
    depths: dict[str, int] = {}
    parents = dict.fromkeys(classes, "")
    for name in parents_first(classes):
        parents[name] = min(classes[name], key=lambda each: (-depths.get(each, 0), each), default="")
        depths[name] = 1 + depths.get(parents[name], 0)
    if several := [name for name in classes if _loses_a_parent(name, classes[name], parents)]:
        kept = named_few([f"{name} under {parents[name]}" for name in several], shown=5)
        logger.warning("Classes with several parents keep the deepest: %s", kept)
    return parents


def parents_first(classes: Mapping[str, Sequence[str]]) -> list[str]:
    """Sort the classes topologically, and reject a cycle."""
    try:
        return [name for name in TopologicalSorter(classes).static_order() if name in classes]
    except CycleError as error:
        raise InputError(f"the hierarchy has a cycle: {' > '.join(error.args[1])}") from error


def without_cycles(classes: Mapping[str, Sequence[str]]) -> dict[str, list[str]]:
    """Drop one link of each cycle."""
    parents = {name: list(above) for name, above in classes.items()}
    dropped = []
    while cycle := _find_cycle(parents):
        parent, child = cycle[:2]
        parents[child].remove(parent)
        dropped.append(f"{child} under {parent}")
    if dropped:
        logger.warning("These subclass links close a cycle, and are ignored: %s", named_few(dropped, shown=5))
    return parents


def _find_cycle(classes: Mapping[str, Sequence[str]]) -> list[str]:
    try:
        TopologicalSorter(classes).prepare()
    except CycleError as error:
        return list(error.args[1])
    return []


def _loses_a_parent(name: str, declared: Sequence[str], parents: Mapping[str, str]) -> bool:
    """A reasoner also writes out the ancestors that follow from a parent. Dropping those loses nothing."""
    lost = {each for each in declared if each in parents}
    while lost and (name := parents.get(name, "")):
        lost.discard(name)
    return bool(lost)
