"""SetFit and model2vec as answer-type models. Each is trained once, and kept in a folder.

Their classes are the four answer classes that are no resource, and the type sets. Their probabilities go through our
decoder, without which no model comes near our NDCG.
"""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import onnxruntime
import torch
from datasets import Dataset
from model2vec import StaticModel
from model2vec.inference import StaticModelPipeline
from model2vec.train import StaticModelForClassification
from more_itertools import chunked, map_reduce
from onnxruntime.quantization import quantize_dynamic
from setfit import SetFitModel, Trainer, TrainingArguments
from sklearn.decomposition import PCA
from transformers import AutoModel, AutoTokenizer

from answertype.questions.record import Record
from answertype.storage.files import staged
from answertype.training.data.labels import target_columns
from answertype.training.data.task import Task
from answertype.training.results.calibration import calibrate
from answertype.training.results.validation import score_logits

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
SHOTS = 8
BATCH_SIZE = 32

Probabilities = Callable[[list[str]], np.ndarray]


def load_peers(task: Task, folder: Path) -> dict[str, Probabilities]:
    """Return each peer as a function from questions to the probabilities of its classes, in sorted order."""
    questions, classes = [row["question"] for row in task.splits.train], classes_of(task.splits.train, task)
    for name, train in {"setfit": train_setfit, "model2vec": train_model2vec}.items():
        if not (folder / name).exists():
            with staged(folder / name) as draft:
                train(questions, classes, draft)
    setfit = SetFitModel.from_pretrained(str(folder / "setfit"))
    return {
        "SetFit few-shot": partial(setfit.predict_proba, batch_size=BATCH_SIZE, as_numpy=True, show_progress_bar=False),
        "SetFit few-shot, ONNX int8": onnx_setfit(setfit, folder / "setfit" / "int8.onnx"),
        "model2vec": StaticModelPipeline.from_pretrained(folder / "model2vec").predict_proba,
    }


def classes_of(rows: Sequence[Record], task: Task) -> list[int]:
    """Return each row's type set, or else its answer class, as a column of our labels."""
    sets = task.labels.set_head.start
    return [columns[-1 if columns[-1] >= sets else 0] for columns in target_columns(rows, task.labels)]


def scores(peer: Probabilities, task: Task, test: Sequence[Record]) -> dict[str, float]:
    labels, columns = task.labels, sorted(set(classes_of(task.splits.train, task)))

    def logits(rows: Sequence[Record]) -> np.ndarray:
        chances = np.zeros((len(rows), len(labels.names)))
        chances[:, columns] = peer([row["question"] for row in rows])
        chances[:, labels.class_head.stop - 1] += chances[:, labels.set_head].sum(axis=1)
        return np.log(chances + 1e-12)

    decoder = calibrate(logits(task.splits.validation), task.splits.validation, labels, task.metric)
    return score_logits(decoder, test, logits(test))


def train_setfit(questions: list[str], classes: list[int], folder: Path) -> None:
    """Tune the encoder on pairs from a few questions of each class, as SetFit does, and fit the head on all."""
    of_class = map_reduce(Random(0).sample(range(len(classes)), len(classes)), classes.__getitem__)
    few = [row for rows in of_class.values() for row in rows[:SHOTS]]
    model = SetFitModel.from_pretrained(ENCODER, head_params={"C": 30, "max_iter": 300})
    arguments = TrainingArguments(str(folder), batch_size=16, max_steps=500, save_strategy="no", report_to="none")
    shots = Dataset.from_dict({"text": [questions[row] for row in few], "label": [classes[row] for row in few]})
    Trainer(model, arguments, train_dataset=shots).train_embeddings(list(shots["text"]), list(shots["label"]))
    model.model_head.fit(model.encode(questions), classes)
    model.save_pretrained(folder)
    example = dict(model.model_body.tokenizer(questions[:3], padding=True, return_tensors="pt"))
    shapes = {name: {0: "questions", 1: "tokens"} for name in example}
    graph = torch.onnx.export(model.model_body[0].auto_model.eval(), kwargs=example, dynamic_shapes=shapes).model_proto
    graph.graph.ClearField("value_info")
    quantize_dynamic(graph, folder / "int8.onnx", per_channel=True, reduce_range=True, op_types_to_quantize=["MatMul"])


def onnx_setfit(model: Any, path: Path) -> Probabilities:
    """SetFit at its fastest: ONNX Runtime's stock int8, with batches sorted by length."""
    session, tokenizer = onnxruntime.InferenceSession(path), model.model_body.tokenizer

    def probabilities(questions: list[str]) -> np.ndarray:
        vectors = np.empty((len(questions), model.model_head.n_features_in_))
        for rows in chunked(np.argsort(list(map(len, tokenizer(questions)["input_ids"]))), BATCH_SIZE):
            inputs = tokenizer([questions[row] for row in rows], padding=True, truncation=True, return_tensors="np")
            vectors[rows] = (session.run(None, dict(inputs))[0] * inputs["attention_mask"][..., None]).sum(axis=1)
        return model.model_head.predict_proba(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))

    return probabilities


def train_model2vec(questions: list[str], classes: list[int], folder: Path) -> None:
    """Distil static vectors by model2vec's method, whose own `distill` does not install beside our transformers."""
    tokenizer, encoder = AutoTokenizer.from_pretrained(ENCODER), AutoModel.from_pretrained(ENCODER)
    tokens = torch.tensor([[tokenizer.cls_token_id, each, tokenizer.sep_token_id] for each in range(len(tokenizer))])
    with torch.inference_mode():
        vectors = torch.cat([encoder(batch).last_hidden_state.mean(dim=1) for batch in tokens.split(512)])
    static = StaticModel(PCA(256).fit_transform(vectors.numpy()), tokenizer.backend_tokenizer, normalize=True)
    model = StaticModelForClassification.from_static_model(model=static)
    # Its stratified split rejects a class with one question.
    held = set(Random(0).sample(range(len(classes)), len(classes) // 10)) - set(
        {c: n for n, c in enumerate(classes)}.values()
    )
    (x, y), (x_val, y_val) = (
        zip(*((questions[n], f"{classes[n]:05}") for n in range(len(classes)) if (n in held) == side), strict=True)
        for side in (False, True)
    )
    model.fit(list(x), list(y), X_val=list(x_val), y_val=list(y_val)).to_pipeline().save_pretrained(str(folder))
