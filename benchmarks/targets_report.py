"""The tables of the benchmark of targets."""

from collections.abc import Iterator, Sequence

from tables import table
from targets_catalogue import TOOLS, Target, Tool
from targets_kernels import layer_counts
from targets_scores import Run, Trial

Trials = dict[str, list[Trial]]  # By tool, one for each model.


def scores(trial: Trial, figure: float | None, sqnr_db: float | None) -> str:
    shown = "" if figure is None else f"{figure:.1f} dB" if trial.case.task.in_decibels else f"{figure:.3f}"
    return ", ".join(filter(None, [shown, "" if sqnr_db is None else f"{sqnr_db:.1f} dB"]))


def own_cells(trial: Trial) -> list[str]:
    if not trial.report or trial.report.failure:
        return ["", ""]
    on_integers, layers = layer_counts(trial.job.model)
    return [f"{on_integers} of {layers}", scores(trial, trial.report.figure, trial.report.sqnr_db)]


def run_cell(trial: Trial, target: Target) -> str:
    if trial.report and trial.report.failure:
        return f"No file: {trial.report.failure}"
    if not (run := trial.runs.get(target.name)):
        return "Not run"
    if run.failure:
        return f"Does not run: {run.failure}"
    cell = scores(trial, run.figure, run.sqnr_db)
    left = ", ".join(f"{count} {operator}" for operator, count in run.fallbacks.items())
    return f"{cell}; {'on the CPU' if target.engine == 'qnn' else 'in float'}: {left}" if left else cell


def working_runs(trials: Sequence[Trial]) -> Iterator[tuple[Trial, Run]]:
    return ((trial, run) for trial in trials for run in trial.runs.values() if not run.failure)


def largest_gaps(trials: Sequence[Trial]) -> list[str]:
    """The target's figure less ours: in SQNR, and in the task's figure where that is a share."""
    decibels, shares = [], []
    for trial, run in working_runs(trials):
        if trial.report and trial.report.sqnr_db is not None:
            decibels.append((run.sqnr_db - trial.report.sqnr_db, trial.case.name))
        if trial.report and trial.report.figure is not None and not trial.case.task.in_decibels:
            shares.append((run.figure - trial.report.figure, trial.case.name))

    def largest(gaps: list[tuple[float, str]], digits: int, unit: str) -> str:
        if not gaps:
            return ""
        gap, model = max(gaps, key=lambda entry: abs(entry[0]))
        return f"{gap:+.{digits}f}{unit} ({model})" if round(gap, digits) else f"{0:.{digits}f}{unit}"

    return [largest(decibels, 1, " dB"), largest(shares, 3, "")]


def summary_row(tool: Tool, trials: Sequence[Trial]) -> list[str]:
    tried = [trial for trial in trials if trial.report]
    if not tried:
        return [f"`{tool.name}`", "Not run", "", "", ""]
    whole = sum(sum(run.is_whole for run in trial.runs.values()) == len(tool.targets) for trial in tried)
    where = "; ".join(target.title for target in tool.targets)
    return [f"`{tool.name}`", where, f"{whole} of {len(tried)}", *largest_gaps(tried)]


def summary(trials: Trials) -> str:
    titles = ["Backend", "Run on", "Loaded wholly", "Largest gap in SQNR", "In the task's figure"]
    return table(titles, (summary_row(tool, trials[name]) for name, tool in TOOLS.items() if not tool.is_peer))


def backend_table(tool: Tool, trials: Trials) -> str:
    peers = [peer for peer in TOOLS.values() if peer.is_peer and peer.targets == tool.targets]
    titles = ["Model", "Samples", "Integer layers", "Our figure"]
    titles += [f"On {target.title}" for target in tool.targets]
    rows = []
    for index, trial in enumerate(trials[tool.name]):
        row = [trial.case.name, str(trial.case.evaluation_count)]
        row += own_cells(trial)
        row += [run_cell(trial, target) for target in tool.targets]
        rows.append(row + [run_cell(trials[peer.name][index], peer.targets[0]) for peer in peers])
    return table(titles + [f"`{peer.name}`" for peer in peers], rows)


def sections(trials: Trials, build: str) -> Iterator[str]:
    yield summary(trials)
    for name, tool in TOOLS.items():
        if tool.targets and not tool.is_peer:
            is_older = any(trial.report and trial.report.build != build for trial in trials[name])
            yield f"### `{name}`" + (" (with results of another build)" if is_older else "")
            yield backend_table(tool, trials)
