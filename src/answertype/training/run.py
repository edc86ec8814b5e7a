"""One training run, from its settings to a model folder."""

import logging
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from transformers import TrainingArguments

from answertype.files import write_json
from answertype.inference.torch_backend import load_trained, quiet_transformers
from answertype.metrics.scoring import Scores, choose_metric
from answertype.ontology.hierarchy import Hierarchy
from answertype.questions.dataset import STARTER, load_splits, locate
from answertype.training.arguments import Settings
from answertype.training.fingerprint import describe, fingerprint
from answertype.training.hardware import set_threads
from answertype.training.labels import build_label_space
from answertype.training.progress import show_progress
from answertype.training.results import write_model
from answertype.training.trainer import Trainer, build_trainer
from answertype.training.workspace import Workspace

logger = logging.getLogger(__name__)

RUN_FILE = "run.json"


def train(settings: Settings, arguments: TrainingArguments) -> dict[str, Scores] | None:
    """Train, or resume the same run. The main process gets the scores by split; any other gets None."""
    main = arguments.process_index == 0
    if not main:
        logging.getLogger("answertype").setLevel(logging.ERROR)
    set_threads(settings.threads)
    workspace = Workspace(arguments.output_dir, overwrite=settings.overwrite_output_dir)
    workspace.check_output()
    arguments.output_dir = str(workspace.folder)
    if settings.dataset == STARTER:
        logger.info(
            "Training on the starter set, which is small and model-labelled. For the real data, add "
            "--dataset smart2020-dbpedia or --dataset smart2020-wikidata, or name your own folder or file."
        )

    with arguments.main_process_first(local=False):
        files = locate(settings.dataset)
        hierarchy = Hierarchy.from_file(files.hierarchy) if files.hierarchy else None
        metric = choose_metric(settings.metric, hierarchy)
        splits = load_splits(files, seed=settings.split_seed)
    labels = build_label_space(splits.train, hierarchy)

    with workspace.claimed(fingerprint(settings, arguments, splits, labels)) if main else nullcontext():
        trainer = build_trainer(settings, arguments, splits.train, splits.validation, labels, metric)
        show_progress(trainer)
        with quiet_transformers():
            model = _fit(trainer, workspace)
            if not main:
                return None
            logger.info("Calibrating and scoring the best checkpoint")
            draft = workspace.start_draft()
            scores = write_model(draft, model, trainer.processing_class, labels, metric, splits)
        write_json(draft / RUN_FILE, _run_record(settings, arguments, trainer))
        workspace.publish_draft()
    logger.info("The model is in %s", workspace.output)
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
    return load_trained(Path(best)).to(trainer.args.device) if best else trainer.model


def _run_record(settings: Settings, arguments: TrainingArguments, trainer: Trainer) -> dict[str, Any]:
    return {
        "settings": describe(settings, arguments),
        "best_step": trainer.state.best_global_step,
        "log": trainer.state.log_history,
    }
