"""Running an ONNX graph: an exported model, or one built from a checkpoint."""

from collections.abc import Mapping
from pathlib import Path
from typing import Self

import numpy as np
from onnxruntime import InferenceSession, OrtValue, SessionOptions

from answertype.errors import InputError, first_line


class OnnxBackend:
    """Turns token ids into logits, on the CPU. `weights` are those that the graph declares and does not contain."""

    # Padding changes the last bit of a sum, which int8 rounding then magnifies. Without it, no work is wasted either.
    pads = False
    tokens_per_batch = 1024

    def __init__(self, graph: Path | bytes, weights: Mapping[str, np.ndarray], *, threads: int) -> None:
        options = SessionOptions()
        # Questions are too short to share one batch among threads: one batch per thread is 1.5 times as fast.
        options.intra_op_num_threads, self.batches_at_once = 1, threads
        # The session copies the values as it starts. Until then, nothing else keeps them alive.
        values = [OrtValue.ortvalue_from_numpy(array) for array in weights.values()]
        options.add_external_initializers(list(weights), values)
        self._session = InferenceSession(graph, options, providers=["CPUExecutionProvider"])

    @classmethod
    def from_export(cls, path: Path, *, device: str | None, threads: int) -> Self:
        if device not in (None, "cpu"):
            raise InputError(f"an exported model runs on the CPU, not on {device}")
        try:
            return cls(path, {}, threads=threads)
        except Exception as error:  # The library's errors share no narrower class.
            raise InputError(f"{path}: the model cannot be loaded ({first_line(error)})") from error

    def __call__(self, token_ids: list[list[int]]) -> np.ndarray:
        input_ids = np.array(token_ids, dtype=np.int64)
        return self._session.run(None, {"input_ids": input_ids, "attention_mask": np.ones_like(input_ids)})[0]
