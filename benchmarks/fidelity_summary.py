"""The comparisons that sum up the fidelity benchmark over a group of models."""

from collections.abc import Callable, Mapping, Sequence
from statistics import geometric_mean, median

from fidelity_figures import Outcome
from fidelity_tools import DEFAULT, FAST, INTEGER, NNCF, PEER_TOOLS, TUNED
from tables import table
from tasks import CLASSIFICATION

Row = tuple[str, str]
Figures = Mapping[str, float]  # By model.
CLEARLY_FASTER = 1.4
TIMES = "{:.2f}×"
SHARE = "{:.1%}"


def extreme(choose: Callable[..., str], figures: Figures, form: str) -> str:
    """With the model that gives it, and the median to hold it against."""
    if not figures:
        return ""
    name = choose(figures, key=figures.get)
    return f"{form.format(figures[name])} ({name}); median {form.format(median(figures.values()))} of {len(figures)}"


def count_of(names: Sequence[str], total: int) -> str:
    return f"{len(names)} of {total}{': ' if names else ''}{', '.join(names)}" if total else ""


def below_limit(outcomes: Sequence[Outcome], tool: str) -> str:
    """A run that gave no file counts too."""
    runs = [outcome for outcome in outcomes if tool in outcome.scores]
    return count_of([run.case.name for run in runs if not run.usable(tool)], len(runs))


def time_ratios(outcomes: Sequence[Outcome], tool: str, rivals: Sequence[str]) -> str:
    """Of those runs only that had the machine to themselves."""
    pairs = {o.case.name: (o[tool], o[rival]) for o in outcomes for rival in rivals if o.has(tool, rival)}
    ratios = {name: a.seconds / b.seconds for name, (a, b) in pairs.items() if not a.disturbed and not b.disturbed}
    left_out = f"{len(pairs) - len(ratios)} left out as disturbed" if len(ratios) < len(pairs) else ""
    return "; ".join(filter(None, (extreme(max, ratios, TIMES), left_out)))


def default_rows(outcomes: Sequence[Outcome]) -> list[Row]:
    runs = [outcome for outcome in outcomes if outcome.has(DEFAULT)]
    tuned = [run for run in runs if run.has(TUNED)]
    rivalled = [run for run in tuned if run.usable(TUNED) and run.speed(TUNED) >= CLEARLY_FASTER]
    direct = [run for run in runs if not run[DEFAULT].searched]
    speeds = {run.case.name: run.speed_over_prepared(DEFAULT) for run in runs}
    races = {run.case.name: run.speed(DEFAULT, TUNED) for run in rivalled}
    savings = {r.case.name: r.saved_bytes(DEFAULT) / r.saved_bytes(TUNED) for r in tuned if r.saved_bytes(TUNED) > 0}
    memories = {r.case.name: r[DEFAULT].peak_bytes / r[nncf].peak_bytes for r in direct for nncf in r.working(NNCF)}
    return [
        ("Models below their task's limit", below_limit(outcomes, DEFAULT)),
        ("Lowest speed over prepared float", extreme(min, speeds, TIMES)),
        ("Geometric mean of that speed", TIMES.format(geometric_mean(speeds.values())) if speeds else ""),
        (f"Fewest saved bytes, over {TUNED}'s", extreme(min, savings, SHARE)),
        (
            f"Lowest speed over {TUNED}'s, where that is usable and {CLEARLY_FASTER} times as fast as fp32",
            extreme(min, races, TIMES) or ("no such model" if tuned else ""),
        ),
        ("Models that needed a search", count_of([r.case.name for r in runs if r[DEFAULT].searched], len(runs))),
        ("Models in weights mode", count_of([r.case.name for r in runs if r[DEFAULT].mode == "weights"], len(runs))),
        ("Longest time over NNCF's, without a search", time_ratios(direct, DEFAULT, NNCF)),
        ("Most memory over NNCF's, without a search", extreme(max, memories, TIMES)),
    ]


def integer_rows(outcomes: Sequence[Outcome]) -> list[Row]:
    runs = {outcome.case.name: outcome for outcome in outcomes if outcome.has(INTEGER)}
    gains = {name: run[INTEGER].sqnr_db - run[peer].sqnr_db for name, run in runs.items() if (peer := run.best_peer)}
    leads = {n: run[INTEGER].figure - run[peer].figure for n, run in runs.items() if (peer := run.best_peer_at_task)}
    shares = {name: run[INTEGER].integer_share for name, run in runs.items()}
    agreements = {name: run[INTEGER].figure for name, run in runs.items() if run.case.task == CLASSIFICATION}
    kept = {name: counts[0] / counts[1] for name, run in runs.items() if (counts := run[INTEGER].objects)}
    return [
        ("Models below their task's limit", below_limit(outcomes, INTEGER)),
        ("Lowest share of MACs in integers", extreme(min, shares, SHARE)),
        ("Lowest agreement of a classifier", extreme(min, agreements, SHARE)),
        ("Fewest of a detector's objects kept", extreme(min, kept, SHARE)),
        ("Least SQNR above the model's best peer", extreme(min, gains, "{:+.1f} dB")),
        ("Models below a peer in SQNR", count_of([name for name in gains if gains[name] < 0], len(gains))),
        ("Models below a peer in the task's figure", count_of([name for name in leads if leads[name] < 0], len(leads))),
    ]


def comparison_table(outcomes: Sequence[Outcome]) -> str:
    contested = [outcome for outcome in outcomes if outcome.best_peer]
    unserved = [outcome.case.name for outcome in contested if not any(map(outcome.usable, PEER_TOOLS))]
    rows = {
        DEFAULT: default_rows(outcomes),
        INTEGER: integer_rows(outcomes),
        FAST: [(f"Longest time over {TUNED}'s", time_ratios(outcomes, FAST, [TUNED]))],
        "peers": [("Models on which every peer is below the limit", count_of(unserved, len(contested)))],
    }
    return table(["Tool", "Comparison", "Figure"], [(tool, *row) for tool in rows for row in rows[tool] if row[1]])
