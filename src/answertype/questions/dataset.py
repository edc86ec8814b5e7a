"""From the value of `--dataset` to clean, leak-free splits."""

import logging
from dataclasses import dataclass
from pathlib import Path

from answertype.errors import InputError
from answertype.files import HIERARCHY_FILE
from answertype.questions.cleaning import clean
from answertype.questions.formats import SUFFIXES
from answertype.questions.named import NAMED_DATASETS, download
from answertype.questions.reading import read_records
from answertype.questions.record import Record, is_blank
from answertype.questions.splitting import split_off, without_leaks

logger = logging.getLogger(__name__)

STARTER = "starter"
STARTER_FOLDER = Path(__file__).with_name(STARTER)


@dataclass(frozen=True)
class DatasetFiles:
    """The files of a dataset folder. A lone file is a training split."""

    train: Path
    validation: Path | None = None
    test: Path | None = None
    hierarchy: Path | None = None


@dataclass(frozen=True)
class Splits:
    """`test` is empty if the dataset has only a validation file, and may have no labels."""

    train: list[Record]
    validation: list[Record]
    test: list[Record]


def locate(dataset: str) -> DatasetFiles:
    """Find the files of a folder, a file or a name. A path on disk wins over a name."""
    path = Path(dataset)
    if path.is_file():
        return DatasetFiles(path)
    if path.is_dir():
        return _folder_files(path)
    if dataset == STARTER:
        return _folder_files(STARTER_FOLDER)
    if dataset in NAMED_DATASETS:
        return _folder_files(download(dataset))
    raise InputError(f"{dataset}: no such file or folder, and not one of {', '.join([STARTER, *NAMED_DATASETS])}")


def _folder_files(folder: Path) -> DatasetFiles:
    def find(*names: str) -> Path | None:
        found = sorted(path for path in folder.iterdir() if path.name.lower() in names)
        if len(found) > 1:
            raise InputError(f"{folder}: both {found[0].name} and {found[1].name} are there; keep one")
        return found[0] if found else None

    def find_split(*stems: str) -> Path | None:
        return find(*(stem + suffix for stem in stems for suffix in SUFFIXES))

    train = find_split("train")
    if train is None:
        raise InputError(f"{folder}: there is no training file, such as train.json or train.csv")
    return DatasetFiles(
        train, find_split("validation", "valid", "val", "dev"), find_split("test"), find(HIERARCHY_FILE)
    )


def load_splits(files: DatasetFiles, *, seed: int) -> Splits:
    """Read and clean a dataset, split off a tenth for each missing split, and guard against leaks."""
    rows = list(read_records(files.train, labels="required"))
    validation = list(read_records(files.validation, labels="required")) if files.validation else []
    test = _read_test(files.test) if files.test else []

    train, dropped = clean(rows)
    reasons = ", ".join(f"{count:,} {reason}" for reason, count in dropped.most_common())
    logger.info(
        "Cleaning dropped %s of %s training rows%s",
        f"{dropped.total():,}",
        f"{len(rows):,}",
        reasons and f": {reasons}",
    )

    usable = len(train)
    train = without_leaks(train, validation + test)
    logger.info("The leak guard dropped %s that also stand in a held-out split", f"{usable - len(train):,}")

    if not files.validation:
        tenth = max(1, round(len(train) / 10))
        if not files.test:
            train, test = split_off(train, tenth, seed=seed)
        train, validation = split_off(train, tenth, seed=seed)
    validation = [record for record in validation if not is_blank(record["question"]) and record["type"]]
    if not train or not validation:
        path = files.validation if train and files.validation else files.train
        raise InputError(f"{path}: too few usable rows are left for a training and a validation split")
    logger.info("Rows: %s training, %s validation, %s test", *(f"{len(s):,}" for s in (train, validation, test)))
    return Splits(train, validation, test)


def has_labels(records: list[Record]) -> bool:
    return any(not is_blank(record.get("category")) for record in records)


def _read_test(path: Path) -> list[Record]:
    """A test split has labels throughout, or none."""
    records = list(read_records(path))
    return list(read_records(path, labels="required")) if has_labels(records) else records
