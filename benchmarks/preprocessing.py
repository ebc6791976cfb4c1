"""Compares the tensors that QuantLens makes from a model's own files with those of transformers, timm and OpenCV."""

import argparse
import json
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import onnx
import timm.data
import transformers
from numpy.typing import NDArray
from onnx import TensorProto, helper
from PIL import Image

from locations import QUANTLENS
from preprocessing_cases import PROCESSORS, TIMM, VARIANTS, Config
from tables import publish, table

TOOL = QUANTLENS.with_name("prepared_inputs")
PICTURE_SIZES = [(211, 140), (97, 163), (128, 128), (333, 70), (50, 45)]
Tensors = dict[str, NDArray[Any]]


@dataclass(frozen=True)
class Comparison:
    title: str
    expected: Callable[[Image.Image], Tensors]
    files: dict[str, Config] = field(default_factory=dict)
    metadata: dict[str, str] = field(default_factory=dict)
    fixed_size: tuple[int, int] | None = None
    # Of the tensor's span. Only float rounding, unless the library resizes in another way than Pillow.
    tolerance: float = 1e-5


def write_pictures(folder: Path) -> list[Path]:
    """Noise, in which a shift by one pixel shows. The last has alpha."""
    folder.mkdir()
    random = np.random.default_rng(0)
    shapes = [(height, width, 3) for width, height in PICTURE_SIZES] + [(60, 75, 4)]
    for number, shape in enumerate(shapes):
        Image.fromarray(random.integers(0, 256, shape, np.uint8)).save(folder / f"{number}.png")
    return sorted(folder.iterdir())


def processor_comparison(name: str, config: Config, as_saved: bool = False) -> Comparison:
    has_pillow_form = hasattr(transformers, f"{name}ImageProcessorPil")
    processor = getattr(transformers, f"{name}ImageProcessor{'Pil' if has_pillow_form else ''}").from_dict(config)

    def expected(picture: Image.Image) -> Tensors:
        # Without do_convert_rgb a processor takes no alpha, and transformers' load_image() drops it beforehand.
        converts = getattr(processor, "do_convert_rgb", False)
        made = processor(picture if converts else picture.convert("RGB"), return_tensors="pt")
        return {key: made[key].numpy() for key in ("pixel_values", "pixel_mask") if key in made}

    files = {"preprocessor_config.json": {"image_processor_type": f"{name}ImageProcessor", **config}}
    if as_saved:
        files = {"processor_config.json": {"image_processor": json.loads(processor.to_json_string())}}
    title = f"{name}, {'as saved' if as_saved else json.dumps(config) if config else 'defaults'}"
    return Comparison(title, expected, files, tolerance=1e-5 if has_pillow_form else 2.5 / 255)


def timm_comparison(config: Config) -> Comparison:
    transform = timm.data.create_transform(**timm.data.resolve_data_config(pretrained_cfg=config))
    return Comparison(
        f"timm, {json.dumps(config)}",
        lambda picture: {"pixel_values": transform(picture.convert("RGB")).numpy()[None]},
        {"config.json": {"pretrained_cfg": config}},
    )


def opencv_comparison(height: int, width: int) -> Comparison:
    """Ultralytics stretches for RT-DETR, which leaves OpenCV's filter as all there is to compare."""

    def expected(picture: Image.Image) -> Tensors:
        pixels = cv2.resize(np.asarray(picture.convert("RGB")), (width, height), interpolation=cv2.INTER_LINEAR)
        return {"pixel_values": pixels.transpose(2, 0, 1)[None] / 255}

    metadata = {"task": "detect", "head": "RTDETRDecoder", "imgsz": str([height, width])}
    return Comparison(f"OpenCV, {width} × {height}", expected, metadata=metadata, fixed_size=(height, width))


def comparisons() -> Iterator[Comparison]:
    for name in PROCESSORS.split():
        yield processor_comparison(name, {})
        yield processor_comparison(name, {}, as_saved=True)
    yield from (processor_comparison(name, config) for name, config in VARIANTS)
    yield from map(timm_comparison, TIMM)
    yield from (opencv_comparison(*size) for size in [(64, 64), (96, 160), (320, 256)])


def write_model(folder: Path, comparison: Comparison) -> Path:
    folder.mkdir()
    size = comparison.fixed_size or ("height", "width")
    pixels = helper.make_tensor_value_info("pixel_values", TensorProto.FLOAT, [1, 3, *size])
    mask = helper.make_tensor_value_info("pixel_mask", TensorProto.INT64, [1, *size])
    output = helper.make_tensor_value_info("output", TensorProto.FLOAT, [1, 3, *size])
    graph = helper.make_graph([helper.make_node("Relu", ["pixel_values"], ["output"])], "g", [pixels, mask], [output])
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
    helper.set_model_props(model, comparison.metadata)
    onnx.save(model, folder / "model.onnx")
    for name, content in comparison.files.items():
        (folder / name).write_text(json.dumps(content))
    return folder / "model.onnx"


def fault_of(comparison: Comparison, folder: Path, pictures: list[Path]) -> str | None:
    said = (folder / "notices.txt").read_text("utf-8")
    if "preprocessing_from_config" not in said:
        return said.strip()
    for picture in pictures:
        for name, expected in comparison.expected(Image.open(picture)).items():
            made = np.load(folder / f"{picture.name}-{name}.npy")
            if made.shape != expected.shape:
                return f"{picture.name}: {name} is {made.shape}, not {expected.shape}"
            if (error := np.abs(made - expected).max()) > comparison.tolerance * np.ptp(expected):
                return f"{picture.name}: {name} is off by {error:.3g}"
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="a part of the comparisons' titles")
    arguments = parser.parse_args()
    if not TOOL.exists():
        raise SystemExit("Build the tool first: cmake --build --preset release --target prepared_inputs")

    chosen = [comparison for comparison in comparisons() if arguments.only in comparison.title]
    faults = []
    with tempfile.TemporaryDirectory(prefix="quantlens-preprocessing-") as name:
        pictures = write_pictures(Path(name) / "pictures")
        for number, comparison in enumerate(chosen):
            model = write_model(Path(name) / str(number), comparison)
            subprocess.run([TOOL, pictures[0].parent, model], check=True)
            if fault := fault_of(comparison, model.parent, pictures):
                faults.append((comparison.title, fault))
            for tensor in model.parent.glob("*.npy"):
                tensor.unlink()
    libraries = ", ".join(f"{package} {version(package)}" for package in ("transformers", "timm", "pillow"))
    versions = f"{libraries}, OpenCV {cv2.__version__}"
    summary = f"{len(chosen) - len(faults)} of {len(chosen)} settings agree on {len(pictures)} pictures; {versions}."
    publish("preprocessing", [summary, *([table(["Settings", "Difference"], faults)] if faults else [])])
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
