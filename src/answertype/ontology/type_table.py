"""Wikidata's QIDs for type labels, and the parents of those QIDs."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import starmap
from pathlib import Path
from typing import Self

from answertype.errors import InputError
from answertype.storage.files import read_lines
from answertype.storage.formats.delimited import split_rows
from answertype.storage.formats.rows import read_rows, write_records

_QID = re.compile(r"(?:wd:|https?://www\.wikidata\.org/(?:entity|wiki)/)?(Q\d+)", re.IGNORECASE)
_FIRST_ROW = re.compile(r'\s*"?[^|,;\t]*Q\d+"?\s*([|,;\t])', re.IGNORECASE)

_Rows = Iterator[tuple[int, object, object, list[object] | None]]


@dataclass(frozen=True)
class TypeTable:
    """A label can have several QIDs. Wikidata's classes are not a tree: they have several parents, and cycles.

    A QID is in `parents` only if a file lists its parents.
    """

    qids: dict[str, list[str]]
    parents: dict[str, list[str]]

    @classmethod
    def from_files(cls, paths: Iterable[str | Path]) -> Self:
        """Merge tables whose rows are a QID and a label, and JSON Lines with `id`, `parents` and `type`."""
        qids, parents = defaultdict[str, set[str]](set), defaultdict[str, set[str]](set)
        for path in paths:
            rows = list((_json_rows if Path(path).suffix.lower() == ".jsonl" else _delimited_rows)(path))
            if not rows:
                raise InputError(f"{path}: no row has a QID and then a label, as in Q515|city")
            for number, identifier, label, above in rows:
                qid, *others = (checked_qid(each, f"{path}, line {number}") for each in (identifier, *(above or ())))
                if isinstance(label, str) and label.strip():
                    qids[label.strip()].add(qid)
                elif above is None:
                    raise InputError(f"{path}, line {number}: {qid} has no label")
                if above is not None:
                    parents[qid].update(others)
        return cls(*({key: sorted(found) for key, found in each.items()} for each in (qids, parents)))

    def save(self, path: str | Path) -> None:
        """Write JSON Lines that `from_files` reads back."""
        labelled = [(qid, label) for label, found in self.qids.items() for qid in found]
        bare = sorted(set(self.parents).difference(qid for qid, _ in labelled))

        def row(qid: str, label: str | None = None) -> dict[str, object]:
            parents = [{"id": each} for each in self.parents[qid]] if qid in self.parents else None
            cells = {"id": qid, "type": label, "parents": parents}
            return {name: cell for name, cell in cells.items() if cell is not None}

        write_records([*starmap(row, labelled), *map(row, bare)], path)

    def qid(self, label: str) -> str | None:
        """Return None for a label that is missing or ambiguous."""
        found = self.qids.get(label, [])
        return found[0] if len(found) == 1 else None

    def meanings(self, name: str) -> list[str]:
        """Return the QIDs that a label, a QID or its IRI can mean."""
        return [qid] if (qid := _as_qid(name)) else self.qids.get(name, [])

    def with_ancestors(self, types: Iterable[str]) -> set[str]:
        found, new = set[str](), {qid for name in types for qid in self.meanings(name)}
        while new:
            found |= new
            new = {parent for qid in new for parent in self.parents.get(qid, ())} - found
        return found


def _as_qid(name: str) -> str | None:
    return match[1].upper() if (match := _QID.fullmatch(name.strip())) else None


def checked_qid(value: object, where: str) -> str:
    if not (qid := _as_qid(str(value))):
        raise InputError(f'{where}: "{value!s:.60}" is not a QID')
    return qid


def _json_rows(path: str | Path) -> _Rows:
    for number, row in read_rows(path, ()):
        try:
            parents = [parent["id"] for parent in row["parents"] if parent["id"]] if "parents" in row else None
            yield number, row["id"], row.get("type"), parents
        except (AttributeError, KeyError, TypeError) as error:
            raise InputError(f'{path}, line {number}: a row and each of its parents need an "id"') from error


def _delimited_rows(path: str | Path) -> _Rows:
    """Start at the first QID, below any title or header. Further columns are ignored."""
    lines = list(read_lines(path))
    start, first = next(((n, match) for n, line in enumerate(lines) if (match := _FIRST_ROW.match(line))), (0, None))
    if not first:
        return
    rows = list(split_rows(lines[start:], first[1], path, start=start + 1, padded=True))
    for number, cells in rows:
        if len(cells) != len(rows[0][1]) or len(cells) < 2:
            raise InputError(
                f"{path}, line {number}: every row needs the same number of cells, a QID and a label first; quote a "
                "label that contains the separator"
            )
        yield number, cells[0], cells[1], None
