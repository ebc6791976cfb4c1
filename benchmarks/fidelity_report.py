"""The fidelity benchmark's report, with the development models and the set-aside ones apart."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import geometric_mean, median

from catalogue import Case
from fidelity_figures import Outcome
from fidelity_scores import Scores
from fidelity_summary import comparison_table
from fidelity_tools import ABLATIONS, EXACT_PEERS, FLOAT, INTEGER, OUR_TOOLS, PREPARED, TOOLS, TUNED, WITHOUT
from tables import machine, megabytes, percent, table

COLUMNS = [
    "Tool",
    "Task's figure",
    "Objects kept",
    "Accuracy",
    "Worst SQNR",
    "Integer MACs",
    "Size",
    "Saved",
    "Latency, ms",
    "Over fp32",
    "Over prepared",
    "Mode",
    "Time",
    "Memory",
]
LEGEND = (
    "The task's figure counts near ties, and ✗ marks one below the task's default limit. The best peer has the highest "
    "SQNR, and where another has the highest figure for the task, that one follows it. "
    f"{', '.join(EXACT_PEERS)} are scored in exact arithmetic, so that sums which saturate on this CPU do not "
    "count against them; all other files, and all speeds, with default session options. Latency is the median and "
    "quartiles on one thread, with the files timed in turn. Prepared float is the faster of fp32 and the same with its "
    "constants folded and no weights among its inputs. A time in brackets had other work beside it."
)


def tool_cells(outcome: Outcome, tool: str) -> dict[str, str]:
    score = outcome[tool]
    cells = {"Tool": tool}
    if tool not in (FLOAT, PREPARED):
        cells["Time"] = f"({score.seconds:.1f} s)" if score.disturbed else f"{score.seconds:.1f} s"
        cells["Memory"] = megabytes(score.peak_bytes)
    if score.failure:
        return cells | {"Task's figure": score.failure}
    cells["Latency, ms"] = "{:.3g} ({:.3g} to {:.3g})".format(*score.milliseconds)
    cells["Over fp32"] = f"{outcome.speed(tool):.2f}×"
    if tool == PREPARED:
        return cells
    cells |= {"Accuracy": percent(score.accuracy), "Size": megabytes(score.size_bytes)}
    if tool == FLOAT:
        return cells
    return cells | {
        "Task's figure": outcome.figure_text(tool),
        "Objects kept": "{} of {}".format(*score.objects) if score.objects else "",
        "Worst SQNR": f"{score.sqnr_db:.1f} dB",
        "Integer MACs": percent(score.integer_share),
        "Saved": percent(outcome.saved_bytes(tool) / outcome[FLOAT].size_bytes),
        "Over prepared": f"{outcome.speed_over_prepared(tool):.2f}×",
        "Mode": f"{score.mode}, searched" if score.searched else score.mode or "",
    }


def model_sections(outcome: Outcome) -> list[str]:
    case = outcome.case
    rows = [tool_cells(outcome, tool) for tool in (FLOAT, PREPARED, *TOOLS) if tool in outcome.scores]
    titles = [title for title in COLUMNS if any(row.get(title) for row in rows)]
    counts = f"{case.calibration_count} calibration and {case.evaluation_count} evaluation samples"
    return [
        f"### {case.name}",
        f"{case.task.name.capitalize()}, with a limit of {case.task.limit:g}; {counts}.",
        table(titles, [[row.get(title, "") for title in titles] for row in rows]),
    ]


def brief(outcome: Outcome, tool: str) -> str:
    if not outcome.has(tool):
        return "no file" if tool in outcome.scores else ""
    return f"{outcome.figure_text(tool)}, {outcome[tool].sqnr_db:.1f} dB, {outcome.speed_over_prepared(tool):.2f}×"


def model_table(outcomes: Sequence[Outcome]) -> str:
    ours = [tool for tool in OUR_TOOLS if any(tool in outcome.scores for outcome in outcomes)]
    rows = []
    for outcome in outcomes:
        bests = dict.fromkeys(filter(None, (outcome.best_peer, outcome.best_peer_at_task)))
        peer = "; ".join(f"{best}: {brief(outcome, best)}" for best in bests)
        rows.append([outcome.case.name, brief(outcome, TUNED), peer, *(brief(outcome, tool) for tool in ours)])
    return table(["Model", TUNED, "Best peer", *ours], rows)


def tool_table(outcomes: Sequence[Outcome]) -> str:
    rows = []
    for tool in TOOLS:
        if runs := [outcome for outcome in outcomes if outcome.has(tool)]:
            usable = f"{sum(run.usable(tool) for run in runs)} of {sum(tool in o.scores for o in outcomes)}"
            decibels = median(run[tool].sqnr_db for run in runs)
            speed = geometric_mean(run.speed_over_prepared(tool) for run in runs)
            share = median(run[tool].integer_share for run in runs)
            rows.append((tool, usable, f"{decibels:.1f} dB", f"{speed:.2f}×", f"{share:.0%}"))
    return table(["Tool", "Usable", "SQNR, median", "Speed, geometric mean", "Integer MACs, median"], rows)


def ablation_sections(outcomes: Sequence[Outcome]) -> list[str]:
    def change(outcome: Outcome, tool: str) -> str:
        if not outcome.has(tool):
            return brief(outcome, tool)
        whole, without = outcome[INTEGER], outcome[tool]
        changes = f"{without.figure - whole.figure:+.3f}, {without.sqnr_db - whole.sqnr_db:+.1f} dB"
        return f"{changes}, {outcome.speed(tool, INTEGER):.2f}×"

    ablated = [outcome for outcome in outcomes if outcome.has(INTEGER) and outcome.working(ABLATIONS)]
    rows = [[tool.removeprefix(WITHOUT), *(change(outcome, tool) for outcome in ablated)] for tool in ABLATIONS]
    legend = f"The change in the task's figure, the SQNR and the speed when `{INTEGER}` goes without one technique."
    titles = ["Without", *(outcome.case.name for outcome in ablated)]
    return ["## Ablation", legend, table(titles, [row for row in rows if any(row[1:])])] if ablated else []


def of_one_build(results: Mapping[Case, Scores], wanted: str) -> tuple[list[Outcome], str]:
    """Keeps the results of `wanted`, or failing any, those of the build with the most. Also says which they are."""
    ours = [score for scores in results.values() for score in scores.values() if score.build]
    builds = Counter(score.build for score in ours)
    shown = wanted if wanted in builds or not builds else builds.most_common(1)[0][0]
    outcomes = [
        Outcome(case, {tool: score for tool, score in scores.items() if score.build in (None, shown)})
        for case, scores in results.items()
    ]
    commits = " and ".join(sorted({str(score.commit) for score in ours if score.build == shown}))
    note = f"QuantLens is build {shown}, at commit {commits}." if ours else "QuantLens has not run."
    if left_out := len(ours) - builds[shown]:
        note += f" Results of other builds are left out: {left_out}."
    return outcomes, note


def report(results: Mapping[Case, Scores], build: str) -> list[str]:
    outcomes, note = of_one_build(results, build)
    pins = Path(__file__).with_name("requirements-peers.txt").read_text().split()
    peers = ", ".join(pin.replace("==", " ") for pin in pins if pin.startswith(("aimet", "amd-quark")))
    sections = [f"{machine('nncf').removesuffix('.')}, {peers}. {note}", LEGEND]
    for title, set_aside in (("Set-aside models", True), ("Development models", False)):
        if group := [outcome for outcome in outcomes if outcome.case.set_aside == set_aside]:
            sections += [f"## {title}", "A cell has the task's figure, the SQNR, and the speed over prepared float."]
            sections += [model_table(group), tool_table(group), comparison_table(group)]
    sections += [*ablation_sections(outcomes), "## Every file"]
    return sections + [section for outcome in outcomes for section in model_sections(outcome)]
