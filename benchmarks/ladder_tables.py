"""Holds QuantLens's verdicts and figures against the independent ones, and lays the outcome out in tables."""

from collections.abc import Sequence
from dataclasses import dataclass

from ladder_cases import Case
from ladder_program import Judgement
from tables import table

VERDICTS = ("passed", "inconclusive", "failed")
LABELLED_TOLERANCE = 0.002


@dataclass(frozen=True)
class Rung:
    """One copy of a model, as both sides see it."""

    case: Case
    copy: str
    independent: float
    judgement: Judgement

    @property
    def right_task(self) -> bool:
        return self.judgement.task == self.case.task.name

    @property
    def limit(self) -> float:
        return self.judgement.limit if self.right_task else self.case.task.limit

    @property
    def wrongly_passed(self) -> bool:
        return self.judgement.verdict == "passed" and self.independent <= self.limit - self.case.task.clear_margin

    @property
    def wrongly_failed(self) -> bool:
        return self.judgement.verdict == "failed" and self.independent >= self.limit + self.case.task.clear_margin

    @property
    def gap(self) -> float | None:
        """Another task's figure cannot be compared."""
        return abs(self.judgement.strict - self.independent) if self.right_task else None

    @property
    def faults(self) -> list[str]:
        found = {
            "wrongly passed": self.wrongly_passed,
            "wrongly failed": self.wrongly_failed,
            f"taken for {self.judgement.task}": not self.right_task,
            "the figures differ": self.gap is not None and not self.gap <= self.case.task.tolerance,
        }
        return [fault for fault, holds in found.items() if holds]


@dataclass(frozen=True)
class LabelCheck:
    case: Case
    labels: str
    metric: str
    independent: float
    stated: float | None

    @property
    def matches(self) -> bool:
        return self.stated is not None and abs(self.stated - self.independent) <= LABELLED_TOLERANCE


def counts(rungs: Sequence[Rung]) -> list[object]:
    verdicts = [rung.judgement.verdict for rung in rungs]
    wrong = [sum(rung.wrongly_passed for rung in rungs), sum(rung.wrongly_failed for rung in rungs)]
    return [len(rungs), *map(verdicts.count, VERDICTS), *wrong]


def model_row(case: Case, rungs: Sequence[Rung]) -> list[object]:
    others = sorted({rung.judgement.task for rung in rungs if not rung.right_task})
    task = f"{', '.join(others)}, not {case.task.name}" if others else case.task.name
    gaps = [rung.gap for rung in rungs if rung.gap is not None]
    return [case.name, task, *counts(rungs), case.task.show(max(gaps)) if gaps else ""]


def summary_table(cases: Sequence[Case], rungs: Sequence[Rung]) -> str:
    titles = ["Model", "Task found", "Copies", *map(str.capitalize, VERDICTS), "Wrongly passed", "Wrongly failed"]
    by_case = ((case, [rung for rung in rungs if rung.case is case]) for case in cases)
    rows = [model_row(case, own) for case, own in by_case if own]
    right = f"Right for {sum(rung.right_task for rung in rungs)}"
    return table([*titles, "Largest gap"], [*rows, ["All", right, *counts(rungs), ""]])


def copy_row(rung: Rung) -> list[object]:
    judgement, show = rung.judgement, rung.case.task.show
    stated = map(show if rung.right_task else "{:.4g}".format, (judgement.strict, judgement.value, judgement.limit))
    cells = [rung.case.name, rung.copy, show(rung.independent), judgement.metric, *stated, judgement.verdict]
    return [*cells, ", ".join(rung.faults)]


def copy_table(rungs: Sequence[Rung]) -> str:
    titles = ["Model", "Copy", "Independent", "Metric", "Strict", "Without near ties", "Limit", "Verdict", "Fault"]
    return table(titles, map(copy_row, rungs))


def label_row(check: LabelCheck) -> list[object]:
    stated = "missing" if check.stated is None else f"{check.stated:.4f}"
    matches = "yes" if check.matches else "no"
    return [check.case.name, check.labels, check.metric, f"{check.independent:.4f}", stated, matches]


def label_table(checks: Sequence[LabelCheck]) -> str:
    titles = ["Model", "Labels", "Metric", "Independent", "QuantLens", f"Within {LABELLED_TOLERANCE}"]
    return table(titles, map(label_row, checks))
