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
from tables import Target, machine, megabytes, publish, table, target_table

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


def agreement_with_numpy(tool: str, job: Job, count: int) -> Target:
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
        gaps = {name: max(gap, abs(found[name])) for name, gap in gaps.items()}
    largest = ", ".join(f"{name} {gap:.1g}" for name, gap in gaps.items())
    met = bool(layers) and all(gaps[name] <= tolerance for name, tolerance in TOLERANCES.items())
    return Target(f"Layers of {tool}'s file match NumPy", f"{len(layers)} layers; largest gaps: {largest}", met)


def race(job: Job, count: int, caps: Caps) -> tuple[str, list[Target]]:
    """Where the peer runs out of memory, both are timed on half as many samples, and so on."""
    full = ours = compare(job, saved_samples(job.case, job.source, count)[0], count)[0]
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
    share = ours.seconds / peer.seconds
    return table(["Whole process", "Samples", "Time", "Peak memory"], rows), [
        Target(f"At most half of qdq_loss_debug's time, on {raced} samples", f"{share:.0%}", share <= 0.5),
        Target(f"Under 1.5 GB with {count} samples", megabytes(full.peak_bytes), full.peak_bytes < 1.5e9),
    ]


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
    sections = [f"{case.name}. {machine()}"]
    targets = [
        agreement_with_numpy(*pair, arguments.checked_samples) for pair in (("QuantLens", ours), ("ONNX Runtime", peer))
    ]
    if arguments.samples:
        # qdq_loss_debug knows only the names that its own quantizer gives.
        figures, raced = race(peer, arguments.samples, Caps(gigabytes=arguments.peer_gigabytes))
        sections.append(figures)
        targets += raced
    publish("layer_comparison", [*sections, target_table(targets)])


if __name__ == "__main__":
    main()
