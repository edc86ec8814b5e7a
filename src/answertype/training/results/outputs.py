"""Turning trained members into a model folder, with its calibration, scores and test predictions."""

import shutil
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

import numpy as np

from answertype.inference.backends.blend import blended, load_member
from answertype.inference.backends.checkpoint import Hardware
from answertype.inference.decoding import Calibration, Decoder
from answertype.inference.folder import (
    PREDICTIONS_FILE,
    REPORT_FILE,
    SCORES_FILE,
    Exit,
    Manifest,
    member_files,
    member_folders,
)
from answertype.inference.prediction import Prediction, prediction_record
from answertype.inference.predictor import Predictor
from answertype.metrics.intervals import Summary
from answertype.metrics.page import write_page
from answertype.metrics.report import Report, build_report
from answertype.questions.dataset import has_labels
from answertype.questions.record import Record, is_generated
from answertype.storage.files import write_json
from answertype.storage.formats.rows import write_records
from answertype.training.arguments import RunSettings
from answertype.training.data.task import MIN_ROWS_TO_CALIBRATE, Task
from answertype.training.ensemble.members import Trained
from answertype.training.hardware import prediction_hardware
from answertype.training.results.calibration import calibrate, fit_blend
from answertype.training.results.early_exit import fit_exits
from answertype.training.results.validation import score_predictions, scored_hierarchy

_MISLABELLED_ONE_IN = 25


class Fold(NamedTuple):
    """Trained members, and labelled rows that they have not seen."""

    members: Sequence[Trained]
    rows: Sequence[Record]


class Validated(NamedTuple):
    """The rows of all folds, with their calibrated predictions."""

    rows: Sequence[Record]
    predictions: Sequence[Prediction]


def fit_manifest(
    members: Sequence[Trained], folds: Sequence[Fold], task: Task, run: RunSettings
) -> tuple[Manifest, Validated]:
    """Fit the blend, the calibration and any early exits on the folds' rows, if there are enough of them."""
    rows, labels = [row for fold in folds for row in fold.rows], task.labels
    max_length = min(filter(None, (member.max_length for member in members)), default=run.settings.max_length)
    hardware = prediction_hardware(run.arguments.device)

    def logits_of(number: int) -> Iterator[np.ndarray]:
        yield np.empty((0, len(labels.names)), dtype=np.float32)
        for fold in folds:
            model = load_member(fold.members[number].folder, labels, max_length=max_length, hardware=hardware)
            yield model.run([row["question"] for row in fold.rows])[0]

    each = [np.concatenate(list(logits_of(number))) for number in range(len(members))]
    fitted_on = _calibration_rows(rows)
    learned = [member.learned for member in members]
    weights = fit_blend(each, learned, fitted_on, labels) if len(members) > 1 else ()
    logits = blended(each, weights, labels) if weights else each[0]
    decoder = (
        calibrate(logits, fitted_on, labels, task.metric) if fitted_on else Decoder(labels, task.metric, Calibration())
    )
    exits: tuple[Exit, ...] = ()
    if weights and (tolerance := run.settings.early_exit) is not None:
        exits, logits = fit_exits(each, learned, logits, rows, decoder, tolerance=tolerance)
    predictions = decoder.decode(logits, [row["question"] for row in rows], [False] * len(rows))
    return Manifest(decoder, max_length, member_folders(len(members)), weights, exits), Validated(rows, predictions)


def _calibration_rows(rows: list[Record]) -> list[Record]:
    """Mislabel a few generated rows. They are so easy that the model would be too sure of real questions."""
    if len(rows) < MIN_ROWS_TO_CALIBRATE:
        return []
    return [rows[n - 1] if is_generated(row) and n % _MISLABELLED_ONE_IN == 0 else row for n, row in enumerate(rows)]


def write_model(folder: Path, manifest: Manifest, members: Sequence[Trained]) -> None:
    for place, member in zip(manifest.members, members, strict=True):
        (folder / place).mkdir(parents=True, exist_ok=True)
        for path in member_files(member.folder):
            shutil.copyfile(path, folder / place / path.name)
    manifest.save(folder)


def write_scores(folder: Path, task: Task, validation: Validated, *, hardware: Hardware) -> dict[str, Summary]:
    """Predict and score the test split from the saved files, through the users' `Predictor`.

    The report is on the test split or, where that has no labels, on the validation rows.
    """
    summaries, splits = {}, task.splits
    predictor = Predictor.from_pretrained(folder, **asdict(hardware))

    def report(name: str, gold: Sequence[Record], predictions: Sequence[Record]) -> Report:
        outcomes = build_report(predictions, gold, scored_hierarchy(predictor.decoder))
        title, rows = f"{task.provenance.name}: {name}", splits.questions_by_row
        write_page(outcomes, folder / REPORT_FILE, title=title, train=splits.train, questions_by_row=rows)
        return outcomes

    if validation.rows:
        name = "validation"
        questions = "validation questions" if splits.validation else "questions, by cross-validation"
        if all(map(is_generated, validation.rows)):
            name, questions = "generated", "generated questions, which are easier than real ones"
        each = score_predictions(predictor.decoder, *validation)
        summaries[name] = Summary.of(each, questions, skipped_rows=splits.skipped_validation_rows)
        if not has_labels(splits.test):
            report(questions, validation.rows, list(map(prediction_record, *validation)))
    if predictions := list(predictor.predict_records(splits.test)):
        write_records(predictions, folder / PREDICTIONS_FILE)
    if has_labels(splits.test):
        outcomes = report("test split", splits.test, predictions)
        each = [outcome.scores for outcome in outcomes.outcomes]
        summaries["test"] = Summary.of(each, "test questions", skipped_rows=outcomes.skipped_rows)
    write_json(folder / SCORES_FILE, {name: each.scores for name, each in summaries.items()})
    return summaries
