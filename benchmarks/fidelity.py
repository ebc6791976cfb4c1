"""QuantLens's presets beside ONNX Runtime's quantizer and NNCF, on the same samples, scored in stock onnxruntime."""

import argparse
from dataclasses import replace

from catalogue import CASES, FIDELITY_CASES, Case
from fidelity_scores import ABLATIONS, FLOAT, PEER_TOOLS, PRESETS, WITHOUT, Bench, Scores, current_build
from fidelity_summary import Results, model_table, peer_table, speedup, tool_table, working
from processes import Caps
from tables import machine, megabytes, percent, publish, table

TOOLS = PEER_TOOLS + PRESETS
COLUMNS = [
    "Tool",
    "Worst SQNR",
    "Agreement",
    "Accuracy",
    "Integer MACs",
    "Size",
    "Latency, ms",
    "Speed",
    "Time",
    "Memory",
]


def tool_row(case: Case, scores: Scores, tool: str) -> list[str]:
    score = scores[tool]
    cost = [f"{score.seconds:.1f} s", megabytes(score.peak_bytes)]
    if score.failure:
        return [tool, score.failure, *[""] * 6, *cost]
    latency = "{:.3g} ({:.3g} to {:.3g})".format(*score.milliseconds)
    if tool == FLOAT:
        return [tool, "", "", percent(score.accuracy), "", megabytes(score.size_bytes), latency, "", "", ""]
    agreement = None if score.disagreements is None else 1 - score.disagreements / case.evaluation_count
    fidelity = [f"{score.sqnr_db:.1f} dB", percent(agreement), percent(score.accuracy), percent(score.integer_share)]
    return [tool, *fidelity, megabytes(score.size_bytes), latency, f"{speedup(scores, score):.2f}×", *cost]


def ablation_sections(results: Results) -> list[str]:
    ablated = {case.name: s for case, s in results.items() if working(s, ABLATIONS) and working(s, ["balanced"])}

    def change(scores: Scores, tool: str) -> str:
        if not working(scores, [tool]):
            return scores[tool].failure or "" if tool in scores else ""
        whole, without = scores["balanced"], scores[tool]
        return f"{without.sqnr_db - whole.sqnr_db:+.1f} dB, {whole.milliseconds[0] / without.milliseconds[0]:.2f}×"

    rows = [[tool.removeprefix(WITHOUT), *(change(s, tool) for s in ablated.values())] for tool in ABLATIONS]
    title = "### Ablation\n\nThe change in SQNR and speed when `balanced` goes without one technique."
    return [title, table(["Without", *ablated], rows)] if ablated else []


def report(results: Results) -> list[str]:
    sections = [f"{machine('nncf')} Latency is the median and quartiles on one thread, with the files timed in turn."]
    scores = [score for by_tool in results.values() for score in by_tool.values()]
    if stale := sum(score.build not in (None, current_build()) for score in scores):
        sections.append(f"{stale} of QuantLens's results come from an earlier build; `--redo` renews them.")
    sections += ["### By model", "SQNR and speed over fp32. The best peer has the highest SQNR.", model_table(results)]
    sections += ["### By tool", tool_table(results), "### Beside the peers", peer_table(results)]
    for case, by_tool in results.items():
        rows = [tool_row(case, by_tool, tool) for tool in (FLOAT, *TOOLS) if tool in by_tool]
        counts = f"{case.calibration_count} calibration and {case.evaluation_count} evaluation samples."
        sections += [f"### {case.name}", counts, table(COLUMNS, rows)]
    return sections + ablation_sections(results)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--models", nargs="+", choices=CASES, default=[case.name for case in FIDELITY_CASES])
    parser.add_argument("--tools", nargs="*", choices=TOOLS, default=TOOLS, help="to run; kept results are shown too")
    parser.add_argument("--redo", nargs="+", choices=[*TOOLS, "ablation", "latency"], default=[])
    parser.add_argument("--ablate", nargs="*", choices=CASES, default=["squeezenet_fp16", "fastestdet", "vittrack"])
    parser.add_argument("--calibration", type=int, choices=range(1, 201), metavar="N", help="samples for every model")
    parser.add_argument("--evaluation", type=int, metavar="N", help="samples for every model")
    parser.add_argument("--search-seconds", type=float, default=30, help="the time budget of `best`")
    parser.add_argument("--max-seconds", type=float, default=300, help="for one tool on one model")
    parser.add_argument("--max-gigabytes", type=float, default=8)
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    redo = arguments.redo + (ABLATIONS if "ablation" in arguments.redo else [])
    results: Results = {}
    for name in arguments.models:
        case = replace(
            CASES[name],
            calibration_count=arguments.calibration or CASES[name].calibration_count,
            evaluation_count=arguments.evaluation or CASES[name].evaluation_count,
        )
        ablations = ABLATIONS if name in arguments.ablate and "balanced" in arguments.tools else []
        bench = Bench(case, Caps(arguments.max_seconds, arguments.max_gigabytes), arguments.search_seconds)
        bench.complete(arguments.tools + ablations, redo)
        results[case] = bench.scores
    publish("fidelity", report(results))


if __name__ == "__main__":
    main()
