"""The training examples: each question with all its wordings."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from itertools import filterfalse
from random import Random

from more_itertools import map_reduce, partition, unique_everseen

from answertype.augment.oversampling import oversample
from answertype.errors import InputError, named_few
from answertype.ontology.hierarchy import Hierarchy
from answertype.questions.casual import casual
from answertype.questions.cleaning import reason_to_skip
from answertype.questions.columns import Columns
from answertype.questions.dataset import Splits
from answertype.questions.reading import read_records
from answertype.questions.record import COLUMNS, QUERY_OPERATIONS, SAMPLE_WEIGHT, Record, are_augmented, is_generated
from answertype.questions.splitting import leak_test, question_key, without_leaks
from answertype.storage.hub_access import public_name
from answertype.training.arguments import RunSettings, data_seed
from answertype.training.data.task import Task

logger = logging.getLogger(__name__)

CASUAL = "casual"
CASUAL_COPIES = 3

Wordings = Sequence[Sequence[Record]]


def gather_wordings(task: Task, run: RunSettings) -> Wordings:
    """Return each training question, followed by its variants and its casual copies."""
    real, generated = map(list, partition(is_generated, task.splits.train))
    wordings = _with_variants(replace(task.splits, train=real), task.labels.hierarchy, run) if real else []
    wordings = [*wordings, *([row] for row in generated + _non_questions(task, run))]
    if run.settings.oversample:
        wordings = [[row] for group in wordings for row in group]
    return with_casual_copies(restricted(wordings, task, run), run, held_out=task.splits.held_out)


def _non_questions(task: Task, run: RunSettings) -> list[Record]:
    rows = read_questions(run.settings.non_questions or (), task, run)
    return [row | {"category": None, "type": []} for row in rows]


def read_questions(files: Sequence[str], task: Task, run: RunSettings) -> list[Record]:
    """Read the distinct, usable questions of some files that are in no split. Any labels are ignored."""
    columns = Columns(question_column=run.settings.question_column)
    rows = (row for path in files for row in read_records(path, labels="unchecked", columns=columns))
    read = [{"question": row["question"]} for row in rows]
    kept = new_questions(read, task)
    if len(kept) < len(read):
        counts = named_few(list(map(public_name, files))), f"{len(kept):,} of {len(read):,}"
        logger.info("%s: %s kept; the rest are unusable, repeated, or in a split", *counts)
    return kept


def new_questions(rows: Sequence[Record], task: Task) -> list[Record]:
    """Keep the distinct, usable questions that are in no split."""
    usable = unique_everseen(filterfalse(reason_to_skip, rows), key=lambda row: question_key(row["question"]))
    return without_leaks(usable, task.splits.train + task.splits.held_out) if rows else []


def restricted(wordings: Wordings, task: Task, run: RunSettings) -> Wordings:
    """Apply `--resources_only` and `--first_type_only`."""
    if run.settings.resources_only:
        wordings = [group for group in wordings if group[0]["category"] == "resource"]
        if not wordings:
            raise InputError("--resources_only needs resource questions, and there are none")
    if run.settings.first_type_only and not task.labels.hierarchy:
        wordings = [[row | {"type": row["type"][:1]} for row in group] for group in wordings]
    return wordings


def with_casual_copies(wordings: Wordings, run: RunSettings, *, held_out: Sequence[Record]) -> Wordings:
    if not run.settings.casual_share:
        return wordings
    generator, leaks = Random(data_seed(run.arguments)), leak_test(held_out)
    copies = (
        [casual(generator.choice(group)["question"], generator) for _ in range(CASUAL_COPIES)] for group in wordings
    )
    return [
        [*group, *(group[0] | {"question": text, "operation": CASUAL} for text in texts if not leaks(text))]
        for group, texts in zip(wordings, copies, strict=True)
    ]


def draw_weights(group: Sequence[Record], casual_share: float) -> list[float]:
    """Return sampling weights: the casual copies split `casual_share`, and the other wordings the rest."""
    kinds = [row.get("operation") == CASUAL for row in group]
    return [(casual_share if kind else 1 - casual_share) / kinds.count(kind) for kind in kinds]


def _with_variants(splits: Splits, hierarchy: Hierarchy | None, run: RunSettings) -> Wordings:
    """Group the dataset's own variants, or generate some if the settings name operations or entities."""
    wanted = run.augment.operations or run.analysis.entities
    if are_augmented(splits.train):
        if wanted:
            logger.info("The dataset is augmented already, and is not augmented again")
        # A variant with a new query has its own label, so it is a question of its own and not a wording.
        reworded, new = partition(lambda variant: variant["operation"] in QUERY_OPERATIONS, splits.variants)
        of_source = map_reduce(reworded, lambda variant: variant["source_id"])
        return [[row, *of_source.get(row.get("source_id"), [])] for row in splits.train] + [[row] for row in new]
    sources = [{name: row[name] for name in (*COLUMNS, SAMPLE_WEIGHT) if name in row} for row in splits.train]
    if not wanted:
        return [[row] for row in sources]
    augmented = oversample(
        sources,
        run.analysis,
        run.augment,
        seed=data_seed(run.arguments),
        source=run.settings.dataset,
        held_out=splits.held_out,
        hierarchy=hierarchy,
    )
    logger.info("Variants: %s", f"{augmented.by_operation().total():,}")
    return [
        [source, *(source | {"question": text, "operation": operation} for text, operation in variants)]
        for source, variants in zip(sources, augmented.variants, strict=True)
    ]
