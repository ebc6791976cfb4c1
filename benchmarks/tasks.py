"""What a model is judged by, and the default limit of each task."""

from dataclasses import dataclass
from typing import Literal

Layout = Literal["yolox", "yolox_decoded", "fastestdet", "ssd", "detr", "yunet"]


@dataclass(frozen=True)
class Task:
    """`limit` is QuantLens's default for it, whatever task QuantLens itself takes the model for."""

    name: str
    limit: float
    in_decibels: bool = False

    @property
    def clear_margin(self) -> float:
        return 2 if self.in_decibels else 0.03

    @property
    def tolerance(self) -> float:
        """How far two computations of the same figure may differ."""
        return 0.1 if self.in_decibels else 0.005

    def show(self, figure: float) -> str:
        return f"{figure:.2f} dB" if self.in_decibels else f"{figure:.4f}"


CLASSIFICATION = Task("classification", 0.95)
MULTILABEL = Task("multilabel", 0.95)
DETECTION = Task("detection", 0.90)
SEGMENTATION = Task("segmentation", 0.90)
IMAGE = Task("image", 30, in_decibels=True)
EMBEDDING = Task("embedding", 0.90)
RANKING = Task("ranking", 0.95)
TAGGING = Task("tagging", 0.95)
REGRESSION = Task("regression", 20, in_decibels=True)
