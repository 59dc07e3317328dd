"""Builds a transformer for onnxruntime straight from its checkpoint, with no need of torch."""

from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors.numpy import load_file

Floats = NDArray[np.float32]

_OPSET, _IR_VERSION = 17, 8


class Graph:
    """Each method adds a step and returns the name of its result. It takes one text at a time."""

    def __init__(self, checkpoint: Path, prefix: str, heads: int, epsilon: float) -> None:
        tensors = load_file(checkpoint)
        self._tensors = {name.removeprefix(prefix): each for name, each in tensors.items()}
        self._heads, self._epsilon = heads, epsilon
        self._names = map("v{}".format, count())
        self._nodes: list[Any] = []
        self._weights: dict[str, Floats] = {}
        self._shapes: list[Any] = []

    def tensor(self, name: str) -> Floats:
        return self._tensors[name].astype(np.float32, copy=False)

    def take_table(self, name: str) -> NDArray[np.float16]:
        """The word table is most of a model. It stays out of the graph, in half precision."""
        return self._tensors.pop(name).astype(np.float16, copy=False)

    def step(self, kind: str, *inputs: str | NDArray[Any], **settings: Any) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        self._nodes.append(helper.make_node(kind, names, [result := next(self._names)], **settings))
        return result

    def dense(self, x: str, name: str) -> str:
        weight, bias = self.tensor(f"{name}.weight"), self.tensor(f"{name}.bias")
        return self.step("Gemm", x, weight, bias, transB=1)

    def norm(self, x: str, name: str) -> str:
        scale, bias = self.tensor(f"{name}.weight"), self.tensor(f"{name}.bias")
        return self.step("LayerNormalization", x, scale, bias, epsilon=self._epsilon)

    def gelu(self, x: str) -> str:
        return self.step("Gelu", x, domain="com.microsoft")

    def by_head(self, x: str, name: str) -> str:
        """A projection of (tokens, width), as (heads, tokens, width of a head)."""
        split = self.step("Reshape", self.dense(x, name), np.array([0, self._heads, -1]))
        return self.step("Transpose", split, perm=[1, 0, 2])

    def flip(self, x: str) -> str:
        return self.step("Transpose", x, perm=[0, 2, 1])

    def finish_layer(self, x: str, scores: str, values: str, scale: float, layer: str) -> str:
        """All that follows the attention scores, which is the same in BERT and DeBERTa."""
        scaled = self.step("Mul", scores, np.array(scale**-0.5, np.float32))
        mixed = self.step("MatMul", self.step("Softmax", scaled), values)
        joined = self.step(
            "Reshape", self.step("Transpose", mixed, perm=[1, 0, 2]), np.array([0, -1])
        )
        x = self._add_back(x, joined, f"{layer}.attention.output")
        wide = self.gelu(self.dense(x, f"{layer}.intermediate.dense"))
        return self._add_back(x, wide, f"{layer}.output")

    def session(self, result: str, floats: list[str], integers: list[str]) -> Any:
        inputs = [
            helper.make_tensor_value_info(name, kind, None)
            for kind, names in ((TensorProto.FLOAT, floats), (TensorProto.INT64, integers))
            for name in names
        ]
        output = helper.make_tensor_value_info(result, TensorProto.FLOAT, None)
        weights = [_placeholder(name, weight) for name, weight in self._weights.items()]
        model = helper.make_model(
            helper.make_graph(self._nodes, "model", inputs, [output], self._shapes + weights),
            opset_imports=[
                helper.make_opsetid("", _OPSET),
                helper.make_opsetid("com.microsoft", 1),
            ],
            ir_version=_IR_VERSION,
        )
        options = onnxruntime.SessionOptions()
        # Callers run several texts side by side, which uses cores better than splitting one.
        options.intra_op_num_threads = 1
        values = [onnxruntime.OrtValue.ortvalue_from_numpy(w) for w in self._weights.values()]
        options.add_external_initializers(list(self._weights), values)
        return onnxruntime.InferenceSession(
            model.SerializeToString(), options, providers=["CPUExecutionProvider"]
        )

    def _add_back(self, x: str, change: str, name: str) -> str:
        total = self.step("Add", x, self.dense(change, f"{name}.dense"))
        return self.norm(total, f"{name}.LayerNorm")

    def _constant(self, value: NDArray[Any]) -> str:
        name = next(self._names)
        if value.ndim > 1:
            self._weights[name] = np.ascontiguousarray(value)
        else:
            fixed = value.astype(np.int64) if value.dtype.kind == "i" else value
            self._shapes.append(numpy_helper.from_array(fixed, name))
        return name


def _placeholder(name: str, weight: Floats) -> TensorProto:
    """Weights are handed over in memory. Written into the graph, they would be copied thrice."""
    tensor = TensorProto(name=name, dims=weight.shape, data_type=TensorProto.FLOAT)
    tensor.data_location = TensorProto.EXTERNAL
    tensor.external_data.add(key="location", value="memory")
    return tensor
