"""Building an ONNX graph without the `onnx` package, whose import takes longer than all the rest of a first answer.

The numbers are those of the fields and enums in onnx.proto.
"""

import struct
from collections.abc import Sequence

import numpy as np

_IR_VERSION, _OPSET = 11, 23
_FLOAT, _INT64 = 1, 7
_EXTERNAL = 1

Field = int | float | str | bytes
Attribute = int | float | list[int]


class Graph:
    """A graph from token ids to logits. A value is known by its name, and `weights` has each weight's shape."""

    def __init__(self, *inputs: str) -> None:
        self.weights: dict[str, tuple[int, ...]] = {}
        self._fields: list[tuple[int, Field]] = [(2, "classifier"), *((11, _matrix(name, _INT64)) for name in inputs)]

    def weight(self, name: str, *shape: int) -> str:
        """Declare a float32 tensor whose values the session will be given."""
        self.weights[name] = shape
        location = _message((1, "location"), (2, name))
        self._fields.append((5, _tensor(name, _FLOAT, shape) + _message((13, location), (14, _EXTERNAL))))
        return name

    def __call__(self, operator: str, *inputs: str | int | list[int], **attributes: Attribute) -> str:
        """Add a node, and return its output. Integers among the inputs become constants."""
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output = f"{operator}.{len(self._fields)}"
        settings = ((5, _attribute(*each)) for each in attributes.items())
        self._fields.append((1, _message(*((1, name) for name in names), (2, output), (4, operator), *settings)))
        return output

    def serialised(self, output: str) -> bytes:
        graph = _message(*self._fields, (12, _matrix(output, _FLOAT)))
        return _message((1, _IR_VERSION), (7, graph), (8, _message((2, _OPSET))))

    def _constant(self, value: int | list[int]) -> str:
        name, array = f"constant.{len(self._fields)}", np.array(value, dtype="<i8")
        self._fields.append((5, _tensor(name, _INT64, array.shape) + _message((9, array.tobytes()))))
        return name


def _tensor(name: str, element: int, shape: Sequence[int]) -> bytes:
    return _message(*((1, size) for size in shape), (2, element), (8, name))


def _matrix(name: str, element: int) -> bytes:
    """Describe an input or output with two axes of any size."""
    tensor = _message((1, element), (2, _message((1, b""), (1, b""))))
    return _message((1, name), (2, _message((1, tensor))))


def _attribute(name: str, value: Attribute) -> bytes:
    if isinstance(value, list):
        return _message((1, name), *((8, each) for each in value), (20, 7))
    field, kind = (2, 1) if isinstance(value, float) else (3, 2)
    return _message((1, name), (field, value), (20, kind))


def _message(*fields: tuple[int, Field]) -> bytes:
    """Encode numbered fields in the wire format of Protocol Buffers."""
    return b"".join(_field(*each) for each in fields)


def _field(number: int, value: Field) -> bytes:
    if isinstance(value, int):
        return _varint(number << 3) + _varint(value % 2**64)
    if isinstance(value, float):
        return _varint(number << 3 | 5) + struct.pack("<f", value)
    content = value.encode() if isinstance(value, str) else value
    return _varint(number << 3 | 2) + _varint(len(content)) + content


def _varint(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + _varint(value >> 7)
