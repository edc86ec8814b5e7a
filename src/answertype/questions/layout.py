"""What a dataset folder may hold beside its splits."""

from pathlib import Path

TYPE_TABLE_FILES = ("qid_label.csv", "type_parents.jsonl")
HIERARCHY_FILE = "types.tsv"
ENTITIES_FILE = "entities.jsonl"
AUGMENTATION_FILE = "augmentation.json"
PLOT_FILE = "type_frequencies.png"


def config_folders(dataset: Path) -> list[Path]:
    """Give the configs of an augmented dataset."""
    return sorted(path.parent for path in dataset.glob(f"[!.]*/{AUGMENTATION_FILE}"))
