"""Runs the `openvino` backend's output in real OpenVINO, and lists the precision of the layers that it executed."""

import argparse
import statistics
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

import openvino

from catalogue import CASES, Case
from locations import WORK
from quantizers import Job, float32_source, require_done
from samples import Feed, feeds, inputs_of
from scoring import Outputs, outputs_of, worst_sqnr_db
from tables import machine, publish, table

LAYERS_WITH_MACS = {"Convolution", "Deconvolution", "FullyConnected", "MatMul"}
DEFAULT_MODELS = ["vww_mobilenetv1_96", "squeezenet_fp16", "ultraface_rfb_320", "fastestdet", "vittrack", "resnet18"]


class OpenVinoRun:
    def __init__(self, model: Path, samples: list[Feed]) -> None:
        # Without the hint, a CPU that has bfloat16 would use it for the float layers.
        settings = {"INFERENCE_NUM_THREADS": 1, "INFERENCE_PRECISION_HINT": "f32"}
        self.compiled = openvino.Core().compile_model(model, "CPU", settings)
        self.results = [self.compiled(feed).to_tuple() for feed in samples]

    def outputs(self, names: list[str]) -> Outputs:
        return {name: [result[index] for result in self.results] for index, name in enumerate(names)}

    def seconds(self, feed: Feed) -> float:
        start = time.perf_counter()
        self.compiled(feed)
        return time.perf_counter() - start

    def precisions(self) -> Counter[str]:
        layers = [node.get_rt_info() for node in self.compiled.get_runtime_model().get_ordered_ops()]
        return Counter(
            layer["runtimePrecision"].astype(str)
            for layer in layers
            if layer["layerType"].astype(str) in LAYERS_WITH_MACS
        )


def check(case: Case, preset: str) -> list[str]:
    job = Job(case, float32_source(case), WORK / "openvino" / case.name)
    require_done(job.run_quantlens(["--backend", "openvino", "--preset", preset, "--no-verify"]), job)
    samples = list(feeds(case, inputs_of(job.source), "evaluation", case.evaluation_count))
    reference = outputs_of(job.source, samples)
    original, quantized = OpenVinoRun(job.source, samples[:1]), OpenVinoRun(job.model, samples)
    speedup = statistics.median(original.seconds(samples[0]) / quantized.seconds(samples[0]) for _ in range(15))
    return [
        case.name,
        f"{worst_sqnr_db(reference, quantized.outputs(list(reference))):.1f} dB",
        f"{worst_sqnr_db(reference, outputs_of(job.model, samples)):.1f} dB",
        ", ".join(f"{count} {precision}" for precision, count in quantized.precisions().most_common()),
        f"{speedup:.2f}×",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--models", nargs="+", choices=CASES, default=DEFAULT_MODELS)
    parser.add_argument("--preset", default="fast")
    parser.add_argument("--samples", type=int, default=32, help="for calibration, and as many for evaluation")
    arguments = parser.parse_args()
    counts = {"calibration_count": arguments.samples, "evaluation_count": arguments.samples}
    rows = [check(replace(CASES[name], **counts), arguments.preset) for name in arguments.models]
    titles = ["Model", "SQNR in OpenVINO", "SQNR in onnxruntime", "Convolutions and products", "Speed in OpenVINO"]
    title = f"Preset {arguments.preset}, {arguments.samples} samples in each part. {machine('openvino')}"
    publish("openvino", [title, table(titles, rows)])


if __name__ == "__main__":
    main()
