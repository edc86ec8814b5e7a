"""From a run's settings to the plan for each member. All are checked before the first one trains."""

from pathlib import Path
from typing import Any

from answertype.augment.fingerprint import digest
from answertype.errors import InputError
from answertype.files import read_json
from answertype.inference.folder import MANIFEST, RUN_FILE
from answertype.training.arguments import RunSettings, member_settings, teacher_settings
from answertype.training.distillation import Distillation, Teacher, read_unlabelled
from answertype.training.examples import gather_wordings
from answertype.training.members import NGRAMS, FineTuning, Finished, Ngrams, Plan, Trained
from answertype.training.task import Task


def plan_members(run: RunSettings, task: Task) -> list[Plan]:
    return [_member(name, run, task) for name in run.settings.blend] if run.settings.blend else [_encoder(run, task)]


def _member(name: str, run: RunSettings, task: Task) -> Plan:
    if name == NGRAMS:
        return Ngrams(main=run.arguments.process_index == 0)
    if not _is_model(name):
        return _encoder(member_settings(run, name), task)
    if "members" in (record := _checked_record(Path(name), task)):
        raise InputError(f"{name}: a blend cannot be a member of another")
    return Finished(Trained(Path(name), record))


def _encoder(run: RunSettings, task: Task) -> Plan:
    plan = FineTuning(run, gather_wordings(task.splits, run))
    if not run.settings.teacher:
        return plan
    return Distillation(plan, _teacher(run.settings.teacher, run, task), read_unlabelled(plan, task))


def _teacher(name: str, student: RunSettings, task: Task) -> Teacher:
    if _is_model(name):
        return Teacher(digest(_checked_record(Path(name), task)), folder=Path(name))
    plans = plan_members(teacher_settings(student, name), task)
    return Teacher(digest([plan.fingerprint() for plan in plans]), plans=plans)


def _is_model(name: str) -> bool:
    return (Path(name) / MANIFEST).is_file()


def _checked_record(folder: Path, task: Task) -> dict[str, Any]:
    run = read_json(folder / RUN_FILE) if (folder / RUN_FILE).is_file() else {}
    if run.get("task") != task.digest or run["refit"]:
        raise InputError(
            f"{folder}: this model may have seen our held-out questions; it must be trained on the same --dataset "
            "with the same --split_seed and without --refit, and not be exported"
        )
    return run
