"""One training run, from its settings to a model folder."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import asdict
from pathlib import Path
from typing import Any

from answertype.hub.model_card import model_metadata, write_model_card
from answertype.hub.publishing import check_model_push, full_repo_id, prepare_upload, push
from answertype.inference.folder import CARD, REPORT_FILE, RUN_FILE, model_files, result_checksums
from answertype.metrics.scoring import Scores
from answertype.questions.location import DatasetFiles
from answertype.questions.record import is_generated
from answertype.storage.digests import digest, file_digest
from answertype.storage.files import write_json
from answertype.storage.hub_access import public_name
from answertype.training.arguments import RunSettings, data_seed
from answertype.training.data.task import Task, load_task
from answertype.training.ensemble.members import Trained
from answertype.training.ensemble.planning import plan_members, with_inherited_table
from answertype.training.fitting import Fitted, fit
from answertype.training.hardware import cpu_threads, prediction_hardware
from answertype.training.results.outputs import write_model, write_scores
from answertype.training.workspace import Workspace

logger = logging.getLogger(__name__)


def run_training(run: RunSettings, files: DatasetFiles | None = None) -> dict[str, Scores] | None:
    """Train or resume, write the model folder, and push it if asked. Only the main process gets the scores by split."""
    settings, arguments = run.settings, run.arguments
    main = arguments.process_index == 0
    workspace = Workspace(arguments.output_dir, overwrite=settings.overwrite_output_dir)
    workspace.check_output()
    # Report a missing token before training starts.
    repo_id = arguments.push_to_hub and full_repo_id(
        arguments.hub_model_id or workspace.output.name, token=arguments.hub_token
    )
    hub = {
        "private": bool(arguments.hub_private_repo),
        "token": arguments.hub_token,
        "revision": arguments.hub_revision,
    }

    with cpu_threads(settings.threads), nullcontext() if main else _errors_only():
        with arguments.main_process_first(local=False):  # The others find the downloads and variants in the cache.
            task = with_inherited_table(load_task(settings, files, seed=data_seed(arguments)), settings)
            if repo_id:
                check_model_push(repo_id, _expected_metadata(run, task), **hub)
            plans = plan_members(run, task)
        fingerprint = digest(task.digest, [plan.fingerprint() for plan in plans])
        with workspace.claimed(fingerprint) if main else nullcontext():
            if not (fitted := fit(plans, task, run, workspace.folder)):
                return None
            scores = _write_folder(workspace.start_draft(), fitted, task, run)
            workspace.publish_draft()

    reported = workspace.output / REPORT_FILE in model_files(workspace.output)
    logger.info("The model is in %s%s", workspace.output, f", and its errors are in {REPORT_FILE} there" * reported)
    if repo_id:
        logger.info("Pushed to %s", push(prepare_upload(workspace.output, repo_id), **hub))
    return scores


@contextmanager
def _errors_only() -> Iterator[None]:
    ours = logging.getLogger("answertype")
    level = ours.level
    ours.setLevel(logging.ERROR)
    try:
        yield
    finally:
        ours.setLevel(level)


def _write_folder(folder: Path, fitted: Fitted, task: Task, run: RunSettings) -> dict[str, Scores]:
    write_model(folder, fitted.manifest, fitted.members)
    summaries = write_scores(folder, task, fitted.validation, hardware=prediction_hardware(run.arguments.device))
    scores = {name: each.scores for name, each in summaries.items()}
    record = _run_record(run, task, fitted.members) | {"intervals": [each.description for each in summaries.values()]}
    for line in record["intervals"] or ["There are no scores, as no labelled question was held out."]:
        logger.info("%s", line)
    write_model_card(folder, record, scores)
    checksums = {"card_sha256": file_digest(folder / CARD), "results_sha256": result_checksums(folder)}
    write_json(folder / RUN_FILE, record | checksums)
    return scores


def _expected_metadata(run: RunSettings, task: Task) -> dict[str, Any]:
    """Return the card's metadata as far as it is known before training. The Hub's rules ignore a score's value."""
    encoder = run.settings.model_name_or_path
    encoders = [] if run.settings.blend or Path(encoder).exists() else [encoder]
    return model_metadata(task.provenance.name, encoders, {"validation": {"accuracy": 0.0}})


def _run_record(run: RunSettings, task: Task, members: Sequence[Trained]) -> dict[str, Any]:
    recipe, records = run.settings.recipe, [member.record for member in members]
    return {
        **(records[0] if len(records) == 1 else {"recipe": recipe and public_name(recipe), "members": records}),
        "data": asdict(task.provenance),
        "task": task.digest,
        "rows": {name: len(getattr(task.splits, name)) for name in ("train", "validation", "test")},
        "generated_rows": sum(map(is_generated, task.splits.train)),
        "test_tenth": bool(task.splits.unscored),
        "refit": run.settings.refit and bool(task.real_validation),
    }
