"""Per-layer figures against NumPy, and the time and memory that they take beside ONNX Runtime's qdq_loss_debug."""

import argparse
import json
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from catalogue import CASES, Case
from layer_reference import reference_figures
from locations import QUANTLENS, WORK
from processes import Caps, Usage, measure
from quantizers import PARITY_NOT_PASSED, Job, float32_source, require_done
from samples import Feed, feeds, inputs_of
from tables import machine, megabytes, publish, table

FOLDER = WORK / "layer_comparison"
# Fused and unfused float kernels differ in their last bits, which is all that should be left.
TOLERANCES = {"accumulated": 0.01, "own": 0.01, "cosine": 1e-5, "max": 1e-3, "mean": 1e-3, "clipped": 1e-4}


def saved_samples(case: Case, source: Path, count: int) -> tuple[Path, list[Feed]]:
    """As arrays, so that every tool gets the very same numbers."""
    samples = list(feeds(case, inputs_of(source), "evaluation", count))
    path = FOLDER / f"samples-{count}.npz"
    arrays: dict[str, Any] = {name: np.concatenate([feed[name] for feed in samples]) for name in samples[0]}
    np.savez(path, **arrays)
    return path, samples


def compare(job: Job, data: Path, count: int) -> tuple[Usage, list[dict[str, Any]]]:
    output = job.folder / "compared"
    command: list[str | Path] = [QUANTLENS, "compare", job.source, job.model, "--evaluation", data, "--output", output]
    command += ["--layer-samples", str(count), "--force"]
    usage = require_done(measure(command, job.folder / "log.txt", accepted=(0, PARITY_NOT_PASSED)), job)
    return usage, json.loads((output / "analysis.json").read_text("utf-8"))["layers"]


def gaps_to_numpy(job: Job, count: int) -> tuple[int, dict[str, float]]:
    """Returns how many layers were compared, and the largest gap in each figure."""
    data, samples = saved_samples(job.case, job.source, count)
    layers = [layer for layer in compare(job, data, count)[1] if layer["encoding"]]
    expected = reference_figures(job.source, job.model, [layer["tensor"] for layer in layers], samples)
    gaps = dict.fromkeys(TOLERANCES, 0.0)
    for layer in layers:
        figures, error = expected[layer["tensor"]], layer["accumulated"]
        found = {
            "accumulated": error["sqnr_db"] - figures.accumulated_db,
            # Above 100 dB only the order of float additions is measured.
            "own": min(layer["own"]["sqnr_db"], 100) - min(figures.own_db, 100),
            "cosine": error["cosine"] - figures.cosine,
            "max": (error["max_abs_error"] - figures.max_error) / max(figures.max_error, 1e-12),
            "mean": (error["mean_abs_error"] - figures.mean_error) / max(figures.mean_error, 1e-12),
            "clipped": layer["clipped_share"] - figures.clipped_share,
        }
        gaps = {name: float(np.maximum(gap, abs(found[name]))) for name, gap in gaps.items()}
    return len(layers), gaps


def check_against_numpy(jobs: dict[str, Job], count: int) -> tuple[str, list[str]]:
    """Returns the table of the largest gaps, and what is wrong."""
    rows, faults = [], []
    for tool, job in jobs.items():
        layers, gaps = gaps_to_numpy(job, count)
        rows.append([tool, str(layers), *(f"{gap:.1g}" for gap in gaps.values())])
        if not layers:
            faults.append(f"No layer of {tool}'s file was compared.")
        faults += [
            f"In {tool}'s file, {name} is off by {gaps[name]:.2g}, and the tolerance is {tolerance:g}."
            for name, tolerance in TOLERANCES.items()
            if not gaps[name] <= tolerance
        ]
    return table(["File", "Layers", *TOLERANCES], rows), faults


def race(job: Job, count: int, caps: Caps) -> str:
    """Where the peer runs out of memory, both are timed on half as many samples, and so on."""
    full = compare(job, saved_samples(job.case, job.source, count)[0], count)[0]
    rows: list[tuple[object, ...]] = [("QuantLens compare", count, f"{full.seconds:.1f} s", megabytes(full.peak_bytes))]
    raced = count
    while True:
        data = saved_samples(job.case, job.source, raced)[0]
        script = Path(__file__).with_name("loss_debug.py")
        peer = measure([sys.executable, script, job.source, job.model, data], job.folder / "log.txt", caps)
        rows.append(("qdq_loss_debug", raced, peer.failure or f"{peer.seconds:.1f} s", megabytes(peer.peak_bytes)))
        if not (peer.failure or "").startswith("stopped above") or raced == 1:
            break
        raced //= 2
    require_done(peer, job)
    if raced < count:
        ours = compare(job, data, raced)[0]
        rows.append(("QuantLens compare", raced, f"{ours.seconds:.1f} s", megabytes(ours.peak_bytes)))
    return table(["Whole process", "Samples", "Time", "Peak memory"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", choices=[name for name, case in CASES.items() if case.pictures], default="resnet50")
    parser.add_argument("--samples", type=int, default=100, help="for the timing; 0 leaves it out")
    parser.add_argument("--checked-samples", type=int, default=4, help="for the check against NumPy")
    parser.add_argument("--peer-gigabytes", type=float, default=Caps().gigabytes)
    arguments = parser.parse_args()

    case = replace(CASES[arguments.model], calibration_count=16)
    ours, peer = (Job(case, float32_source(case), FOLDER / name) for name in ("fast", "ort-tuned"))
    require_done(ours.run_quantlens(["--preset", "fast", "--no-verify"]), ours)
    require_done(peer.run_peer("ort-tuned"), peer)
    gaps, faults = check_against_numpy({"QuantLens": ours, "ONNX Runtime": peer}, arguments.checked_samples)
    sections = [f"{case.name}. {machine()}", "The largest gaps between the layers' figures and NumPy's:", gaps, *faults]
    if arguments.samples:
        # qdq_loss_debug knows only the names that its own quantizer gives.
        sections.append(race(peer, arguments.samples, Caps(gigabytes=arguments.peer_gigabytes)))
    publish("layer_comparison", sections)
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
