"""Time and memory of `--preset fast` beside ONNX Runtime's tuned quantizer, and memory with ten times the data."""

import argparse
from dataclasses import replace

from catalogue import CASES, Case
from locations import WORK
from processes import Usage
from quantizers import Job, float32_source, require_done
from runtime_kernels import operator_counts
from samples import feeds, inputs_of
from scoring import outputs_of, worst_sqnr_db
from tables import machine, megabytes, publish, table

METHODS = ["minmax", "percentile", "entropy", "mse"]
FAST = ["--preset", "fast", "--no-verify"]
SCORED_SAMPLES = 50


def job_for(case: Case, name: str) -> Job:
    return Job(case, float32_source(case), WORK / "speed" / name)


def race(case: Case) -> list[str]:
    floor_job, peer_job, our_job = (job_for(case, name) for name in ("fp32", "ort-tuned", "fast"))
    floor = require_done(floor_job.run_peer("fp32-inference"), floor_job)
    peer = require_done(peer_job.run_peer("ort-tuned"), peer_job)
    ours = require_done(our_job.run_quantlens(FAST), our_job)

    samples = list(feeds(case, inputs_of(our_job.source), "evaluation", SCORED_SAMPLES))
    reference = outputs_of(our_job.source, samples)
    peer_db, our_db = (worst_sqnr_db(reference, outputs_of(job.model, samples)) for job in (peer_job, our_job))
    counts = operator_counts(our_job.model, samples[0])
    float_convs = counts["Conv"] + counts["FusedConv"]

    def row(name: str, usage: Usage, sqnr: str) -> tuple[str, ...]:
        return name, f"{usage.seconds:.1f} s", megabytes(usage.peak_bytes), sqnr

    rows = [
        row("Plain fp32 inference in Python", floor, ""),
        row("ONNX Runtime, tuned", peer, f"{peer_db:.1f} dB"),
        row("QuantLens, fast", ours, f"{our_db:.1f} dB"),
    ]
    return [
        table(["Whole process", "Time", "Peak memory", f"SQNR on {SCORED_SAMPLES} other samples"], rows),
        f"Of the convolutions in QuantLens's file, {counts['QLinearConv']} run on integers and {float_convs} in float.",
    ]


def growth(case: Case, method: str) -> list[str]:
    peaks = []
    for count in (case.calibration_count, 10 * case.calibration_count):
        job = job_for(replace(case, calibration_count=count), method)
        peaks.append(
            require_done(job.run_quantlens(FAST, {"defaults": {"calibration_method": method}}), job).peak_bytes
        )
    return [method, *map(megabytes, peaks), f"{peaks[1] / peaks[0] - 1:+.1%}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", choices=CASES, default="resnet50")
    parser.add_argument("--samples", type=int, default=100)
    parser.add_argument("--methods", nargs="*", choices=METHODS, default=METHODS, help="whose growth is measured")
    parser.add_argument("--growth-model", choices=CASES, help="a smaller model for that part, to save time")
    arguments = parser.parse_args()

    case = replace(CASES[arguments.model], calibration_count=arguments.samples)
    growth_case = replace(CASES[arguments.growth_model or arguments.model], calibration_count=arguments.samples)
    sections = [f"{case.name}, {case.calibration_count} calibration samples. {machine()}", *race(case)]
    if arguments.methods:
        titles = ["Calibration method", f"{arguments.samples:,} samples", f"{10 * arguments.samples:,}", "Change"]
        rows = [growth(growth_case, method) for method in arguments.methods]
        sections += [f"Peak memory on {growth_case.name}:", table(titles, rows)]
    publish("speed", sections)


if __name__ == "__main__":
    main()
