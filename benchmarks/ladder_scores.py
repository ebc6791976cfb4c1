"""Each task's main figure by its plain definition, with the float model as the truth. Nothing here uses QuantLens."""

from collections.abc import Callable, Sequence

import numpy as np
from scipy.stats import kendalltau

from ladder_detection import count_matches, detect
from samples import Array
from tasks import REGRESSION, Layout, Task

Results = Sequence[Sequence[Array]]  # For each sample, the model's outputs.
NEIGHBOURS = 10


def f1(matches: int, true_count: int, found_count: int) -> float:
    return 2 * matches / (true_count + found_count)


def object_counts(layout: Layout, truth: Results, other: Results) -> tuple[int, int, int]:
    """The matches, the true objects and the found ones."""
    true, found = ([detect(layout, outputs) for outputs in results] for results in (truth, other))
    matches = sum(map(count_matches, true, found))
    return matches, sum(len(objects.boxes) for objects in true), sum(len(objects.boxes) for objects in found)


def top1_agreement(truth: list[Array], other: list[Array]) -> float:
    return float(np.mean(np.concatenate(truth).argmax(1) == np.concatenate(other).argmax(1)))


def mean_iou(truth: Array, other: Array) -> float:
    """Of two arrays of classes, over the classes that either holds, with the pixels of all pictures pooled."""
    masks = ((truth == label, other == label) for label in np.union1d(truth, other))
    return float(np.mean([np.sum(true & found) / np.sum(true | found) for true, found in masks]))


def mask_agreement(truth: list[Array], other: list[Array]) -> float:
    return mean_iou(np.concatenate(truth).argmax(1), np.concatenate(other).argmax(1))


def psnr_db(truth: list[Array], other: list[Array]) -> float:
    span = max(picture.max() for picture in truth) - min(picture.min() for picture in truth)
    errors = [np.mean((true - found) ** 2, dtype=np.float64) for true, found in zip(truth, other, strict=True)]
    return float(10 * np.log10(span**2 / np.mean(errors)))


def nearest_neighbours(token_vectors: list[Array]) -> list[set[int]]:
    vectors = np.stack([tokens[0].mean(0, dtype=np.float64) for tokens in token_vectors])
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    cosines = vectors @ vectors.T
    np.fill_diagonal(cosines, -np.inf)
    return [set(np.argsort(-row)[:NEIGHBOURS].tolist()) for row in cosines]


def neighbour_overlap(truth: list[Array], other: list[Array]) -> float:
    pairs = zip(nearest_neighbours(truth), nearest_neighbours(other), strict=True)
    return float(np.mean([len(true & found) / NEIGHBOURS for true, found in pairs]))


def kendall_tau(truth: list[Array], other: list[Array]) -> float:
    return float(kendalltau(np.ravel(truth), np.ravel(other), variant="b").statistic)


def f1_without(background: int, true: Array, found: Array) -> float:
    matches = np.sum((true == found) & (true != background))
    return f1(int(matches), int(np.sum(true != background)), int(np.sum(found != background)))


def tag_f1(truth: list[Array], other: list[Array]) -> float:
    true, found = (np.concatenate([logits[0].argmax(1) for logits in texts]) for texts in (truth, other))
    return f1_without(int(np.bincount(true).argmax()), true, found)


def frame_f1(truth: list[Array], other: list[Array]) -> float:
    return f1_without(0, np.ravel(truth) > 0.5, np.ravel(other) > 0.5)


def worst_channel_sqnr_db(truth: list[Array], other: list[Array]) -> float:
    true, found = (np.concatenate(rows).astype(np.float64) for rows in (truth, other))
    powers = (np.mean((found - true) ** 2, axis=0), true.var(axis=0))  # At each position of each channel.
    noise, signal = (power.reshape(len(power), -1).sum(1) for power in powers)
    return float(-10 * np.log10(np.max(noise / signal)))


OUTPUT_SCORES: dict[str, Callable[[list[Array], list[Array]], float]] = {
    "classification": top1_agreement,
    "segmentation": mask_agreement,
    "image": psnr_db,
    "embedding": neighbour_overlap,
    "ranking": kendall_tau,
    "tagging": tag_f1,
    "multilabel": frame_f1,
    "regression": worst_channel_sqnr_db,
}


def score(task: Task, layout: Layout | None, truth: Results, other: Results) -> float:
    """A regression is judged by its worst output, and any other task but detection by its first."""
    if layout:
        return f1(*object_counts(layout, truth, other))
    return min(
        OUTPUT_SCORES[task.name]([outputs[index] for outputs in truth], [outputs[index] for outputs in other])
        for index in range(len(truth[0]) if task == REGRESSION else 1)
    )
