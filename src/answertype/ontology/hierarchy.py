"""A tree of types, with their labels and IRIs."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Self

from more_itertools import map_reduce

from answertype.errors import InputError
from answertype.ontology.class_table import read_class_table
from answertype.ontology.names import (
    expanded,
    implied_prefixes,
    is_iri,
    is_opaque,
    local_name,
    namespace,
    normalised_name,
    spelled_out,
)
from answertype.ontology.rdf import read_classes
from answertype.ontology.tree import Classes, parents_first, single_parents
from answertype.storage.formats.rows import RDF_SUFFIXES, SUFFIXES, check_input, write_records
from answertype.storage.limits import MAX_HIERARCHY_DEPTH

_EXTRAS = ("labels", "prefixes", "equivalents")


class Hierarchy:
    """Types and their parents. A parent that is not itself listed, such as `owl:Thing`, is outside the tree.

    `labels` maps a type to its display label, `prefixes` a prefix to its namespace, and `equivalents` another name
    of a type to the name in `parents`.
    """

    def __init__(
        self,
        parents: Mapping[str, str],
        *,
        labels: Mapping[str, str] | None = None,
        prefixes: Mapping[str, str] | None = None,
        equivalents: Mapping[str, str] | None = None,
    ) -> None:
        self.parents = dict(parents)
        self.labels = dict(labels or {})
        self.prefixes = dict(prefixes or {})
        self.equivalents = dict(equivalents or {})
        if not parents:
            raise InputError("the hierarchy has no types")
        self._paths = {name: self._climb(name) for name in parents}
        self._subtrees: dict[str, list[str]] = defaultdict(list)
        for name, path in self._paths.items():
            for ancestor in path:
                self._subtrees[ancestor].append(name)
        self.height = max(map(len, self._paths.values()))

    @classmethod
    def from_classes(cls, classes: Classes) -> Self:
        """Reduce the classes to a tree. An IRI that no prefix accounts for is kept as an equivalent name."""
        prefixes = implied_prefixes(classes.iris)
        unprefixed = {iri: name for name, iri in classes.iris.items() if not expanded(name, prefixes)}
        equivalents = {iri: classes.equivalents.get(name, name) for iri, name in unprefixed.items()}
        parents = single_parents(classes.parents)
        return cls(parents, labels=classes.labels, prefixes=prefixes, equivalents=classes.equivalents | equivalents)

    @classmethod
    def from_file(cls, path: str | Path) -> Self:
        """Read a table of `Type` and `Parent`, or an RDF ontology."""
        path = Path(path)
        if path.name.lower().endswith(RDF_SUFFIXES):
            classes = read_classes(path)
        else:
            check_input(path, (*SUFFIXES, *RDF_SUFFIXES))
            classes = read_class_table(path)
        try:
            return cls.from_classes(classes)
        except InputError as error:
            raise InputError(f"{path}: {error}") from error

    @classmethod
    def from_dict(cls, parents: Mapping[str, str], extras: Mapping[str, Any] | None = None) -> Self:
        """Rebuild a hierarchy from its `parents` and the result of `to_dict`."""
        found = {key: (extras or {}).get(key, {}) for key in _EXTRAS}
        for key, mapping in found.items():
            if not isinstance(mapping, Mapping) or not all(isinstance(each, str) for each in mapping.values()):
                raise InputError(f'the hierarchy\'s "{key}" must map names to strings')
        return cls(parents, **found)

    def to_dict(self) -> dict[str, dict[str, str]]:
        """Return the labels, prefixes and equivalents for JSON, without those that are empty."""
        return {key: dict(mapping) for key in _EXTRAS if (mapping := getattr(self, key))}

    def save(self, path: Path) -> None:
        """Write the three columns that the challenge's scorer reads, and more if there are labels or equivalents."""
        others = map_reduce(self.equivalents, self.equivalents.__getitem__, reducefunc="|".join)

        def row(name: str) -> dict[str, object]:
            cells = {"Type": name, "Depth": len(self.path(name)), "Parent": self.parents[name]}
            extras = {"Label": self.labels.get(name), "IRI": self.iri(name), "Equivalents": others.get(name)}
            return cells | extras if self.labels or self.equivalents else cells

        write_records(map(row, self.parents), path)

    def label(self, name: str) -> str:
        """Return a type in words: its label, or else its name split into words."""
        return self.labels.get(name) or (local_name(name) if is_opaque(name) else spelled_out(name)) or name

    def iri(self, name: str) -> str | None:
        """Return the IRI of a type, or None if neither its prefix nor an equivalent IRI is known."""
        return expanded(name, self.prefixes) or self._equivalent_iris.get(name)

    def __contains__(self, name: object) -> bool:
        return name in self.parents

    def path(self, name: str) -> tuple[str, ...]:
        """Return a type and then its ancestors, nearest first. Its length is the type's depth."""
        return self._paths[name]

    def subtree(self, name: str) -> list[str]:
        """Return a type and all of its descendants."""
        return self._subtrees[name]

    def with_ancestors(self, types: Iterable[str]) -> list[str]:
        """Return the known types and their ancestors, each once."""
        return list(dict.fromkeys(above for name in types for above in self._paths.get(name, ())))

    def most_specific(self, types: Iterable[str]) -> tuple[str, ...]:
        """Return, sorted, the known types that are not an ancestor of another."""
        known = {name for name in types if name in self.parents}
        return tuple(sorted(known.difference(*(self._paths[name][1:] for name in known))))

    def normalised(self, rows: Iterable[Mapping[str, Any]]) -> list[dict[str, Any]]:
        """Spell the types of resources as the hierarchy does, where only one class can be meant."""
        spelling = cache(self.spelling)

        def normalised(row: Mapping[str, Any]) -> dict[str, Any]:
            best = {"best": spelling(row["best"])} if isinstance(row.get("best"), str) else {}
            return {**row, "type": list(map(spelling, row["type"] or ())), **best}

        return [normalised(row) if row.get("category") == "resource" else dict(row) for row in rows]

    def spelling(self, name: str) -> str:
        """Return the one class that a name, label or IRI can mean, or else the name itself.

        `musical artist` and `DBO:musicalartist` are `dbo:MusicalArtist`. `schema:City` is not `dbo:City`.
        """
        if name in self.parents:
            return name
        if exact := self.equivalents.get(name) or (is_iri(name) and self._by_iri.get(name.strip("<>"))):
            return exact
        alike = self._by_local_name.get(normalised_name(local_name(name)), [])
        fitting = [each for each in alike if self._may_mean(name, each)]
        fitting = fitting or self._by_label.get(normalised_name(name), [])
        own = [each for each in fitting if namespace(self.iri(each) or "") == self._own_namespace]
        meant = {self.equivalents.get(each, each) for each in own or fitting}
        return meant.pop() if len(meant) == 1 else name

    @cached_property
    def is_from_rdf(self) -> bool:
        """Whether the types have labels or IRIs of their own, and are more than names in a table."""
        return bool(self.labels or self.prefixes) or any(map(is_iri, self.parents))

    @cached_property
    def names(self) -> frozenset[str]:
        """Each class with and without its prefix."""
        return frozenset(self.parents).union(map(local_name, self.parents))

    def _may_mean(self, written: str, name: str) -> bool:
        """Compare the namespaces of two names that have the same local name, as far as they are known."""
        if written == local_name(written) or normalised_name(written) == normalised_name(name):
            return True
        if not is_iri(written):
            return name == local_name(name) or (is_iri(name) and self.iri(written) == name)
        iri = self.iri(name)
        return iri is None or _loose_iri(iri) == _loose_iri(written)

    @cached_property
    def _equivalent_iris(self) -> dict[str, str]:
        return {name: other for other, name in self.equivalents.items() if is_iri(other)}

    @cached_property
    def _by_iri(self) -> dict[str | None, str]:
        return {self.iri(name): self.equivalents.get(name, name) for name in (*self.equivalents, *self.parents)}

    @cached_property
    def _by_local_name(self) -> dict[str, list[str]]:
        return map_reduce((*self.parents, *self.equivalents), lambda name: normalised_name(local_name(name)))

    @cached_property
    def _by_label(self) -> dict[str, list[str]]:
        return map_reduce(self.labels, lambda name: normalised_name(self.labels[name]))

    @cached_property
    def _own_namespace(self) -> str | None:
        """The namespace that has more classes than any other."""
        counts = Counter(namespace(self.iri(name) or "") for name in self.parents).most_common(2)
        is_tie = len(counts) == 2 and counts[0][1] == counts[1][1]
        return None if is_tie else counts[0][0] or None

    def _climb(self, name: str) -> tuple[str, ...]:
        path: list[str] = []
        while name in self.parents:
            if len(path) == MAX_HIERARCHY_DEPTH:
                parents_first({each: [parent] for each, parent in self.parents.items()})  # This names a cycle.
                raise InputError(f"{path[0]} is over {MAX_HIERARCHY_DEPTH} levels deep")
            path.append(name)
            name = self.parents[name]
        return tuple(path)


def _loose_iri(iri: str) -> str:
    """Ignore case, brackets and the scheme: schema.org is written with both http and https."""
    return normalised_name(iri.strip("<>").split("://")[-1])
