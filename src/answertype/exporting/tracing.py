"""Tracing a checkpoint into an ONNX graph."""

import logging
import warnings
from pathlib import Path

import onnx
import torch

from answertype.errors import InputError, first_line
from answertype.inference.backends.torch_backend import load_trained, quiet_transformers

OPSET = 21


def trace(folder: Path) -> onnx.ModelProto:
    """Return a graph from `input_ids` and `attention_mask`, of any size, to `logits`."""
    inputs = {name: torch.ones(3, 7, dtype=torch.long) for name in ("input_ids", "attention_mask")}
    classifier = load_trained(folder).float().eval()
    with quiet_transformers():
        classifier.set_attn_implementation("eager")  # The default is traced with extra passes that look for NaN.
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    try:
        with warnings.catch_warnings(action="ignore"):
            program = torch.onnx.export(
                classifier,
                kwargs=inputs,
                dynamic_shapes={name: {0: "questions", 1: "tokens"} for name in inputs},
                output_names=["logits"],
                opset_version=OPSET,
                verbose=False,
            )
    except torch.onnx.OnnxExporterError as error:
        raise InputError(f"{folder}: torch cannot export this encoder ({first_line(error)})") from error
    assert program
    model = program.model_proto
    # Each node carries the stack trace that made it, with the paths of this machine.
    for part in (model.graph, *model.graph.node, *model.graph.input, *model.graph.output, *model.graph.value_info):
        part.ClearField("metadata_props")
    return model
