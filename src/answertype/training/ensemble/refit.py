"""`--refit`: continuing a member's training on the validation rows."""

import logging
from copy import copy
from dataclasses import replace
from pathlib import Path
from random import Random

from answertype.training.arguments import RunSettings, Settings, data_seed
from answertype.training.data.examples import restricted, with_casual_copies
from answertype.training.data.task import Task
from answertype.training.encoder.resuming import train_or_resume
from answertype.training.encoder.trainer import build_trainer
from answertype.training.ensemble.members import NGRAMS, Ngrams, Trained

logger = logging.getLogger(__name__)

# Alone, or at the full rate, the new rows would make the model forget the old ones.
OLD_ROWS_FOR_EACH_NEW = 2
RATE_SHARE = 0.25

_KEPT_SETTINGS = (
    *("max_length", "type_loss_weight", "ranking_loss_weight", "trained_layers", "casual_share"),
    *("resources_only", "first_type_only", "dropout"),
)
_KEPT_ARGUMENTS = (
    "per_device_train_batch_size",
    "gradient_accumulation_steps",
    "weight_decay",
    "label_smoothing_factor",
)


def refit(member: Trained, run: RunSettings, task: Task, folder: Path) -> Trained:
    """Train an encoder for one short epoch, or fit the n-gram model again."""
    logger.info("Refitting %s with the validation rows", member.record["recipe"] or NGRAMS)
    train, validation = task.splits.train, task.splits.validation_for_training()
    if "settings" not in member.record:
        whole = replace(task, splits=replace(task.splits, train=train + validation))
        return Ngrams(main=run.arguments.process_index == 0).train(whole, folder)
    run = _continued(member, run, folder)
    old = Random(data_seed(run.arguments)).sample(train, min(len(train), OLD_ROWS_FOR_EACH_NEW * len(validation)))
    rows = restricted([[row] for row in validation + old], task, run)
    wordings = with_casual_copies(rows, run, held_out=task.splits.test + task.splits.unscored)
    trainer = build_trainer(run, wordings, [], task.labels, task.metric, new_heads=False)
    return replace(member, folder=train_or_resume(trainer)[0])


def _continued(member: Trained, run: RunSettings, folder: Path) -> RunSettings:
    used = member.record["settings"]
    settings = replace(
        run.settings,
        model_name_or_path=str(member.folder),
        head_learning_rate=RATE_SHARE * (used["head_learning_rate"] or used["learning_rate"]),
        easy_share=1.0,
        generated_share=1.0,
        min_steps=0,
        **{name: used.get(name, getattr(Settings, name)) for name in _KEPT_SETTINGS},
    )
    arguments = copy(run.arguments)
    vars(arguments).update(
        {name: used[name] for name in _KEPT_ARGUMENTS},
        output_dir=str(folder),
        learning_rate=RATE_SHARE * used["learning_rate"],
        warmup_steps=0.1,
        num_train_epochs=1,
        max_steps=-1,
        eval_strategy="no",
        eval_on_start=False,
        load_best_model_at_end=False,
    )
    return replace(run, settings=settings, arguments=arguments)
