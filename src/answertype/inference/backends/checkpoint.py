"""From questions to one checkpoint's logits: batching by length, and choosing the back end."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, islice
from pathlib import Path
from typing import Protocol

import numpy as np

from answertype.errors import InputError, needs_extra
from answertype.inference.backends.gpu import torch_has_gpu
from answertype.inference.backends.threads import run_each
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

    def __call__(self, token_ids: list[list[int]]) -> np.ndarray: ...


class Checkpoint:
    """A tokenizer and a classifier, whose logits come in the order of `label_names` however they are stored."""

    def __init__(self, folder: Path, label_names: Sequence[str], *, max_length: int, hardware: Hardware) -> None:
        self._columns = label_columns(folder, label_names)
        self._tokenizer = QuestionTokenizer(folder, max_length)
        self._backend = _load_backend(folder, hardware)

    def run(self, questions: Sequence[str]) -> tuple[np.ndarray, list[bool]]:
        """Return a row of logits for each question, and whether it was truncated."""
        token_ids, truncated = self._tokenizer(questions)
        logits = np.empty((len(questions), len(self._columns)), dtype=np.float32)

        def fill(rows: list[int]) -> None:
            logits[rows] = self._backend([token_ids[row] for row in rows]).take(self._columns, axis=1)

        batches = list(_batches(list(map(len, token_ids)), self._backend))
        run_each(fill, batches, threads=self._backend.batches_at_once)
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


def _batches(lengths: list[int], backend: Backend) -> Iterator[list[int]]:
    """Yield row numbers, longest first, in batches that hold little padding and about the same number of tokens."""
    rows = sorted(range(len(lengths)), key=lengths.__getitem__, reverse=True)
    for _, group in groupby(rows, key=lambda row: backend.pads or lengths[row]):
        for first in group:
            yield [first, *islice(group, backend.tokens_per_batch // (lengths[first] + 1))]  # noqa: B031
