"""QuantLens beside ONNX Runtime's quantizer, NNCF, AIMET and Quark, on the same samples, scored in stock onnxruntime.

Files and scores are kept. A peer runs once, and QuantLens again whenever the program has changed.
"""

import argparse
from dataclasses import replace

from catalogue import CASES, DEVELOPMENT_CASES, SET_ASIDE_CASES
from fidelity_report import report
from fidelity_scores import Bench, Effort, current_build
from fidelity_tools import ABLATIONS, BEST, INTEGER, NNCF, PEER_TOOLS, TECHNIQUES, TOOLS, WITHOUT
from locations import QUANTLENS
from processes import Caps
from tables import publish


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--models", nargs="*", choices=CASES, default=[case.name for case in DEVELOPMENT_CASES])
    add("--set-aside", action="store_true", help="add the models that are kept for the final table")
    usual_tools = [tool for tool in TOOLS if tool != BEST]
    add("--tools", nargs="*", choices=TOOLS, default=usual_tools, help="to run; kept results are shown too")
    add("--redo", nargs="+", choices=[*TOOLS, "ablation", "latency"], default=[], help="to run although kept")
    add("--ablate", nargs="+", choices=CASES, default=[], help=f"where `{INTEGER}` also runs without each technique")
    add("--techniques", nargs="+", choices=TECHNIQUES, default=TECHNIQUES, help="that the ablation goes without")
    add("--calibration", type=int, choices=range(1, 201), metavar="N", help="samples for every model")
    add("--evaluation", type=int, metavar="N", help="samples for every model")
    add("--latency-seconds", type=float, default=0.4, help="for timing each file")
    add("--search-seconds", type=float, help="the time budget of a search, in place of QuantLens's default")
    add("--max-seconds", type=float, default=600, help="for one tool on one model")
    add("--max-gigabytes", type=float, default=8)
    arguments = parser.parse_args()
    if "nncf" in arguments.redo:
        arguments.redo += NNCF
    arguments.tools = [tool for tool in TOOLS if tool in arguments.tools + arguments.redo]
    if (arguments.ablate or set(arguments.tools) - set(PEER_TOOLS)) and not QUANTLENS.is_file():
        parser.error(f"{QUANTLENS} does not exist; build QuantLens, or name it in QUANTLENS_PROGRAM")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    caps = Caps(arguments.max_seconds, arguments.max_gigabytes)
    effort = Effort(caps, arguments.latency_seconds, arguments.search_seconds)
    ablations = [INTEGER, *(WITHOUT + technique for technique in arguments.techniques)]
    redo = arguments.redo + (ABLATIONS if "ablation" in arguments.redo else [])
    set_aside = [case.name for case in SET_ASIDE_CASES if arguments.set_aside]
    results = {}
    for name in dict.fromkeys(arguments.models + arguments.ablate + set_aside):
        case = replace(
            CASES[name],
            calibration_count=arguments.calibration or CASES[name].calibration_count,
            evaluation_count=arguments.evaluation or CASES[name].evaluation_count,
        )
        bench = Bench(case, effort)
        bench.complete(list(dict.fromkeys(arguments.tools + (ablations if name in arguments.ablate else []))), redo)
        results[case] = bench.scores
    publish("fidelity", report(results, current_build(effort)))


if __name__ == "__main__":
    main()
