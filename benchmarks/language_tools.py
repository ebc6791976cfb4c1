"""The tools that the language benchmark compares, and how each is started."""

import json
import shutil
import sys
from dataclasses import asdict, dataclass
from importlib.metadata import version
from pathlib import Path

from language_models import LanguageModel, calibration_text, digest
from processes import Caps, Usage, measure
from quantizers import PARITY_NOT_PASSED

FLOAT = "fp32"
DEFAULT = "default"
NO_DATA = "no-data"
FOUR_BITS = "4-bits"
DYNAMIC = "dynamic"
EIGHT_BITS = "nbits-8"
NEAREST = "nearest"
NEAREST_ZERO_POINTS = "nearest-zero-points"
K_QUANT = "k-quant"
GPTQ = "gptq"

TITLES = {
    FLOAT: "fp32",
    DEFAULT: "QuantLens",
    NO_DATA: "QuantLens without data",
    DYNAMIC: "`quantize_dynamic`",
    EIGHT_BITS: "MatMulNBits, 8 bits",
    FOUR_BITS: "QuantLens, `--weight-bits 4`",
    NEAREST: "MatMulNBits, 4 bits, nearest",
    NEAREST_ZERO_POINTS: "MatMulNBits, 4 bits, nearest with zero points",
    K_QUANT: "MatMulNBits, 4 bits, `k_quant`",
    GPTQ: "MatMulNBits, 4 bits, GPTQ",
}
# Each of QuantLens's files, and the peer that it is held against.
RIVALS = {DEFAULT: EIGHT_BITS, NO_DATA: EIGHT_BITS, FOUR_BITS: NEAREST}
PEERS = [tool for tool in TITLES if tool != FLOAT and tool not in RIVALS]
CAPS = Caps(seconds=3600)


@dataclass(frozen=True)
class Run:
    file: Path
    usage: Usage


def command_of(tool: str, model: LanguageModel, program: Path, output: Path) -> list[str | Path]:
    if tool in PEERS:
        return [sys.executable, Path(__file__).with_name("language_peers.py"), tool, model.export, output]
    data: list[str | Path] = [] if tool == NO_DATA else ["--calibration", calibration_text()]
    bits = ["--weight-bits", "4"] if tool == FOUR_BITS else []
    return [program, "quantize", model.path, *data, *bits, "--output", output.parent]


def run_of(tool: str, model: LanguageModel, program: Path, again: bool) -> Run:
    """Runs the tool, unless the same version has made its file from the same text."""
    folder = model.folder / tool
    file, record = folder / "bundle/model.onnx", folder / "run.json"
    stamp = digest(version("onnxruntime") if tool in PEERS else program, calibration_text())
    if not again and record.exists() and (kept := json.loads(record.read_text()))["stamp"] == stamp:
        return Run(file, Usage(**kept["usage"]))
    print(f"Making {file}", file=sys.stderr, flush=True)
    shutil.rmtree(folder, ignore_errors=True)
    file.parent.mkdir(parents=True)
    usage = measure(command_of(tool, model, program, file), folder / "log.txt", CAPS, (0, PARITY_NOT_PASSED))
    if not usage.failure:
        record.write_text(json.dumps({"stamp": stamp, "usage": asdict(usage)}))
    return Run(file, usage)
