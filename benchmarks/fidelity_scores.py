"""Quantizes and scores one model with each tool. Results stay on disk, so that a run can be resumed."""

import hashlib
import json
import pickle
import sys
from dataclasses import asdict, dataclass, replace
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from catalogue import Case
from locations import QUANTLENS, WORK
from processes import Caps, Usage
from quantizers import Job, float32_source
from runtime_kernels import integer_macs, total_macs
from samples import Feed, feeds, imagenet_labels, inputs_of
from scoring import Latency, Outputs, interleaved_latency, outputs_of, top_classes, worst_sqnr_db

FLOAT = "fp32"
PRESETS = ["fast", "balanced", "best"]
PEER_TOOLS = ["ort-defaults", "ort-tuned", "ort-percentile", "ort-dynamic", "nncf", "nncf-transformer"]
TECHNIQUES = [
    "range_search",
    "equalization",
    "outlier_migration",
    "bias_correction",
    "error_compensation",
    "structure",
    "cost_model",
    "sensitivity",
]
WITHOUT = "without-"
ABLATIONS = [WITHOUT + technique for technique in TECHNIQUES]


@dataclass(frozen=True)
class Score:
    failure: str | None = None
    seconds: float = 0
    peak_bytes: int = 0
    size_bytes: int = 0
    sqnr_db: float = 0
    disagreements: int | None = None
    accuracy: float | None = None
    integer_share: float = 0
    milliseconds: tuple[float, float, float] = (0, 0, 0)  # The median and the quartiles.
    build: str | None = None  # Which build of QuantLens made the file.


Scores = dict[str, Score]  # By tool.


@cache
def current_build() -> str:
    return hashlib.sha256(QUANTLENS.read_bytes()).hexdigest()[:12] if QUANTLENS.exists() else ""


def applies(tool: str, case: Case) -> bool:
    if tool == "ort-dynamic":
        return case.pictures is None
    return case.transformer or tool not in ("nncf-transformer", WITHOUT + "outlier_migration")


class Bench:
    """One model, with every tool's file and score."""

    def __init__(self, case: Case, caps: Caps, search_seconds: float) -> None:
        self.case, self.caps, self.search_seconds = case, caps, search_seconds
        self.folder = WORK / "fidelity" / f"{case.name}-{case.calibration_count}-{case.evaluation_count}"
        self.folder.mkdir(parents=True, exist_ok=True)
        self.file = self.folder / "scores.json"
        kept = json.loads(self.file.read_text()) if self.file.exists() else {}
        self.scores: Scores = {tool: Score(**fields) for tool, fields in kept.items()}

    @cached_property
    def source(self) -> Path:
        return float32_source(self.case)

    @cached_property
    def samples(self) -> list[Feed]:
        return list(feeds(self.case, inputs_of(self.source), "evaluation", self.case.evaluation_count))

    @cached_property
    def typical_sample(self) -> Feed:
        return sorted(self.samples, key=lambda feed: next(iter(feed.values())).size)[len(self.samples) // 2]

    @cached_property
    def float_macs(self) -> int:
        return total_macs(self.source, self.typical_sample)

    @cached_property
    def reference(self) -> Outputs:
        path = self.folder / "fp32-outputs.pickle"
        if not path.exists():
            path.with_suffix(".part").write_bytes(pickle.dumps(outputs_of(self.source, self.samples)))
            path.with_suffix(".part").rename(path)
        outputs: Outputs = pickle.loads(path.read_bytes())
        return outputs

    def job(self, tool: str) -> Job:
        return Job(self.case, self.source, self.folder / tool, self.caps)

    def complete(self, tools: list[str], redo: list[str]) -> None:
        """Runs those of `tools` that have no score yet or are to be redone, then times all files together."""
        if FLOAT not in self.scores:
            self.scores[FLOAT] = self.score_outputs(self.source, self.reference)
        for tool in tools:
            if applies(tool, self.case) and (tool in redo or tool not in self.scores):
                self.scores[tool] = score = self.quantize_and_score(tool)
                self.save()
                summary = score.failure or f"{score.sqnr_db:.1f} dB, {score.integer_share:.0%} of MACs in integers"
                print(f"{self.case.name}, {tool}: {summary}, {score.seconds:.1f} s", file=sys.stderr, flush=True)
        working = [tool for tool, score in self.scores.items() if not score.failure]
        if "latency" in redo or not all(self.scores[tool].milliseconds[0] for tool in working):
            files = {tool: self.source if tool == FLOAT else self.job(tool).model for tool in working}
            self.note_latencies(interleaved_latency(files, self.typical_sample))

    def note_latencies(self, latencies: dict[str, Latency]) -> None:
        for tool, latency in latencies.items():
            self.scores[tool] = replace(self.scores[tool], milliseconds=(latency.median, latency.low, latency.high))
        self.save()

    def save(self) -> None:
        unfinished = self.file.with_suffix(".part")
        unfinished.write_text(json.dumps({tool: asdict(score) for tool, score in self.scores.items()}, indent=1))
        unfinished.replace(self.file)

    def quantize(self, tool: str) -> Usage:
        if tool in PEER_TOOLS:
            return self.job(tool).run_peer(tool)
        settings: dict[str, object] = {"search_seconds": self.search_seconds}
        if tool in ABLATIONS:
            settings["techniques"] = {tool.removeprefix(WITHOUT): False}
        preset = tool if tool in PRESETS else "balanced"
        return self.job(tool).run_quantlens(["--mode", "static", "--preset", preset, "--no-verify"], settings)

    def quantize_and_score(self, tool: str) -> Score:
        usage = self.quantize(tool)
        model = self.job(tool).model
        score = Score(usage.failure)
        if not usage.failure:
            try:
                outputs = outputs_of(model, self.samples)
            except Exception as error:  # The runtime's errors have no narrower base class.
                score = Score(f"the file does not run: {' '.join(str(error).split())[:160]}")
            else:
                share = integer_macs(model, self.typical_sample) / self.float_macs
                score = replace(self.score_outputs(model, outputs), integer_share=share)
        build = None if tool in PEER_TOOLS else current_build()
        return replace(score, seconds=usage.seconds, peak_bytes=usage.peak_bytes, build=build)

    def score_outputs(self, model: Path, outputs: Outputs) -> Score:
        size = sum(file.stat().st_size for file in model.parent.glob(f"{model.name}*"))
        score = Score(size_bytes=size, sqnr_db=worst_sqnr_db(self.reference, outputs))
        if self.case.kind != "other":
            score = replace(score, disagreements=int(np.sum(top_classes(outputs) != top_classes(self.reference))))
        if self.case.kind == "imagenet":
            right = top_classes(outputs) == imagenet_labels(self.case.evaluation_count)
            score = replace(score, accuracy=float(np.mean(right)))
        return score
