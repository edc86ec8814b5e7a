"""A run's progress, on standard error."""

import logging
from typing import Any

import transformers.trainer
from tqdm.auto import tqdm
from transformers import PrinterCallback, ProgressCallback, TrainerCallback

logger = logging.getLogger(__name__)

_LOGGED = ("loss", "eval_accuracy", "eval_ndcg@5", "eval_ndcg@10", "eval_mrr", "eval_mrr_challenge")


class Progress(TrainerCallback):
    """A bar on a terminal, and a short line for each logged loss and validation score."""

    def on_train_begin(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        hidden = not state.is_world_process_zero or (args.disable_tqdm or None)
        self._bar = tqdm(total=state.max_steps, initial=state.global_step, unit="step", disable=hidden, leave=False)

    def on_step_end(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        self._bar.update()

    def on_log(self, args: Any, state: Any, control: Any, logs: dict[str, float], **kwargs: Any) -> None:
        if shown := [f"{name.replace('eval_', 'validation ')} {logs[name]:.4f}" for name in _LOGGED if name in logs]:
            with tqdm.external_write_mode():
                logger.info("Step %s of %s: %s", state.global_step, state.max_steps, ", ".join(shown))

    def on_train_end(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        self._bar.close()


def show_progress(trainer: Any) -> None:
    """Replace the stock callbacks, which print dictionaries or, in a notebook, a table."""
    for callback in (PrinterCallback, ProgressCallback, transformers.trainer.DEFAULT_PROGRESS_CALLBACK):
        trainer.remove_callback(callback)
    trainer.add_callback(Progress())
