"""The per-layer figures of a QDQ model, computed the slow and plain way: one small float model for each layer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnx
import onnxruntime

from samples import Array, Feed
from scoring import flat, sqnr_db

Values = dict[str, list[Array]]  # By tensor name, one array for each sample.


@dataclass(frozen=True)
class Figures:
    accumulated_db: float
    own_db: float
    cosine: float
    max_error: float
    mean_error: float
    clipped_share: float


@dataclass(frozen=True)
class Rounding:
    integers: str
    scale: np.float32
    zero_point: Array

    def real(self, integers: Array) -> Array:
        return (integers.astype(np.float32) - np.float32(self.zero_point)) * self.scale


def values_of(model: onnx.ModelProto, names: Sequence[str], samples: Sequence[Feed]) -> Values:
    probed = onnx.ModelProto()
    probed.CopyFrom(model)
    del probed.graph.output[:]
    probed.graph.output.extend(onnx.ValueInfoProto(name=name) for name in names)
    session = onnxruntime.InferenceSession(probed.SerializeToString(), providers=["CPUExecutionProvider"])
    results = [session.run(names, feed) for feed in samples]
    return {name: [result[index] for result in results] for index, name in enumerate(names)}


def rounding_of(tensor: str, float_model: onnx.ModelProto, qdq_model: onnx.ModelProto) -> Rounding:
    """The QuantizeLinear that reads the tensor, writes it through a DequantizeLinear, or stands in for its Relu."""
    constants = {constant.name: constant for constant in qdq_model.graph.initializer}
    nodes = list(qdq_model.graph.node)
    names = [tensor] + [
        n.input[0] for n in float_model.graph.node if tensor in n.output and n.op_type in ("Relu", "Clip")
    ]
    for name in names:
        integers = [n.input[0] for n in nodes if n.op_type == "DequantizeLinear" and n.output[0] == name]
        for node in nodes:
            if node.op_type == "QuantizeLinear" and (node.input[0] == name or node.output[0] in integers):
                scale, zero_point = (onnx.numpy_helper.to_array(constants[part]) for part in node.input[1:])
                return Rounding(node.output[0], np.float32(scale), zero_point)
    raise SystemExit(f"Nothing quantizes {tensor}.")


def layer_alone(model: onnx.ModelProto, tensor: str, given: Mapping[str, list[Array]]) -> list[Array]:
    """Runs the float nodes between the nearest values in `given` and `tensor`."""
    needed = {tensor}
    nodes: list[onnx.NodeProto] = []
    for node in reversed(model.graph.node):
        if any(name in needed and (name == tensor or name not in given) for name in node.output):
            nodes.insert(0, node)
            needed.update(node.input)
    made = {name for node in nodes for name in node.output}
    inputs = sorted(needed & given.keys() - made)
    graph = onnx.helper.make_graph(
        nodes,
        "layer",
        [onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, given[name][0].shape) for name in inputs],
        [],
        [constant for constant in model.graph.initializer if constant.name in needed],
    )
    layer = onnx.helper.make_model(graph, opset_imports=model.opset_import, ir_version=max(model.ir_version, 4))
    samples = [{name: given[name][at] for name in inputs} for at in range(len(given[tensor]))]
    return values_of(layer, [tensor], samples)[tensor]


def reference_figures(source: Path, qdq: Path, tensors: Sequence[str], samples: Sequence[Feed]) -> dict[str, Figures]:
    float_model, qdq_model = onnx.load(source), onnx.load(qdq)
    inputs: Values = {name: [feed[name] for feed in samples] for name in samples[0]}
    roundings = {tensor: rounding_of(tensor, float_model, qdq_model) for tensor in tensors}
    expected = inputs | values_of(float_model, [tensor for tensor in tensors if tensor not in inputs], samples)
    integers = values_of(qdq_model, [rounding.integers for rounding in roundings.values()], samples)
    actual = {tensor: [one.real(array) for array in integers[one.integers]] for tensor, one in roundings.items()}

    figures = {}
    for tensor, rounding in roundings.items():
        alone = inputs[tensor] if tensor in inputs else layer_alone(float_model, tensor, inputs | actual)
        reference, other = flat(expected[tensor]), flat(actual[tensor])
        limits = np.iinfo(rounding.zero_point.dtype)
        steps = reference / float(rounding.scale) + int(rounding.zero_point)
        figures[tensor] = Figures(
            sqnr_db(expected[tensor], actual[tensor]),
            sqnr_db(alone, actual[tensor]),
            float(reference @ other / np.linalg.norm(reference) / np.linalg.norm(other)),
            float(np.abs(other - reference).max()),
            float(np.abs(other - reference).mean()),
            float(np.mean((steps < limits.min - 0.5) | (steps > limits.max + 0.5))),
        )
    return figures
