"""Making a BERT-like encoder shallower and narrower. It stays a stock model, with another config."""

from collections.abc import Sequence
from typing import Any

import torch
from more_itertools import map_reduce

from answertype.errors import InputError
from answertype.inference.backends.first_token import BERT_LIKE

_SAMPLE_SIZE = 512
_RIDGE = 0.01


def drop_layers(model: Any, *, kept_layers: int) -> None:
    """Keep the lowest layers, which read the words, and the top one, which sums them up for the heads."""
    if model.config.num_hidden_layers > kept_layers:
        del _layers(model, "--kept_layers")[kept_layers - 1 : -1]
        model.config.num_hidden_layers = kept_layers


@torch.no_grad()
def drop_neurons(model: Any, tokenizer: Any, questions: Sequence[str], *, kept_neurons: int) -> None:
    """Keep, in each feed-forward block, the neurons that contribute most on a sample of the questions."""
    layers = _layers(model, "--kept_neurons")
    if model.config.intermediate_size <= kept_neurons:
        return
    sample = list(questions[:: 1 + len(questions) // _SAMPLE_SIZE])
    activations: dict[torch.nn.Module, list[torch.Tensor]] = {layer.intermediate: [] for layer in layers}
    hooks = [
        module.register_forward_hook(lambda module, _, output: activations[module].append(output.flatten(end_dim=1)))
        for module in activations
    ]
    for batch in map_reduce(tokenizer(sample, truncation=True)["input_ids"], len).values():  # No padding.
        model.eval()(torch.tensor(batch))
    for layer, hook in zip(layers, hooks, strict=True):
        hook.remove()
        _narrow(layer.intermediate.dense, layer.output.dense, torch.cat(activations[layer.intermediate]), kept_neurons)
    model.config.intermediate_size = kept_neurons


def _narrow(first: torch.nn.Linear, second: torch.nn.Linear, activations: torch.Tensor, size: int) -> None:
    """The kept neurons take over what ridge regression on them can reproduce of the others' output."""
    mean = activations.mean(dim=0)
    centred = activations - mean
    order = (centred.norm(dim=0) * second.weight.norm(dim=0)).argsort(descending=True)
    kept, dropped = order[:size], order[size:]
    gram = centred[:, kept].T @ centred
    ridge = _RIDGE * gram[:, kept].diagonal().mean().clamp(min=1) * torch.eye(size)
    shares = torch.linalg.solve(gram[:, kept] + ridge, gram[:, dropped])
    weight = second.weight[:, kept] + second.weight[:, dropped] @ shares.T
    second.bias.add_(second.weight @ mean - weight @ mean[kept])
    first.weight, first.bias, second.weight = map(torch.nn.Parameter, (first.weight[kept], first.bias[kept], weight))
    first.out_features = second.in_features = size


def _layers(model: Any, flag: str) -> Any:
    if model.config.model_type not in BERT_LIKE:
        raise InputError(f"{flag} needs an encoder of one of the kinds {', '.join(BERT_LIKE)}")
    return model.base_model.encoder.layer
