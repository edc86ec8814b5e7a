"""The members of a run: an encoder to fine-tune, the n-gram model, or a model that is trained already."""

import logging
from collections import Counter
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Protocol

from answertype.questions.record import ORIGINAL, sample_weight
from answertype.storage.digests import digest
from answertype.storage.hub_access import public_name
from answertype.training.arguments import RunSettings, describe
from answertype.training.data.examples import Wordings
from answertype.training.data.targets import SoftLabels
from answertype.training.data.task import MIN_ROWS_TO_SELECT, Task
from answertype.training.encoder.resuming import train_or_resume
from answertype.training.encoder.trainer import build_trainer

logger = logging.getLogger(__name__)

NGRAMS = "ngrams"


@dataclass(frozen=True)
class Trained:
    """Where a member's weights are, and the record of its training. The n-gram model's record has no settings."""

    folder: Path
    record: dict[str, Any]

    @property
    def max_length(self) -> int | None:
        return self.record.get("max_length")

    @property
    def learned(self) -> tuple[bool, bool, bool]:
        """Whether each of the three heads was trained."""
        settings = self.record.get("settings", {})
        types = bool(settings.get("type_loss_weight", 1) or settings.get("ranking_loss_weight", 1))
        return not settings.get("resources_only"), types, types


class Plan(Protocol):
    """How to get one member."""

    @property
    def resources_only(self) -> bool: ...

    def fingerprint(self) -> str: ...

    def train(self, task: Task, folder: Path) -> Trained:
        """Train in `folder`, or resume from what is there. Every process calls this."""


@dataclass(frozen=True)
class FineTuning:
    """An encoder to fine-tune with a recipe."""

    run: RunSettings
    wordings: Wordings
    soft_labels: SoftLabels | None = None

    @property
    def resources_only(self) -> bool:
        return self.run.settings.resources_only

    def fingerprint(self) -> str:
        rows = [[(row["question"], sample_weight(row)) for row in group] for group in self.wordings]
        return digest(describe(self.run), rows)

    def train(self, task: Task, folder: Path) -> Trained:
        run = replace(self.run, arguments=copy(self.run.arguments))
        run.arguments.output_dir = str(folder)
        logger.info(
            "Training %s%s", run.settings.model_name_or_path, " on resource questions alone" * self.resources_only
        )
        # Without enough real questions to choose a checkpoint on, the last one is kept.
        validation = task.real_validation
        validation = validation if len(validation) >= MIN_ROWS_TO_SELECT else []
        if self.resources_only:
            validation = [row for row in validation if row["category"] == "resource"] or validation
        trainer = build_trainer(run, self.wordings, validation, task.labels, task.metric, soft_labels=self.soft_labels)
        weights, state = train_or_resume(trainer)
        encoder = run.settings.model_name_or_path
        paths = ("model_name_or_path", "teacher", "entities", "spacy_model", "synonyms", "vectors")
        operations = (row.get("operation", ORIGINAL) for group in self.wordings for row in group)
        record = {
            "recipe": public_name(run.settings.recipe or ""),
            "base_model": None if Path(encoder).exists() else encoder,
            "max_length": trainer.processing_class.model_max_length,
            "variants": Counter(name for name in operations if name != ORIGINAL),
            "settings": {
                name: public_name(value) if name in paths and value else value for name, value in describe(run).items()
            }
            | {"num_train_epochs": trainer.args.num_train_epochs},
            "steps": state.global_step,
            "best_step": state.best_global_step,
            "log": state.log_history,
        }
        return Trained(weights, record)


@dataclass(frozen=True)
class Ngrams:
    """The linear model, which the main process fits alone."""

    main: bool
    resources_only = False

    def fingerprint(self) -> str:
        return NGRAMS

    def train(self, task: Task, folder: Path) -> Trained:
        from answertype.training.ensemble.ngrams import fit_ngram_model

        if self.main:
            logger.info("Fitting the n-gram model")
            fit_ngram_model(folder, task.splits.train, task.labels)
        return Trained(folder, {"recipe": None})


@dataclass(frozen=True)
class Finished:
    """A model folder from an earlier run."""

    member: Trained

    @property
    def resources_only(self) -> bool:
        return not self.member.learned[0]

    def fingerprint(self) -> str:
        return digest(self.member.record)

    def train(self, task: Task, folder: Path) -> Trained:
        return self.member


def train_members(plans: Sequence[Plan], task: Task, folder: Path) -> list[Trained]:
    if len(plans) == 1:
        return [plans[0].train(task, folder)]
    members = []
    for number, plan in enumerate(plans, 1):
        logger.info("Member %s of %s", number, len(plans))
        members.append(plan.train(task, folder / f"member-{number}"))
    return members
