"""Training, or resuming from the last checkpoint."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from transformers import TrainerState

from answertype.errors import first_line
from answertype.training.encoder.progress import show_progress
from answertype.training.encoder.trainer import Trainer
from answertype.training.workspace import last_step

logger = logging.getLogger(__name__)

_FAILED_WRITE = re.compile(r"os error \d+|inline_container\.cc")


def train_or_resume(trainer: Trainer) -> tuple[Path, TrainerState]:
    """Train or resume, and return the folder of the weights with the best validation score."""
    show_progress(trainer)
    folder = Path(trainer.args.output_dir)
    trainer.accelerator.wait_for_everyone()
    saved = last_step(folder, processes=trainer.args.world_size)
    if saved:
        logger.info("Resuming from step %s of %s", saved.state.global_step, saved.state.max_steps)
    if saved and saved.state.global_step >= saved.state.max_steps:
        state, last = saved.state, saved.folder
    else:
        with _explaining_failed_writes(folder):
            trainer.train(resume_from_checkpoint=saved and str(saved.folder))
            state, last = trainer.state, folder / "last"
            if not state.best_model_checkpoint:
                trainer.save_model(last)
    trainer.accelerator.wait_for_everyone()
    # Free the optimiser's state, which is twice the model's size.
    trainer.optimizer = trainer.lr_scheduler = None
    trainer.accelerator.free_memory()
    return Path(state.best_model_checkpoint or last), state


@contextmanager
def _explaining_failed_writes(folder: Path) -> Iterator[None]:
    """On a full disk, safetensors, tokenizers and torch each raise something other than an `OSError`."""
    try:
        yield
    except Exception as error:
        if not _FAILED_WRITE.search(str(error)):
            raise
        advice = "is the disk full? The same command resumes from the last complete one"
        raise OSError(f"{folder}: a checkpoint cannot be written ({first_line(error)}); {advice}") from error
