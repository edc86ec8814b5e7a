"""The forward pass of BERT, RoBERTa and MPNet classifiers as an ONNX graph, so that they run without torch.

The graph is built from `config.json` at each load and is never stored, so it cannot go stale.
"""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from safetensors import SafetensorError, safe_open

from answertype.inference.backends.onnx_graph import Graph
from answertype.inference.folder import WEIGHTS_FILE
from answertype.storage.files import read_json


class _Modules(NamedTuple):
    """What transformers calls an architecture's modules. The defaults are RoBERTa's."""

    encoder: str
    pooler: str = "classifier.dense"
    classifier: str = "classifier.out_proj"
    attention: tuple[str, ...] = ("self.query", "self.key", "self.value", "output.dense", "output.LayerNorm")


_MODULES = {
    "bert": _Modules("bert", "bert.pooler.dense", "classifier"),
    "roberta": _Modules("roberta"),
    "xlm-roberta": _Modules("roberta"),
    "mpnet": _Modules("mpnet", attention=("attn.q", "attn.k", "attn.v", "attn.o", "LayerNorm")),
}
# MPNet has a bucket for each distance under 8, and then two for each doubling.
_BUCKETS = [distance if distance < 8 else (distance**2).bit_length() + 1 for distance in range(128)]
_BUCKETS_EACH_WAY = 16
_MPNET_PAD_ID = 1
# With any other value, transformers would compute something else, or read other weights.
_ASSUMED = {
    "dtype": "float32",
    "hidden_act": "gelu",
    "is_decoder": False,
    "position_embedding_type": "absolute",
    "quantization_config": None,
    "relative_attention_num_buckets": 2 * _BUCKETS_EACH_WAY,
    "transformers_weights": None,
}
_ADAPTER_FILE = "adapter_config.json"


@dataclass(frozen=True)
class _Config:
    """The settings in `config.json` that the graph depends on."""

    model_type: str
    vocab_size: int
    max_position_embeddings: int
    hidden_size: int
    intermediate_size: int
    num_hidden_layers: int
    num_attention_heads: int
    layer_norm_eps: float
    id2label: dict
    pad_token_id: int
    type_vocab_size: int = 0  # MPNet has no token types.


def load_graph(folder: Path) -> tuple[bytes, dict[str, np.ndarray]] | None:
    """Return a checkpoint's graph and weights, or None if only transformers can run it or say what is wrong with it."""
    config = _known_config(read_json(folder / "config.json"))
    if config is None or (folder / _ADAPTER_FILE).exists():
        return None
    classifier = _Classifier(config)
    model, shapes = classifier.graph.serialised(classifier.logits()), classifier.graph.weights
    with suppress(OSError, SafetensorError), safe_open(folder / WEIGHTS_FILE, "numpy") as file:
        keys = {_current_name(key): key for key in file.offset_keys()}
        stored = {name: file.get_slice(key) for name, key in keys.items()}
        found = {name: tuple(each.get_shape()) for name, each in stored.items() if each.get_dtype() == "F32"}
        if shapes.items() <= found.items():
            return model, {name: file.get_tensor(keys[name]) for name in shapes}
    return None


def _current_name(key: str) -> str:
    """The first BERT checkpoints have older names, which transformers keeps when it saves a model trained from one."""
    return key.replace("LayerNorm.gamma", "LayerNorm.weight").replace("LayerNorm.beta", "LayerNorm.bias")


def _known_config(content: dict[str, Any]) -> _Config | None:
    """Leave to transformers a config that lacks a setting, is invalid, or breaks an assumption."""
    kinds = _Config.__annotations__
    values: dict[str, Any] = {name: content.get(name, getattr(_Config, name, None)) for name in kinds}
    if not all(isinstance(values[name], kind) for name, kind in kinds.items()):
        return None
    config = _Config(**values)
    heads = config.num_attention_heads
    valid = config.num_hidden_layers > 0 and heads > 0 and config.hidden_size % heads == 0
    assumed = all(content.get(key, value) == value for key, value in _ASSUMED.items())
    return config if config.model_type in _MODULES and valid and assumed else None


