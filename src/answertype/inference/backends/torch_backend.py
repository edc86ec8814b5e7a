"""Running a transformers checkpoint."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors import SafetensorError
from transformers import AutoModelForSequenceClassification
from transformers.utils import logging

from answertype.errors import InputError, first_line
from answertype.inference.backends.first_token import skip_unread_tokens

# By default a model that reaches a GPU fetches kernels from the Hub, and fails on a machine that is offline.
LOCAL_CODE_ONLY = {"trust_remote_code": False, "use_kernels": False}


@contextmanager
def quiet_transformers() -> Iterator[None]:
    """Hide the load reports and bars of transformers, whose findings we check ourselves."""
    verbosity, bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        yield
    finally:
        logging.set_verbosity(verbosity)
        if bars:
            logging.enable_progress_bar()


def load_trained(folder: Path) -> Any:
    """Load a classifier, and reject one that transformers would complete with random weights."""
    try:
        with quiet_transformers():
            model, report = AutoModelForSequenceClassification.from_pretrained(
                folder, use_safetensors=True, output_loading_info=True, **LOCAL_CODE_ONLY
            )
    except (OSError, ValueError, RuntimeError, SafetensorError) as error:
        raise InputError(f"{folder}: the weights cannot be loaded ({first_line(error)})") from error
    if report["missing_keys"]:
        raise InputError(f"{folder}: the checkpoint lacks trained weights, such as {min(report['missing_keys'])}")
    skip_unread_tokens(model)
    return model


class TorchBackend:
    """Turns token ids into logits, on a GPU where there is one."""

    pads = True
    batches_at_once = 1

    def __init__(self, folder: Path, *, device: str | None = None, threads: int | None = None) -> None:
        if threads:
            torch.set_num_threads(threads)
        self._device = device or torch.accelerator.current_accelerator(check_available=True) or "cpu"
        self._model = load_trained(folder).eval()
        try:
            self._model.to(self._device)
        except (AssertionError, RuntimeError) as error:
            raise InputError(f"the device {self._device} cannot be used ({first_line(error)})") from error
        # A CPU is fastest where a batch stays in its cache, and a GPU where there are few batches.
        self.tokens_per_batch = 1024 if self._model.device.type == "cpu" else 16_384

    def __call__(self, token_ids: list[list[int]]) -> np.ndarray:
        lengths = torch.tensor(list(map(len, token_ids)))
        mask = torch.arange(max(map(len, token_ids))) < lengths[:, None]
        input_ids = torch.full(mask.shape, getattr(self._model.config, "pad_token_id", None) or 0)
        input_ids[mask] = torch.tensor(list(chain.from_iterable(token_ids)), dtype=torch.long)
        with torch.inference_mode():
            output = self._model(input_ids=input_ids.to(self._device), attention_mask=mask.long().to(self._device))
        return output.logits.float().cpu().numpy()
