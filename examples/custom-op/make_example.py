"""Writes model.onnx (Conv, SoftClip, Conv) and samples.npy beside this script."""

from pathlib import Path

import numpy as np
import onnx
from onnx import numpy_helper, parser

GRAPH = """
<ir_version: 7, opset_import: ["" : 13, "example.ops" : 1]>
soft_clip (float[N,3,8,8] input) => (float[N,4,8,8] output) {
    [first] features = Conv <pads = [1,1,1,1]> (input, first_weight, first_bias)
    [soft_clip] clipped = example.ops.SoftClip <limit = 2.0> (features)
    [second] output = Conv <pads = [1,1,1,1]> (clipped, second_weight, second_bias)
}
"""
WEIGHTS = {
    "first_weight": (16, 3, 3, 3),
    "first_bias": (16,),
    "second_weight": (4, 16, 3, 3),
    "second_bias": (4,),
}


def main() -> None:
    folder = Path(__file__).parent
    random = np.random.default_rng(0)
    model = parser.parse_model(GRAPH)
    for name, shape in WEIGHTS.items():
        values = random.normal(0, 0.3, shape).astype(np.float32)
        model.graph.initializer.append(numpy_helper.from_array(values, name))
    onnx.save(model, folder / "model.onnx")
    np.save(folder / "samples.npy", random.random((80, 3, 8, 8), dtype=np.float32))


if __name__ == "__main__":
    main()
