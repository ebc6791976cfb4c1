"""Keeps what the ladder has made, so that a second run has only QuantLens left to run."""

import json
import shutil
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from tables import machine


def made(path: Path, make: Callable[[Path], object]) -> Path:
    """Has `make` write a file or a folder unless it is there. An interrupted attempt does not count as there."""
    if not path.exists():
        print(f"Making {path}", file=sys.stderr, flush=True)
        workshop = path.with_name(f"{path.name}.part")
        shutil.rmtree(workshop, ignore_errors=True)
        workshop.mkdir(parents=True)
        make(workshop / path.name)
        (workshop / path.name).rename(path)
        shutil.rmtree(workshop)
    return path


def remembered(path: Path, sources: Sequence[Path], compute: Callable[[], float]) -> float:
    """Computes again when a source has changed, or the CPU or the runtime, on which integer kernels depend."""
    stamp = [machine(), *(source.stat().st_mtime_ns for source in sources)]
    if path.exists() and (kept := json.loads(path.read_text()))["stamp"] == stamp:
        return kept["figure"]
    figure = compute()
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps({"stamp": stamp, "figure": figure}))
    return figure
