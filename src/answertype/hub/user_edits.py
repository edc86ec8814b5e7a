"""Keeping a user's version of a file that we are about to replace."""

import logging
import shutil
from collections.abc import Collection, Iterable
from itertools import count
from pathlib import Path

from answertype.storage.digests import file_digest

logger = logging.getLogger(__name__)


def checksums(folder: Path) -> dict[str, str]:
    """Return the SHA-256 of each file, by its relative path."""
    files = filter(Path.is_file, sorted(folder.rglob("*")))
    return {path.relative_to(folder).as_posix(): file_digest(path) for path in files}


def back_up_edits(folder: Path, places: Iterable[str], *, known: Collection[tuple[str, str]]) -> None:
    """Copy each file whose path and checksum are not `known` as ours to `NAME.1.bak`, or the next free number."""
    for place in places:
        path = folder / place
        if path.is_file() and (place, file_digest(path)) not in known:
            backup = next(name for n in count(1) if not (name := path.with_name(f"{path.name}.{n}.bak")).exists())
            shutil.copy2(path, backup)
            logger.warning("%s may hold your edits, so its old content is kept as %s", path, backup.name)
