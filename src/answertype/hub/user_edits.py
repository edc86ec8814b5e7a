"""Keeping a user's version of a file that we are about to replace."""

import hashlib
import logging
import shutil
from collections.abc import Collection, Iterable
from itertools import count
from pathlib import Path

logger = logging.getLogger(__name__)


def checksums(folder: Path) -> dict[str, str]:
    """Give the SHA-256 of each file, by its place in the folder."""
    return {path.relative_to(folder).as_posix(): _sha256(path) for path in sorted(folder.rglob("*")) if path.is_file()}


def back_up_edits(folder: Path, places: Iterable[str], *, known: Collection[tuple[str, str]]) -> None:
    """Copy each file whose place and checksum are not `known` as ours to `NAME.1.bak`, or the next free number."""
    for place in places:
        path = folder / place
        if path.is_file() and (place, _sha256(path)) not in known:
            backup = next(name for n in count(1) if not (name := path.with_name(f"{path.name}.{n}.bak")).exists())
            shutil.copy2(path, backup)
            logger.warning("%s may hold your edits, so its old content is kept as %s", path, backup.name)


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
