"""Starts QuantLens or a peer on a case. Each leaves FOLDER/bundle/model.onnx and FOLDER/log.txt."""

import json
import shutil
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnx

from catalogue import Case
from locations import QUANTLENS, WORK
from processes import Caps, Usage, measure
from samples import data_path

PARITY_NOT_PASSED = 3
PEERS_WITH_OWN_PYTHON = ("aimet", "quark", "quark-transformer")


def float32_source(case: Case) -> Path:
    """The peers take no float16, so in a comparison every tool starts from a widened copy."""
    if "fp16" not in case.name:
        return case.path
    model = onnx.load(case.path)
    for tensor in model.graph.initializer:
        if tensor.data_type == onnx.TensorProto.FLOAT16:
            widened = onnx.numpy_helper.to_array(tensor).astype(np.float32)
            tensor.CopyFrom(onnx.numpy_helper.from_array(widened, tensor.name))
    for value in (*model.graph.input, *model.graph.output, *model.graph.value_info):
        if value.type.tensor_type.elem_type == onnx.TensorProto.FLOAT16:
            value.type.tensor_type.elem_type = onnx.TensorProto.FLOAT
    WORK.mkdir(parents=True, exist_ok=True)
    path = WORK / f"{case.name}-widened.onnx"
    onnx.save(model, path)
    return path


@dataclass(frozen=True)
class Job:
    case: Case
    source: Path
    folder: Path
    caps: Caps | None = None

    @property
    def model(self) -> Path:
        return self.folder / "bundle/model.onnx"

    def run_quantlens(self, flags: Sequence[str | Path], settings: Mapping[str, object] | None = None) -> Usage:
        """`settings` are keys of the recipe. A case with no calibration samples is run without data."""
        self._empty_folder()
        recipe: dict[str, object] = {"format_version": 1, **(settings or {})}
        if self.case.pictures:
            recipe["preprocessing"] = {"*": self.case.pictures.recipe_entry()}
        (self.folder / "recipe.json").write_text(json.dumps(recipe))
        command = [QUANTLENS, "quantize", self.source, "--recipe", self.folder / "recipe.json", *flags]
        command += ["--output", self.model.parent]
        if self.case.calibration_count:
            command += ["--calibration", data_path(self.case, "calibration", self.case.calibration_count)]
        return measure(command, self.folder / "log.txt", self.caps, accepted=(0, PARITY_NOT_PASSED))

    def run_peer(self, tool: str) -> Usage:
        self._empty_folder()
        self.model.parent.mkdir()
        script = Path(__file__).with_name("peers.py")
        arguments = (tool, self.case.name, self.source, str(self.case.calibration_count), self.model)
        start = [script.with_name("run"), "peers"] if tool in PEERS_WITH_OWN_PYTHON else [Path(sys.executable), script]
        return measure([*start, *arguments], self.folder / "log.txt", self.caps)

    def _empty_folder(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
        self.folder.mkdir(parents=True)


def require_done(usage: Usage, job: Job) -> Usage:
    if usage.failure:
        raise SystemExit(f"{job.folder / 'log.txt'}: {usage.failure}")
    return usage
