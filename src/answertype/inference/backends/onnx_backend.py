"""Running an exported model."""

from pathlib import Path

import numpy as np
import onnxruntime

from answertype.errors import InputError, first_line


class OnnxBackend:
    """Turns token ids into logits, on the CPU."""

    # Padding changes the last bit of a sum, which int8 rounding then magnifies. Without it, no work is wasted either.
    pads = False
    tokens_per_batch = 1024

    def __init__(self, path: Path, *, device: str | None, threads: int) -> None:
        if device not in (None, "cpu"):
            raise InputError(f"an exported model runs on the CPU, not on {device}")
        options = onnxruntime.SessionOptions()
        # Questions are too short to share one batch among threads: one batch per thread is 1.5 times as fast.
        options.intra_op_num_threads, self.batches_at_once = 1, threads
        try:
            self._session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
        except Exception as error:  # The library's errors share no narrower class.
            raise InputError(f"{path}: the model cannot be loaded ({first_line(error)})") from error

    def __call__(self, input_ids: np.ndarray, attention_mask: np.ndarray) -> np.ndarray:
        return self._session.run(None, {"input_ids": input_ids, "attention_mask": attention_mask})[0]
