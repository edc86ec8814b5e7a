"""Tables, diffs and progress bars for the terminal."""

import os
import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from typing import TypeVar

T = TypeVar("T")


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print aligned columns: text to the left, counts and scores to the right."""
    rows = list(rows)
    numeric = [any(isinstance(row[column], int | float) for row in rows) for column in range(len(header))]
    lines = [list(header), *([_cell(value) for value in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = zip(line, widths, numeric, strict=True)
        print("  ".join(cell.rjust(width) if right else cell.ljust(width) for cell, width, right in cells).rstrip())


def print_scores(title: str, scores: Mapping[str, Mapping[str, float]]) -> None:
    names = list(dict.fromkeys(name for row in scores.values() for name in row))
    print_table([title, *names], ([label, *(row.get(name, "") for name in names)] for label, row in scores.items()))


def _cell(value: object) -> str:
    return f"{value:.4f}" if isinstance(value, float) else f"{value:,}" if isinstance(value, int) else str(value)


def print_diff(label: str, before: str, after: str) -> None:
    """Show changed words in red and green, or without colour in the style of `git diff --word-diff`."""
    coloured = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    removed, added = ("\x1b[9;31m{}\x1b[0m", "\x1b[32m{}\x1b[0m") if coloured else ("[-{}-]", "{{+{}+}}")
    old, new = (re.findall(r"\s*(?:\w+|\S)", text) for text in (before, after))
    parts = []
    for change, old_start, old_end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        deleted, inserted = "".join(old[old_start:old_end]), "".join(new[new_start:new_end])
        marked = [style.format(text.lstrip()) for style, text in ((removed, deleted), (added, inserted)) if text]
        parts.append(inserted if change == "equal" else " " * (deleted or inserted)[0].isspace() + "".join(marked))
    print(label + "".join(parts))


def with_progress(items: Iterable[T], unit: str) -> Iterable[T]:
    """Show progress on standard error, if that is a terminal and the work takes a while."""
    from tqdm import tqdm

    return tqdm(items, unit=f" {unit}", disable=None, delay=1, leave=False)
