"""Counts the multiply-accumulates of the nodes that onnxruntime really runs, from its profile of one inference."""

import json
import math
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import onnxruntime

from samples import Feed
from scoring import open_session

Level = onnxruntime.GraphOptimizationLevel
WEIGHT_INPUT = {"Conv": 1, "FusedConv": 1, "ConvInteger": 1, "QLinearConv": 3}
INTEGER_PRODUCTS = {"QLinearMatMul", "QGemm", "MatMulInteger", "MatMulIntegerToFloat", "DynamicQuantizeMatMul"}
INTEGER_OPERATORS = INTEGER_PRODUCTS | {"ConvInteger", "QLinearConv"}


@dataclass(frozen=True)
class Kernel:
    operator: str
    inputs: list[list[int]]
    outputs: list[list[int]]

    def macs(self) -> int:
        if self.operator in WEIGHT_INPUT:
            return math.prod(self.outputs[0]) * math.prod(self.inputs[WEIGHT_INPUT[self.operator]][1:])
        if self.operator == "ConvTranspose":
            return math.prod(self.inputs[0]) * math.prod(self.inputs[1][1:])
        if self.operator in INTEGER_PRODUCTS | {"MatMul", "Gemm"}:
            return math.prod(self.outputs[0]) * self.inputs[0][-1]
        return 0


def kernels_of(model: Path, feed: Feed, optimized: bool = True) -> list[Kernel]:
    options = onnxruntime.SessionOptions()
    # The last level only changes layouts, and pads channels, which would add to the count.
    options.graph_optimization_level = Level.ORT_ENABLE_EXTENDED if optimized else Level.ORT_DISABLE_ALL
    options.add_session_config_entry("session.disable_prepacking", "1")  # Packed weights have no shape in the profile.
    options.enable_profiling = True
    with tempfile.TemporaryDirectory() as folder:
        options.profile_file_prefix = f"{folder}/profile"
        session = open_session(model, options)
        session.run(None, feed)
        events = json.loads(Path(session.end_profiling()).read_text())

    def shapes(values: list[dict[str, list[int]]]) -> list[list[int]]:
        return [shape for value in values for shape in value.values()]

    details = [event["args"] for event in events if event["name"].endswith("_kernel_time")]
    return [Kernel(d["op_name"], shapes(d["input_type_shape"]), shapes(d["output_type_shape"])) for d in details]


def total_macs(float_model: Path, feed: Feed) -> int:
    return sum(kernel.macs() for kernel in kernels_of(float_model, feed, optimized=False))


def integer_macs(model: Path, feed: Feed) -> int:
    return sum(kernel.macs() for kernel in kernels_of(model, feed) if kernel.operator in INTEGER_OPERATORS)


def operator_counts(model: Path, feed: Feed) -> Counter[str]:
    return Counter(kernel.operator for kernel in kernels_of(model, feed))
