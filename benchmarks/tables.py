"""The Markdown that the benchmarks print."""

import os
from collections.abc import Iterable, Sequence
from importlib.metadata import version
from pathlib import Path

from locations import WORK


def table(titles: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [titles, ["---"] * len(titles), *rows]
    return "\n".join("| " + " | ".join(str(cell).replace("|", "\\|") for cell in line) + " |" for line in lines)


def megabytes(count: float) -> str:
    return f"{count / 1e6:,.{2 if count < 1e7 else 0}f} MB"


def percent(share: float | None) -> str:
    return "" if share is None else f"{share:.1%}"


def machine(*packages: str) -> str:
    lines = (line.partition(":") for line in Path("/proc/cpuinfo").read_text().splitlines())
    cpu = {key.strip(): value.strip() for key, _, value in lines}
    vnni = "with" if "vnni" in cpu.get("flags", "") else "without"
    versions = ", ".join(f"{package} {version(package)}" for package in ("onnxruntime", *packages))
    return f"{cpu.get('model name', 'Unknown CPU')}, {os.cpu_count()} cores, {vnni} VNNI; {versions}."


def publish(name: str, sections: Iterable[str]) -> None:
    """Prints the sections, and keeps them as NAME.md in the benchmarks' folder."""
    text = "\n\n".join(sections) + "\n"
    WORK.mkdir(parents=True, exist_ok=True)
    (WORK / f"{name}.md").write_text(text, "utf-8")
    print(text)
