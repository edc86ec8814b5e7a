"""From a dataset's files to clean, leak-free splits."""

import logging
from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from more_itertools import partition

from answertype.errors import InputError, counted, named_few
from answertype.questions.cleaning import NO_LIMITS, LengthLimits, reason_to_skip
from answertype.questions.columns import DEFAULT_COLUMNS, Columns
from answertype.questions.location import DatasetFiles, Source
from answertype.questions.reading import Labels, numbered_records
from answertype.questions.record import ORIGINAL, Record, are_augmented, is_augmented, is_blank, is_generated
from answertype.questions.splitting import leak_test, split_off, without_leaks

logger = logging.getLogger(__name__)

SPLIT_SEED = 0  # Training and publishing share it, and so hold out the same questions.

_GENERATED_VALIDATION_ROWS = 400

Labeller = Callable[[Iterable[Record]], Iterable[Record]]


@dataclass(frozen=True)
class Splits:
    """`test` is empty if the dataset has only a validation file, and may have no labels.

    `variants` are those that an augmented dataset includes for the questions in `train`. `unscored` is a test
    file that was replaced by a tenth of the training file. `questions_by_row` has the question at each file name
    and row number.
    """

    train: list[Record]
    validation: list[Record]
    test: list[Record]
    variants: list[Record]
    unscored: list[Record] = field(default_factory=list)
    skipped_validation_rows: int = 0
    questions_by_row: Mapping[tuple[str, int], str | None] = field(default_factory=dict)

    @property
    def held_out(self) -> list[Record]:
        """The rows that training must not see."""
        return self.validation + self.test + self.unscored

    def map(self, change: Callable[[list[Record]], list[Record]]) -> "Splits":
        """Change the rows of every split."""
        names = ("train", "validation", "test", "variants", "unscored")
        changed: dict[str, Any] = {name: change(getattr(self, name)) for name in names}
        return replace(self, **changed)

    def validation_for_training(self) -> list[Record]:
        """Return the validation rows that pass the leak guard against the test split."""
        return without_leaks(self.validation, self.test + self.unscored)


def load_splits(
    files: DatasetFiles,
    *,
    seed: int,
    test_tenth: bool = False,
    columns: Columns = DEFAULT_COLUMNS,
    classes: Container[str] = (),
    limits: LengthLimits = NO_LIMITS,
    label: Labeller | None = None,
    generated: Sequence[Record] = (),
    min_rows_to_split: int = 0,
) -> Splits:
    """Read and clean a dataset, guard against leaks, and split off a tenth for each missing split.

    `label` fills in missing labels, and `generated` rows join the training split. With under `min_rows_to_split` real
    rows, none of them is held out: the validation split then has generated rows, or none.
    """
    questions_by_row = {}

    def read(path: Source, labels: Labels = "required") -> Iterator[tuple[int, Record]]:
        name = Path(str(path)).name
        for number, row in _read(path, labels, columns=columns, classes=classes, label=label):
            questions_by_row[name, number] = row["question"]
            yield number, row

    sources, variants = _sources_and_variants(usable_rows(files.train, read, limits)[0])
    validation, skipped = usable_rows(files.validation, read)
    test = [row for path in files.test for _, row in read(path, labels="unchecked")]
    test = [row for path in files.test for _, row in read(path)] if has_labels(test) else test  # All labelled, or none.

    real, made = map(list, partition(is_generated, [*sources, *generated]))
    leaks = leak_test(validation + test)
    train = [row for row in real if not leaks(row["question"])]
    if leaked := [f'"{row["question"]:.60}"' for row in real if leaks(row["question"])]:
        dropped = counted(len(leaked), "question"), named_few(leaked, 5)
        logger.info("The leak guard dropped %s also found in a held-out split: %s", *dropped)

    splitting = test_tenth or len(train) >= max(1, min_rows_to_split)
    tenth, unscored = max(1, round(len(train) / 10)), test if test_tenth else []
    if unscored:
        logger.info("The test file is not scored: a tenth of the training file takes its place")
    if splitting and (test_tenth or not (files.validation or files.test)):
        train, test = split_off(train, tenth, seed=seed)
    if splitting and not files.validation:
        train, validation = split_off(train, tenth, seed=seed)
    made = without_leaks(made, train + validation + test + unscored)
    if made and not validation:
        made, validation = split_off(made, min(len(made) // 10, _GENERATED_VALIDATION_ROWS), seed=seed)
    if not (train or made) or (not validation and (splitting or files.validation)):
        path = files.validation[0] if train and files.validation else next(iter(files.train), files.name)
        raise InputError(f"{path}: too few usable rows are left for a training and a validation split")
    sizes = (f"{len(rows):,}" for rows in (train + made, validation, test))
    logger.info("Rows: %s training, %s validation, %s test", *sizes)
    variants = _variants_of(train, sources, variants, validation + test + unscored)
    return Splits(train + made, validation, test, variants, unscored, skipped, questions_by_row)


def _read(
    path: Source, labels: Labels, *, columns: Columns, classes: Container[str], label: Labeller | None
) -> Iterable[tuple[int, Record]]:
    if not label:
        return numbered_records(path, labels=labels, columns=columns, classes=classes)
    numbered = list(numbered_records(path, labels="optional", columns=columns, classes=classes, answers=True))
    return zip((number for number, _ in numbered), label(row for _, row in numbered), strict=True)


def usable_rows(
    paths: Iterable[Source], read: Callable[[Source], Iterable[tuple[int, Record]]], limits: LengthLimits = NO_LIMITS
) -> tuple[list[Record], int]:
    """Return the rows that a model can learn from, and the number skipped. A warning lists those."""
    kept, skipped = [], defaultdict(list)
    for path in paths:
        for number, record in read(path):
            if reason := reason_to_skip(record, limits):
                skipped[path, reason].append(str(number))
            else:
                kept.append(record)
    for (path, reason), numbers in skipped.items():
        logger.warning(
            "%s: skipped %s where %s: %s", path, counted(len(numbers), "row"), reason, named_few(numbers, 100)
        )
    return kept, sum(map(len, skipped.values()))


def has_labels(records: Sequence[Record]) -> bool:
    return any(not is_blank(record.get("category") or record.get("type") or None) for record in records)


def _sources_and_variants(records: list[Record]) -> tuple[list[Record], list[Record]]:
    """Set variants aside, so that they follow their source through every step. One replaces a missing source."""
    if not are_augmented(records):
        return records, []
    present = {record.get("source_id") for record in records if record.get("operation") == ORIGINAL}
    sources: list[Record] = []
    variants: list[Record] = []
    for record in records:
        derived = is_augmented(record) and not is_blank(record["source_id"]) and record["operation"] != ORIGINAL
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
    kept = without_leaks((row for row in variants if row["source_id"] not in gone), held_out)
    logger.info(
        "Variants: %s kept, %s dropped with their source or by the leak guard",
        f"{len(kept):,}",
        f"{len(variants) - len(kept):,}",
    )
    return kept
