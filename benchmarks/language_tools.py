"""The tools that the language benchmark compares, and how each is started."""

import json
import shutil
import sys
from dataclasses import asdict, dataclass
from importlib.metadata import version
from pathlib import Path

from language_models import LanguageModel, calibration_text, digest, long_text
from processes import Caps, Usage, measure
from quantizers import PARITY_NOT_PASSED

FLOAT = "fp32"
DEFAULT = "default"
NO_DATA = "no-data"
FOUR_BITS = "4-bits"
LONG_TEXT = "long-text"
DYNAMIC = "dynamic"
EIGHT_BITS = "nbits-8"
NEAREST = "nearest"
NEAREST_ZERO_POINTS = "nearest-zero-points"
K_QUANT = "k-quant"
K_QUANT_WIDE_HEAD = "k-quant-8-bit-head"
GPTQ = "gptq"

TITLES = {
    FLOAT: "fp32",
    DEFAULT: "QuantLens",
    NO_DATA: "QuantLens without data",
    DYNAMIC: "`quantize_dynamic`",
    EIGHT_BITS: "MatMulNBits, 8 bits",
    FOUR_BITS: "QuantLens, `--weight-bits 4`",
    LONG_TEXT: "QuantLens, `--weight-bits 4`, long text",
    NEAREST: "MatMulNBits, 4 bits, nearest",
    NEAREST_ZERO_POINTS: "MatMulNBits, 4 bits, nearest with zero points",
    K_QUANT: "MatMulNBits, 4 bits, `k_quant`",
    K_QUANT_WIDE_HEAD: "MatMulNBits, 4 bits, `k_quant` with an 8-bit head",
    GPTQ: "MatMulNBits, 4 bits, GPTQ",
}
OURS = (DEFAULT, NO_DATA, FOUR_BITS, LONG_TEXT)
PEERS = [tool for tool in TITLES if tool != FLOAT and tool not in OURS]
CAPS = Caps(seconds=3600)


@dataclass(frozen=True)
class Run:
    file: Path
    usage: Usage


def text_of(tool: str) -> Path:
    return long_text() if tool == LONG_TEXT else calibration_text()


def command_of(tool: str, model: LanguageModel, program: Path, output: Path) -> list[str | Path]:
    if tool in PEERS:
        return [sys.executable, Path(__file__).with_name("language_peers.py"), tool, model.export, output]
    data: list[str | Path] = [] if tool == NO_DATA else ["--calibration", text_of(tool)]
    bits = ["--weight-bits", "4"] if tool in (FOUR_BITS, LONG_TEXT) else []
    return [program, "quantize", model.path, *data, *bits, "--output", output.parent]


def run_of(tool: str, model: LanguageModel, program: Path, again: bool) -> Run:
    """Runs the tool, unless the same version has made its file from the same text."""
    folder = model.folder / tool
    file, record = folder / "bundle/model.onnx", folder / "run.json"
    stamp = digest(version("onnxruntime") if tool in PEERS else program, text_of(tool))
    if not again and record.exists() and (kept := json.loads(record.read_text()))["stamp"] == stamp:
        return Run(file, Usage(**kept["usage"]))
    print(f"Making {file}", file=sys.stderr, flush=True)
    shutil.rmtree(folder, ignore_errors=True)
    file.parent.mkdir(parents=True)
    usage = measure(command_of(tool, model, program, file), folder / "log.txt", CAPS, (0, PARITY_NOT_PASSED))
    if not usage.failure:
        record.write_text(json.dumps({"stamp": stamp, "usage": asdict(usage)}))
    return Run(file, usage)
