"""The tables that sum up the fidelity benchmark over its models."""

from collections.abc import Callable, Sequence
from statistics import fmean, geometric_mean, median

from catalogue import Case
from fidelity_scores import FLOAT, PEER_TOOLS, PRESETS, Score, Scores
from tables import table

Results = dict[Case, Scores]
Figure = Callable[[Scores, Score, list[Score]], float]  # Of a model's scores, a preset's, and its rivals'.
TUNED = "ort-tuned"


def working(scores: Scores, tools: list[str]) -> list[Score]:
    return [scores[tool] for tool in tools if tool in scores and not scores[tool].failure]


def speedup(scores: Scores, score: Score) -> float:
    return scores[FLOAT].milliseconds[0] / score.milliseconds[0]


def saved_bytes(scores: Scores, score: Score) -> int:
    return scores[FLOAT].size_bytes - score.size_bytes


def averages(values: Sequence[float], form: str, mean: Callable[[Sequence[float]], float] = fmean) -> str:
    return f"{form.format(mean(values))} / {form.format(median(values))}" if values else ""


def model_table(results: Results) -> str:
    def cell(scores: Scores, tool: str) -> str:
        return "".join(f"{score.sqnr_db:.1f} dB, {speedup(scores, score):.2f}×" for score in working(scores, [tool]))

    rows = []
    for case, scores in results.items():
        peers = [tool for tool in PEER_TOOLS if working(scores, [tool])]
        best = max(peers, key=lambda tool: scores[tool].sqnr_db, default=None)
        samples = f"{case.calibration_count} + {case.evaluation_count}"
        peer = f"{best}: {cell(scores, best)}" if best else ""
        rows.append([case.name, samples, cell(scores, TUNED), peer, *(cell(scores, tool) for tool in PRESETS)])
    return table(["Model", "Samples", TUNED, "Best peer", *PRESETS], rows)


def tool_table(results: Results) -> str:
    rows = []
    for tool in PEER_TOOLS + PRESETS:
        if runs := [scores for scores in results.values() if working(scores, [tool])]:
            decibels = averages([scores[tool].sqnr_db for scores in runs], "{:.1f} dB")
            speeds = averages([speedup(scores, scores[tool]) for scores in runs], "{:.2f}×", geometric_mean)
            shares = averages([scores[tool].integer_share for scores in runs], "{:.0%}")
            rows.append((tool, len(runs), decibels, speeds, shares))
    titles = ["Tool", "Models", "SQNR, mean / median", "Speed, geometric mean / median", "Integer MACs, mean / median"]
    return table(titles, rows)


def beside_peers(results: Results, preset: str) -> dict[str, str]:
    """Each figure is over the models where both the preset and a rival gave a file."""
    runs = [scores for scores in results.values() if working(scores, [preset])]

    def beside(rivals: list[str], figure: Figure) -> list[float]:
        return [figure(scores, scores[preset], others) for scores in runs if (others := working(scores, rivals))]

    gains = beside(PEER_TOOLS, lambda _, ours, peers: ours.sqnr_db - max(peer.sqnr_db for peer in peers))
    speeds = beside([TUNED], lambda _, ours, tuned: tuned[0].milliseconds[0] / ours.milliseconds[0])
    savings = beside([TUNED], lambda scores, ours, tuned: saved_bytes(scores, ours) / saved_bytes(scores, tuned[0]))
    times = beside(["nncf"], lambda _, ours, nncf: ours.seconds / nncf[0].seconds)
    memories = beside(["nncf"], lambda _, ours, nncf: ours.peak_bytes / nncf[0].peak_bytes)
    our_flips = beside(PEER_TOOLS, lambda _, ours, __: ours.disagreements or 0)
    peer_flips = beside(PEER_TOOLS, lambda _, __, peers: min(peer.disagreements or 0 for peer in peers))
    has_classifier = any(scores[preset].disagreements is not None for scores in runs)
    return {
        "SQNR above each model's best peer, mean / median": averages(gains, "{:+.1f} dB"),
        "Speed over ort-tuned's, geometric mean / median": averages(speeds, "{:.2f}×", geometric_mean),
        "Bytes saved over ort-tuned's, mean / median": averages(savings, "{:.0%}"),
        "Time over NNCF's, mean / median": averages(times, "{:.2f}×"),
        "Memory over NNCF's, mean / median": averages(memories, "{:.2f}×"),
        "Top-1 disagreements, against the peer with the fewest on each model": (
            f"{sum(our_flips)} against {sum(peer_flips)}" if has_classifier and our_flips else ""
        ),
    }


def peer_table(results: Results) -> str:
    columns = [beside_peers(results, preset) for preset in PRESETS]
    return table(["Figure", *PRESETS], [[title, *(column[title] for column in columns)] for title in columns[0]])
