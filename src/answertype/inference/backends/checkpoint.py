"""From questions to one checkpoint's logits: batching by length, and choosing the back end."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import numpy as np
from more_itertools import consume

from answertype.errors import InputError, needs_extra
from answertype.inference.backends.gpu import torch_has_gpu
from answertype.inference.backends.tokenising import QuestionTokenizer
from answertype.inference.folder import ONNX_FILE
from answertype.settings import usable_cores
from answertype.storage.files import read_json


@dataclass(frozen=True)
class Hardware:
    """Where a model runs. The defaults are a GPU where there is one, and else all cores."""

    device: str | None = None
    threads: int | None = None


class Backend(Protocol):
    """Runs a classifier. One that does not pad gets batches of questions with equally many tokens."""

    pads: bool
    tokens_per_batch: int
    batches_at_once: int

    def __call__(self, input_ids: np.ndarray, attention_mask: np.ndarray) -> np.ndarray: ...


class Checkpoint:
    """A tokenizer and a classifier, whose logits come in the order of `label_names` however they are stored."""

    def __init__(self, folder: Path, label_names: Sequence[str], *, max_length: int, hardware: Hardware) -> None:
        self._columns = label_columns(folder, label_names)
        self._pad_id = read_json(folder / "config.json").get("pad_token_id") or 0
        self._tokenizer = QuestionTokenizer(folder, max_length)
        self._backend = _load_backend(folder, hardware)

    def run(self, questions: Sequence[str]) -> tuple[np.ndarray, list[bool]]:
        """Return a row of logits for each question, and whether it was truncated."""
        token_ids, truncated = self._tokenizer(questions)
        lengths = np.array([len(ids) for ids in token_ids])
        logits = np.empty((len(questions), len(self._columns)), dtype=np.float32)

        def fill(rows: np.ndarray) -> None:
            mask = np.arange(lengths[rows[0]]) < lengths[rows, None]
            input_ids = np.full(mask.shape, self._pad_id, dtype=np.int64)
            input_ids[mask] = [token for row in rows for token in token_ids[row]]
            logits[rows] = self._backend(input_ids, mask.astype(np.int64))[:, self._columns]

        batches = list(_batches(lengths, self._backend))
        threads = min(self._backend.batches_at_once, len(batches))
        # The pool lasts for one call, so a predictor can still be forked. It starts no thread unless it is used.
        with ThreadPoolExecutor(max(threads, 1)) as pool:
            consume(pool.map(fill, batches) if threads > 1 else map(fill, batches))
        return logits, truncated


def label_columns(folder: Path, names: Sequence[str]) -> np.ndarray:
    """Find the checkpoint's output for each label name."""
    path = folder / "config.json"
    if not path.is_file():
        raise InputError(f"{folder}: the model lacks {path.name}")
    columns = {name: int(index) for index, name in read_json(path).get("id2label", {}).items()}
    if missing := [name for name in names if name not in columns]:
        raise InputError(f'{path}: the checkpoint has no trained label "{missing[0]}"')
    return np.array([columns[name] for name in names])


def _load_backend(folder: Path, hardware: Hardware) -> Backend:
    """Prefer ONNX Runtime, which starts seconds sooner than torch, unless a device is named or there is a GPU."""
    threads = hardware.threads or usable_cores()
    if (folder / ONNX_FILE).is_file():
        from answertype.inference.backends.onnx_backend import OnnxBackend

        return OnnxBackend.from_export(folder / ONNX_FILE, device=hardware.device, threads=threads)
    with needs_extra("train"):
        from answertype.inference.backends.encoder_graph import load_graph

        if not (hardware.device or torch_has_gpu()) and (graph := load_graph(folder)):
            from answertype.inference.backends.onnx_backend import OnnxBackend

            return OnnxBackend(*graph, threads=threads)
        from answertype.inference.backends.torch_backend import TorchBackend
    return TorchBackend(folder, device=hardware.device, threads=hardware.threads)


def _batches(lengths: np.ndarray, backend: Backend) -> Iterator[np.ndarray]:
    """Yield row numbers, longest first, in batches that hold little padding and about the same number of tokens."""
    rows = np.argsort(-lengths, kind="stable")
    while len(rows):
        size = max(1, backend.tokens_per_batch // max(1, lengths[rows[0]]))
        size = size if backend.pads else int(np.sum(lengths[rows[:size]] == lengths[rows[0]]))
        yield rows[:size]
        rows = rows[size:]
