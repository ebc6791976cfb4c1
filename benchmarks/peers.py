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
from onnxruntime.quantization.execution_providers.qnn import get_qnn_qdq_config, qnn_preprocess_model

from catalogue import CASES
from float_models import modernized, save_prepared
from samples import Feed, feeds, inputs_of

Feeds = Callable[[], Iterator[Feed]]


class Reader(quantization.CalibrationDataReader):
    def __init__(self, samples: Iterator[Feed]) -> None:
        self.samples = samples

    def get_next(self) -> Feed | None:
        return next(self.samples, None)


def preprocessed(source: Path, folder: Path) -> Path:
    plain, prepared = folder / "plain.onnx", folder / "prepared.onnx"
    onnx.save(modernized(source), plain)
    with contextlib.chdir(folder):  # A failed attempt leaves a copy of the weights in the working folder.
        try:
            quantization.quant_pre_process(plain, prepared)
        except Exception:  # Symbolic shape inference gives up on many models, with a bare Exception.
            quantization.quant_pre_process(plain, prepared, skip_symbolic_shape=True)
    return prepared


def ort_tuned(source: Path, samples: Feeds, output: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        quantization.quantize_static(
            preprocessed(source, Path(folder)),
            output,
            Reader(samples()),
            activation_type=quantization.QuantType.QUInt8,
            per_channel=True,
            reduce_range=True,
        )


def ort_dynamic(source: Path, _: Feeds, output: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        quantization.quantize_dynamic(preprocessed(source, Path(folder)), output, per_channel=True, reduce_range=True)


def ort_subgraphs(source: Path, _: Feeds, output: Path) -> None:
    """Dynamic too. Without this option, a model that is wholly inside If comes back unquantized."""
    with tempfile.TemporaryDirectory() as folder:
        # Loading turns Constant nodes into the initializers that the quantizer needs.
        save_prepared(source, prepared := Path(folder) / "prepared.onnx")
        quantization.quantize_dynamic(prepared, output, reduce_range=True, extra_options={"EnableSubgraph": True})


def ort_qnn(source: Path, samples: Feeds, output: Path, activations: quantization.QuantType) -> None:
    """Its recipe for Qualcomm's NPU, which takes only fixed shapes."""
    model = modernized(source)
    feed = next(samples())
    for value in model.graph.input:
        for axis, size in zip(value.type.tensor_type.shape.dim, feed[value.name].shape, strict=True):
            axis.dim_value = size
    del model.graph.value_info[:]
    for value in model.graph.output:
        value.type.tensor_type.ClearField("shape")
    with tempfile.TemporaryDirectory() as folder:
        onnx.save(model, fixed := Path(folder) / "fixed.onnx")
        model = onnx.load(preprocessed(fixed, Path(folder)))
        del model.metadata_props[:]  # The next step stops with a TypeError on any.
        onnx.save(model, prepared := Path(folder) / "prepared.onnx")
        qnn_preprocess_model(prepared, prepared, fuse_layernorm=True)  # It writes only if it changes something.
        settings = get_qnn_qdq_config(prepared, Reader(samples()), activation_type=activations)
        quantization.quantize(prepared, output, settings)


def with_nncf(source: Path, samples: Feeds, output: Path, transformer: bool = False) -> None:
    import nncf  # Here, so that the other tools do not pay for loading it.

    dataset = list(samples())
    model_type = nncf.ModelType.TRANSFORMER if transformer else None
    quantize = partial(nncf.quantize, subset_size=len(dataset), model_type=model_type)
    try:
        model = quantize(modernized(source), nncf.Dataset(dataset))
    except AssertionError:  # Its SmoothQuant cannot take a product of two constants, as in DETR, so fold those.
        with tempfile.TemporaryDirectory() as folder:
            model = quantize(onnx.load(preprocessed(source, Path(folder))), nncf.Dataset(dataset))
    onnx.save(model, output)


def with_aimet(source: Path, samples: Feeds, output: Path) -> None:
    """Its quick start: 8-bit weights for each channel, 8-bit activations, min/max ranges."""
    import aimet_onnx

    with tempfile.TemporaryDirectory() as folder:
        model = onnx.load(preprocessed(source, Path(folder)))
        aimet_onnx.utils.duplicate_shared_initializers(model.graph)
        simulation = aimet_onnx.QuantizationSimModel(model, dummy_input=next(samples()), path=folder)
        simulation.compute_encodings(samples())
        quantized = simulation.to_onnx_qdq(export_int32_bias=True, prequantize_constants=True)
    # Where a model gives unequal axes one name, as YuNet does, the runtime would share a buffer between them.
    del quantized.graph.value_info[:]
    for value in quantized.graph.output:
        for axis in value.type.tensor_type.shape.dim:
            axis.ClearField("dim_param")
    onnx.save(quantized, output)


def with_quark(source: Path, samples: Feeds, output: Path, transformer: bool = False) -> None:
    """Its int8 default for CNNs, which equalizes layers, with scales for each channel; or that for transformers."""
    from quark.onnx import Config, ModelQuantizer
    from quark.onnx.quantization.config import get_default_config

    settings = get_default_config("INT8_TRANSFORMER_DEFAULT" if transformer else "INT8_CNN_DEFAULT")
    settings.per_channel = not transformer  # Its quantizer for transformers stops with an AttributeError on these.
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):  # It leaves reports in the working folder.
        ModelQuantizer(Config(settings)).quantize_model(modernized(source), str(output), Reader(samples()))


def inference_alone(source: Path, samples: Feeds, _: Path) -> None:
    session = onnxruntime.InferenceSession(source)
    for feed in samples():
        session.run(None, feed)


PEERS: dict[str, Callable[[Path, Feeds, Path], None]] = {
    "ort-tuned": ort_tuned,
    "ort-dynamic": ort_dynamic,
    "ort-subgraphs": ort_subgraphs,
    "ort-qnn-uint8": partial(ort_qnn, activations=quantization.QuantType.QUInt8),
    "ort-qnn-uint16": partial(ort_qnn, activations=quantization.QuantType.QUInt16),
    "nncf": with_nncf,
    "nncf-transformer": partial(with_nncf, transformer=True),
    "aimet": with_aimet,
    "quark": with_quark,
    "quark-transformer": partial(with_quark, transformer=True),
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
    PEERS[arguments.tool](arguments.source.resolve(), samples, arguments.output.resolve())


if __name__ == "__main__":
    main()
