"""One training run, from its settings to a model folder."""

import logging
from collections import Counter
from contextlib import nullcontext
from dataclasses import asdict
from pathlib import Path
from typing import Any

from answertype.files import public_name, write_json
from answertype.hub.model_card import write_model_card
from answertype.hub.publishing import full_repo_id, plan_upload, push
from answertype.inference.folder import RUN_FILE
from answertype.inference.torch_backend import load_trained, quiet_transformers
from answertype.metrics.scoring import Scores, choose_metric
from answertype.ontology.hierarchy import Hierarchy
from answertype.questions.dataset import Splits, load_splits
from answertype.questions.location import STARTER, DatasetFiles, locate
from answertype.questions.provenance import provenance
from answertype.training.arguments import RunSettings
from answertype.training.examples import Wordings, gather_wordings
from answertype.training.fingerprint import describe, fingerprint
from answertype.training.hardware import set_threads
from answertype.training.labels import build_label_space
from answertype.training.progress import show_progress
from answertype.training.results import write_model
from answertype.training.trainer import Trainer, build_trainer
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
    # The Trainer would push its checkpoints.
    arguments.output_dir, arguments.push_to_hub = str(workspace.folder), False

    with arguments.main_process_first(local=False):  # The others find the downloads and the variants in the cache.
        files = locate(settings.dataset, settings.dataset_config_name)
        hierarchy = Hierarchy.from_file(files.hierarchy) if files.hierarchy else None
        metric = choose_metric(settings.metric, hierarchy)
        splits = load_splits(files, seed=settings.split_seed)
        labels = build_label_space(splits.train, hierarchy)
        wordings = gather_wordings(splits, run)

    with workspace.claimed(fingerprint(run, wordings, splits.validation, labels)) if main else nullcontext():
        trainer = build_trainer(run, wordings, splits.validation, labels, metric)
        show_progress(trainer)
        with quiet_transformers():
            model = _fit(trainer, workspace)
            if not main:
                return None
            logger.info("Calibrating and scoring the best checkpoint")
            draft = workspace.start_draft()
            scores = write_model(draft, model, trainer.processing_class, labels, metric, splits)
        write_json(draft / RUN_FILE, _run_record(run, trainer, files, splits, wordings))
        write_model_card(draft)
        workspace.publish_draft()
    logger.info("The model is in %s", workspace.output)
    if repo_id:
        options = {"token": arguments.hub_token, "revision": arguments.hub_revision}
        logger.info(
            "Pushed to %s",
            push(plan_upload(workspace.output, repo_id), private=bool(arguments.hub_private_repo), **options),
        )
    return scores


def _fit(trainer: Trainer, workspace: Workspace) -> Any:
    """Take the steps that are left, and give the model with the best validation score."""
    trainer.accelerator.wait_for_everyone()
    saved = workspace.last_step(processes=trainer.args.world_size)
    if saved:
        logger.info("Resuming from step %s of %s", saved.state.global_step, saved.state.max_steps)
    if saved and saved.state.global_step >= saved.state.max_steps:
        trainer.state = saved.state
        best = saved.state.best_model_checkpoint or saved.folder
    else:
        trainer.train(resume_from_checkpoint=saved and str(saved.folder))
        best = trainer.state.best_model_checkpoint
    trainer.accelerator.wait_for_everyone()
    # The optimiser's state is twice the model's size, and scoring has no use for it.
    trainer.optimizer = trainer.lr_scheduler = None
    trainer.accelerator.free_memory()
    return (
        load_trained(Path(best)).to(trainer.args.device) if best and trainer.is_world_process_zero() else trainer.model
    )


def _run_record(
    run: RunSettings, trainer: Trainer, files: DatasetFiles, splits: Splits, wordings: Wordings
) -> dict[str, Any]:
    encoder = run.settings.model_name_or_path
    paths = ("model_name_or_path", "entities", "spacy_model", "synonyms", "vectors")
    return {
        "recipe": public_name(run.settings.recipe),
        "base_model": None if Path(encoder).exists() else encoder,
        "data": asdict(provenance(files)),
        "rows": {"train": len(splits.train), "validation": len(splits.validation), "test": len(splits.test)},
        "variants": Counter(row["operation"] for group in wordings for row in group[1:]),
        "settings": {
            name: public_name(value) if name in paths and value else value for name, value in describe(run).items()
        },
        "best_step": trainer.state.best_global_step,
        "log": trainer.state.log_history,
    }