class _Classifier:
    """Adds a classifier's nodes to a graph. Hidden states have a row for each token of a batch without padding."""

    def __init__(self, config: _Config) -> None:
        self.graph = Graph("input_ids", "attention_mask")
        self._config, self._modules = config, _MODULES[config.model_type]
        questions = self.graph("Shape", "input_ids", end=1)
        self._by_question = self.graph("Concat", questions, [-1, config.hidden_size], axis=0)

    def logits(self) -> str:
        op, config, modules = self.graph, self._config, self._modules
        places = op("Sub", op("CumSum", "attention_mask", 1), 1)
        hidden = self._embeddings(places)
        bias = [self._position_bias(op("Gather", places, 0))] if config.model_type == "mpnet" else []
        *lower, top = (f"{modules.encoder}.encoder.layer.{number}" for number in range(config.num_hidden_layers))
        for name in lower:
            hidden = self._layer(name, hidden, hidden, bias)
        # The head reads only the first token, so the top layer computes no other.
        first = op("Gather", op("Reshape", hidden, self._by_question), 0, axis=1)
        hidden = self._layer(top, first, hidden, [op("Gather", each, [0], axis=1) for each in bias])
        pooled = op("Tanh", self._linear(modules.pooler, hidden))
        return self._linear(modules.classifier, pooled, outputs=len(config.id2label))

    def _embeddings(self, places: str) -> str:
        op, config, name = self.graph, self._config, f"{self._modules.encoder}.embeddings"

        def lookup(table: str, size: int, rows: str | int) -> str:
            return op("Gather", op.weight(f"{name}.{table}_embeddings.weight", size, config.hidden_size), rows)

        total = lookup("word", config.vocab_size, "input_ids")
        if config.model_type != "mpnet":
            total = op("Add", total, lookup("token_type", config.type_vocab_size, 0))
        if config.model_type != "bert":
            # The others count from the padding token's id, and skip that token even where a question contains it.
            pad_id = _MPNET_PAD_ID if config.model_type == "mpnet" else config.pad_token_id
            counted = op("Where", op("Equal", "input_ids", pad_id), 0, 1)
            places = op("Add", op("Mul", op("CumSum", counted, 1), counted), pad_id)
        total = op("Add", total, lookup("position", config.max_position_embeddings, places))
        return self._normalised(f"{name}.LayerNorm", op("Flatten", total, axis=2))

    def _position_bias(self, places: str) -> str:
        """Look up MPNet's addition to the attention scores, for each head, query and key."""
        op, heads = self.graph, self._config.num_attention_heads
        table = op.weight("mpnet.encoder.relative_attention_bias.weight", 2 * _BUCKETS_EACH_WAY, heads)
        offsets = op("Sub", places, op("Unsqueeze", places, [1]))
        buckets = op("Gather", _BUCKETS, op("Min", op("Abs", offsets), len(_BUCKETS) - 1))
        buckets = op("Add", buckets, op("Where", op("Greater", offsets, 0), _BUCKETS_EACH_WAY, 0))
        return op("Transpose", op("Gather", table, buckets), perm=[2, 0, 1])

    def _layer(self, name: str, hidden: str, context: str, bias: list[str]) -> str:
        """Return the next state of the tokens in `hidden`, which attend to those in `context`."""
        op, heads, wide = self.graph, self._config.num_attention_heads, self._config.intermediate_size
        query, key, value, output, norm = (f"{name}.attention.{each}" for each in self._modules.attention)
        projected = [self._linear(query, hidden), self._linear(key, context), self._linear(value, context)]
        grouped = [op("Reshape", each, self._by_question) for each in projected]
        attended = op("Attention", *grouped, *bias, q_num_heads=heads, kv_num_heads=heads)
        attended = op("Reshape", attended, [-1, self._config.hidden_size])
        hidden = self._normalised(norm, op("Add", self._linear(output, attended), hidden))
        expanded = op("Gelu", self._linear(f"{name}.intermediate.dense", hidden, outputs=wide))
        reduced = self._linear(f"{name}.output.dense", expanded, inputs=wide)
        return self._normalised(f"{name}.output.LayerNorm", op("Add", reduced, hidden))

    def _linear(self, name: str, hidden: str, *, inputs: int | None = None, outputs: int | None = None) -> str:
        op, size = self.graph, self._config.hidden_size
        weight = op.weight(f"{name}.weight", outputs or size, inputs or size)
        return op("Gemm", hidden, weight, op.weight(f"{name}.bias", outputs or size), transB=1)

    def _normalised(self, name: str, hidden: str) -> str:
        weights = (self.graph.weight(f"{name}.{part}", self._config.hidden_size) for part in ("weight", "bias"))
        return self.graph("LayerNormalization", hidden, *weights, epsilon=self._config.layer_norm_eps)
