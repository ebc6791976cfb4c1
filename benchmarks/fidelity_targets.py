"""Judges the presets against the peers of the same run."""

from collections.abc import Callable
from statistics import fmean, geometric_mean, median

from catalogue import Case
from fidelity_scores import FLOAT, PEER_TOOLS, Score, Scores
from tables import Target

Results = dict[Case, Scores]
TUNED = "ort-tuned"


def working(scores: Scores, tools: list[str]) -> list[Score]:
    return [scores[tool] for tool in tools if tool in scores and not scores[tool].failure]


def speedup(scores: Scores, score: Score) -> float:
    return scores[FLOAT].milliseconds[0] / score.milliseconds[0]


def saved_bytes(scores: Scores, score: Score) -> int:
    return scores[FLOAT].size_bytes - score.size_bytes


class Judge:
    """One preset's targets. Each is judged on the models where both the preset and its rivals gave a file."""

    def __init__(self, results: Results, preset: str) -> None:
        self.preset = preset
        self.attempted = {case: scores for case, scores in results.items() if preset in scores}
        self.results = {case: scores for case, scores in results.items() if working(scores, [preset])}

    def figures(self, rivals: list[str], figure: Callable[[Scores, Score, list[Score]], float]) -> dict[str, float]:
        return {
            case.name: figure(scores, scores[self.preset], working(scores, rivals))
            for case, scores in self.results.items()
            if not rivals or working(scores, rivals)
        }

    def on_average(
        self, wording: str, figures: dict[str, float], least: float, form: str, ratios: bool = False
    ) -> Target:
        if not figures:
            return Target(f"{self.preset}: {wording}", "", None)
        mean = geometric_mean(figures.values()) if ratios else fmean(figures.values())
        measured = f"mean {form.format(mean)}, median {form.format(median(figures.values()))}, {len(figures)} models"
        return Target(f"{self.preset}: {wording}", measured, mean >= least)

    def on_each(self, wording: str, figures: dict[str, float], holds: Callable[[float], bool], form: str) -> Target:
        if not figures:
            return Target(f"{self.preset}: {wording}", "", None)
        values = list(figures.values())
        missed = ", ".join(f"{name} {form.format(value)}" for name, value in figures.items() if not holds(value))
        measured = f"mean {form.format(fmean(values))}, median {form.format(median(values))}"
        measured += f"; not on {missed}" if missed else f", {len(values)} models"
        return Target(f"{self.preset}: {wording}", measured, not missed)

    def common_targets(self, gain_db: float, integer: float, speed: float, saving: float) -> list[Target]:
        gains = self.figures(PEER_TOOLS, lambda _, ours, peers: ours.sqnr_db - max(peer.sqnr_db for peer in peers))
        shares = self.figures([], lambda _, ours, __: ours.integer_share)
        speeds = self.figures([TUNED], lambda _, ours, tuned: tuned[0].milliseconds[0] / ours.milliseconds[0])
        savings = self.figures(
            [TUNED], lambda scores, ours, tuned: saved_bytes(scores, ours) / saved_bytes(scores, tuned[0])
        )
        done, attempted = len(self.results), len(self.attempted)
        return [
            Target(
                f"{self.preset}: a file for every model",
                f"{done} of {attempted}",
                done == attempted if attempted else None,
            ),
            self.on_average(f"{gain_db:g} dB above each model's best peer", gains, gain_db, "{:+.1f} dB"),
            self.on_each(f"{integer:.0%} of MACs in integer kernels", shares, lambda x: x >= integer, "{:.1%}"),
            self.on_average(f"{speed:g} of the tuned peer's speed (geometric)", speeds, speed, "{:.2f}×", ratios=True),
            self.on_each(f"{saving:.0%} of the tuned peer's saved bytes", savings, lambda x: x >= saving, "{:.0%}"),
        ]

    def disagreements(self) -> Target:
        """The rival is, for each model, the peer that disagrees least."""
        counts = [
            (ours, min(peer.disagreements or 0 for peer in working(scores, PEER_TOOLS)))
            for scores in self.results.values()
            if (ours := scores[self.preset].disagreements) is not None and working(scores, PEER_TOOLS)
        ]
        our_sum, peer_sum = sum(count[0] for count in counts), sum(count[1] for count in counts)
        wording = f"{self.preset}: a quarter fewer top-1 disagreements than the best peers"
        return Target(wording, f"{our_sum} against {peer_sum}", our_sum <= 0.75 * peer_sum if counts else None)

    def thresholds(self) -> Target:
        missed = []
        for case, scores in self.results.items():
            score = scores[self.preset]
            if score.disagreements is None and score.sqnr_db < 20:
                missed.append(f"{case.name} {score.sqnr_db:.1f} dB")
            elif (agreement := 1 - (score.disagreements or 0) / case.evaluation_count) < 0.95:
                missed.append(f"{case.name} {agreement:.1%}")
        wording = f"{self.preset}: 95% agreement for each classifier (its interval aside), else 20 dB"
        measured = f"not on {', '.join(missed)}" if missed else f"{len(self.results)} models"
        return Target(wording, measured, not missed if self.results else None)

    def fast_enough(self) -> list[Target]:
        targets = []
        for case, scores in self.results.items():
            if case.name == "resnet50" or not case.pictures:
                ours = speedup(scores, scores[self.preset])
                fastest = max((speedup(scores, peer) for peer in working(scores, PEER_TOOLS)), default=1.5)
                wording = f"{self.preset}: {case.name} 1.5 times as fast as fp32, or as the fastest peer"
                targets.append(Target(wording, f"{ours:.2f}×; fastest peer {fastest:.2f}×", ours >= min(1.5, fastest)))
        return targets


def judge(results: Results) -> list[Target]:
    balanced, best = Judge(results, "balanced"), Judge(results, "best")
    above_tuned = balanced.figures([TUNED], lambda _, ours, tuned: ours.sqnr_db - tuned[0].sqnr_db)
    times = balanced.figures(["nncf"], lambda _, ours, nncf: ours.seconds / nncf[0].seconds)
    memories = balanced.figures(["nncf"], lambda _, ours, nncf: ours.peak_bytes / nncf[0].peak_bytes)
    return [
        *balanced.common_targets(gain_db=3, integer=0.85, speed=0.9, saving=0.9),
        balanced.on_each("never below the tuned peer", above_tuned, lambda gain: gain >= 0, "{:+.1f} dB"),
        balanced.disagreements(),
        balanced.on_each("at most 1.5 times NNCF's time", times, lambda ratio: ratio <= 1.5, "{:.2f}×"),
        balanced.on_each("no more memory than NNCF", memories, lambda ratio: ratio <= 1, "{:.2f}×"),
        *balanced.fast_enough(),
        *best.common_targets(gain_db=6, integer=0.5, speed=0.8, saving=0.8),
        best.thresholds(),
    ]
