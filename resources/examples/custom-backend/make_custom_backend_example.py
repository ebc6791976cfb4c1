"""Writes model.onnx, model-bn.onnx and samples.npy beside this script."""

from pathlib import Path

import numpy as np
import onnx
from onnx import numpy_helper, parser

GRAPH = """
<ir_version: 7, opset_import: ["" : 13]>
custom_backend (float[1,3,10,10] input) => (float[1,3,8,1] output) {{
    [linear] product = MatMul(input, linear_weight)
    [linear_bias] features = Add(product, linear_shift)
    [conv] convolved = Conv(features, conv_weight, conv_bias)
    {batch_norm}
    [relu] rectified = Relu({before_relu})
    [sigmoid] output = Sigmoid(rectified)
}}
"""
BATCH_NORM = "[bn] normalized = BatchNormalization(convolved, bn_scale, bn_shift, bn_mean, bn_variance)"
# Name: shape, and the bounds of its uniform values.
WEIGHTS = {
    "linear_weight": ((10, 3), -0.5, 0.5),
    "linear_shift": ((3,), -0.3, 0.3),
    "conv_weight": ((3, 3, 3, 3), -0.5, 0.5),
    "conv_bias": ((3,), 0.0, 0.5),
    "bn_scale": ((3,), 0.5, 1.5),
    "bn_shift": ((3,), 0.0, 0.5),
    "bn_mean": ((3,), -0.2, 0.2),
    "bn_variance": ((3,), 0.5, 1.5),
}
SAMPLE_COUNT = 80


def make_model(*, with_batch_norm: bool) -> onnx.ModelProto:
    text = GRAPH.format(
        batch_norm=BATCH_NORM if with_batch_norm else "",
        before_relu="normalized" if with_batch_norm else "convolved",
    )
    model = parser.parse_model(text)
    random = np.random.default_rng(0)
    for name, (shape, low, high) in WEIGHTS.items():
        if name in text:
            values = random.uniform(low, high, shape).astype(np.float32)
            model.graph.initializer.append(numpy_helper.from_array(values, name))
    onnx.checker.check_model(model, full_check=True)
    return model


def main() -> None:
    folder = Path(__file__).parent
    onnx.save(make_model(with_batch_norm=False), folder / "model.onnx")
    onnx.save(make_model(with_batch_norm=True), folder / "model-bn.onnx")
    samples = np.random.default_rng(1).random((SAMPLE_COUNT, 3, 10, 10), dtype=np.float32)
    np.save(folder / "samples.npy", samples)


if __name__ == "__main__":
    main()
