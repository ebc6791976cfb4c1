"""Recomputes the figures of result.json with Pillow, tokenizers and stock onnxruntime, and checks each file."""

import argparse
import json
import math
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import onnx

from catalogue import CASES, Case
from locations import SHARED, WORK
from quantizers import Job
from samples import Array, data_path, feeds, imagenet_labels, inputs_of
from scoring import Outputs, flat, outputs_of, sqnr_db, top_classes
from tables import machine, publish, table
from tasks import CLASSIFICATION

SLOW_MODELS = ["resnet18", "vit-base", "distilbert-sst2", "detr"]
DEFAULT_MODELS = [name for name, case in CASES.items() if name not in SLOW_MODELS and not case.set_aside]
# Detectors have no class axis unless the user names one. Naming it puts the agreement for each anchor to the test.
CLASS_AXES = {"ultraface_rfb_320": {"scores": 2}}


@dataclass(frozen=True)
class Figure:
    """The tolerances allow for our runtime's version differing from Python's, which can move a rounding by a step."""

    name: str
    reported: float | None
    recomputed: float
    absolute: float = 0
    relative: float = 1e-6

    def matches(self) -> bool:
        return self.reported is not None and math.isclose(
            self.reported, self.recomputed, rel_tol=self.relative, abs_tol=self.absolute
        )


def agreement(reference: list[Array], other: list[Array], axis: int) -> Array:
    return flat([left.argmax(axis) == right.argmax(axis) for left, right in zip(reference, other, strict=True)])


def output_figures(output: dict[str, Any], reference: list[Array], other: list[Array]) -> list[Figure]:
    name, left, right = output["name"], flat(reference), flat(other)
    cosine = float(left @ right / np.linalg.norm(left) / np.linalg.norm(right))
    figures = [
        Figure(f"{name} SQNR", output["sqnr_db"], sqnr_db(reference, other), absolute=0.2),
        Figure(f"{name} cosine", output["cosine"], cosine, absolute=0.05 * (1 - cosine)),
    ]
    if output.get("class_axis") is not None:
        same = agreement(reference, other, output["class_axis"])
        figures.append(Figure(f"{name} decisions", output["agreement"]["decisions"], same.size))
        figures.append(Figure(f"{name} agreement", output["agreement"]["rate"], same.mean(), absolute=0.001))
    return figures


def figures_of(job: Job, result: dict[str, Any], reference: Outputs, outputs: Outputs) -> list[Figure]:
    errors = np.concatenate([np.abs(flat(outputs[name]) - flat(arrays)) for name, arrays in reference.items()])
    original, quantized = job.source.stat().st_size, job.model.stat().st_size
    figures = [
        Figure("original size", result["original_size_bytes"], original, relative=0),
        Figure("quantized size", result["quantized_size_bytes"], quantized, relative=0),
        Figure("compression", result["compression_ratio"], original / quantized, relative=1e-4),
        Figure("max error", result["max_abs_error"], errors.max(), relative=0.1),
        Figure("mean error", result["mean_abs_error"], errors.mean(), relative=0.02),
    ]
    for output in result["outputs"]:
        figures += output_figures(output, reference[output["name"]], outputs[output["name"]])
    if job.case.task == CLASSIFICATION:
        rate = float(np.mean(top_classes(reference) == top_classes(outputs)))
        figures.append(Figure("top-1 agreement", result["top1_agreement_rate"], rate, absolute=0.001))
    if job.case.labelled:
        labels = imagenet_labels(job.case.evaluation_count)
        for key, values in (("float", reference), ("quantized", outputs)):
            right = float(np.mean(top_classes(values) == labels))
            figures.append(Figure(f"{key} accuracy", (result["accuracy"] or {}).get(key), right, absolute=0.001))
    return figures


def recheck(case: Case, preset: str) -> tuple[str, str]:
    """Returns what was compared, and what is wrong."""
    job = Job(case, case.path, WORK / "recheck" / case.name)
    flags = ["--preset", preset, "--mode", "static" if case.pictures else "dynamic"]
    flags += ["--evaluation", str(data_path(case, "evaluation", case.evaluation_count))]
    if case.labelled:
        flags += ["--labels", str(SHARED / "photos/evaluation-labels.csv")]
    usage = job.run_quantlens(flags, {"class_axes": CLASS_AXES.get(case.name, {})})
    if usage.failure:
        return "", usage.failure
    try:
        onnx.checker.check_model(job.model, full_check=True)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError) as error:
        return "", f"the checker says: {' '.join(str(error).split())[:160]}"

    samples = list(feeds(case, inputs_of(case.path), "evaluation", case.evaluation_count))
    result = json.loads(job.model.with_name("result.json").read_text("utf-8"))
    figures = figures_of(job, result, outputs_of(case.path, samples), outputs_of(job.model, samples))
    gap = max(abs((f.reported or 0) - f.recomputed) for f in figures if f.name.endswith("SQNR"))
    wrong = [f"{f.name} is {f.reported}, recomputed {f.recomputed:.6g}" for f in figures if not f.matches()]
    return f"{len(figures)} figures; SQNR within {gap:.3f} dB", "; ".join(wrong)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--models", nargs="+", choices=CASES, default=DEFAULT_MODELS)
    parser.add_argument("--preset", default="fast")
    parser.add_argument("--samples", type=int, default=16, help="for calibration, and as many for evaluation")
    arguments = parser.parse_args()
    outcomes = {}
    for name in arguments.models:
        calibration = arguments.samples if CASES[name].pictures else 0
        case = replace(CASES[name], calibration_count=calibration, evaluation_count=arguments.samples)
        outcomes[name] = recheck(case, arguments.preset)
    rows = [(name, compared, wrong or "checker passed, all match") for name, (compared, wrong) in outcomes.items()]
    publish("recheck", [machine("onnx", "pillow"), table(["Model", "Compared", "Result"], rows)])
    raise SystemExit(any(wrong for _, wrong in outcomes.values()))


if __name__ == "__main__":
    main()
