"""The seeded data that the ladder's own segmenter and regressor are trained and judged on."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

SIDE = 96
SHAPE_CLASSES = ("background", "disc", "square", "triangle")
SHAPE_COLOURS = ((190, 90, 80), (90, 170, 100), (90, 110, 190))
FEATURES = 8


def shapes(random: np.random.Generator) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """A picture and its mask. Most of it is background, and the triangles are small, as a rare class would be."""
    ground = random.integers(90, 160, (4, 4, 1)) + random.integers(-15, 15, (4, 4, 3))
    picture = Image.fromarray(ground.astype(np.uint8)).resize((SIDE, SIDE), Image.Resampling.BICUBIC)
    mask = Image.new("L", picture.size)
    for label in random.integers(1, len(SHAPE_CLASSES), random.integers(2, 5)).tolist():
        radius = int(random.integers(6, 11) if label == 3 else random.integers(9, 19))
        circle = (*random.integers(radius, SIDE - radius, 2).tolist(), radius)
        colour = tuple((SHAPE_COLOURS[label - 1] + random.integers(-30, 30, 3)).tolist())
        corners, rotation = (48, 4, 3)[label - 1], int(random.integers(360))
        ImageDraw.Draw(picture).regular_polygon(circle, corners, rotation, fill=colour)
        ImageDraw.Draw(mask).regular_polygon(circle, corners, rotation, fill=label)
    grain = random.normal(0, 12, (SIDE, SIDE, 3))
    return np.clip(np.asarray(picture) + grain, 0, 255).astype(np.uint8), np.asarray(mask)


def measurements(random: np.random.Generator, count: int) -> tuple[NDArray[Any], NDArray[Any]]:
    """Features and three targets: one is large, one lies far from zero, and one is small enough to hide behind them."""
    features = random.normal(size=(count, FEATURES))
    a, b, c, d, e, f, g, h = features.T
    targets = [5000 + 900 * (a + np.tanh(b) * c), 290 + 2 * (np.sin(d) + e / 2), 0.05 * (np.abs(f) - g + h * a / 3)]
    return features.astype(np.float32), np.stack(targets, 1).astype(np.float32)
