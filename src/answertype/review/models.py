"""The models of a review: one for each fold, or one for all the rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from answertype.inference.backends.blend import Blend, Member, combined, load_member
from answertype.inference.backends.checkpoint import Hardware
from answertype.inference.backends.torch_backend import quiet_transformers
from answertype.inference.folder import Manifest
from answertype.inference.predictor import Predictor
from answertype.questions.record import is_generated
from answertype.training.arguments import RunSettings
from answertype.training.data.task import Task
from answertype.training.ensemble.members import Trained, train_members
from answertype.training.ensemble.planning import plan_members
from answertype.training.fitting import cross_validate
from answertype.training.hardware import prediction_hardware
from answertype.training.results.outputs import fit_manifest


@dataclass(frozen=True)
class Fitted:
    """The mean of the trained models, and the out-of-fold logits of the task's real rows if it has two folds."""

    predictor: Predictor
    manifest: Manifest
    out_of_fold: np.ndarray | None


def fit_models(task: Task, run: RunSettings, work: Path) -> Fitted:
    """Train or resume in `work`. The blend and the calibration are fitted on the out-of-fold predictions."""
    with quiet_transformers():
        folds = cross_validate(task, run, work)
        trained = [fold.members for fold in folds] or [train_members(plan_members(run, task), task, work / "all")]
    manifest, _ = fit_manifest(trained[0], folds, task, run)
    models = [_load(members, manifest, prediction_hardware(run.arguments.device)) for members in trained]
    mean = Predictor(Blend(models, [[1 / len(models)] * 3] * len(models), task.labels), manifest.decoder)
    if not folds:
        return Fitted(mean, manifest, None)
    logits: dict[str, np.ndarray] = {}
    for model, fold in zip(models, folds, strict=True):
        questions = [row["question"] for row in fold.rows]
        logits.update(zip(questions, model.run(questions)[0], strict=True))
    real = [row for row in task.splits.train if not is_generated(row)]
    return Fitted(mean, manifest, np.stack([logits[row["question"]] for row in real]))


def _load(members: Sequence[Trained], manifest: Manifest, hardware: Hardware) -> Member:
    labels = manifest.decoder.labels
    loaded = [load_member(each.folder, labels, max_length=manifest.max_length, hardware=hardware) for each in members]
    return combined(loaded, manifest)
