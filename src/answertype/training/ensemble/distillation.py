"""Training a student on a teacher's soft labels for the training questions, their variants and further ones."""

import logging
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from itertools import accumulate
from pathlib import Path
from random import Random

import numpy as np
import torch
from tqdm.auto import tqdm

from answertype.inference.backends.checkpoint import Hardware
from answertype.inference.blocks import row_slices
from answertype.inference.predictor import Predictor
from answertype.questions.record import ANSWER_CLASSES, Record, category_of
from answertype.storage.digests import digest
from answertype.storage.files import staged
from answertype.training.arguments import data_seed
from answertype.training.data.examples import CASUAL, Wordings, new_questions, read_questions, with_casual_copies
from answertype.training.data.synthetic import synthetic_questions
from answertype.training.data.targets import SoftLabels, teacher_targets
from answertype.training.data.task import Task
from answertype.training.ensemble.members import FineTuning, Plan, Trained, train_members
from answertype.training.hardware import prediction_hardware
from answertype.training.results.outputs import Fold, fit_manifest, write_model

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Teacher:
    """A model folder, or else the members to train for one."""

    fingerprint: str
    folder: Path | None = None
    plans: Sequence[Plan] = ()


@dataclass(frozen=True)
class Distillation:
    """The plan for a student."""

    student: FineTuning
    teacher: Teacher
    unlabelled: Wordings
    synthetic: Wordings

    @property
    def resources_only(self) -> bool:
        return self.student.resources_only

    def fingerprint(self) -> str:
        return digest(self.student.fingerprint(), self.teacher.fingerprint, self.unlabelled, self.synthetic)

    def train(self, task: Task, folder: Path) -> Trained:
        run, more = self.student.run, [*self.unlabelled, *self.synthetic]
        rows = [row for group in (*self.student.wordings, *more) for row in group]
        # A casual copy reuses the soft label of a clean wording, so the teacher skips it.
        asked = [row["question"] for row in rows if row.get("operation") != CASUAL]
        places = [count - 1 for count in accumulate(row.get("operation") != CASUAL for row in rows)]
        targets = self._targets(asked, task, folder / "teacher")

        labelled = sum(map(len, self.student.wordings))
        shares = [run.settings.teacher_weight] * labelled + [1.0] * (len(rows) - labelled)
        # The sampler and the initial biases need a class for every row.
        classes = iter(targets[places[labelled:], : len(ANSWER_CLASSES)].argmax(axis=1))
        guessed = [[row | _labels(ANSWER_CLASSES[next(classes)]) for row in group] for group in more]
        soft_labels = SoftLabels(targets, places, shares)
        trained = FineTuning(run, [*self.student.wordings, *guessed], soft_labels).train(task, folder)
        counts = {"unlabelled": len(self.unlabelled), "synthetic": len(self.synthetic)}
        return replace(trained, record=trained.record | counts)

    def _targets(self, questions: Sequence[str], task: Task, folder: Path) -> np.ndarray:
        """Run the teacher once. A resumed run, and every process but the main one, reads its targets from disk."""
        arguments, saved = self.student.run.arguments, folder / "targets.npy"
        arguments.distributed_state.wait_for_everyone()  # The main process may be deleting an older run's targets.
        members = [] if saved.exists() else train_members(self.teacher.plans, task, folder)
        with arguments.main_process_first(local=False):
            if not saved.exists():
                predictor = self._predictor(members, task, folder / "model")
                logger.info("Asking the teacher about %s questions", f"{len(questions):,}")
                with staged(saved) as draft, torch.autocast(arguments.device.type, torch.bfloat16, arguments.bf16):
                    _write_targets(draft, predictor, questions)
        return np.load(saved, mmap_mode="r")

    def _predictor(self, members: Sequence[Trained], task: Task, folder: Path) -> Predictor:
        run = self.student.run
        if members:
            manifest, _ = fit_manifest(members, [Fold(members, task.splits.validation)], task, run)
            write_model(folder, manifest, members)
        # Only torch runs in bf16, which is twice as fast as anything else.
        hardware = (
            Hardware(str(run.arguments.device)) if run.arguments.bf16 else prediction_hardware(run.arguments.device)
        )
        return Predictor.from_pretrained(self.teacher.folder or folder, **asdict(hardware))


def _write_targets(path: Path, teacher: Predictor, questions: Sequence[str]) -> None:
    """Write a `.npy` file slice by slice. With many labels, the whole table can be gigabytes."""
    labels = teacher.decoder.labels
    shape = (len(questions), labels.type_head.stop + len(labels.names[labels.ranked_head]))
    with path.open("wb") as file:
        np.lib.format.write_array_header_1_0(file, {"descr": "<f2", "fortran_order": False, "shape": shape})
        for rows in tqdm(row_slices(*shape), disable=None, leave=False):
            file.write(teacher_targets(teacher.logits(questions[rows]), teacher.decoder).astype("<f2").tobytes())


def plan_distillation(student: FineTuning, teacher: Teacher, task: Task) -> Distillation:
    """Add the questions that only the teacher labels: those of `--unlabelled`, and synthetic ones."""
    run, train = student.run, task.splits.train
    unlabelled = read_questions(run.settings.unlabelled or (), task, run)
    count, generator = round(run.settings.synthetic_ratio * len(train)), Random(data_seed(run.arguments))
    synthetic = new_questions(synthetic_questions(train, count, generator), task)

    def wordings(rows: Sequence[Record]) -> Wordings:
        return with_casual_copies([[row] for row in rows], run, held_out=task.splits.held_out)

    return Distillation(student, teacher, wordings(unlabelled), wordings(synthetic))


def _labels(answer_class: str) -> Record:
    category = category_of(answer_class)
    return {"category": category, "type": [] if category == "resource" else [answer_class]}
