"""The language benchmark's tables."""

import json
from dataclasses import dataclass

import numpy as np

from language_models import CALIBRATION_LINES, CALIBRATION_SOURCE, LONG_TEXT_LINES
from language_scores import TIMED_PROMPT_TOKENS, Reference, Score, Times
from language_tools import OURS, TITLES, Run
from processes import Usage
from tables import megabytes, percent, table

NOTES = f"""\
- QuantLens and GPTQ are calibrated on the same {CALIBRATION_LINES} lines of {CALIBRATION_SOURCE.name}. The long \
text has {LONG_TEXT_LINES:,} lines made from that file. The prompts are model-made, on other subjects.
- Each file steps with its own cache along fp32's greedy text. The interval of KL is 95%, from resampling whole prompts.
- Memory is what loading and generating add to a process of its own, with the peak in brackets. Times are medians on \
one thread, with the files timed in turn; prefill is of {TIMED_PROMPT_TOKENS} tokens.
- The peers start from a copy with the tied head as a matrix of its own and each Gemm as a MatMul, since they would \
leave those in float. `quantize_dynamic` is per channel with reduced range. MatMulNBits has blocks of 32 and accuracy \
level 4, and quantizes embedding tables only with nearest rounding at 4 bits.
- ONNX Runtime's GPTQ reads the empty triangle of its Cholesky factor, so it passes no error on, and rounds to nearest \
whatever the text. Its row does not stand for the method."""


@dataclass(frozen=True)
class Outcome:
    reference: Reference
    runs: dict[str, Run]
    scores: dict[str, Score]
    times: dict[str, Times]
    from_optimum: dict[str, list[int] | str]  # The tokens that it generated, or its error.


def kl_text(value: float) -> str:
    return f"{value:.{4 if value < 0.1 else 3}f}"


def seconds_text(usage: Usage) -> str:
    return f"{usage.seconds:.0f} s" + (", beside other work" if usage.disturbed else "")


def file_row(tool: str, outcome: Outcome) -> list[str]:
    score, times = outcome.scores[tool], outcome.times[tool]
    return [
        TITLES[tool],
        megabytes(score.size_bytes),
        f"{megabytes(score.resident_bytes)} ({megabytes(score.peak_bytes)})",
        f"{kl_text(score.kl)} ({'–'.join(map(kl_text, score.kl_interval))})",
        kl_text(score.kl_tail),
        percent(score.same_top_token),
        f"{np.median(times.prefill):.0f} ms",
        f"{np.median(times.token):.1f} ms",
    ]


def optimum_text(generated: list[int] | str, score: Score) -> str:
    if isinstance(generated, str):
        return generated
    return "Generates the same tokens" if generated == score.own_tokens else "Generates other tokens"


def run_row(tool: str, outcome: Outcome) -> list[str]:
    run, score = outcome.runs[tool], outcome.scores[tool]
    result = json.loads(run.file.with_name("result.json").read_text("utf-8"))
    own_kl = {entry["metric"]: entry["value"] for entry in result.get("metrics") or ()}.get("kl_divergence")
    return [
        TITLES[tool],
        seconds_text(run.usage),
        megabytes(run.usage.peak_bytes),
        result["verdict"].replace("_", " ").capitalize(),
        "" if own_kl is None else kl_text(own_kl),
        kl_text(score.kl),
        optimum_text(outcome.from_optimum[tool], score),
    ]


def report(outcome: Outcome) -> list[str]:
    model, continuations = outcome.reference.model, outcome.reference.continuations
    ours = [tool for tool in OURS if tool in outcome.scores]
    tables = [
        (
            ["File", "Size", "Memory", "KL", "99th percentile", "Same top token", "Prefill", "A token"],
            [file_row(tool, outcome) for tool in outcome.scores],
        ),
        (
            ["Run", "Time", "Peak memory", "Verdict", "KL on its own text", "KL here", "In Optimum"],
            [run_row(tool, outcome) for tool in ours],
        ),
    ]
    return [
        f"### {model.name}",
        f"{len(continuations)} prompts, {sum(map(len, continuations))} generated tokens.",
        *(table(titles, rows) for titles, rows in tables if rows),
        *(f"{TITLES[tool]} failed: {run.usage.failure}" for tool, run in outcome.runs.items() if run.usage.failure),
    ]
