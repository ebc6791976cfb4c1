"""Runs one of ONNX Runtime's quantizers on a language model. `language` starts this, as a process of its own."""

import argparse
import logging
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import Any
from unittest.mock import patch

import onnx
import onnxruntime
from onnxruntime.quantization import QuantType, quantize_dynamic
from onnxruntime.quantization import matmul_nbits_quantizer as nbits
from onnxruntime.quantization.onnx_model import ONNXModel

from language_decoder import Decoder
from language_models import LanguageModel, calibration_text
from language_tools import DYNAMIC, EIGHT_BITS, GPTQ, K_QUANT, K_QUANT_WIDE_HEAD, NEAREST, NEAREST_ZERO_POINTS, PEERS
from samples import Array, Feed

BLOCK_SIZE = 32
ACCURACY_LEVEL = 4


def with_plain_matmuls(source: Path) -> onnx.ModelProto:
    """The quantizers pass over a Gemm, and over a tied head, whose weight comes through a Transpose."""
    model = ONNXModel(onnx.load(source))
    model.replace_gemm_with_matmul()
    for node in list(model.nodes()):
        if node.op_type == "Transpose" and (weight := model.get_initializer(node.input[0])):
            order = onnx.helper.get_attribute_value(node.attribute[0]) if node.attribute else None
            transposed = onnx.numpy_helper.to_array(weight).transpose(order)
            model.add_initializer(onnx.numpy_helper.from_array(transposed, node.output[0]))
            model.remove_node(node)
    return model.model


class RememberingSession(onnxruntime.InferenceSession):
    """GPTQ runs the whole float model on every feed again for each matrix. This gives the same values from one run."""

    def __init__(self, model: bytes, options: onnxruntime.SessionOptions, providers: Sequence[str]) -> None:
        options.intra_op_num_threads = 1
        super().__init__(model, options, providers)
        self._outputs_by_feed: dict[int, dict[str, Array]] = {}

    def run(self, names: Sequence[str], feed: Feed) -> list[Array]:
        if id(feed) not in self._outputs_by_feed:
            every_name = [output.name for output in self.get_outputs()]
            self._outputs_by_feed[id(feed)] = dict(zip(every_name, super().run(every_name, feed), strict=True))
        return [self._outputs_by_feed[id(feed)][name] for name in names]


def calibration_feeds(model: LanguageModel) -> list[Feed]:
    """Lines of one length share a batch, so that none is padded."""
    lines = calibration_text().read_text("utf-8").splitlines()
    rows = sorted((model.tokenizer.encode(line).ids for line in lines), key=len)
    decoder = Decoder(model.path)
    return [decoder.feed(list(batch)) for _, batch in groupby(rows, len)]


def head_of(source: onnx.ModelProto) -> str:
    return next(node.name for node in reversed(source.graph.node) if node.op_type == "MatMul")


def block_settings(tool: str, model: LanguageModel, source: onnx.ModelProto) -> dict[str, Any]:
    if tool == GPTQ:
        return {"algo_config": nbits.GPTQWeightOnlyQuantConfig(calibration_feeds(model))}
    tables_too = {"op_types_to_quantize": ("MatMul", "Gather")}
    wide_head = {head_of(source): {"bits": 8}}
    settings: dict[str, dict[str, Any]] = {
        EIGHT_BITS: {"bits": 8, "is_symmetric": True},
        NEAREST: {**tables_too, "is_symmetric": True},
        NEAREST_ZERO_POINTS: tables_too,
        K_QUANT: {"algo_config": nbits.KQuantWeightOnlyQuantConfig()},
        K_QUANT_WIDE_HEAD: {"algo_config": nbits.KQuantWeightOnlyQuantConfig(customized_weight_config=wide_head)},
    }
    return settings[tool]


def quantize_in_blocks(source: onnx.ModelProto, settings: dict[str, Any], output: Path) -> None:
    quantizer = nbits.MatMulNBitsQuantizer(source, block_size=BLOCK_SIZE, accuracy_level=ACCURACY_LEVEL, **settings)
    with patch.object(onnxruntime, "InferenceSession", RememberingSession):
        quantizer.process()
    onnx.save(quantizer.model.model, output)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tool", choices=PEERS)
    parser.add_argument("export", type=Path)
    parser.add_argument("output", type=Path)
    arguments = parser.parse_args()
    logging.disable(logging.INFO)
    model = LanguageModel(arguments.export.name, arguments.export)
    source = with_plain_matmuls(model.path)
    if arguments.tool == DYNAMIC:
        quantize_dynamic(source, arguments.output, per_channel=True, reduce_range=True, weight_type=QuantType.QInt8)
    else:
        quantize_in_blocks(source, block_settings(arguments.tool, model, source), arguments.output)


if __name__ == "__main__":
    main()
