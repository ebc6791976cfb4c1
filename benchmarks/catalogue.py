"""The benchmark's models, how their inputs are prepared, and how many samples each gets."""

from dataclasses import KW_ONLY, dataclass, replace
from pathlib import Path
from typing import Literal

from locations import EXPORTED_MODELS, SHARED
from tasks import CLASSIFICATION, DETECTION, EMBEDDING, IMAGE, REGRESSION, Layout, Task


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
    task: Task
    pictures: Pictures | None  # None for a text model.
    _: KW_ONLY
    layout: Layout | None = None
    labelled: bool = False  # Its classes are ImageNet's, which the photographs are labelled with.
    transformer: bool = False
    set_aside: bool = False  # For the final table only: nothing in QuantLens is chosen by looking at it.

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
IMAGENET_STRETCHED = Pictures(IMAGENET_MEAN, IMAGENET_STD)

DEVELOPMENT_CASES = [
    Case("mobilenetv3-small", 100, 500, CLASSIFICATION, IMAGENET, labelled=True),
    # The photographs are square, so stretching them is the same as YOLOX's padding.
    Case("yolox_nano", 100, 150, DETECTION, Pictures(std=(1,), channel_order="bgr"), layout="yolox"),
    Case("resnet18", 100, 300, CLASSIFICATION, IMAGENET, labelled=True),
    Case("squeezenet_fp16", 100, 400, CLASSIFICATION, Pictures((104, 117, 123), (1,), "bgr"), labelled=True),
    Case("vww_mobilenetv1_96", 100, 800, CLASSIFICATION, Pictures()),
    # Few of the photographs show a face, so these two need many.
    Case("ultraface_rfb_320", 100, 400, DETECTION, Pictures((127,), (128,)), layout="ssd"),
    Case("yunet_n_dynamic", 100, 400, DETECTION, Pictures((0,), (1,), "bgr", size=(320, 320)), layout="yunet"),
    Case("fastestdet", 100, 200, DETECTION, Pictures(channel_order="bgr"), layout="fastestdet"),
    Case("vittrack", 64, 100, REGRESSION, IMAGENET_STRETCHED, transformer=True),
    Case("minilm", 100, 200, EMBEDDING, None, transformer=True),
    Case("detr", 16, 40, DETECTION, IMAGENET_STRETCHED, layout="detr", transformer=True),
]
SET_ASIDE_CASES = [
    replace(case, set_aside=True)
    for case in (
        Case("mobilenetv2", 100, 300, CLASSIFICATION, IMAGENET, labelled=True),
        Case("mobilenetv3-large", 100, 300, CLASSIFICATION, IMAGENET, labelled=True),
        Case("efficientnet-b0", 100, 300, CLASSIFICATION, IMAGENET, labelled=True),
        Case("convnext-atto", 64, 200, CLASSIFICATION, IMAGENET, labelled=True),
        Case("deit-tiny", 64, 200, CLASSIFICATION, IMAGENET, labelled=True, transformer=True),
        Case("e5-small", 100, 200, EMBEDDING, None, transformer=True),
    )
]
# The fidelity benchmark runs these only where they are named.
OTHER_CASES = [
    Case("resnet50", 64, 200, CLASSIFICATION, IMAGENET, labelled=True),
    Case("vit-base", 24, 48, CLASSIFICATION, Pictures((127.5,), (127.5,)), labelled=True, transformer=True),
    Case("distilbert-sst2", 100, 300, CLASSIFICATION, None, transformer=True),
    Case("super_resolution", 16, 16, IMAGE, Pictures(channel_order="grey")),
    Case("ppocr_cls", 100, 200, CLASSIFICATION, Pictures((127.5,), (127.5,), "bgr", size=(192, 48))),
    Case("mnist_cntk", 100, 200, CLASSIFICATION, Pictures(channel_order="grey")),
]
CASES = {case.name: case for case in DEVELOPMENT_CASES + OTHER_CASES + SET_ASIDE_CASES}
