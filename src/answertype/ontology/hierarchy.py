"""A tree of types."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Self

from answertype.errors import InputError
from answertype.files import open_text
from answertype.tables import read_table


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
        """Read the columns `Type` and `Parent`. Depths follow from the parents, so `Depth` may be left out."""
        parents: dict[str, str] = {}
        with open_text(path) as text:
            for number, row in read_table(text, path, ("type", "depth", "parent")):
                if not row.get("type", "").strip() or "parent" not in row:
                    raise InputError(f'{path}, row {number}: a hierarchy needs the columns "Type" and "Parent"')
                name, parent = row["type"].strip(), row["parent"].strip()
                if parents.setdefault(name, parent) != parent:
                    raise InputError(f"{path}, row {number}: {name} has two parents, {parents[name]} and {parent}")
        if not parents:
            raise InputError(f"{path}: the hierarchy has no types")
        try:
            return cls(parents)
        except InputError as error:
            raise InputError(f"{path}: {error}") from error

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

    def _climb(self, name: str) -> tuple[str, ...]:
        path: dict[str, None] = {}
        while name in self.parents:
            if name in path:
                raise InputError(f"the hierarchy has a cycle: {' > '.join([*path, name])}")
            path[name] = None
            name = self.parents[name]
        return tuple(path)
