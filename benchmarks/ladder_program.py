"""Runs QuantLens's command line on the ladder's files, as a user would, without telling it the task."""

import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ladder_cases import Case
from locations import WORK
from quantizers import PARITY_NOT_PASSED


class ProgramError(Exception):
    """QuantLens gave no result, or one that lacks what the ladder reads."""


@dataclass(frozen=True)
class Judgement:
    verdict: str
    task: str
    metric: str
    value: float  # With near ties set aside.
    strict: float
    limit: float
    metrics: dict[str, float]


def number(entry: dict[str, Any], key: str) -> float:
    if not isinstance(entry[key], int | float):
        raise ProgramError(f"`{key}` of {entry['metric']} is {json.dumps(entry[key])}.")
    return float(entry[key])


def read_judgement(result: dict[str, Any]) -> Judgement:
    try:
        verdict, task, score, metrics = (result[key] for key in ("verdict", "task", "score", "metrics"))
        if verdict not in ("passed", "inconclusive", "failed") or not score:
            raise ProgramError(f"The verdict is {verdict}, and the score {json.dumps(score)}.")
        value, strict, limit = (number(score, key) for key in ("value", "strict", "limit"))
        figures = {entry["metric"]: entry["value"] for entry in metrics if entry["value"] is not None}
        return Judgement(verdict, task, score["metric"], value, strict, limit, figures)
    except KeyError as missing:
        raise ProgramError(f"The result has no {missing}.") from missing


@dataclass(frozen=True)
class Program:
    path: Path
    threads: int

    def quantize(self, case: Case, output: Path) -> None:
        """With the default settings. The check is left to `compare`."""
        bundle = output.with_name("bundle")
        arguments: list[str | Path] = ["quantize", case.model, "--calibration", case.samples("calibration")]
        arguments += ["--mode", "static"]
        self._run([*arguments, *case.flags, "--no-verify", "--output", bundle], case.folder / "results/quantize.json")
        (bundle / "model.onnx").rename(output)

    def compare(self, case: Case, copy: Path, labels: Path | None = None) -> Judgement:
        arguments: list[str | Path] = ["compare", case.model, copy, "--evaluation", case.samples("evaluation")]
        arguments += [*case.flags, "--layer-samples", "0", *(("--labels", labels) if labels else ())]
        name = f"{copy.stem}-{labels.stem}" if labels else copy.stem
        return read_judgement(self._run(arguments, case.folder / "results" / f"{name}.json"))

    def _run(self, arguments: list[str | Path], kept: Path) -> dict[str, Any]:
        # A data folder of its own keeps these runs out of the user's log, and count of uses of evaluation data.
        environment = {**os.environ, "QUANTLENS_DATA_DIR": str(WORK / "ladder/program-data")}
        command = [self.path, *arguments, "--threads", str(self.threads), "--json"]
        done = subprocess.run(command, capture_output=True, text=True, env=environment)
        kept.parent.mkdir(exist_ok=True)
        kept.write_text(done.stdout, "utf-8")
        if done.returncode not in (0, PARITY_NOT_PASSED):
            raise ProgramError(f"Exit status {done.returncode}: {' '.join((done.stdout or done.stderr).split())[:400]}")
        result = json.loads(done.stdout)
        if arguments[0] == "compare" and (done.returncode == 0) != (result.get("verdict") == "passed"):
            raise ProgramError(f"Exit status {done.returncode} with the verdict {result.get('verdict')}.")
        return result
