"""Quantizes one model with one tool, and scores the file on that tool's targets. Results stay on disk."""

import hashlib
import json
import sys
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from pathlib import Path

import ladder_scores
from catalogue import CASES, Case
from fidelity_scores import by_sample
from ladder_detection import HEADS, detect
from ladder_files import made
from locations import QUANTLENS, SHARED, WORK
from processes import Caps
from quantizers import Job, float32_source
from samples import Feed, feed_of, inputs_of
from scoring import Outputs, open_session, outputs_of, worst_sqnr_db
from targets_catalogue import Target, Tool
from targets_kernels import fallbacks
from targets_runtimes import TargetError, run_on


@dataclass(frozen=True)
class Report:
    """What the tool says of its own file. A peer says nothing."""

    build: str = ""
    failure: str | None = None
    figure: float | None = None  # The task's, with near ties counted.
    sqnr_db: float | None = None


@dataclass(frozen=True)
class Run:
    file: str  # The digest of the file that ran.
    failure: str | None = None
    figure: float = 0
    sqnr_db: float = 0
    fallbacks: dict[str, int] = field(default_factory=dict)

    @property
    def is_whole(self) -> bool:
        return not self.failure and not self.fallbacks


def digest(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()[:12]


def link_photos(case: Case, folder: Path) -> None:
    """So few samples say something of a detector only if the float model is sure of an object in each."""
    session, inputs, count = open_session(case.path), inputs_of(case.path), 0
    folder.mkdir()
    for photo in sorted((SHARED / "photos/evaluation").glob("*.jpg")):
        if case.layout:
            objects = detect(case.layout, session.run(None, feed_of(photo, case, inputs)))
            if objects.scores.max(initial=0) < HEADS[case.layout].sure_score:
                continue
        (folder / photo.name).symlink_to(photo.resolve())
        if (count := count + 1) == case.evaluation_count:
            return
    raise SystemExit(f"{case.name} finds something in {count} photographs, and {case.evaluation_count} are needed.")


class Trial:
    def __init__(self, tool: Tool, model: str) -> None:
        self.tool, self.case = tool, replace(CASES[model], evaluation_count=tool.sample_count(model))
        self.folder = WORK / "targets" / f"{model}-{self.case.calibration_count}-{self.case.evaluation_count}"
        self.job = Job(self.case, self.case.path, self.folder / tool.name, Caps(seconds=3600))
        self.file = self.folder / f"{tool.name}-scores.json"
        kept = json.loads(self.file.read_text()) if self.file.exists() else None
        self.report = Report(**kept["report"]) if kept else None
        self.runs = {name: Run(**fields) for name, fields in kept["runs"].items()} if kept else {}

    @cached_property
    def photos(self) -> Path:
        return made(self.folder / "photos", lambda folder: link_photos(self.case, folder))

    @cached_property
    def reference(self) -> Outputs:
        return outputs_of(self.case.path, self.samples_for(self.case.path))

    def samples_for(self, model: Path) -> list[Feed]:
        inputs = inputs_of(model)
        return [feed_of(photo, self.case, inputs) for photo in sorted(self.photos.iterdir())]

    def complete(self, qnn_libraries: Path | None, redo: bool) -> None:
        """QuantLens runs again when the program has changed, and a target when the file has."""
        build = "" if self.tool.is_peer else digest(QUANTLENS)
        if redo or not self.report or self.report.build != build:
            self.report = replace(self.quantize(), build=build)
            file = None if redo or self.report.failure else digest(self.job.model)
            self.runs = {name: run for name, run in self.runs.items() if run.file == file}
            self.save()
        if self.report.failure:
            print(f"{self.case.name}, {self.tool.name}: {self.report.failure}", file=sys.stderr, flush=True)
            return
        for target in self.tool.targets:
            if target.name not in self.runs:
                self.runs[target.name] = run = self.run(target, qnn_libraries)
                self.save()
                figures = f"{self.case.task.show(run.figure)}, SQNR {run.sqnr_db:.1f} dB"
                summary = run.failure or f"{figures}, fallbacks {run.fallbacks or 'none'}"
                print(f"{self.case.name}, {self.tool.name}, {target.title}: {summary}", file=sys.stderr, flush=True)

    def save(self) -> None:
        assert self.report
        runs = {name: asdict(run) for name, run in self.runs.items()}
        self.file.write_text(json.dumps({"report": asdict(self.report), "runs": runs}, indent=1))

    def quantize(self) -> Report:
        if self.tool.is_peer:
            return Report(failure=replace(self.job, source=float32_source(self.case)).run_peer(self.tool.name).failure)
        flags: list[str | Path] = ["--backend", self.tool.name, "--evaluation", self.photos, "--layer-samples", "0"]
        if failure := self.job.run_quantlens(flags).failure:
            return Report(failure=failure)
        result = json.loads(self.job.model.with_name("result.json").read_text("utf-8"))
        figure = result["score"]["strict"] if result["score"] and result["task"] == self.case.task.name else None
        return Report(figure=figure, sqnr_db=result["worst_sqnr_db"])

    def run(self, target: Target, qnn_libraries: Path | None) -> Run:
        model, log = self.job.model, self.job.folder / f"{target.name}.txt"
        try:
            results, kernels = run_on(target, model, self.samples_for(model), log, qnn_libraries)
        except TargetError as error:
            return Run(digest(model), str(error))
        outputs = {name: [result[name] for result in results] for name in self.reference}
        figure = ladder_scores.score(self.case.task, self.case.layout, by_sample(self.reference), by_sample(outputs))
        sqnr_db = worst_sqnr_db(self.reference, outputs)
        return Run(digest(model), None, figure, sqnr_db, dict(fallbacks(target, model, kernels)))
