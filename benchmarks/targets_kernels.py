"""Holds the kernels that a target ran against what the file asks of it."""

from collections import Counter
from pathlib import Path

import onnx

from targets_catalogue import Target
from targets_worker import QNN, Kernel

INTEGER_TYPES = {"uint8", "int8", "u8", "i8"}
LAYERS = {"Conv", "ConvTranspose", "MatMul"}
# OpenVINO joins these to the layers around them, so they cannot be counted there.
LIGHT_KERNELS = {"Add", "Mul", "Concat", "AveragePool", "MaxPool", "Resize", "Sigmoid", "LeakyRelu", "Softmax", "Where"}
DYNAMIC_PRODUCTS = {"MatMulInteger", "MatMulIntegerToFloat", "DynamicQuantizeMatMul"}
FAMILIES = {
    **dict.fromkeys(["Gemm", "QGemm", "FullyConnected", *DYNAMIC_PRODUCTS], "MatMul"),
    "Convolution": "Conv",
    "Deconvolution": "ConvTranspose",
    "GlobalAveragePool": "AveragePool",
    "NhwcMaxPool": "MaxPool",
}


def family(operator: str) -> str:
    operator = operator.removeprefix("QLinear")
    return FAMILIES.get(operator, operator)


def asked_on_integers(model: Path) -> Counter[str]:
    """The nodes whose data all comes from a DequantizeLinear. A light one must also go into a QuantizeLinear."""
    graph = onnx.load(model, load_external_data=False).graph
    scale_before = {node.output[0]: node.input[1] for node in graph.node if node.op_type == "DequantizeLinear"}
    scale_after = {node.input[0]: node.input[1] for node in graph.node if node.op_type == "QuantizeLinear"}
    dequantized = set(scale_before)
    read_in_float = {name for node in graph.node if node.op_type != "QuantizeLinear" for name in node.input}
    read_in_float |= {output.name for output in graph.output}

    def is_asked(node: onnx.NodeProto) -> bool:
        if family(node.op_type) in LAYERS:
            return node.op_type in DYNAMIC_PRODUCTS or dequantized.issuperset(node.input[:2])
        if node.op_type in ("MaxPool", "Resize") and scale_before.get(node.input[0]) != scale_after.get(node.output[0]):
            return False  # These only hand integers on, so two scales mean float.
        data = {"Resize": node.input[:1], "Where": node.input[1:]}.get(node.op_type, node.input)
        in_group = dequantized.issuperset(data) and node.output[0] not in read_in_float
        return family(node.op_type) in LIGHT_KERNELS and in_group

    return Counter(family(node.op_type) for node in graph.node if is_asked(node))


def layer_counts(model: Path) -> tuple[int, int]:
    """How many convolutions and products the file has on integers, and how many it has."""
    families = Counter(family(node.op_type) for node in onnx.load(model, load_external_data=False).graph.node)
    asked = asked_on_integers(model)
    return sum(asked[name] for name in LAYERS), sum(families[name] for name in LAYERS)


def fallbacks(target: Target, model: Path, kernels: list[Kernel]) -> Counter[str]:
    """For QNN, what ran on the CPU. Elsewhere, what the file has on integers and the target ran in float."""
    if target.engine == "qnn":
        return Counter(operator for operator, _, provider in kernels if provider != QNN)
    ran = Counter(
        family(operator)
        for operator, kind, _ in kernels
        if kind in INTEGER_TYPES or operator.startswith("QLinear") or operator in DYNAMIC_PRODUCTS
    )
    missed = asked_on_integers(model) - ran
    return Counter({name: count for name, count in missed.items() if name in LAYERS or target.engine != "openvino"})
