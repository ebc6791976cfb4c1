"""The forms of a float model that the peers start from, and that speeds are held against."""

from pathlib import Path

import onnx
import onnxruntime


def without_weight_inputs(model: onnx.ModelProto) -> onnx.ModelProto:
    """A weight that is also an input could be overridden, so the runtime neither folds nor packs it."""
    model.ir_version = max(model.ir_version, 4)  # Before that, every weight had to be an input.
    constants = {tensor.name for tensor in model.graph.initializer}
    for value in [value for value in model.graph.input if value.name in constants]:
        model.graph.input.remove(value)
    return model


def modernized(source: Path) -> onnx.ModelProto:
    """Opset 13 or later, which scales per channel need, and no weights among the inputs."""
    model = onnx.load(source)
    if next(opset.version for opset in model.opset_import if opset.domain in ("", "ai.onnx")) < 13:
        model.ir_version = max(model.ir_version, 7)
        model = onnx.version_converter.convert_version(model, 13)
    return without_weight_inputs(model)


def save_prepared(source: Path, output: Path) -> None:
    """What cleaning up the graph gives without quantizing: constants folded, by the runtime's basic level."""
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.optimized_model_filepath = str(output)
    onnxruntime.InferenceSession(without_weight_inputs(onnx.load(source)).SerializeToString(), options)
