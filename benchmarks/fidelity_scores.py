"""Quantizes and scores one model with each tool. Results stay on disk, so that a run can be resumed."""

import hashlib
import json
import pickle
import subprocess
import sys
from dataclasses import asdict, dataclass, replace
from functools import cached_property, partial
from pathlib import Path

import numpy as np

import ladder_scores
from catalogue import Case
from fidelity_tools import EXACT_PEERS, FLOAT, PEER_TOOLS, PREPARED, applies, recipe_of
from float_models import save_prepared
from ladder_files import made
from locations import QUANTLENS, WORK
from processes import Caps
from quantizers import Job, float32_source
from runtime_kernels import integer_macs, total_macs
from samples import Feed, feeds, imagenet_labels, inputs_of
from scoring import Outputs, exact_arithmetic, interleaved_latency, outputs_of, top_classes, worst_sqnr_db


@dataclass(frozen=True)
class Score:
    failure: str | None = None
    seconds: float = 0
    disturbed: bool = False  # Other work ran beside the tool, so `seconds` says little.
    peak_bytes: int = 0
    size_bytes: int = 0
    figure: float = 0  # The task's.
    objects: tuple[int, int] | None = None  # How many of fp32's a detector keeps, and how many there are.
    accuracy: float | None = None
    sqnr_db: float = 0
    integer_share: float = 0
    milliseconds: tuple[float, float, float] = (0, 0, 0)  # The median and the quartiles.
    # The rest is of QuantLens's files only.
    build: str | None = None
    commit: str | None = None
    mode: str | None = None
    searched: bool = False


Scores = dict[str, Score]  # By tool.


@dataclass(frozen=True)
class Effort:
    caps: Caps
    latency_seconds: float
    search_seconds: float | None


def current_build(effort: Effort) -> str:
    """All that decides QuantLens's files, besides the model, the samples and the tool."""
    digest = hashlib.sha256(QUANTLENS.read_bytes()).hexdigest()[:12] if QUANTLENS.exists() else ""
    return digest if effort.search_seconds is None else f"{digest} with searches cut at {effort.search_seconds:g} s"


def current_commit() -> str:
    """The program does not know its commit, so this asks the checkout in which it lies."""
    command = ["git", "-C", str(QUANTLENS.parent), "describe", "--always", "--dirty", "--exclude=*"]
    return subprocess.run(command, capture_output=True, text=True).stdout.strip() or "unknown"


def by_sample(outputs: Outputs) -> ladder_scores.Results:
    return list(zip(*outputs.values(), strict=True))


class Bench:
    """One model, with every tool's file and score."""

    def __init__(self, case: Case, effort: Effort) -> None:
        self.case, self.effort = case, effort
        self.folder = WORK / "fidelity" / f"{case.name}-{case.calibration_count}-{case.evaluation_count}"
        self.folder.mkdir(parents=True, exist_ok=True)
        self.file = self.folder / "results.json"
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
        if self.case.pictures:  # All are of one size.
            return next(feeds(self.case, inputs_of(self.source), "evaluation", 1))
        return sorted(self.samples, key=lambda feed: next(iter(feed.values())).size)[len(self.samples) // 2]

    @cached_property
    def float_macs(self) -> int:
        return total_macs(self.source, self.typical_sample)

    @cached_property
    def reference(self) -> Outputs:
        def write(path: Path) -> None:
            path.write_bytes(pickle.dumps(outputs_of(self.source, self.samples)))

        outputs: Outputs = pickle.loads(made(self.folder / "fp32-outputs.pickle", write).read_bytes())
        return outputs

    def job(self, tool: str) -> Job:
        return Job(self.case, self.source, self.folder / tool, self.effort.caps)

    def model_of(self, tool: str) -> Path:
        if tool == PREPARED:
            return made(self.folder / "prepared.onnx", partial(save_prepared, self.source))
        return self.source if tool == FLOAT else self.job(tool).model

    def is_current(self, tool: str) -> bool:
        return tool in self.scores and self.scores[tool].build in (None, current_build(self.effort))

    def complete(self, tools: list[str], redo: list[str]) -> None:
        """Runs those of `tools` that have no score from this build or are to be redone, then times all files."""
        if FLOAT not in self.scores:
            self.scores |= {FLOAT: self.score_outputs(self.source, self.reference), PREPARED: Score()}
        for tool in tools:
            if applies(tool, self.case) and (tool in redo or not self.is_current(tool)):
                self.scores[tool] = score = self.quantize_and_score(tool)
                self.save()
                figures = f"{self.case.task.show(score.figure)}, SQNR {score.sqnr_db:.1f} dB"
                summary = score.failure or f"{figures}, {score.integer_share:.0%} of MACs in integers"
                print(f"{self.case.name}, {tool}: {summary}, {score.seconds:.1f} s", file=sys.stderr, flush=True)
        working = [tool for tool, score in self.scores.items() if not score.failure]
        if "latency" in redo or not all(self.scores[tool].milliseconds[0] for tool in working):
            self.time_together(working)

    def time_together(self, tools: list[str]) -> None:
        files = {tool: self.model_of(tool) for tool in tools}
        for tool, latency in interleaved_latency(files, self.typical_sample, self.effort.latency_seconds).items():
            self.scores[tool] = replace(self.scores[tool], milliseconds=(latency.median, latency.low, latency.high))
        self.save()

    def save(self) -> None:
        unfinished = self.file.with_suffix(".part")
        unfinished.write_text(json.dumps({tool: asdict(score) for tool, score in self.scores.items()}, indent=1))
        unfinished.replace(self.file)

    def quantize_and_score(self, tool: str) -> Score:
        job = self.job(tool)
        if tool in PEER_TOOLS:
            build, commit = None, None
            usage = job.run_peer(tool)
        else:
            build, commit = current_build(self.effort), current_commit()
            budget = {} if self.effort.search_seconds is None else {"search_seconds": self.effort.search_seconds}
            usage = job.run_quantlens(["--no-verify"], recipe_of(tool) | budget)
        score = Score(usage.failure) if usage.failure else self.score_file(job.model, exact=tool in EXACT_PEERS)
        if build and not usage.failure:
            result = json.loads(job.model.with_name("result.json").read_text("utf-8"))
            score = replace(score, mode=result["mode"], searched=bool(result["search"]))
        score = replace(score, seconds=usage.seconds, disturbed=usage.disturbed, peak_bytes=usage.peak_bytes)
        return replace(score, build=build, commit=commit)

    def score_file(self, model: Path, exact: bool) -> Score:
        try:
            outputs = outputs_of(model, self.samples, exact_arithmetic() if exact else None)
            macs = integer_macs(model, self.typical_sample)
        except Exception as error:  # The runtime's errors have no narrower base class.
            return Score(f"the file does not run: {' '.join(str(error).split())[:160]}")
        in_order = {name: outputs[name] for name in self.reference}  # Some peers reorder the outputs.
        return replace(self.score_outputs(model, in_order), integer_share=macs / self.float_macs)

    def score_outputs(self, model: Path, outputs: Outputs) -> Score:
        case, truth, found = self.case, by_sample(self.reference), by_sample(outputs)
        return Score(
            size_bytes=sum(file.stat().st_size for file in model.parent.glob(f"{model.name}*")),
            figure=ladder_scores.score(case.task, case.layout, truth, found),
            objects=ladder_scores.object_counts(case.layout, truth, found)[:2] if case.layout else None,
            accuracy=float(np.mean(top_classes(outputs) == imagenet_labels(len(found)))) if case.labelled else None,
            sqnr_db=worst_sqnr_db(self.reference, outputs),
        )
