"""From the value of `--dataset` to files on disk."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from answertype.errors import InputError
from answertype.questions.in_memory import plain_rows
from answertype.questions.layout import TYPE_TABLE_FILES, find_hierarchy
from answertype.questions.named import NAMED_DATASETS, download
from answertype.questions.reading import InMemory
from answertype.storage.formats.rows import SUFFIXES
from answertype.storage.hub_access import explaining_hub_errors, is_hub_id

Source = Path | InMemory

STARTER = "starter"
STARTER_FOLDER = Path(__file__).with_name(STARTER)

_SPLIT_NAMES = {"train": "train", "validation": "validation|valid|val|dev", "test": "test"}
_SHARD = r"-\d+-of-\d+[^.]*"


@dataclass(frozen=True)
class DatasetFiles:
    """The files of each split; there are several where `datasets` wrote shards. A single file is a training split."""

    name: str
    train: tuple[Source, ...]
    validation: tuple[Source, ...] = ()
    test: tuple[Source, ...] = ()
    hierarchy: Path | None = None
    type_tables: tuple[Path, ...] = ()
    credit: str | None = None

    @property
    def folder(self) -> Path | None:
        return self.train[0].parent if self.train and isinstance(self.train[0], Path) else None


def locate(dataset: str, config: str | None = None) -> DatasetFiles:
    """Find a file, a folder, a name or a Hub id, in that order. A `config` is a subfolder."""
    path = Path(dataset)
    if path.is_file():
        return DatasetFiles(path.stem, (path,))
    if path.is_dir():
        return _config_files(path, path.resolve().name, config, dataset)
    if dataset == STARTER or dataset in NAMED_DATASETS:
        return _config_files(STARTER_FOLDER if dataset == STARTER else download(dataset), dataset, config, dataset)
    if not is_hub_id(dataset) or path.suffix.lower() in SUFFIXES:
        raise InputError(f"{dataset}: no such file or folder, and not one of {', '.join([STARTER, *NAMED_DATASETS])}")

    from huggingface_hub import snapshot_download

    with explaining_hub_errors(dataset):
        folder = Path(snapshot_download(dataset, repo_type="dataset"))
    return _config_files(folder, path.name, config, dataset)


def from_memory(dataset: Any) -> DatasetFiles:
    """Take a `Dataset` or a list of rows as the training split, or a `DatasetDict` or dictionary of such splits."""
    splits: dict[str, tuple[Source, ...]] = {}
    for name, rows in (dataset if isinstance(dataset, Mapping) else {"train": dataset}).items():
        split = next((each for each, names in _SPLIT_NAMES.items() if re.fullmatch(names, str(name).lower())), None)
        if split is None or split in splits:
            raise InputError(f'the dataset has "{name}", but only one each of train, validation and test can be used')
        if rows := list(plain_rows(rows)):
            splits[split] = (InMemory(f"the {name} split", rows),)
    if "train" not in splits:
        raise InputError("the dataset has no training rows")
    return DatasetFiles("questions", splits["train"], splits.get("validation", ()), splits.get("test", ()))


def _config_files(folder: Path, name: str, config: str | None, shown: str) -> DatasetFiles:
    if config is None and _split_files(folder, "train"):
        return _folder_files(folder, name)
    configs = sorted(path.name for path in folder.iterdir() if path.is_dir() and _split_files(path, "train"))
    if not configs and config is None:
        raise InputError(f"{shown}: there is no training file, such as train.json or train.csv")
    config = configs[0] if config is None and len(configs) == 1 else config
    if config is None or config not in configs:
        raise InputError(
            f"{shown}: --dataset_config_name must name one of its subfolders: {', '.join(configs) or 'none'}"
        )
    # `push_to_hub` of datasets keeps a single config in `data`.
    return _folder_files(folder / config, name if config == "data" else config, above=folder)


def _folder_files(folder: Path, name: str, *, above: Path | None = None) -> DatasetFiles:
    files = [path for place in (folder, above) if place for path in sorted(place.iterdir())]
    hierarchy = find_hierarchy(files)
    train, validation, test = (_split_files(folder, split) for split in _SPLIT_NAMES)
    tables = tuple(path for path in files if path.name.lower() in TYPE_TABLE_FILES)
    return DatasetFiles(name, train, validation, test, hierarchy, tables)


def _split_files(folder: Path, split: str) -> tuple[Path, ...]:
    stem = re.compile(f"(?:{_SPLIT_NAMES[split]})({_SHARD})?", re.IGNORECASE)
    found = sorted(path for path in folder.iterdir() if path.suffix.lower() in SUFFIXES and stem.fullmatch(path.stem))
    if len(found) > 1 and not all(re.search(_SHARD, path.stem) for path in found):
        raise InputError(f"{folder}: both {found[0].name} and {found[1].name} are there; keep one")
    return tuple(found)
