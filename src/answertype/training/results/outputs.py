"""Turning trained members into a model folder, with its calibration, scores and test predictions."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from answertype.inference.backends.blend import blended, load_member
from answertype.inference.backends.checkpoint import Hardware
from answertype.inference.folder import (
    MEMBER_FILES,
    PREDICTIONS_FILE,
    REPORT_FILE,
    SCORES_FILE,
    Manifest,
    member_folders,
)
from answertype.inference.prediction import Prediction, prediction_record
from answertype.inference.predictor import Predictor
from answertype.metrics.page import write_page
from answertype.metrics.report import build_report
from answertype.metrics.scoring import Scores
from answertype.questions.dataset import has_labels
from answertype.questions.record import Record
from answertype.storage.files import write_json
from answertype.storage.formats.rows import write_records
from answertype.training.data.task import Task
from answertype.training.ensemble.members import Trained
from answertype.training.results.calibration import calibrate, fit_blend
from answertype.training.results.validation import scored_hierarchy


def fit_manifest(
    members: Sequence[Trained], task: Task, *, max_length: int, device: str
) -> tuple[Manifest, list[Prediction]]:
    """Fit the blend and the calibration on the validation split, and return its predictions too."""
    records, labels = task.splits.validation, task.labels
    questions = [record["question"] for record in records]
    max_length = min(filter(None, (member.max_length for member in members)), default=max_length)
    each = [
        load_member(member.folder, labels, max_length=max_length, hardware=Hardware(device)).run(questions)[0]
        for member in members
    ]
    weights = fit_blend(each, [member.learned for member in members], records, labels) if len(members) > 1 else ()
    logits = blended(each, weights, labels) if weights else each[0]
    decoder = calibrate(logits, records, labels, task.metric)
    predictions = decoder.decode(logits, questions, [False] * len(questions))
    return Manifest(decoder, max_length, member_folders(len(members)), weights), predictions


def write_model(folder: Path, manifest: Manifest, members: Sequence[Trained]) -> None:
    for place, member in zip(manifest.members, members, strict=True):
        (folder / place).mkdir(parents=True, exist_ok=True)
        for name in MEMBER_FILES:
            if (member.folder / name).is_file():
                shutil.copyfile(member.folder / name, folder / place / name)
    manifest.save(folder)


def write_scores(
    folder: Path, task: Task, validation: Scores | None, validation_predictions: Sequence[Prediction], *, device: str
) -> dict[str, Scores]:
    """Predict and score the test split from the saved files, through the users' `Predictor`.

    The report is on the test split, or where that has no labels on the validation split, unless the model has seen it.
    """
    scores, splits = {"validation": validation} if validation else {}, task.splits
    predictor = Predictor.from_pretrained(folder, device=device)

    def report(name: str, gold: Sequence[Record], predictions: Sequence[Record]) -> Scores:
        outcomes = build_report(predictions, gold, scored_hierarchy(predictor.decoder))
        write_page(outcomes, folder / REPORT_FILE, title=f"{task.provenance.name}: {name} split", train=splits.train)
        return outcomes.overall

    if predictions := list(predictor.predict_records(splits.test)):
        write_records(predictions, folder / PREDICTIONS_FILE)
    if has_labels(splits.test):
        scores["test"] = report("test", splits.test, predictions)
    elif validation:
        pairs = zip(splits.validation, validation_predictions, strict=True)
        report("validation", splits.validation, [prediction_record(*pair, qids=False) for pair in pairs])
    write_json(folder / SCORES_FILE, scores)
    return scores
