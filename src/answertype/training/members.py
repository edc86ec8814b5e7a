"""The members of a run: an encoder to fine-tune, the n-gram model, or a model that is trained already."""

from collections import Counter
from copy import copy
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Protocol

from answertype.augment.fingerprint import digest
from answertype.errors import InputError
from answertype.files import public_name, read_json
from answertype.inference.folder import MANIFEST, RUN_FILE
from answertype.training.arguments import RunSettings, member_settings
from answertype.training.examples import Wordings, gather_wordings
from answertype.training.fingerprint import describe
from answertype.training.fitting import fit
from answertype.training.task import Task
from answertype.training.trainer import build_trainer

NGRAMS = "ngrams"


@dataclass(frozen=True)
class Trained:
    """Where a member's weights are, and how they came about. The n-gram model's record has no settings."""

    folder: Path
    record: dict[str, Any]

    @property
    def max_length(self) -> int | None:
        return self.record.get("max_length")


class Plan(Protocol):
    """How to get one member."""

    def fingerprint(self) -> str: ...

    def train(self, task: Task, folder: Path) -> Trained:
        """Work in `folder`, and go on from what is there. Every process calls this."""


@dataclass(frozen=True)
class FineTuning:
    """An encoder, as its recipe says."""

    run: RunSettings
    wordings: Wordings

    def fingerprint(self) -> str:
        return digest(describe(self.run), [[row["question"] for row in group] for group in self.wordings])

    def train(self, task: Task, folder: Path) -> Trained:
        run = replace(self.run, arguments=copy(self.run.arguments))
        run.arguments.output_dir = str(folder)
        trainer = build_trainer(run, self.wordings, task.splits.validation, task.labels, task.metric)
        weights, state = fit(trainer)
        encoder, paths = (
            run.settings.model_name_or_path,
            ("model_name_or_path", "entities", "spacy_model", "synonyms", "vectors"),
        )
        record = {
            "recipe": public_name(run.settings.recipe),
            "base_model": None if Path(encoder).exists() else encoder,
            "max_length": trainer.processing_class.model_max_length,
            "variants": Counter(row["operation"] for group in self.wordings for row in group[1:]),
            "settings": {
                name: public_name(value) if name in paths and value else value for name, value in describe(run).items()
            },
            "best_step": state.best_global_step,
            "log": state.log_history,
        }
        return Trained(weights, record)


@dataclass(frozen=True)
class Ngrams:
    """The linear model, which the main process fits alone."""

    main: bool

    def fingerprint(self) -> str:
        return NGRAMS

    def train(self, task: Task, folder: Path) -> Trained:
        from answertype.training.ngrams import fit_ngram_model

        if self.main:
            fit_ngram_model(folder, task.splits.train, task.labels)
        return Trained(folder, {"recipe": NGRAMS})


@dataclass(frozen=True)
class Finished:
    """A model folder from an earlier run."""

    member: Trained

    def fingerprint(self) -> str:
        return digest(self.member.record)

    def train(self, task: Task, folder: Path) -> Trained:
        return self.member


def plan_members(run: RunSettings, task: Task) -> list[Plan]:
    """Check every member before the first one trains."""
    if not run.settings.blend:
        return [FineTuning(run, gather_wordings(task.splits, run))]
    return [_plan(name, run, task) for name in run.settings.blend]


def _plan(name: str, run: RunSettings, task: Task) -> Plan:
    if name == NGRAMS:
        return Ngrams(main=run.arguments.process_index == 0)
    if (Path(name) / MANIFEST).is_file():
        return Finished(_finished(Path(name), task))
    member = member_settings(run, name)
    return FineTuning(member, gather_wordings(task.splits, member))


def _finished(folder: Path, task: Task) -> Trained:
    run = read_json(folder / RUN_FILE) if (folder / RUN_FILE).is_file() else {}
    if run.get("task") != task.digest or run["refit"]:
        raise InputError(
            f"{folder}: this model may have seen our held-out questions; a member must be trained on the same "
            "--dataset with the same --split_seed, and without --refit"
        )
    if "members" in run:
        raise InputError(f"{folder}: a blend cannot be a member of another")
    return Trained(folder, run)
