"""Skipping, in an encoder's last layer, the tokens that its classifier never reads."""

from typing import Any

# These classify by the first token alone, and have the same layer structure.
BERT_LIKE = ("bert", "electra", "mpnet", "roberta", "xlm-roberta")


def skip_unread_tokens(model: Any) -> None:
    """Keep only the first token after the last attention. That saves two thirds of the layer, with the same logits."""
    if model.config.model_type in BERT_LIKE:
        model.base_model.encoder.layer[-1].attention.register_forward_hook(_first_token)


def _first_token(module: Any, inputs: Any, outputs: tuple[Any, ...]) -> tuple[Any, ...]:
    return outputs[0][:, :1], *outputs[1:]
