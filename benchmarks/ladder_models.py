"""Puts each of the ladder's float models into a folder of its own."""

import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import numpy as np
import onnx

from ladder_cases import Case
from ladder_detection import yolox_grid
from ladder_files import made
from locations import SHARED


def with_yolox_decoding(model: onnx.ModelProto) -> onnx.ModelProto:
    """The output keeps its name and shape, and holds boxes in pixels beside scores from 0 to 1."""
    graph, node = model.graph, onnx.helper.make_node
    output = graph.output[0].name
    next(producer for producer in graph.node if output in producer.output).output[0] = "raw"
    for name, values in zip(("cells", "strides"), yolox_grid(), strict=True):
        graph.initializer.append(onnx.numpy_helper.from_array(values[None].astype(np.float32), name))
    graph.node.extend(
        [
            node("Split", ["raw"], ["offsets", "log_sizes", "scores"], "/decode/Split", axis=2, split=[2, 2, 81]),
            node("Add", ["offsets", "cells"], ["centres_in_cells"], "/decode/Add"),
            node("Mul", ["centres_in_cells", "strides"], ["centres"], "/decode/Mul"),
            node("Exp", ["log_sizes"], ["sizes_in_cells"], "/decode/Exp"),
            node("Mul", ["sizes_in_cells", "strides"], ["sizes"], "/decode/Mul_1"),
            node("Concat", ["centres", "sizes", "scores"], [output], "/decode/Concat", axis=2),
        ]
    )
    onnx.checker.check_model(model)
    return model


def write_model(case: Case, folder: Path) -> None:
    folder.mkdir()
    if not case.shared_model:
        command: list[str | Path] = [Path(__file__).with_name("run"), "ladder_export", case.name, folder]
        subprocess.run(command, stdout=sys.stderr, check=True)
        return
    source = SHARED / "models" / f"{case.shared_model}.onnx"
    if not source.exists():
        raise SystemExit(f"{source} does not exist. Name the folder of models and photographs in QUANTLENS_SHARED_DIR.")
    if case.layout == "yolox_decoded":
        onnx.save(with_yolox_decoding(onnx.load(source)), folder / case.model.name)
    else:
        shutil.copyfile(source, folder / case.model.name)


def provide_model(case: Case) -> None:
    made(case.model.parent, partial(write_model, case))
