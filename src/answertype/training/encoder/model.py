"""Load the classifier and initialise its heads."""

import logging
from collections.abc import Sequence
from itertools import dropwhile
from typing import Any

import torch
from more_itertools import chunked, last
from torch.nn.functional import normalize
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from answertype.errors import InputError, first_line
from answertype.inference.backends.first_token import skip_unread_tokens
from answertype.inference.backends.torch_backend import LOCAL_CODE_ONLY, quiet_transformers
from answertype.inference.label_space import LabelSpace
from answertype.ontology.names import spelled_out

logger = logging.getLogger(__name__)

_SAMPLE_SIZE = 128
_UNSEEN = 10.0  # The initial logit of a class with no examples is this far below the others.
_SPREAD = 6.0  # The mean length of a centred question vector. From 5 to 8, validation scores were similar.


def load_encoder(name: str, labels: LabelSpace, *, max_length: int) -> tuple[Any, Any]:
    """Return a model with one output for each label, and its tokenizer."""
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
    if tokenizer.pad_token_id is None:
        raise InputError(f"{name}: the tokenizer has no padding token, which batches need; choose another encoder")
    if getattr(model.config, "pad_token_id", None) is None:
        model.config.pad_token_id = tokenizer.pad_token_id  # A decoder finds a question's last token by it.
    positions = getattr(model.config, "max_position_embeddings", max_length)
    tokenizer.model_max_length = min(max_length, tokenizer.model_max_length, positions)
    skip_unread_tokens(model)
    return model, tokenizer


def set_dropout(model: Any, probability: float) -> None:
    for module in model.modules():
        if isinstance(module, torch.nn.Dropout):
            module.p = probability


def freeze(model: Any, *, trained_layers: int) -> None:
    """Freeze all below the top layers, if there are more. With no backward pass, a frozen layer costs a third."""
    if model.config.num_hidden_layers <= trained_layers:
        return
    model.requires_grad_(False)
    for module in (*_layers_of(model)[::-1][:trained_layers], head_of(model)):
        module.requires_grad_(True)


def head_of(model: Any) -> torch.nn.ModuleList:
    """Return the modules from the first linear layer above the encoder's layers, such as a pooler, to the output."""
    modules = list(model.modules())
    above = modules[modules.index(last(_layers_of(model).modules())) + 1 :]
    return torch.nn.ModuleList(dropwhile(lambda module: not isinstance(module, torch.nn.Linear), above))


@torch.no_grad()
def initialise_biases(model: Any, labels: LabelSpace, targets: Sequence[Sequence[int]]) -> None:
    """Set each bias from its label's frequency, or the first epoch is spent learning that most types are rare."""
    if (bias := _linear_head_layers(model)[-1].bias) is None:
        logger.info("The model's output layer has no bias, so training has to learn the labels' frequencies")
        return
    counts = torch.tensor([column for row in targets for column in row]).bincount(minlength=len(labels.names)) + 0.5
    resources = counts[labels.class_head][-1] + 0.5
    bias[labels.class_head] -= _UNSEEN * (counts[labels.class_head] < 1)
    bias[labels.type_head] = (counts[labels.type_head] / resources).logit()
    bias[labels.set_head] = (counts[labels.set_head] / resources).log()


@torch.no_grad()
def initialise_from_names(
    model: Any, tokenizer: Any, labels: LabelSpace, questions: Sequence[str], *, scale: float
) -> None:
    """Point each type's vector at its encoded name, so that a rare type starts near the questions that name it."""
    *hidden, output = _linear_head_layers(model)
    for layer in hidden:
        # Untrained, or trained for another task, it would scramble the similarity of names and questions.
        _standardise(layer, _inputs_of(layer, model, tokenizer, questions[:: 1 + len(questions) // _SAMPLE_SIZE]))
    words = labels.hierarchy.label if labels.hierarchy else spelled_out
    names = [*map(words, labels.types), *(", ".join(map(words, types)) for types in labels.type_sets)]
    # Most sets hold one type, and have its name.
    place = {name: index for index, name in enumerate(dict.fromkeys(names))}
    vectors = _inputs_of(output, model, tokenizer, list(place))[[place[name] for name in names]]
    output.weight[labels.type_head.start :] = scale * normalize(vectors - vectors.mean(dim=0), dim=1)


def _standardise(layer: torch.nn.Linear, sample: torch.Tensor) -> None:
    """Make the layer only centre and scale its inputs, whose origin and scale differ widely between encoders."""
    mean, weight = sample.mean(dim=0), torch.eye(layer.out_features, layer.in_features)
    gain = _SPREAD / (sample - mean).norm(dim=1).mean().clamp(min=1)
    if layer.bias is None:
        # The mean cannot be subtracted, so its direction is projected out.
        direction = normalize(mean, dim=0)
        weight -= torch.outer(weight @ direction, direction)
    else:
        layer.bias.copy_(-gain * (weight @ mean))
    layer.weight.copy_(gain * weight)


def _inputs_of(layer: torch.nn.Module, model: Any, tokenizer: Any, texts: Sequence[str]) -> torch.Tensor:
    seen, vectors = [], []
    with layer.register_forward_pre_hook(lambda _, inputs: seen.append(inputs[0])):
        for batch in chunked(texts, 32):
            tokens = tokenizer(batch, padding=True, truncation=True, return_token_type_ids=False, return_tensors="pt")
            model.eval()(**tokens)
            inputs = seen.pop()
            if inputs.ndim == 3:  # A decoder's head scores every token, and the last one counts.
                inputs = inputs[range(len(batch)), tokens["attention_mask"].cumsum(dim=1).argmax(dim=1)]
            vectors.append(inputs)
    return torch.cat(vectors)


def _layers_of(model: Any) -> torch.nn.ModuleList:
    """Find the stack of layers, which each architecture names differently. An encoder-decoder's is the decoder's."""
    stacks = [module for module in model.modules() if isinstance(module, torch.nn.ModuleList)]
    return next(stack for stack in stacks if stacks[-1] in stack.modules())


def _linear_head_layers(model: Any) -> list[torch.nn.Linear]:
    return [module for module in head_of(model) if isinstance(module, torch.nn.Linear)]
