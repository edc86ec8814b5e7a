"""What a dataset folder may hold beside its splits."""

from collections.abc import Iterable
from pathlib import Path

from answertype.storage.formats.rows import RDF_SUFFIXES

TYPE_TABLE_FILES = ("qid_label.csv", "type_parents.jsonl")
HIERARCHY_FILE = "types.tsv"
ENTITIES_FILE = "entities.jsonl"
AUGMENTATION_FILE = "augmentation.json"
PLOT_FILE = "type_frequencies.png"

_HIERARCHY_FILES = (
    *(HIERARCHY_FILE, "types.csv", "types.xlsx"),
    *(f"{stem}{suffix}" for stem in ("types", "ontology") for suffix in RDF_SUFFIXES),
)


def find_hierarchy(files: Iterable[Path]) -> Path | None:
    """Pick `types.tsv`, or else another table of that name, or else an RDF file named `ontology` or `types`."""
    named = {path.name.lower(): path for path in reversed(list(files))}  # Of two with one name, the first counts.
    return next((named[name] for name in _HIERARCHY_FILES if name in named), None)


def config_folders(dataset: Path) -> list[Path]:
    """Return the configs of an augmented dataset."""
    return sorted(path.parent for path in dataset.glob(f"[!.]*/{AUGMENTATION_FILE}"))
