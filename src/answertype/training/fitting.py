"""Fitting a model on a task. Nothing here knows the output folder, the card or the Hub."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import filterfalse
from pathlib import Path

from answertype.inference.backends.torch_backend import quiet_transformers
from answertype.inference.folder import Manifest
from answertype.questions.record import is_generated
from answertype.questions.splitting import folds, without_leaks
from answertype.training.arguments import RunSettings
from answertype.training.data.task import Task
from answertype.training.ensemble.members import Plan, Trained, train_members
from answertype.training.ensemble.planning import model_folders, plan_members
from answertype.training.ensemble.refit import refit
from answertype.training.results.outputs import Fold, Validated, fit_manifest

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Fitted:
    """Trained members, how to decode their logits, and predictions for rows that they were not trained on."""

    members: Sequence[Trained]
    manifest: Manifest
    validation: Validated


def fit(plans: Sequence[Plan], task: Task, run: RunSettings, work: Path) -> Fitted | None:
    """Train or resume in `work`, and calibrate. Every process calls this, and only the main one gets the result."""
    refitting = run.settings.refit and bool(task.real_validation)
    with quiet_transformers():
        members = final = train_members(plans, task, work)
        if refitting:
            final = [refit(each, run, task, work / f"refit-{number}") for number, each in enumerate(members, 1)]
        held_out = (
            [Fold(members, task.splits.validation)] if task.splits.validation else cross_validate(task, run, work)
        )
    if run.arguments.process_index:
        return None
    logger.info("Calibrating and scoring")
    # A refitted model has seen the validation rows, so it keeps the calibration from before.
    manifest, validation = fit_manifest(members, held_out, task, run)
    return Fitted(final, manifest, Validated([], []) if refitting else validation)


def cross_validate(task: Task, run: RunSettings, work: Path) -> list[Fold]:
    """Train the run's members once without each fold of the real training rows. Generated ones are in every model."""
    train = task.splits.train
    real = list(filterfalse(is_generated, train))
    parts = folds(real, run.settings.folds, seed=run.settings.split_seed)
    if len(parts) < 2 or model_folders(run.settings):  # A finished model has seen every fold.
        return []
    done = []
    for number, rows in enumerate(parts, 1):
        logger.info("Cross-validation: fold %s of %s", number, len(parts))
        held_out = [real[row] for row in rows]
        rest = without_leaks(train, held_out)
        # As `unscored` rows, they are guarded against leaks and take no part in choosing a checkpoint.
        part = replace(task, splits=replace(task.splits, train=rest, unscored=task.splits.unscored + held_out))
        done.append(Fold(train_members(plan_members(run, part), part, work / f"fold-{number}"), held_out))
    return done
