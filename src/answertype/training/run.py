"""One training run, from its settings to a model folder."""

import logging
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import asdict
from pathlib import Path
from typing import Any

from answertype.augment.fingerprint import digest, file_digest
from answertype.files import public_name, read_json, write_json
from answertype.hub.markdown import CARD
from answertype.hub.model_card import model_metadata, write_model_card
from answertype.hub.publishing import check_model_push, full_repo_id, plan_upload, push
from answertype.inference.folder import REPORT_FILE, RUN_FILE
from answertype.inference.torch_backend import quiet_transformers
from answertype.metrics.scoring import Scores
from answertype.questions.location import STARTER
from answertype.training.arguments import RunSettings
from answertype.training.hardware import set_threads
from answertype.training.members import Trained, train_members
from answertype.training.planning import plan_members, with_inherited_table
from answertype.training.refit import refit
from answertype.training.results import fit_manifest, write_model, write_scores
from answertype.training.task import Task, load_task
from answertype.training.workspace import Workspace

logger = logging.getLogger(__name__)


def train(run: RunSettings) -> dict[str, Scores] | None:
    """Train, or resume the same run. The main process gets the scores by split; any other gets None."""
    settings, arguments = run.settings, run.arguments
    main = arguments.process_index == 0
    if not main:
        logging.getLogger("answertype").setLevel(logging.ERROR)
    set_threads(settings.threads)
    workspace = Workspace(arguments.output_dir, overwrite=settings.overwrite_output_dir)
    workspace.check_output()
    if settings.dataset == STARTER:
        logger.info(
            "Training on the starter set, which is small and model-labelled. For the real data, add "
            "--dataset smart2020-dbpedia or --dataset smart2020-wikidata, or name your own folder or file."
        )
    # A missing token should not wait for the end of the training.
    repo_id = arguments.push_to_hub and full_repo_id(
        arguments.hub_model_id or workspace.output.name, token=arguments.hub_token
    )

    with arguments.main_process_first(local=False):  # The others find the downloads and the variants in the cache.
        task = with_inherited_table(load_task(settings), settings)
        options = {
            "private": bool(arguments.hub_private_repo),
            "token": arguments.hub_token,
            "revision": arguments.hub_revision,
        }
        if repo_id:
            check_model_push(repo_id, _expected_metadata(run, task), **options)
        plans = plan_members(run, task)

    fingerprint = digest(task.digest, [plan.fingerprint() for plan in plans])
    with workspace.claimed(fingerprint) if main else nullcontext(), quiet_transformers():
        members = train_members(plans, task, workspace.folder)
        final = members
        if settings.refit:
            final = [refit(each, run, task, workspace.folder / f"refit-{n}") for n, each in enumerate(members, 1)]
        if not main:
            return None
        logger.info("Calibrating and scoring")
        draft, device = workspace.start_draft(), str(arguments.device)
        # A refitted model knows the validation rows, so it keeps the calibration from before.
        manifest, validation = fit_manifest(members, task, max_length=settings.max_length, device=device)
        write_model(draft, manifest, final)
        scores = write_scores(draft, task, None if settings.refit else validation, device=device)
        write_json(draft / RUN_FILE, _run_record(run, task, members))
        write_model_card(draft)
        write_json(draft / RUN_FILE, read_json(draft / RUN_FILE) | {"card_sha256": file_digest(draft / CARD)})
        workspace.publish_draft()
    reported = (workspace.output / REPORT_FILE).is_file()
    logger.info("The model is in %s%s", workspace.output, f", and its errors are in {REPORT_FILE} there" * reported)
    if repo_id:
        logger.info("Pushed to %s", push(plan_upload(workspace.output, repo_id), **options))
    return scores


def _expected_metadata(run: RunSettings, task: Task) -> dict[str, Any]:
    """Give the card's metadata as far as it is known before training. The Hub's rules ignore a score's value."""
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
        "test_tenth": bool(task.splits.unscored),
        "refit": run.settings.refit,
    }
