"""A `transformers` pipeline with our decoding."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch
from transformers import AutoTokenizer, Pipeline

from answertype.errors import InputError
from answertype.inference.backends.checkpoint import label_columns
from answertype.inference.backends.tokenising import QuestionTokenizer
from answertype.inference.backends.torch_backend import load_trained
from answertype.inference.folder import WEIGHTS_FILE, Manifest, find_model
from answertype.inference.ranking import TOP_K


class AnswerTypePipeline(Pipeline):
    """Returns the fields of each question's `Prediction`, as a dictionary."""

    def __init__(self, folder: Path, **options: Any) -> None:
        self._manifest = Manifest.load(folder)
        if not (folder / WEIGHTS_FILE).is_file():
            raise InputError(f"{folder}: a pipeline runs one transformers checkpoint; for this model, use Predictor")
        self._columns = label_columns(folder, self._manifest.decoder.labels.names)
        self._tokenize = QuestionTokenizer(folder, self._manifest.max_length)
        # The base class pads its batches with the transformers tokenizer.
        super().__init__(model=load_trained(folder), tokenizer=AutoTokenizer.from_pretrained(folder), **options)

    def _sanitize_parameters(self, top_k: int | None = None) -> tuple[dict[str, Any], dict[str, Any], dict[str, Any]]:
        return {}, {}, {} if top_k is None else {"top_k": top_k}

    def preprocess(self, question: str) -> dict[str, Any]:
        if not isinstance(question, str) or not question.strip():
            raise InputError("a question is empty, or not text")
        token_ids, (truncated,) = self._tokenize([question])
        input_ids = torch.tensor(token_ids)
        inputs = {"input_ids": input_ids, "attention_mask": torch.ones_like(input_ids)}
        return inputs | {"question": question, "truncated": truncated}

    def _forward(self, inputs: dict[str, Any]) -> dict[str, Any]:
        logits = self.model(input_ids=inputs["input_ids"], attention_mask=inputs["attention_mask"]).logits
        return {"logits": logits, "question": inputs["question"], "truncated": inputs["truncated"]}

    def postprocess(self, outputs: dict[str, Any], top_k: int = TOP_K) -> dict[str, Any]:
        logits = outputs["logits"].float().numpy()[:, self._columns]
        return asdict(
            self._manifest.decoder.decode(logits, [outputs["question"]], [outputs["truncated"]], top_k=top_k)[0]
        )


def pipeline(
    model: str | Path, *, revision: str | None = None, token: str | bool | None = None, **options: Any
) -> AnswerTypePipeline:
    """Load a model folder or a Hub id. `options` are a pipeline's own, such as `device` and `batch_size`."""
    return AnswerTypePipeline(find_model(model, revision=revision, token=token), **options)
