"""Training from Python."""

import os
import shutil
import weakref
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from answertype.errors import InputError
from answertype.inference.predictor import Predictor
from answertype.questions.location import from_memory
from answertype.training.arguments import check_options, run_settings
from answertype.training.hardware import prediction_hardware
from answertype.training.run import run_training


def train(dataset: Any = None, *, output_dir: str | Path | None = None, **options: Any) -> Predictor:
    """Train a model, and return its `Predictor`.

    Args:
        dataset: What `--dataset` takes, a `Dataset`, a `DatasetDict`, or a list of rows. Default: the starter set, or
            with a `graph`, no labelled questions.
        output_dir: The model folder to write. Without one, the model lasts as long as the predictor: keep it with
            `save_pretrained` or `push_to_hub`.
        **options: Any flag of `answertype train`, such as `recipe="fast"` or `learning_rate=1e-4`.
    """
    if output_dir is None and options.get("push_to_hub") and not options.get("hub_model_id"):
        raise InputError("push_to_hub needs a hub_model_id or an output_dir, to name the repo")
    if output_dir is None and int(os.environ.get("WORLD_SIZE", 1)) > 1:
        raise InputError("several processes need an output_dir that they share")
    if output_dir is not None:
        return _train(dataset, options | {"output_dir": output_dir})
    scratch = mkdtemp(prefix="answertype-")
    try:
        predictor = _train(dataset, options | {"output_dir": Path(scratch, "model")})
    except BaseException:
        shutil.rmtree(scratch)
        raise
    weakref.finalize(predictor, shutil.rmtree, scratch, ignore_errors=True)
    return predictor


def _train(dataset: Any, options: dict[str, Any]) -> Predictor:
    named = isinstance(dataset, str | os.PathLike)
    files = None if named or dataset is None else from_memory(dataset)
    if dataset is not None:
        options = options | {"dataset": files.name if files else dataset}
    run = run_settings(check_options(options))
    run_training(run, files)
    run.arguments.distributed_state.wait_for_everyone()
    return Predictor.from_pretrained(run.arguments.output_dir, device=prediction_hardware(run.arguments.device).device)
