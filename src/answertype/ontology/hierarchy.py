"""A tree of types."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Self

from more_itertools import map_reduce

from answertype.errors import InputError
from answertype.ontology.names import local_name, normalised_name
from answertype.ontology.parents import read_parents
from answertype.storage.formats.rows import write_records
from answertype.storage.limits import MAX_HIERARCHY_DEPTH


class Hierarchy:
    """Types and their parents. A parent that is not itself listed, such as `owl:Thing`, stands above the tree."""

    def __init__(self, parents: Mapping[str, str]) -> None:
        self.parents = dict(parents)
        self._paths = {name: self._climb(name) for name in parents}
        self._subtrees: dict[str, list[str]] = defaultdict(list)
        for name, path in self._paths.items():
            for ancestor in path:
                self._subtrees[ancestor].append(name)
        self.height = max(map(len, self._paths.values()))

    @classmethod
    def from_file(cls, path: str | Path) -> Self:
        """Read a table of `Type` and `Parent`, or an RDF ontology."""
        parents = read_parents(Path(path))
        try:
            return cls(parents)
        except InputError as error:
            raise InputError(f"{path}: {error}") from error

    def save(self, path: Path) -> None:
        """Write the columns that the challenge's scorer reads."""
        rows = ({"Type": name, "Depth": len(self.path(name)), "Parent": above} for name, above in self.parents.items())
        write_records(rows, path)

    def __contains__(self, name: object) -> bool:
        return name in self.parents

    def path(self, name: str) -> tuple[str, ...]:
        """Give a type and then its ancestors, nearest first. Its length is the type's depth."""
        return self._paths[name]

    def subtree(self, name: str) -> list[str]:
        """Give a type and all of its descendants."""
        return self._subtrees[name]

    def with_ancestors(self, types: Iterable[str]) -> list[str]:
        """Give the known types and all that they imply, each once."""
        return list(dict.fromkeys(above for name in types for above in self._paths.get(name, ())))

    def most_specific(self, types: Iterable[str]) -> tuple[str, ...]:
        """Keep, in sorted order, the known types that are no ancestor of another."""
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
        """`musical artist` and `DBO:musicalartist` are `dbo:MusicalArtist`. `schema:City` is not `dbo:City`."""
        if name in self.parents:
            return name
        alike = self._by_local_name.get(normalised_name(local_name(name)), [])
        unprefixed = name == local_name(name) or "://" in name
        fitting = [
            each
            for each in alike
            if unprefixed or each == local_name(each) or normalised_name(each) == normalised_name(name)
        ]
        return fitting[0] if len(fitting) == 1 else name

    @cached_property
    def names(self) -> frozenset[str]:
        """Each class with and without its prefix."""
        return frozenset(self.parents).union(map(local_name, self.parents))

    @cached_property
    def _by_local_name(self) -> dict[str, list[str]]:
        return map_reduce(self.parents, lambda name: normalised_name(local_name(name)))

    def _climb(self, name: str) -> tuple[str, ...]:
        path: list[str] = []
        while name in self.parents:
            if len(path) == MAX_HIERARCHY_DEPTH:
                raise InputError(f"{path[0]} is over {MAX_HIERARCHY_DEPTH} levels deep")
            path.append(name)
            name = self.parents[name]
        return tuple(path)
