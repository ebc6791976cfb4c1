"""Where the benchmarks find the program and the data, and where they keep what they make."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
USER_CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"))
CACHE = Path(os.environ.get("QUANTLENS_CACHE", USER_CACHE / "quantlens"))
EXPORTED_MODELS = CACHE / "models"
WORK = Path(os.environ.get("QUANTLENS_BENCHMARK_DIR", CACHE / "benchmarks"))
SHARED = Path(os.environ.get("QUANTLENS_SHARED_DIR", ROOT.parent / "shared"))
QUANTLENS = Path(os.environ.get("QUANTLENS_PROGRAM", ROOT / "build/release/bin/quantlens"))
