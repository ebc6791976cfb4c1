"""Prepares all that belongs to one model, and gives the independent figures that QuantLens's are held against."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from pathlib import Path

from ladder_cases import Case
from ladder_copies import provide_copies
from ladder_data import provide_data
from ladder_files import remembered
from ladder_inference import run
from ladder_labels import labelled_score, provide_labels
from ladder_models import provide_model
from ladder_program import Program
from ladder_scores import Results, score


@dataclass(frozen=True)
class References:
    scores: dict[Path, float]  # By copy. The last is QuantLens's own.
    labels: list[Path]
    labelled_scores: dict[str, float]  # Of the float model and the last copy, by QuantLens's name for the metric.


def prepare(case: Case, program: Program) -> References:
    provide_model(case)
    provide_data(case)
    copies = provide_copies(case, program)
    truth = cache(partial(run, case, case.model))
    latest = lru_cache(maxsize=1)(partial(run, case))

    def figure(name: str, model: Path, compute: Callable[[Results], float], *more_sources: Path) -> float:
        sources = [case.model, case.samples("evaluation"), model, *more_sources]
        results = truth if model == case.model else partial(latest, model)
        return remembered(case.folder / "scores" / f"{name}.json", sources, lambda: compute(results()))

    def main_figure(results: Results) -> float:
        return score(case.task, case.layout, truth(), results)

    scores = {copy: figure(copy.stem, copy, main_figure) for copy in copies}
    if not case.labelled:
        return References(scores, [], {})
    labels, metric = provide_labels(case), "map" if case.layout else "iou"
    models = {f"{metric}_float": case.model, f"{metric}_quantized": copies[-1]}
    labelled = {name: figure(name, model, partial(labelled_score, case), labels[0]) for name, model in models.items()}
    return References(scores, labels, labelled)
