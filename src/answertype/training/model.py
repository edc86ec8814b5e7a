"""A stock sequence classifier, started where it learns fastest."""

import re
from collections.abc import Sequence
from typing import Any

import torch
from more_itertools import chunked
from torch.nn.functional import normalize
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from answertype.errors import InputError, first_line
from answertype.inference.first_token import BERT_LIKE, skip_unread_tokens
from answertype.inference.labels import LabelSpace
from answertype.inference.torch_backend import LOCAL_CODE_ONLY, quiet_transformers
from answertype.ontology.names import spelled_out

_SAMPLE_SIZE = 128
_UNSEEN = 10.0  # A class without a question starts this far below the others.
_SPREAD = 6.0  # The mean length of a centred question vector. From 5 to 8, validation scores were alike.

_LAYER_NUMBER = re.compile(r"\.layers?\.(\d+)\.")
_BELOW_THE_LAYERS = re.compile(r"embedding|relative_attention_bias")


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
                **LOCAL_CODE_ONLY,
            )
    except (OSError, ValueError) as error:
        raise InputError(f"{name}: the encoder cannot be loaded ({first_line(error)})") from error
    positions = getattr(model.config, "max_position_embeddings", max_length)
    tokenizer.model_max_length = min(max_length, tokenizer.model_max_length, positions)
    skip_unread_tokens(model)
    return model, tokenizer


def drop_layers(model: Any, *, kept_layers: int) -> None:
    """Keep the lowest layers, which read the words, and the top one, which sums them up for the heads."""
    if model.config.num_hidden_layers <= kept_layers:
        return
    if model.config.model_type not in BERT_LIKE:
        raise InputError(f"--kept_layers needs an encoder of one of the kinds {', '.join(BERT_LIKE)}")
    del model.base_model.encoder.layer[kept_layers - 1 : -1]
    model.config.num_hidden_layers = kept_layers


def set_dropout(model: Any, chance: float) -> None:
    for module in model.modules():
        if isinstance(module, torch.nn.Dropout):
            module.p = chance


def freeze(model: Any, *, trained_layers: int) -> None:
    """Fix all below the top layers, if the encoder has more. A fixed layer costs a third: it has no backward pass."""
    if (frozen := model.config.num_hidden_layers - trained_layers) <= 0:
        return
    for name, parameter in model.named_parameters():
        layer = _LAYER_NUMBER.search(name)
        parameter.requires_grad = int(layer[1]) >= frozen if layer else not _BELOW_THE_LAYERS.search(name)


def is_head(parameter: str, model: Any) -> bool:
    """Say whether a parameter stands above the encoder's layers."""
    return ".pooler." in parameter or not parameter.startswith(f"{model.base_model_prefix}.")


@torch.no_grad()
def start_biases(model: Any, labels: LabelSpace, targets: Sequence[Sequence[int]]) -> None:
    """Start each output at its label's frequency, or the first epoch goes to learning that most types are rare."""
    counts = torch.tensor([column for row in targets for column in row]).bincount(minlength=len(labels.names)) + 0.5
    resources = counts[labels.class_head][-1] + 0.5
    bias = _output_layer(model).bias
    bias[labels.class_head] -= _UNSEEN * (counts[labels.class_head] < 1)
    bias[labels.type_head] = (counts[labels.type_head] / resources).logit()
    bias[labels.set_head] = (counts[labels.set_head] / resources).log()


@torch.no_grad()
def start_from_names(model: Any, tokenizer: Any, labels: LabelSpace, questions: Sequence[str], *, scale: float) -> None:
    """Point each type's vector at its encoded name, so that a rare type starts near the questions that name it."""
    for name, layer in model.named_modules():
        if is_head(name, model) and name.endswith(("pooler.dense", "classifier.dense")):
            # This layer is untrained, or trained for another task, and would scramble the likeness of names and
            # questions. It starts as a mere change of origin and scale, which differ widely between encoders.
            sample = _inputs_of(layer, model, tokenizer, questions[:: 1 + len(questions) // _SAMPLE_SIZE])
            gain = _SPREAD / (sample - sample.mean(dim=0)).norm(dim=1).mean().clamp(min=1)
            layer.weight.copy_(gain * torch.eye(layer.in_features))
            layer.bias.copy_(-gain * sample.mean(dim=0))
    names = [spelled_out(name) for name in labels.types] + [
        ", ".join(map(spelled_out, types)) for types in labels.type_sets
    ]
    vectors = _inputs_of(_output_layer(model), model, tokenizer, names)
    _output_layer(model).weight[labels.type_head.start :] = scale * normalize(vectors - vectors.mean(dim=0), dim=1)


def _inputs_of(layer: torch.nn.Module, model: Any, tokenizer: Any, texts: Sequence[str]) -> torch.Tensor:
    seen = []
    with layer.register_forward_pre_hook(lambda _, inputs: seen.append(inputs[0])):
        for batch in chunked(texts, 32):
            model.eval()(**tokenizer(batch, padding=True, truncation=True, return_tensors="pt"))
    return torch.cat(seen)


def _output_layer(model: Any) -> torch.nn.Linear:
    return [module for module in model.modules() if isinstance(module, torch.nn.Linear)][-1]
