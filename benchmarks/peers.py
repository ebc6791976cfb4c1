"""Quantizes one model with one other tool. It is a process of its own, so that it can be measured."""

import argparse
import contextlib
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import onnx
import onnxruntime
from onnxruntime import quantization

from catalogue import CASES
from samples import Feed, feeds, inputs_of

Feeds = Callable[[], Iterator[Feed]]


class Reader(quantization.CalibrationDataReader):
    def __init__(self, samples: Iterator[Feed]) -> None:
        self.samples = samples

    def get_next(self) -> Feed | None:
        return next(self.samples, None)


def modernized(source: Path) -> onnx.ModelProto:
    """Opset 13 or later, which scales per channel need, and no weights among the inputs."""
    model = onnx.load(source)
    if next(opset.version for opset in model.opset_import if opset.domain in ("", "ai.onnx")) < 13:
        model.ir_version = max(model.ir_version, 7)
        model = onnx.version_converter.convert_version(model, 13)
    constants = {tensor.name for tensor in model.graph.initializer}
    for value in [value for value in model.graph.input if value.name in constants]:
        model.graph.input.remove(value)
    return model


def preprocessed(source: Path, folder: Path) -> Path:
    plain, prepared = folder / "plain.onnx", folder / "prepared.onnx"
    onnx.save(modernized(source), plain)
    with contextlib.chdir(folder):  # A failed attempt leaves a copy of the weights in the working folder.
        try:
            quantization.quant_pre_process(plain, prepared)
        except Exception:  # Symbolic shape inference gives up on many models, with a bare Exception.
            quantization.quant_pre_process(plain, prepared, skip_symbolic_shape=True)
    return prepared


def ort_defaults(source: Path, samples: Feeds, output: Path) -> None:
    quantization.quantize_static(modernized(source), output, Reader(samples()))


def ort_tuned(source: Path, samples: Feeds, output: Path, method: str = "MinMax") -> None:
    with tempfile.TemporaryDirectory() as folder:
        quantization.quantize_static(
            preprocessed(source, Path(folder)),
            output,
            Reader(samples()),
            activation_type=quantization.QuantType.QUInt8,
            per_channel=True,
            reduce_range=True,
            calibrate_method=quantization.CalibrationMethod[method],
        )


def ort_dynamic(source: Path, _: Feeds, output: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        quantization.quantize_dynamic(preprocessed(source, Path(folder)), output, per_channel=True, reduce_range=True)


def ort_subgraphs(source: Path, _: Feeds, output: Path) -> None:
    """Dynamic too. Without this option, a model that is wholly inside If comes back unquantized."""
    with tempfile.TemporaryDirectory() as folder:
        # Loading turns Constant nodes into the initializers that the quantizer needs.
        options = onnxruntime.SessionOptions()
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
        options.optimized_model_filepath = prepared = f"{folder}/prepared.onnx"
        onnxruntime.InferenceSession(source, options)
        quantization.quantize_dynamic(prepared, output, reduce_range=True, extra_options={"EnableSubgraph": True})


def with_nncf(source: Path, samples: Feeds, output: Path, transformer: bool = False) -> None:
    import nncf  # Here, so that the other tools do not pay for loading it.

    dataset = list(samples())
    model_type = nncf.ModelType.TRANSFORMER if transformer else None
    model = nncf.quantize(modernized(source), nncf.Dataset(dataset), subset_size=len(dataset), model_type=model_type)
    onnx.save(model, output)


def inference_alone(source: Path, samples: Feeds, _: Path) -> None:
    session = onnxruntime.InferenceSession(source)
    for feed in samples():
        session.run(None, feed)


PEERS: dict[str, Callable[[Path, Feeds, Path], None]] = {
    "ort-defaults": ort_defaults,
    "ort-tuned": ort_tuned,
    "ort-percentile": partial(ort_tuned, method="Percentile"),
    "ort-dynamic": ort_dynamic,
    "ort-subgraphs": ort_subgraphs,
    "nncf": with_nncf,
    "nncf-transformer": partial(with_nncf, transformer=True),
    "fp32-inference": inference_alone,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tool", choices=PEERS)
    parser.add_argument("case", choices=CASES)
    parser.add_argument("source", type=Path)
    parser.add_argument("count", type=int)
    parser.add_argument("output", type=Path)
    arguments = parser.parse_args()
    samples = partial(feeds, CASES[arguments.case], inputs_of(arguments.source), "calibration", arguments.count)
    PEERS[arguments.tool](arguments.source, samples, arguments.output)


if __name__ == "__main__":
    main()
