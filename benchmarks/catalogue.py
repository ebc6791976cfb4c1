"""The benchmark's models, how their inputs are prepared, and how many samples each gets."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from locations import EXPORTED_MODELS, SHARED

Kind = Literal["imagenet", "classifier", "other"]


@dataclass(frozen=True)
class Pictures:
    """A preprocessing. The size is needed only where the model leaves it open; it is width, then height."""

    mean: tuple[float, ...] = (0,)
    std: tuple[float, ...] = (255,)
    channel_order: Literal["rgb", "bgr", "grey"] = "rgb"
    crop_fraction: float | None = None
    size: tuple[int, int] | None = None

    def recipe_entry(self) -> dict[str, object]:
        entry: dict[str, object] = {"mean": self.mean, "std": self.std, "channel_order": self.channel_order}
        entry["resize"] = "centre_crop" if self.crop_fraction else "stretch"
        if self.crop_fraction:
            entry["crop_fraction"] = self.crop_fraction
        if self.size:
            entry["size"] = {"width": self.size[0], "height": self.size[1]}
        return entry


@dataclass(frozen=True)
class Case:
    name: str
    calibration_count: int
    evaluation_count: int
    kind: Kind
    pictures: Pictures | None  # None for a text model.
    transformer: bool = field(default=False, kw_only=True)

    @property
    def path(self) -> Path:
        shared = SHARED / "models" / f"{self.name}.onnx"
        exported = EXPORTED_MODELS / self.name / "model.onnx"
        if not shared.exists() and not exported.exists():
            raise SystemExit(
                f"Neither {shared} nor {exported} exists. Run `benchmarks/run export_models` for the latter."
            )
        return shared if shared.exists() else exported


IMAGENET_MEAN = (123.675, 116.28, 103.53)
IMAGENET_STD = (58.395, 57.12, 57.375)
IMAGENET = Pictures(IMAGENET_MEAN, IMAGENET_STD, crop_fraction=0.875)

FIDELITY_CASES = [
    Case("squeezenet_fp16", 100, 400, "imagenet", Pictures((104, 117, 123), (1,), "bgr")),
    Case("vww_mobilenetv1_96", 100, 800, "classifier", Pictures()),
    Case("ultraface_rfb_320", 100, 100, "other", Pictures((127,), (128,))),
    Case("fastestdet", 100, 100, "other", Pictures(channel_order="bgr")),
    Case("yunet_n_dynamic", 100, 100, "other", Pictures(std=(1,), channel_order="bgr", size=(320, 320))),
    Case("vittrack", 64, 100, "other", Pictures(IMAGENET_MEAN, IMAGENET_STD), transformer=True),
    Case("resnet18", 100, 300, "imagenet", IMAGENET),
    Case("resnet50", 64, 200, "imagenet", IMAGENET),
    Case("vit-base", 24, 48, "imagenet", Pictures((127.5,), (127.5,)), transformer=True),
    Case("minilm", 100, 200, "other", None, transformer=True),
    Case("distilbert-sst2", 100, 300, "classifier", None, transformer=True),
]
OTHER_CASES = [
    Case("super_resolution", 16, 16, "other", Pictures(channel_order="grey")),
    Case("ppocr_cls", 100, 200, "classifier", Pictures((127.5,), (127.5,), "bgr", size=(192, 48))),
    Case("mnist_cntk", 100, 200, "classifier", Pictures(channel_order="grey")),
]
CASES = {case.name: case for case in FIDELITY_CASES + OTHER_CASES}
