"""From a run's settings to the plan for each member. All are checked before the first one trains."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from answertype.errors import InputError
from answertype.inference.folder import MANIFEST, RUN_FILE, Manifest, member_folders
from answertype.storage.digests import digest
from answertype.storage.files import read_json
from answertype.training.arguments import RunSettings, Settings, member_settings, recipe_names, teacher_settings
from answertype.training.data.examples import gather_wordings
from answertype.training.data.task import MIN_ROWS_TO_SELECT, Task
from answertype.training.ensemble.distillation import Distillation, Teacher, plan_distillation
from answertype.training.ensemble.members import NGRAMS, FineTuning, Finished, Ngrams, Plan, Trained


def plan_members(run: RunSettings, task: Task) -> list[Plan]:
    if not run.settings.blend:
        plans = [_encoder(run, task)]
    else:
        plans = [plan for name in run.settings.blend for plan in _members(name, run, task)]
    if all(plan.resources_only for plan in plans):
        raise InputError("with --resources_only no member learns the category; blend it with one that does")
    if (run.settings.teacher or run.settings.unlabelled) and not any(isinstance(plan, Distillation) for plan in plans):
        raise InputError("--teacher and --unlabelled need a member that is a recipe")
    if run.settings.synthetic_ratio and not (run.settings.blend or "teacher" in run.options):
        raise InputError("--synthetic_ratio needs a --teacher to label the questions")
    if run.settings.early_exit is not None:
        _check_cascade(plans, task)
    return plans


def _check_cascade(plans: Sequence[Plan], task: Task) -> None:
    if len(plans) < 2:
        raise InputError("--early_exit needs several members; name them with --blend, the fastest first")
    # Generated questions are so easy that all would leave at once, and so would real ones later.
    if (real := len(task.real_validation)) < MIN_ROWS_TO_SELECT:
        raise InputError(f"--early_exit needs {MIN_ROWS_TO_SELECT} real validation questions, and there are {real}")


def model_folders(settings: Settings) -> list[Path]:
    """List the members and the teacher that are trained already."""
    return [Path(name) for name in (*(settings.blend or ()), settings.teacher) if name and _is_folder(name)]


def with_inherited_table(task: Task, settings: Settings) -> Task:
    """Use the type table of a member or a teacher, if the run has none of its own."""
    tables = [Manifest.load(folder).decoder.labels.table for folder in model_folders(settings)]
    return replace(task, labels=replace(task.labels, table=task.labels.table or next(filter(None, tables), None)))


def _members(name: str, run: RunSettings, task: Task) -> list[Plan]:
    if name == NGRAMS:
        return [Ngrams(main=run.arguments.process_index == 0)]
    if _is_folder(name):
        return [Finished(member) for member in _finished(Path(name), task)]
    return [_encoder(member_settings(run, name), task)]


def _encoder(run: RunSettings, task: Task) -> Plan:
    plan = FineTuning(run, gather_wordings(task, run))
    if not run.settings.teacher:
        return plan
    return plan_distillation(plan, _teacher(run.settings.teacher, run, task), task)


def _teacher(name: str, student: RunSettings, task: Task) -> Teacher:
    if _is_folder(name):
        return Teacher(digest([member.record for member in _finished(Path(name), task)]), folder=Path(name))
    plans = _members(name, student, task) if name == NGRAMS else plan_members(teacher_settings(student, name), task)
    return Teacher(digest([plan.fingerprint() for plan in plans]), plans=plans)


def _is_folder(name: str) -> bool:
    """Tell a model folder from a recipe. `fast` is the recipe wherever the run starts, and `./fast` a folder."""
    if name in (*recipe_names(), NGRAMS) or Path(name).is_file():
        return False
    if not (Path(name) / MANIFEST).is_file():
        raise InputError(
            f"{name}: no such model folder or recipe file, nor one of {', '.join(recipe_names())}, {NGRAMS}"
        )
    return True


def _finished(folder: Path, task: Task) -> list[Trained]:
    """Return a model's members, after checking that it has not seen the task's held-out questions."""
    run = read_json(folder / RUN_FILE) if (folder / RUN_FILE).is_file() else {}
    if "task" not in run:
        cause = f"it has no {RUN_FILE} that records its data; name the folder that this release's training wrote"
    elif run["task"] != task.digest:
        cause = "it was trained with another --dataset or --split_seed"
    elif run["refit"]:
        cause = "it was trained with --refit"
    else:
        records = run.get("members", [run])
        return [Trained(folder / name, each) for name, each in zip(member_folders(len(records)), records, strict=True)]
    raise InputError(f"{folder}: this model may have seen our held-out questions, as {cause}")
