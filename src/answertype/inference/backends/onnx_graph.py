"""Building an ONNX graph without importing `onnx`, which takes longer than all the rest of a first answer."""

import runpy
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np

_IR_VERSION, _OPSET = 11, 23

Attribute = int | float | list[int]


def _message_classes() -> Any:
    """Run only the package's generated Protocol Buffers module."""
    if not (spec := find_spec("onnx")) or not spec.origin:
        raise ModuleNotFoundError("No module named 'onnx'", name="onnx")
    return SimpleNamespace(**runpy.run_path(str(Path(spec.origin).with_name("onnx_ml_pb2.py"))))


_onnx = _message_classes()
_FLOAT, _INT64 = _onnx.TensorProto.FLOAT, _onnx.TensorProto.INT64


class Graph:
    """A graph from token ids to logits. A value is known by its name, and `weights` has each weight's shape."""

    def __init__(self, *inputs: str) -> None:
        self.weights: dict[str, tuple[int, ...]] = {}
        self._graph = _onnx.GraphProto(name="classifier", input=[_matrix(name, _INT64) for name in inputs])

    def weight(self, name: str, *shape: int) -> str:
        """Declare a float32 tensor whose values the session will be given."""
        self.weights[name] = shape
        tensor = self._graph.initializer.add(name=name, data_type=_FLOAT, dims=shape, data_location="EXTERNAL")
        tensor.external_data.add(key="location", value=name)
        return name

    def __call__(self, operator: str, *inputs: str | int | list[int], **attributes: Attribute) -> str:
        """Add a node, and return its output. Integers among the inputs become constants."""
        names = [each if isinstance(each, str) else self._constant(np.array(each)) for each in inputs]
        output, settings = f"{operator}.{len(self._graph.node)}", [_attribute(*each) for each in attributes.items()]
        self._graph.node.add(op_type=operator, input=names, output=[output], attribute=settings)
        return output

    def serialised(self, output: str) -> bytes:
        model = _onnx.ModelProto(ir_version=_IR_VERSION, opset_import=[{"version": _OPSET}], graph=self._graph)
        model.graph.output.add(**_matrix(output, _FLOAT))
        return model.SerializeToString()

    def _constant(self, value: np.ndarray) -> str:
        name = f"constant.{len(self._graph.initializer)}"
        self._graph.initializer.add(name=name, data_type=_INT64, dims=value.shape, int64_data=value.ravel().tolist())
        return name


def _matrix(name: str, element: int) -> dict[str, Any]:
    """Describe an input or output with two axes of any size."""
    return {"name": name, "type": {"tensor_type": {"elem_type": element, "shape": {"dim": [{}, {}]}}}}


def _attribute(name: str, value: Attribute) -> dict[str, Any]:
    kind, field = {int: ("INT", "i"), float: ("FLOAT", "f"), list: ("INTS", "ints")}[type(value)]
    return {"name": name, "type": kind, field: value}
