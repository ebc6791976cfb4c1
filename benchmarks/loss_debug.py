"""loss_debug.py FLOAT QDQ SAMPLES.npz: ONNX Runtime's per-layer comparison, as a process that can be measured."""

import sys
import tempfile
from pathlib import Path

import numpy as np
from onnxruntime.quantization import qdq_loss_debug

from peers import Reader


def main() -> None:
    float_model, qdq_model, data = sys.argv[1:]
    arrays = dict(np.load(data))
    count = len(next(iter(arrays.values())))
    activations = []
    with tempfile.TemporaryDirectory() as folder:
        for model in (qdq_model, float_model):
            augmented = Path(folder) / "augmented.onnx"
            qdq_loss_debug.modify_model_output_intermediate_tensors(model, augmented)
            samples = ({name: array[at : at + 1] for name, array in arrays.items()} for at in range(count))
            activations.append(qdq_loss_debug.collect_activations(str(augmented), Reader(samples)))
    layers = qdq_loss_debug.compute_activation_error(qdq_loss_debug.create_activation_matching(*activations))
    weights = qdq_loss_debug.compute_weight_error(qdq_loss_debug.create_weight_matching(float_model, qdq_model))
    print(f"Compared {len(layers)} activations and {len(weights)} weights.")


if __name__ == "__main__":
    main()
