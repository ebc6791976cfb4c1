"""What QuantLens sets out to reach on language models, beside what the benchmark measured."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from language_models import files_of
from language_report import Outcome, kl_text, seconds_text
from language_tools import (
    DEFAULT,
    EIGHT_BITS,
    FOUR_BITS,
    GPTQ,
    K_QUANT,
    K_QUANT_WIDE_HEAD,
    LONG_TEXT,
    NEAREST,
    NEAREST_ZERO_POINTS,
    TITLES,
)
from tables import megabytes, table

Figure = tuple[float, str]  # With its text.


def ratio(value: float) -> Figure:
    return value, f"{value:.2f}×"


def kl(outcome: Outcome, tool: str) -> Figure:
    return outcome.scores[tool].kl, kl_text(outcome.scores[tool].kl)


def size(outcome: Outcome, tool: str) -> Figure:
    return outcome.scores[tool].size_bytes / 1e6, megabytes(outcome.scores[tool].size_bytes)


def kl_ratio(outcome: Outcome, tool: str, peer: str) -> Figure:
    return ratio(outcome.scores[tool].kl / outcome.scores[peer].kl)


def size_ratio(outcome: Outcome, tool: str, peer: str) -> Figure:
    return ratio(outcome.scores[tool].size_bytes / outcome.scores[peer].size_bytes)


def token_time_ratio(outcome: Outcome, tool: str, peer: str) -> Figure:
    """Taken within each round, and shown with the quartiles of the rounds."""
    low, median, high = np.percentile(outcome.times[tool].token / outcome.times[peer].token, [25, 50, 75])
    return float(median), f"{median:.2f}× ({low:.2f}–{high:.2f})"


def run_seconds(outcome: Outcome, tool: str) -> Figure:
    return outcome.runs[tool].usage.seconds, seconds_text(outcome.runs[tool].usage)


def run_memory_ratio(outcome: Outcome, tool: str) -> Figure:
    float_bytes = sum(file.stat().st_size for file in files_of(outcome.reference.model.path))
    return ratio(outcome.runs[tool].usage.peak_bytes / float_bytes)


@dataclass(frozen=True)
class Target:
    title: str
    figure: Callable[..., Figure]  # Of an outcome and the tools.
    tools: tuple[str, ...]  # One of QuantLens's runs, and the peer that it is held against, if any.
    limit: float
    only_model: str | None = None


smollm2_target = partial(Target, only_model="smollm2")
RUNS_ON_TEXT = (DEFAULT, FOUR_BITS, LONG_TEXT)
TARGETS = (
    smollm2_target("KL", kl, (DEFAULT,), 0.01),
    smollm2_target("Size in MB", size, (DEFAULT,), 155),
    Target("Time a token", token_time_ratio, (DEFAULT, EIGHT_BITS), 1.15),
    Target("Size", size_ratio, (FOUR_BITS, NEAREST), 1.1),
    Target("Time a token", token_time_ratio, (FOUR_BITS, NEAREST), 1.15),
    Target("KL", kl_ratio, (FOUR_BITS, NEAREST), 0.5),
    *(Target("KL", kl_ratio, (FOUR_BITS, peer), 1) for peer in (NEAREST_ZERO_POINTS, K_QUANT, K_QUANT_WIDE_HEAD, GPTQ)),
    *(smollm2_target("Seconds of the run", run_seconds, (tool,), 180) for tool in RUNS_ON_TEXT),
    *(smollm2_target("Peak memory over fp32's file", run_memory_ratio, (tool,), 3) for tool in RUNS_ON_TEXT),
)


def target_row(target: Target, outcome: Outcome) -> list[str]:
    ours, *peers = (TITLES[tool] for tool in target.tools)
    row = [ours, target.title, "".join(peers), f"{target.limit:g}"]
    if not outcome.scores.keys() >= set(target.tools):
        return [*row, "", "Not measured"]
    value, text = target.figure(outcome, *target.tools)
    return [*row, text, "Met" if value <= target.limit else "Missed"]


def targets_table(outcome: Outcome) -> str:
    targets = (target for target in TARGETS if target.only_model in (None, outcome.reference.model.name))
    titles = ["Run", "Figure", "Against", "Limit", "Measured", "Target"]
    return table(titles, (target_row(target, outcome) for target in targets))
