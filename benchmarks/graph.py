"""Times the graph view on transformer-shaped models, beside Netron's layout of the same boxes and edges."""

import argparse
import json
import math
import shutil
import tempfile
from dataclasses import dataclass
from importlib.metadata import distribution
from pathlib import Path

import onnx
from onnx import TensorProto, helper

from locations import QUANTLENS
from processes import Caps, measure
from tables import machine, megabytes, publish, table

NODES_PER_BLOCK = 23
SMALL, MEDIUM, LARGE, LARGEST = 500, 4_600, 46_000, 50_000
NETRON_CAPS = Caps(seconds=60, gigabytes=8)
TIMER = QUANTLENS.with_name("graph_timer")


class Transformer:
    """Encoder blocks that all read one mask. The weights are external, in a sparse file that takes no room."""

    def __init__(self, width: int) -> None:
        self.width = width
        self.nodes: list[onnx.NodeProto] = []
        self.weights: list[TensorProto] = []
        self.weight_bytes = 0

    def weight(self, *shape: int) -> str:
        tensor = TensorProto(name=f"w{len(self.weights)}", dims=shape, data_type=TensorProto.FLOAT)
        tensor.data_location = TensorProto.EXTERNAL
        size = 4 * math.prod(shape)
        for key, value in (("location", "weights.bin"), ("offset", self.weight_bytes), ("length", size)):
            tensor.external_data.add(key=key, value=str(value))
        self.weight_bytes += size
        self.weights.append(tensor)
        return tensor.name

    def node(self, scope: str, op: str, *inputs: str) -> str:
        name = f"{scope}/{op}_{len(self.nodes)}"
        self.nodes.append(helper.make_node(op, inputs, [f"{name}_output"], name))
        return f"{name}_output"

    def linear(self, scope: str, value: str) -> str:
        product = self.node(scope, "MatMul", value, self.weight(self.width, self.width))
        return self.node(scope, "Add", product, self.weight(self.width))

    def add_and_normalize(self, scope: str, value: str, skip: str) -> str:
        return self.node(scope, "LayerNormalization", self.node(scope, "Add", value, skip), self.weight(self.width))

    def block(self, scope: str, value: str) -> str:
        inner = f"{scope}/attention"
        query, key, values = (self.linear(f"{inner}/{name}", value) for name in ("query", "key", "value"))
        scores = self.node(inner, "MatMul", query, self.node(inner, "Transpose", key))
        scores = self.node(inner, "Add", self.node(inner, "Div", scores, self.weight(1, 1)), "mask")
        mixed = self.node(inner, "MatMul", self.node(inner, "Softmax", scores), values)
        attended = self.add_and_normalize(inner, self.linear(f"{inner}/output", mixed), value)
        hidden = self.node(f"{scope}/mlp", "Relu", self.linear(f"{scope}/mlp/up", attended))
        return self.add_and_normalize(f"{scope}/mlp", self.linear(f"{scope}/mlp/down", hidden), attended)

    def save(self, node_count: int, folder: Path) -> Path:
        value = "tokens"
        for index in range(round(node_count / NODES_PER_BLOCK)):
            value = self.block(f"/encoder/layer.{index}", value)
        shapes = {"tokens": [128, self.width], "mask": [128, 128], value: [128, self.width]}
        tokens, mask, output = (helper.make_tensor_value_info(n, TensorProto.FLOAT, s) for n, s in shapes.items())
        graph = helper.make_graph(self.nodes, "transformer", [tokens, mask], [output], self.weights)
        folder.mkdir()
        model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
        (folder / "model.onnx").write_bytes(model.SerializeToString())
        with (folder / "weights.bin").open("wb") as file:
            file.truncate(self.weight_bytes)
        return folder / "model.onnx"


@dataclass(frozen=True)
class Timing:
    result: Path
    nodes: int
    weight_bytes: int
    peak_bytes: int
    figures: dict[str, float]


def time_view(node_count: int, width: int, folder: Path) -> Timing:
    transformer = Transformer(width)
    model = transformer.save(node_count, folder)
    result = folder / "result.json"
    usage = measure([TIMER, model, result], folder / "log.txt")
    if usage.failure:
        raise SystemExit(f"graph_timer failed on {node_count} nodes: {usage.failure}")
    figures = {key: value for key, value in json.loads(result.read_text()).items() if not isinstance(value, list)}
    return Timing(result, len(transformer.nodes), transformer.weight_bytes, usage.peak_bytes, figures)


def time_netron(timing: Timing) -> str:
    graph = timing.result
    # Node takes a file for a module only by its suffix.
    dagre = shutil.copy(str(distribution("netron").locate_file("netron/dagre.js")), graph.with_name("dagre.mjs"))
    log = graph.with_name("netron.txt")
    script = Path(__file__).with_name("netron_layout.mjs")
    usage = measure(["node", "--max-old-space-size=8192", script, dagre, graph], log, NETRON_CAPS)
    if not usage.failure:
        return f"Netron lays out the {timing.nodes:,} nodes in {float(log.read_text().split()[-1]):.1f} s."
    if usage.failure.startswith("stopped"):
        return f"Netron was stopped unfinished after {usage.seconds:.0f} s on the {timing.nodes:,} nodes."
    raise SystemExit(f"Netron's layout failed: {usage.failure}")


def describe_opening(timing: Timing) -> str:
    return (
        f"A model with {megabytes(timing.weight_bytes)} of external weights is shown in "
        f"{timing.figures['open_seconds']:.2f} s, with {megabytes(timing.figures['bytes_read'])} read from all files "
        f"and a peak memory of {megabytes(timing.peak_bytes)}."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--without-netron", action="store_true", help="skip Netron's layout, which needs node")
    arguments = parser.parse_args()
    if not TIMER.exists():
        raise SystemExit("Build the timer first: cmake --build --preset release --target graph_timer")
    if not arguments.without_netron and not shutil.which("node"):
        raise SystemExit("Netron's layout needs node. Install it, or pass --without-netron.")

    with tempfile.TemporaryDirectory() as scratch:
        timings = {count: time_view(count, 64, Path(scratch, str(count))) for count in (SMALL, MEDIUM, LARGE, LARGEST)}
        heavy = time_view(SMALL, 2048, Path(scratch, "heavy"))
        netron = [] if arguments.without_netron else [time_netron(timings[MEDIUM])]

    columns = {"Open": "open", "Layout": "layout", "Frame at 100%": "frame", "Frame at 20%": "far_frame"}
    rows = [
        [f"{timing.nodes:,}", *(f"{timing.figures[f'{key}_seconds'] * 1e3:,.1f} ms" for key in columns.values())]
        for timing in timings.values()
    ]
    note = (
        "Open runs from the file to the first frame with patterns. Layout is of the fully expanded graph, and counts "
        "building and measuring its boxes; Netron is handed those ready. Frames are medians at 1280×800."
    )
    publish("graph", [machine("netron"), table(["Nodes", *columns], rows), note, *netron, describe_opening(heavy)])


if __name__ == "__main__":
    main()
