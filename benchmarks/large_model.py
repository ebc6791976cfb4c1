"""Peak memory on a model above 2 GB, in each mode, with and without verification. The model is made for the run."""

import argparse
import itertools
import json
import shutil
import sys
import tempfile
from pathlib import Path

import numpy as np
import onnx
from onnx import TensorProto, helper

from locations import QUANTLENS
from processes import Caps, measure
from tables import machine, megabytes, publish, table

MODES = ["static", "dynamic", "weights"]
SAMPLES = 8
ROWS_AT_A_TIME = 512
PARITY_NOT_PASSED = 3


def external_weight(name: str, width: int, offset: int) -> TensorProto:
    weight = TensorProto(
        name=name, data_type=TensorProto.FLOAT, dims=[width, width], data_location=TensorProto.EXTERNAL
    )
    for key, value in {"location": "model.onnx.data", "offset": offset, "length": 4 * width * width}.items():
        weight.external_data.add(key=key, value=str(value))
    return weight


def write_model(folder: Path, layers: int, width: int) -> int:
    """A chain of MatMul and Relu. Returns its size on disk."""
    random = np.random.default_rng(0)
    nodes, weights = [], []
    with (folder / "model.onnx.data").open("wb") as data:
        for layer in range(layers):
            weights.append(external_weight(f"weight{layer}", width, data.tell()))
            for first in range(0, width, ROWS_AT_A_TIME):
                rows = random.random((min(ROWS_AT_A_TIME, width - first), width), dtype=np.float32) - 0.5
                data.write((rows * np.float32((24 / width) ** 0.5)).tobytes())
            nodes.append(helper.make_node("MatMul", [f"value{layer}", f"weight{layer}"], [f"product{layer}"]))
            nodes.append(helper.make_node("Relu", [f"product{layer}"], [f"value{layer + 1}"]))
    first_value, last_value = (
        helper.make_tensor_value_info(f"value{at}", TensorProto.FLOAT, [1, 4, width]) for at in (0, layers)
    )
    graph = helper.make_graph(nodes, "large", [first_value], [last_value], weights)
    onnx.save(
        helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)], ir_version=7), folder / "model.onnx"
    )
    for name in ("calibration", "evaluation"):
        np.save(folder / f"{name}.npy", random.standard_normal((SAMPLES, 4, width), dtype=np.float32))
    return sum(path.stat().st_size for path in folder.glob("model.onnx*"))


def measure_run(folder: Path, size: int, flags: list[str]) -> list[str]:
    output = folder / "bundle"
    command: list[str | Path] = [QUANTLENS, "quantize", folder / "model.onnx", "--output", output, *flags]
    command += ["--calibration", folder / "calibration.npy", "--evaluation", folder / "evaluation.npy"]
    usage = measure(
        command, folder / "log.txt", Caps(seconds=1800, gigabytes=4 * size / 1e9 + 1), (0, PARITY_NOT_PASSED)
    )
    cells = [
        f"`{' '.join(flags)}`",
        f"{usage.seconds:.0f} s",
        megabytes(usage.peak_bytes),
        f"{usage.peak_bytes / size:.2f}×",
    ]
    if usage.failure:
        return [*cells, "", f"**failed**: {usage.failure}"]
    result = json.loads((output / "result.json").read_text("utf-8"))
    shutil.rmtree(output)
    sqnr = "not checked" if result["worst_sqnr_db"] is None else f"{result['worst_sqnr_db']:.1f} dB"
    return [*cells, megabytes(result["quantized_size_bytes"]), sqnr]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--layers", type=int, default=33)
    parser.add_argument("--width", type=int, default=4096, help="--layers 1 --width 24000 makes one huge tensor")
    parser.add_argument("--modes", nargs="+", choices=MODES, default=MODES)
    parser.add_argument("--preset", choices=["fast", "balanced", "best"], default="fast")
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory(prefix="quantlens-large-") as name:
        size = write_model(Path(name), arguments.layers, arguments.width)
        rows = []
        for mode, verification in itertools.product(arguments.modes, (["--no-verify"], [])):
            rows.append(measure_run(Path(name), size, ["--mode", mode, "--preset", arguments.preset, *verification]))
            print(*rows[-1], sep="  ", file=sys.stderr)
    title = f"{arguments.layers} MatMuls of {arguments.width} × {arguments.width}, {megabytes(size)}. {machine()}"
    titles = ["Run", "Time", "Peak memory", "Of the model's size", "Result's size", "SQNR"]
    publish("large_model", [title, table(titles, rows)])


if __name__ == "__main__":
    main()
