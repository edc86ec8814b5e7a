"""From a dataset's files to clean, leak-free splits."""

import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from answertype.errors import InputError
from answertype.questions.cleaning import clean
from answertype.questions.columns import OURS, Columns
from answertype.questions.location import DatasetFiles
from answertype.questions.reading import Labels, read_records
from answertype.questions.record import ORIGINAL, Record, is_blank
from answertype.questions.splitting import split_off, without_leaks

logger = logging.getLogger(__name__)

SPLIT_SEED = 0  # Training and publishing share it, and so hold out the same questions.


@dataclass(frozen=True)
class Splits:
    """`test` is empty if the dataset has only a validation file, and may have no labels.

    `variants` are those that an augmented dataset brought along for the questions in `train`. `unscored` is a test
    file whose place a tenth of the training file has taken.
    """

    train: list[Record]
    validation: list[Record]
    test: list[Record]
    variants: list[Record]
    unscored: list[Record] = field(default_factory=list)

    @property
    def held_out(self) -> list[Record]:
        """All that training must not see."""
        return self.validation + self.test + self.unscored

    def validation_for_training(self) -> list[Record]:
        """Treat the validation rows as training rows are: cleaned, and without the test split's questions."""
        return without_leaks(clean(self.validation)[0], self.test + self.unscored)


def load_splits(files: DatasetFiles, *, seed: int, test_tenth: bool = False, columns: Columns = OURS) -> Splits:
    """Read and clean a dataset, split off a tenth for each missing split, and guard against leaks."""

    def read(paths: Sequence[Path], labels: Labels) -> list[Record]:
        return [record for path in paths for record in read_records(path, labels=labels, columns=columns)]

    sources, variants = _sources_and_variants(read(files.train, "required"))
    validation = read(files.validation, "required")
    test = read(files.test, "unchecked")
    test = read(files.test, "required") if has_labels(test) else test  # Labels throughout, or none.

    train, dropped = clean(sources)
    reasons = "".join(f"; {count:,} {reason}" for reason, count in dropped.most_common())
    logger.info("Cleaning dropped %s of %s training rows%s", f"{dropped.total():,}", f"{len(sources):,}", reasons)

    usable = len(train)
    train = without_leaks(train, validation + test)
    logger.info("The leak guard dropped %s questions that also stand in a held-out split", f"{usable - len(train):,}")

    tenth, unscored = max(1, round(len(train) / 10)), test if test_tenth else []
    if unscored:
        logger.info("The test file is not scored: a tenth of the training file takes its place")
    if test_tenth or not (files.validation or files.test):
        train, test = split_off(train, tenth, seed=seed)
    if not files.validation:
        train, validation = split_off(train, tenth, seed=seed)
    validation = [record for record in validation if not is_blank(record["question"]) and record["type"]]
    if not train or not validation:
        path = (files.validation if train and files.validation else files.train)[0]
        raise InputError(f"{path}: too few usable rows are left for a training and a validation split")
    logger.info("Rows: %s training, %s validation, %s test", *(f"{len(rows):,}" for rows in (train, validation, test)))
    return Splits(
        train, validation, test, _variants_of(train, sources, variants, validation + test + unscored), unscored
    )


def has_labels(records: Sequence[Record]) -> bool:
    return any(not is_blank(record.get("category") or record.get("type") or None) for record in records)


def _sources_and_variants(records: list[Record]) -> tuple[list[Record], list[Record]]:
    """Set variants aside, so that they follow their source through every step. One stands in for a missing source."""
    present = {record.get("source_id") for record in records if record.get("operation") == ORIGINAL}
    sources: list[Record] = []
    variants: list[Record] = []
    for record in records:
        derived = not is_blank(record.get("source_id")) and record.get("operation", ORIGINAL) != ORIGINAL
        (variants if derived and record["source_id"] in present else sources).append(record)
        present.add(record.get("source_id") if derived else None)
    return sources, variants


def _variants_of(
    train: list[Record], sources: list[Record], variants: list[Record], held_out: list[Record]
) -> list[Record]:
    if not variants:
        return []
    # Ids may repeat, so a variant stays only if every source of that id is in the training split.
    gone = Counter(row.get("source_id") for row in sources) - Counter(row.get("source_id") for row in train)
    kept = without_leaks(clean(row for row in variants if row["source_id"] not in gone)[0], held_out)
    logger.info(
        "Variants: %s kept, %s dropped with their source or by the leak guard",
        f"{len(kept):,}",
        f"{len(variants) - len(kept):,}",
    )
    return kept
