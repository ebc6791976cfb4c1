"""Runs each backend's default files on its target, and holds the target's figures against those that QuantLens gave."""

import argparse
import sys
from pathlib import Path

from locations import QUANTLENS
from tables import machine, publish
from targets_catalogue import SAMPLE_COUNTS, TOOLS
from targets_report import sections
from targets_scores import Trial, digest


def main() -> None:
    runnable = [name for name, tool in TOOLS.items() if tool.targets]
    parser = argparse.ArgumentParser(description=__doc__, epilog="The tables also show what earlier runs have kept.")
    parser.add_argument("--backends", nargs="*", choices=runnable, default=runnable, help="ours, and the peers")
    parser.add_argument("--models", nargs="+", choices=SAMPLE_COUNTS, default=list(SAMPLE_COUNTS))
    parser.add_argument("--qnn-libraries", type=Path, metavar="FOLDER", help="your copy of libQnnHtp.so and its plugin")
    parser.add_argument("--redo", action="store_true", help="do not use the kept results of these backends and models")
    arguments = parser.parse_args()
    libraries = arguments.qnn_libraries and arguments.qnn_libraries.resolve()
    for name in ("libQnnHtp.so", "libonnxruntime_providers_qnn.so"):
        if libraries and not (libraries / name).exists():
            parser.error(f"{libraries} has no {name}")

    for name in arguments.backends:
        if TOOLS[name].is_for_qnn and not libraries:
            print(f"{name} is not run without --qnn-libraries.", file=sys.stderr)
            continue
        for model in arguments.models:
            Trial(TOOLS[name], model).complete(libraries, arguments.redo)
    trials = {name: [Trial(tool, model) for model in SAMPLE_COUNTS] for name, tool in TOOLS.items()}
    publish("targets", [machine("openvino"), *sections(trials, digest(QUANTLENS))])


if __name__ == "__main__":
    main()
