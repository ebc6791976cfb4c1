"""Makes the ever worse copies of a model: with noise, with a shifted bias, and as two quantizers leave it."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
import onnx

from ladder_cases import Case
from ladder_files import made
from ladder_inference import feeds
from ladder_program import Program
from peers import PEERS

QUANTLENS_COPY = "quantlens"


def graphs(graph: onnx.GraphProto) -> Iterator[onnx.GraphProto]:
    yield graph
    for node in graph.node:
        for attribute in node.attribute:
            if attribute.HasField("g"):
                yield from graphs(attribute.g)


def constants(model: onnx.ModelProto) -> Iterator[tuple[str, onnx.TensorProto]]:
    for graph in graphs(model.graph):
        yield from ((tensor.name, tensor) for tensor in graph.initializer)
        yield from ((node.output[0], node.attribute[0].t) for node in graph.node if node.op_type == "Constant")


def overwrite(tensor: onnx.TensorProto, values: object) -> None:
    tensor.CopyFrom(onnx.numpy_helper.from_array(np.asarray(values, np.float32), tensor.name))


def write_noisy(case: Case, level: float, path: Path) -> None:
    """Every level scales the same draw, so that the copies of a model get steadily worse."""
    model, random = onnx.load(case.model), np.random.default_rng(0)
    nodes = (node for graph in graphs(model.graph) for node in graph.node)
    weights = {node.input[1] for node in nodes if node.op_type in ("Conv", "Gemm", "MatMul")}
    for name, tensor in constants(model):
        if name in weights:
            values = onnx.numpy_helper.to_array(tensor)
            overwrite(tensor, values * (1 + level * random.standard_normal(values.shape, np.float32)))
    onnx.save(model, path)


def write_shifted(case: Case, shift: float, path: Path) -> None:
    model = onnx.load(case.model)
    biases = [tensor for name, tensor in constants(model) if re.fullmatch(case.damage.bias, name)]
    if not biases:
        raise SystemExit(f"{case.model} has no tensor named {case.damage.bias}.")
    for tensor in biases:
        values = onnx.numpy_helper.to_array(tensor).copy()
        values[case.damage.channels] += shift
        overwrite(tensor, values)
    onnx.save(model, path)


def copy_path(case: Case, name: str) -> Path:
    return case.folder / "copies" / f"{name}.onnx"


def provide_copies(case: Case, program: Program) -> list[Path]:
    writers: dict[str, Callable[[Path], None]] = {
        **{f"noise-{level:g}": partial(write_noisy, case, level) for level in case.damage.noise_levels},
        **{f"bias{shift:+g}": partial(write_shifted, case, shift) for shift in case.damage.shifts},
        case.peer: partial(PEERS[case.peer], case.model, partial(feeds, case, "calibration")),
        QUANTLENS_COPY: partial(program.quantize, case),
    }
    return [made(copy_path(case, name), write) for name, write in writers.items()]
