"""One review, from its settings to the file that a person corrects."""

import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import asdict
from pathlib import Path

from more_itertools import partition

from answertype.errors import InputError, counted
from answertype.inference.predictor import Predictor
from answertype.questions.confirmation import ADD_LABEL, CHECK_LABEL
from answertype.questions.splitting import question_key
from answertype.review.inputs import Inputs, Row, dataset_files, read_inputs, read_unlabelled
from answertype.review.label_errors import error_scores
from answertype.review.models import Fitted, fit_models
from answertype.review.selection import labelling_order
from answertype.review.sheet import Finding, write_sheet
from answertype.storage.digests import digest
from answertype.storage.files import STANDARD_STREAM, refuse_overwriting
from answertype.storage.formats.rows import check_output
from answertype.training.arguments import RunSettings, parse_arguments
from answertype.training.data.task import Task
from answertype.training.ensemble.planning import model_folders, plan_members
from answertype.training.hardware import cpu_threads, prediction_hardware
from answertype.training.workspace import Workspace

logger = logging.getLogger(__name__)

DISPUTED = 0.1  # The error score from which a label is worth checking.

_ENOUGH_ROWS = 100
_TRAINING_ONLY = ("output_dir", "push_to_hub", "refit", "test_tenth")


def review_settings(flags: Sequence[str], *, graph: Sequence[str] = ()) -> RunSettings:
    """Parse the flags of `answertype train`, over the review's own recipe."""
    # With no labels there are no folds, so one model has the time of three.
    samples = ["--samples=4500"] if graph and not any(flag.startswith("--dataset") for flag in flags) else []
    run = parse_arguments(["--recipe=review", *samples, *flags, *(["--graph", *graph] if graph else [])])
    if flag := next((name for name in _TRAINING_ONLY if run.options.get(name)), None):
        raise InputError(f"--{flag} belongs to answertype train: a review keeps no model, and writes to --output")
    if run.settings.folds < 2:
        raise InputError(f"--folds is {run.settings.folds}, and a review needs 2 or more")
    if folders := model_folders(run.settings):
        raise InputError(f"{folders[0]}: a finished model may have seen the labels, so it cannot check them")
    if run.arguments.world_size > 1:
        raise InputError("a review runs in one process; start it without a launcher")
    return run


def run_review(run: RunSettings, output: str, *, unlabelled: Sequence[str] = (), model: str | None = None) -> None:
    """Cross-validate the labelled rows, order the unlabelled ones, and write them all to a new file."""
    settings, files = run.settings, dataset_files(run)
    if not (files.train or unlabelled):
        raise InputError("name a file of labelled questions, or --unlabelled FILE, or both")
    check_output(output)
    refuse_overwriting(output, *map(str, files.train), *unlabelled, settings.hierarchy, *(settings.graph or ()))
    _refuse_existing(output)
    with cpu_threads(settings.threads), ExitStack() as until_written:
        hardware = prediction_hardware(run.arguments.device)
        predictor = Predictor.from_pretrained(model, **asdict(hardware)) if model else None
        inputs = read_inputs(run, files, known=predictor.decoder.labels.hierarchy if predictor else None)
        asked = [row for row in inputs.rows if not (row.types or row.skipped)]
        asked += read_unlabelled(unlabelled, run, inputs.rows)
        if model and not asked:
            logger.info("There is no unlabelled question for %s; labels are checked by cross-validation", model)
        checked = [Finding(row, "not checked: there is no other labelled question") for row in inputs.labelled]
        if _needs_training(inputs, asked, predictor):
            task = inputs.task(settings.metric)
            fitted = fit_models(task, run, until_written.enter_context(_work_folder(output, task, run)))
            checked = _check_labels(inputs.labelled, task, fitted) or checked
            predictor = predictor or fitted.predictor
        assert predictor
        plausible, disputed = partition(lambda each: each.note == CHECK_LABEL, checked)
        skipped = [Finding(row, f"not checked: {row.skipped}") for row in inputs.rows if row.skipped]
        findings = [*disputed, *_suggest(asked, inputs.labelled, predictor), *plausible, *skipped]
        _refuse_existing(output)  # It may have been saved while the models trained.
        write_sheet(findings, output, inputs.hierarchy)
    _summarise(findings, output)


def _refuse_existing(output: str) -> None:
    if output != STANDARD_STREAM and Path(output).exists() and Path(output).stat().st_size:
        raise InputError(f"{output}: this exists, and may hold your corrections; choose another --output")


@contextmanager
def _work_folder(output: str, task: Task, run: RunSettings) -> Iterator[Path]:
    """Claim `OUT.partial`, which is removed on success and otherwise kept to resume from."""
    name = "review" if output == STANDARD_STREAM else output
    workspace = Workspace(name, overwrite=run.settings.overwrite_output_dir)
    with workspace.claimed(digest(task.digest, [plan.fingerprint() for plan in plan_members(run, task)])):
        yield workspace.folder


def _needs_training(inputs: Inputs, asked: Sequence[Row], predictor: Predictor | None) -> bool:
    if len({question_key(row.question) for row in inputs.labelled}) > 1:
        return True
    if not asked:
        raise InputError("there is nothing to review: it takes two labelled questions, or an unlabelled one")
    if not (predictor or inputs.generated):
        raise InputError("there are under two labelled questions to learn from; add labels, --model or --graph")
    return predictor is None


def _check_labels(rows: Sequence[Row], task: Task, fitted: Fitted) -> list[Finding]:
    """Return the labelled rows, with the likeliest errors first."""
    if (logits := fitted.out_of_fold) is None:
        return []
    if len(task.splits.train) < _ENOUGH_ROWS:
        logger.warning("With so few labelled questions, many right labels will look wrong; --graph adds more")
    decoder = fitted.predictor.decoder
    predictions = decoder.decode(logits, [row.question for row in rows], [False] * len(rows))
    scores = error_scores(logits, task.splits.train[: len(rows)], decoder).tolist()
    findings = [
        Finding(row, CHECK_LABEL if score >= DISPUTED else None, prediction, score)
        for row, prediction, score in zip(rows, predictions, scores, strict=True)
    ]
    return sorted(findings, key=lambda each: -(each.error_score or 0))


def _suggest(rows: Sequence[Row], labelled: Sequence[Row], predictor: Predictor) -> Iterator[Finding]:
    """Yield the unlabelled rows, with the most useful labels to have first."""
    if rows:
        logger.info("Suggesting types for %s", counted(len(rows), "unlabelled question"))
        order = labelling_order([row.question for row in rows], predictor, [row.question for row in labelled])
        yield from (Finding(rows[number], ADD_LABEL, prediction) for number, prediction in order)


def _summarise(findings: Sequence[Finding], output: str) -> None:
    notes = Counter(each.note for each in findings)
    counts = (
        counted(len(findings), "row"),
        counted(notes[CHECK_LABEL], "label"),
        counted(notes[ADD_LABEL], "question"),
    )
    logger.info("%s has %s: first %s to check, then %s to label", output, *counts)
    logger.info("In each, correct the type or put x under use_suggestion. Then train with --dataset %s", output)
