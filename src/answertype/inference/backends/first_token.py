"""Skipping, in an encoder's last layer, the tokens that its classifier never reads."""

from typing import Any

# These classify by the first token alone, and have the same layer structure.
BERT_LIKE = ("bert", "electra", "mpnet", "roberta", "xlm-roberta")


def skip_unread_tokens(model: Any) -> None:
    """Keep only the first token after the last attention. That saves most of the layer, with the same logits."""
    if model.config.model_type not in BERT_LIKE:
        return
    attention = model.base_model.encoder.layer[-1].attention
    if model.config.model_type == "mpnet":  # Its output projection is no module of its own.
        attention.register_forward_hook(lambda _, __, outputs: (outputs[0][:, :1], *outputs[1:]))
    else:
        attention.output.register_forward_pre_hook(lambda _, inputs: tuple(each[:, :1] for each in inputs))
