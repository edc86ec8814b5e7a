"""Fitting a model on a task. Nothing here knows the output folder, the card or the Hub."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from answertype.inference.backends.torch_backend import quiet_transformers
from answertype.inference.folder import Manifest
from answertype.inference.prediction import Prediction
from answertype.metrics.scoring import Scores, average
from answertype.training.arguments import RunSettings
from answertype.training.data.task import Task
from answertype.training.ensemble.members import Plan, Trained, train_members
from answertype.training.ensemble.refit import refit
from answertype.training.results.outputs import fit_manifest
from answertype.training.results.validation import score_predictions

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Fitted:
    """Trained members, how to decode their logits, and the validation results unless they were refitted."""

    members: Sequence[Trained]
    manifest: Manifest
    validation: Scores | None
    validation_predictions: Sequence[Prediction]


def fit(plans: Sequence[Plan], task: Task, run: RunSettings, work: Path) -> Fitted | None:
    """Train or resume in `work`, and calibrate. Every process calls this, and only the main one gets the result."""
    with quiet_transformers():
        members = final = train_members(plans, task, work)
        if run.settings.refit:
            final = [refit(each, run, task, work / f"refit-{number}") for number, each in enumerate(members, 1)]
    if run.arguments.process_index:
        return None
    logger.info("Calibrating and scoring")
    # A refitted model has seen the validation rows, so it keeps the calibration from before.
    device = str(run.arguments.device)
    manifest, predictions = fit_manifest(members, task, max_length=run.settings.max_length, device=device)
    if run.settings.refit:
        return Fitted(final, manifest, None, [])
    scores = average(score_predictions(manifest.decoder, task.splits.validation, predictions))
    skipped = {"skipped_rows": count} if (count := task.splits.skipped_validation_rows) else {}
    return Fitted(final, manifest, scores | skipped, predictions)
