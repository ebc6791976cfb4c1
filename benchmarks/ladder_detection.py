"""Turns the outputs of the benchmarks' detectors into objects, and matches two sets of objects."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit, softmax

from samples import Array
from tasks import Layout

YOLOX_SIDE = 416
YUNET_SIDE = 320
MATCH_IOU = 0.5
NMS_IOU = 0.45


@dataclass(frozen=True)
class Objects:
    """By descending score. A box is left, top, right and bottom, as shares of the model's input."""

    boxes: Array
    scores: Array
    classes: Array


def corners(centres: Array, sizes: Array) -> Array:
    return np.hstack([centres - sizes / 2, centres + sizes / 2])


def cells(side: int) -> Array:
    """The column and row of each cell, row by row."""
    return np.indices((side, side))[::-1].reshape(2, -1).T


def yolox_grid(side: int = YOLOX_SIDE) -> tuple[Array, Array]:
    levels = {stride: cells(side // stride) for stride in (8, 16, 32)}
    strides = [np.full((len(level), 1), stride) for stride, level in levels.items()]
    return np.vstack(list(levels.values())), np.vstack(strides)


def decode_yolox(rows: Array) -> tuple[Array, Array]:
    grid, strides = yolox_grid()
    return decode_pixels(np.hstack([(rows[:, :2] + grid) * strides, np.exp(rows[:, 2:4]) * strides, rows[:, 4:]]))


def decode_pixels(rows: Array) -> tuple[Array, Array]:
    return corners(rows[:, :2], rows[:, 2:4]) / YOLOX_SIDE, rows[:, 4:5] * rows[:, 5:]


def decode_fastestdet(maps: Array) -> tuple[Array, Array]:
    side, rows = maps.shape[-1], maps.reshape(len(maps), -1).T
    boxes = corners((np.tanh(rows[:, 1:3]) + cells(side)) / side, expit(rows[:, 3:5]))
    return boxes, rows[:, :1].clip(0) ** 0.6 * rows[:, 5:].clip(0) ** 0.4


def decode_yunet(*outputs: Array) -> tuple[Array, Array]:
    """Three strides each of the class, the objectness and the box, on a grid like YOLOX's. Keypoints follow."""
    classes, objectness, rows = (np.vstack(outputs[first : first + 3]) for first in (0, 3, 6))
    grid, strides = yolox_grid(YUNET_SIDE)
    boxes = corners((rows[:, :2] + grid) * strides, np.exp(rows[:, 2:]) * strides)
    return boxes / YUNET_SIDE, np.sqrt(classes.clip(0) * objectness.clip(0))


def decode_ssd(scores: Array, boxes: Array) -> tuple[Array, Array]:
    return boxes, scores[:, 1:]


def decode_detr(logits: Array, boxes: Array) -> tuple[Array, Array]:
    return corners(boxes[:, :2], boxes[:, 2:]), softmax(logits, axis=1)[:, :-1]


@dataclass(frozen=True)
class Head:
    decode: Callable[..., tuple[Array, Array]]  # From the outputs to a box and every class's score for each place.
    threshold: float
    sure_score: float  # What a picture's best object needs for the picture to be chosen.
    needs_nms: bool = True


HEADS: dict[Layout, Head] = {
    "yolox": Head(decode_yolox, 0.25, 0.6),
    "yolox_decoded": Head(decode_pixels, 0.25, 0.6),
    "fastestdet": Head(decode_fastestdet, 0.5, 0.8),
    "ssd": Head(decode_ssd, 0.5, 0.85),
    "yunet": Head(decode_yunet, 0.5, 0.85),
    "detr": Head(decode_detr, 0.5, 0.9, needs_nms=False),
}


def overlaps(box: Array, others: Array) -> Array:
    common = (np.minimum(box[2:], others[:, 2:]) - np.maximum(box[:2], others[:, :2])).clip(0).prod(1)
    union = (box[2:] - box[:2]).clip(0).prod() + (others[:, 2:] - others[:, :2]).clip(0).prod(1) - common
    return common / np.maximum(union, 1e-30)


def detect(
    layout: Layout, outputs: Sequence[Array], threshold: float | None = None, nms_iou: float = NMS_IOU
) -> Objects:
    head = HEADS[layout]
    boxes, class_scores = head.decode(*(output[0].astype(np.float64) for output in outputs))
    scores, classes = class_scores.max(1), class_scores.argmax(1)
    waiting = np.argsort(-scores, kind="stable")[: np.count_nonzero(scores > (threshold or head.threshold))]
    kept = []
    while len(waiting):
        best, waiting = waiting[0], waiting[1:]
        kept.append(best)
        if head.needs_nms:
            waiting = waiting[(classes[waiting] != classes[best]) | (overlaps(boxes[best], boxes[waiting]) <= nms_iou)]
    return Objects(boxes[kept], scores[kept], classes[kept])


def count_matches(truth: Objects, found: Objects) -> int:
    """Each true object in turn takes the free object of its class that overlaps it most."""
    free = np.ones(len(found.boxes), bool)
    for box, label in zip(truth.boxes, truth.classes, strict=True):
        candidates = overlaps(box, found.boxes) * (free & (found.classes == label))
        if candidates.max(initial=0) >= MATCH_IOU:
            free[candidates.argmax()] = False
    return int(np.count_nonzero(~free))
