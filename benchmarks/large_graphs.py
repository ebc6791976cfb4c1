"""How the time to quantize grows with the number of nodes, and how soon a cancel is answered."""

import argparse
import signal
import subprocess
import time
from pathlib import Path

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from locations import QUANTLENS, WORK
from processes import measure
from tables import machine, publish, table

WIDTH = 16
NODES_PER_LAYER = 3
SHAPES = ("chain", "wide", "outputs")
FOLDER = WORK / "large_graphs"
SAMPLES = FOLDER / "samples.npy"
STATIC = ["--preset", "fast", "--calibration", str(SAMPLES)]
CANCELLED = 130


def write_graph(shape: str, node_count: int) -> Path:
    """Linear layers: one after another, side by side and summed, or side by side with an output each."""
    random = np.random.default_rng(0)
    nodes, weights, ends = [], [], ["x"]
    for layer in range(node_count // NODES_PER_LAYER):
        weights += [
            numpy_helper.from_array((random.standard_normal((WIDTH, WIDTH)) / 4).astype(np.float32), f"w{layer}"),
            numpy_helper.from_array(random.standard_normal(WIDTH).astype(np.float32), f"b{layer}"),
        ]
        nodes += [
            helper.make_node("MatMul", [ends[-1 if shape == "chain" else 0], f"w{layer}"], [f"m{layer}"], f"mm{layer}"),
            helper.make_node("Add", [f"m{layer}", f"b{layer}"], [f"a{layer}"], f"add{layer}"),
            helper.make_node("Relu", [f"a{layer}"], [f"r{layer}"], f"relu{layer}"),
        ]
        ends.append(f"r{layer}")
    if shape == "wide":
        nodes.append(helper.make_node("Sum", ends[1:], ["y"], "sum"))
    names = {"chain": ends[-1:], "wide": ["y"], "outputs": ends[1:]}[shape]
    inputs, outputs = (
        [helper.make_tensor_value_info(name, TensorProto.FLOAT, [1, WIDTH]) for name in each] for each in (["x"], names)
    )
    graph = helper.make_graph(nodes, shape, inputs, outputs, weights)
    path = FOLDER / f"{shape}-{node_count}.onnx"
    onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8), path)
    return path


def command(model: Path, options: list[str]) -> list[str]:
    return [str(QUANTLENS), "quantize", str(model), "--output", str(FOLDER / "out"), "--force", *options]


def seconds(model: Path, options: list[str]) -> float:
    usage = measure(command(model, options), FOLDER / "log.txt", accepted=(0, 3))
    if usage.failure:
        raise RuntimeError(f"{model.name}: {usage.failure}")
    return usage.seconds


def growth(title: str, shape: str, node_count: int, options: list[str]) -> list[str]:
    small, large = (seconds(write_graph(shape, count), options) for count in (node_count // 10, node_count))
    return [title, shape, f"{node_count:,}", f"{small:.2f} s", f"{large:.1f} s", f"{large / small:.1f}×"]


def cancel_wait(model: Path, options: list[str], after: float) -> float | None:
    """None where the run ended first."""
    with subprocess.Popen(command(model, options), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as run:
        time.sleep(after)
        start = time.perf_counter()
        run.send_signal(signal.SIGINT)
        status = run.wait()
    if status not in (0, 3, CANCELLED):
        raise RuntimeError(f"{model.name}: exit status {status} after a cancel")
    return time.perf_counter() - start if status == CANCELLED else None


def cancels(title: str, shape: str, options: list[str], moments: list[float]) -> list[str]:
    model = write_graph(shape, 50_000)
    waits = [wait for after in moments if (wait := cancel_wait(model, options, after)) is not None]
    return [title, shape, str(len(waits)), f"{np.median(waits):.2f} s", f"{max(waits):.2f} s"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shapes", nargs="+", choices=SHAPES, default=SHAPES)
    parser.add_argument("--cancels", type=int, default=10, help="moments at which each run is cancelled")
    arguments = parser.parse_args()
    FOLDER.mkdir(parents=True, exist_ok=True)
    np.save(SAMPLES, np.random.default_rng(1).standard_normal((40, WIDTH)).astype(np.float32))

    growths, waits = [], []
    for shape in arguments.shapes:
        growths += [
            growth("Dynamic, `--no-verify`", shape, 50_000, ["--no-verify"]),
            growth("Static `fast`, `--no-verify`", shape, 50_000, [*STATIC, "--no-verify"]),
            growth("Static `fast`, verified", shape, 15_000, STATIC),
        ]
        # On into the loading of the saved files, which is the first step of verification.
        span = 1.5 * float(growths[-2][-2].split()[0])
        moments = list(np.linspace(0, span, arguments.cancels + 1)[1:])
        waits.append(cancels("Static `fast`, verified", shape, STATIC, moments))
    growth_table = table(["Run", "Graph", "Nodes", "A tenth of them", "All", "Growth"], growths)
    cancel_table = table(["Run", "Graph", "Cancels", "Median wait", "Longest wait"], waits)
    publish("large_graphs", [machine(), growth_table, cancel_table])


if __name__ == "__main__":
    main()
