"""A stock sequence classifier, started where it learns fastest."""

import re
from collections.abc import Sequence
from typing import Any

import torch
from torch.nn.functional import normalize
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from answertype.errors import InputError, first_line
from answertype.inference.labels import LabelSpace
from answertype.inference.torch_backend import quiet_transformers

_PREFIX = re.compile(r"^\w+:(?=\S)")
_WORD_BOUNDARY = re.compile(r"(?<=[a-z])(?=[A-Z])|_")


def load_encoder(name: str, labels: LabelSpace, *, max_length: int) -> tuple[Any, Any]:
    """Give a model with one output for each label, and its tokenizer."""
    try:
        with quiet_transformers():
            tokenizer = AutoTokenizer.from_pretrained(name)
            model = AutoModelForSequenceClassification.from_pretrained(
                name,
                id2label=dict(enumerate(labels.names)),
                label2id={label: index for index, label in enumerate(labels.names)},
                problem_type="multi_label_classification",
                ignore_mismatched_sizes=True,
                dtype=torch.float32,
            )
    except (OSError, ValueError) as error:
        raise InputError(f"{name}: the encoder cannot be loaded ({first_line(error)})") from error
    positions = getattr(model.config, "max_position_embeddings", max_length)
    tokenizer.model_max_length = min(max_length, tokenizer.model_max_length, positions)
    return model, tokenizer


def is_head(parameter: str, model: Any) -> bool:
    """Say whether a parameter stands above the encoder's layers."""
    return ".pooler." in parameter or not parameter.startswith(f"{model.base_model_prefix}.")


@torch.no_grad()
def start_biases(model: Any, labels: LabelSpace, targets: Sequence[Sequence[int]]) -> None:
    """Start each output at its label's frequency, or the first epoch goes to learning that most types are rare."""
    counts = torch.tensor([column for row in targets for column in row]).bincount(minlength=len(labels.names)) + 0.5
    resources = counts[labels.class_head][-1] + 0.5
    bias = _output_layer(model).bias
    bias[labels.type_head] = (counts[labels.type_head] / resources).logit()
    bias[labels.set_head] = (counts[labels.set_head] / resources).log()


@torch.no_grad()
def start_from_names(model: Any, tokenizer: Any, labels: LabelSpace, *, scale: float) -> None:
    """Point each type's vector at its encoded name, so that a rare type starts near the questions that name it."""
    if pooler := getattr(model.base_model, "pooler", None):
        # A sentence encoder never trained its pooler, which would scramble the likeness of names and questions.
        torch.nn.init.eye_(pooler.dense.weight)
        pooler.dense.bias.zero_()
    names = [_words(name) for name in labels.types] + [", ".join(map(_words, types)) for types in labels.type_sets]
    output, encoded = _output_layer(model), []
    model.eval()
    with output.register_forward_pre_hook(lambda _, inputs: encoded.append(inputs[0])):
        for start in range(0, len(names), 128):
            model(**tokenizer(names[start : start + 128], padding=True, truncation=True, return_tensors="pt"))
    vectors = torch.cat(encoded)
    output.weight[labels.type_head.start :] = scale * normalize(vectors - vectors.mean(dim=0), dim=1)


def _output_layer(model: Any) -> torch.nn.Linear:
    return [module for module in model.modules() if isinstance(module, torch.nn.Linear)][-1]


def _words(type_name: str) -> str:
    """`dbo:MusicalArtist` gives `musical artist`."""
    return _WORD_BOUNDARY.sub(" ", _PREFIX.sub("", type_name)).lower()
