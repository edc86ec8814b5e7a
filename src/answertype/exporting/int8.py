"""Int8 arithmetic in which a question's result does not depend on its batch.

ONNX Runtime's own dynamic quantisation takes one scale for a whole batch, which moves logits by up to a half. Here
each token has its own. That is also more exact, since a few tokens have far larger values than the rest.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
import onnx
from onnx import NodeProto, TensorProto, numpy_helper
from onnx.helper import make_graph, make_model, make_node, make_opsetid

# Without VNNI, a processor adds two products in 16 bits, which weights of the full 8 bits could overflow.
_WEIGHT_PEAK = 63
_PEAK = 127
_MIN_SCALE = 1e-12
_RUNTIME_OPERATORS = make_opsetid("com.microsoft", 1)
_CONSTANTS: dict[str, Any] = {
    "int8.last_axis": np.array([-1]),
    "int8.step": np.float32(1 / _PEAK),
    "int8.least": np.float32(_MIN_SCALE),
    "int8.one": np.float32(1),
    "int8.zero": np.uint8(128),
}


def to_int8(model: onnx.ModelProto) -> onnx.ModelProto:
    """Return a copy with the encoder's matrix products and its embedding tables in int8. The heads stay exact."""
    graph = model.graph
    stored = {tensor.name: numpy_helper.to_array(tensor) for tensor in graph.initializer} | _CONSTANTS
    nodes: dict[str, NodeProto] = {}
    for node in graph.node:
        if node.op_type == "MatMul" and node.input[1] in stored:
            steps = _product(node, stored)
        elif node.op_type == "Gather" and _is_table(stored.get(node.input[0])):
            steps = _lookup(node, stored)
        else:
            steps = iter([node])
        nodes |= {step.output[0]: step for step in steps}  # Queries, keys and values share their quantised input.
    used = {name for node in nodes.values() for name in node.input}
    tensors = [numpy_helper.from_array(np.asarray(array), name) for name, array in stored.items() if name in used]
    rewritten = make_graph(list(nodes.values()), graph.name, graph.input, graph.output, tensors)
    return make_model(rewritten, opset_imports=[*model.opset_import, _RUNTIME_OPERATORS], ir_version=model.ir_version)


def _is_table(array: np.ndarray | None) -> bool:
    return array is not None and array.ndim == 2 and array.dtype == np.float32


def _product(node: NodeProto, stored: dict[str, np.ndarray]) -> Iterator[NodeProto]:
    (tokens, weights), (out,) = node.input, node.output
    stored[f"{weights}.int8"], scales = _quantised(stored[weights], axis=0, peak=_WEIGHT_PEAK)
    stored[f"{weights}.scale"] = scales[0]
    yield make_node("Abs", [tokens], [f"{tokens}.size"])
    yield make_node("ReduceMax", [f"{tokens}.size", "int8.last_axis"], [f"{tokens}.peak"])
    yield make_node("Mul", [f"{tokens}.peak", "int8.step"], [f"{tokens}.step"])
    yield make_node("Max", [f"{tokens}.step", "int8.least"], [f"{tokens}.scale"])
    yield make_node("Div", [tokens, f"{tokens}.scale"], [f"{tokens}.scaled"])
    yield make_node("QuantizeLinear", [f"{tokens}.scaled", "int8.one", "int8.zero"], [f"{tokens}.int8"])
    factors = [f"{tokens}.int8", f"{weights}.int8", f"{tokens}.scale", f"{weights}.scale", "int8.zero"]
    yield make_node("MatMulIntegerToFloat", factors, [out], domain=_RUNTIME_OPERATORS.domain)


def _lookup(node: NodeProto, stored: dict[str, np.ndarray]) -> Iterator[NodeProto]:
    (table, rows), (out,) = node.input, node.output
    stored[f"{table}.int8"], stored[f"{table}.scale"] = _quantised(stored[table], axis=1, peak=_PEAK)
    yield make_node("Gather", [f"{table}.int8", rows], [f"{out}.rows"])
    yield make_node("Gather", [f"{table}.scale", rows], [f"{out}.row_scales"])
    yield make_node("Cast", [f"{out}.rows"], [f"{out}.float"], to=TensorProto.FLOAT)
    yield make_node("Mul", [f"{out}.float", f"{out}.row_scales"], [out])


def _quantised(values: np.ndarray, *, axis: int, peak: int) -> tuple[np.ndarray, np.ndarray]:
    scales = (abs(values).max(axis=axis, keepdims=True) / peak).clip(_MIN_SCALE)
    return (values / scales).round().astype(np.int8), scales
