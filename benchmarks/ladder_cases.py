"""The ladder's models: the task, the data and the damage of each, and where its files are kept."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from catalogue import IMAGENET, IMAGENET_MEAN, IMAGENET_STD, Pictures
from locations import WORK
from samples import Split
from tasks import (
    CLASSIFICATION,
    DETECTION,
    EMBEDDING,
    IMAGE,
    MULTILABEL,
    RANKING,
    REGRESSION,
    SEGMENTATION,
    TAGGING,
    Layout,
    Task,
)

Data = Literal["photos", "shapes", "queries", "entities", "pairs", "speech", "measurements"]


@dataclass(frozen=True)
class Damage:
    """Each weight is multiplied by 1 + level × a normal variate. Each shift is added to `bias[channels]`."""

    noise_levels: tuple[float, ...]
    bias: str  # A pattern for the names of the head's biases.
    channels: slice
    shifts: tuple[float, ...]


@dataclass(frozen=True)
class Case:
    name: str
    task: Task
    data: Data
    calibration_count: int
    evaluation_count: int
    damage: Damage
    shared_model: str | None = None  # Otherwise ladder_export makes it.
    pictures: Pictures | None = None
    flags: tuple[str, ...] = ()  # The same preprocessing, as QuantLens is told it.
    layout: Layout | None = None
    peer: str = "ort-tuned"
    labelled: bool = False

    @property
    def folder(self) -> Path:
        return WORK / "ladder" / self.name

    @property
    def model(self) -> Path:
        return self.folder / "model/model.onnx"

    @property
    def padded(self) -> bool:
        """Whether a picture keeps its proportions, and is padded to the right and below."""
        return self.layout in ("yolox", "yolox_decoded")

    def samples(self, split: Split) -> Path:
        name = "images" if self.pictures else "texts.txt" if self.data in ("queries", "entities") else "arrays.npz"
        return self.folder / split / name


ALL = slice(None)
UNIT = ("--preprocess", "unit")
YOLOX = Case(
    "yolox_raw",
    DETECTION,
    "photos",
    32,
    80,
    Damage((0.001, 0.005, 0.015, 0.04), r"head\.obj_preds\.\d\.bias", ALL, (-2,)),
    "yolox_nano",
    Pictures(std=(1,), channel_order="bgr"),
    ("--preprocess", "yolox", "--interpolation", "bilinear"),
    "yolox",
    labelled=True,
)
LADDER = [
    YOLOX,
    replace(YOLOX, name="yolox_decoded", layout="yolox_decoded", labelled=False),
    Case(
        "fastestdet",
        DETECTION,
        "photos",
        32,
        100,
        Damage((0.001, 0.005, 0.012, 0.03), "onnx::Conv_956", ALL, (-1,)),
        "fastestdet",
        Pictures(channel_order="bgr"),
        (*UNIT, "--channel-order", "bgr"),
        "fastestdet",
    ),
    Case(
        "ultraface",
        DETECTION,
        "photos",
        32,
        60,
        Damage((0.003, 0.02, 0.05, 0.1), r"classification_headers\.(\d\.2|3)\.bias", slice(1, None, 2), (-0.2, -2)),
        "ultraface_rfb_320",
        Pictures((127,), (128,)),
        ("--mean", "127", "--std", "128", "--channel-order", "rgb", "--resize", "stretch"),
        "ssd",
    ),
    Case(
        "detr",
        DETECTION,
        "photos",
        12,
        40,
        Damage((0.003, 0.015, 0.05), r"detr\.class_labels_classifier\.bias", slice(-1, None), (3,)),
        pictures=Pictures(IMAGENET_MEAN, IMAGENET_STD),
        flags=("--resize", "stretch"),  # The rest is in its preprocessor_config.json.
        layout="detr",
        labelled=True,
    ),
    Case(
        "super_resolution",
        IMAGE,
        "photos",
        8,
        60,
        Damage((0.05, 0.16, 0.3), r"conv4\.bias", ALL, (0.08,)),
        "super_resolution",
        Pictures(channel_order="grey"),
        (*UNIT, "--channel-order", "grey"),
    ),
    Case(
        "resnet18",
        CLASSIFICATION,
        "photos",
        32,
        120,
        Damage((0.001, 0.01, 0.06), r"fc\.bias", slice(None, None, 2), (4,)),
        pictures=IMAGENET,
        flags=("--preprocess", "imagenet"),
    ),
    Case(
        "minilm",
        EMBEDDING,
        "queries",
        48,
        200,
        Damage((0.01, 0.06, 0.15, 0.3), r"encoder\.layer\.5\.output\.LayerNorm\.bias", ALL, (0.5,)),
        peer="ort-dynamic",
    ),
    Case(
        "reranker",
        RANKING,
        "pairs",
        32,
        100,
        # The shift moves every score alike, so the order, which is all that counts, stays.
        Damage((0.03, 0.18, 0.3, 0.5), r"classifier\.bias", ALL, (3,)),
        peer="ort-dynamic",
    ),
    Case(
        "ner",
        TAGGING,
        "entities",
        24,
        80,
        Damage((0.03, 0.2, 0.35), r"classifier\.bias", slice(0, 1), (6,)),
        peer="ort-dynamic",
    ),
    Case(
        "silero_vad",
        MULTILABEL,
        "speech",
        300,
        1000,
        Damage((0.05, 0.3, 0.4, 0.6), r".*decoder\.decoder\.2\.bias", ALL, (-0.2, -7)),
        "silero_vad",
        peer="ort-subgraphs",
    ),
    Case(
        "segmenter",
        SEGMENTATION,
        "shapes",
        32,
        100,
        Damage((0.02, 0.1, 0.2, 0.3), r"head\.bias", slice(3, 4), (-0.2, -6)),
        pictures=Pictures(),
        flags=UNIT,
        labelled=True,
    ),
    Case(
        "regressor",
        REGRESSION,
        "measurements",
        200,
        200,
        Damage((0.01, 0.04, 0.1, 0.3), r"head\.bias", slice(2, 3), (0.002, 0.05)),
    ),
]
CASES = {case.name: case for case in LADDER}
