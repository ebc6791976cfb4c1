"""The same samples for every tool: as files for QuantLens, and through Pillow and tokenizers for the others."""

import csv
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import numpy as np
import onnx
from numpy.typing import NDArray
from PIL import Image
from tokenizers import Tokenizer

from catalogue import Case, Pictures
from locations import SHARED, WORK

Array = NDArray[Any]
Feed = dict[str, Array]
Split = Literal["calibration", "evaluation"]


@dataclass(frozen=True)
class Input:
    name: str
    dtype: np.dtype[Any]
    shape: list[int]


def inputs_of(model: Path) -> list[Input]:
    graph = onnx.load(model, load_external_data=False).graph
    constants = {tensor.name for tensor in graph.initializer}
    return [
        Input(
            value.name,
            onnx.helper.tensor_dtype_to_np_dtype(value.type.tensor_type.elem_type),
            [axis.dim_value for axis in value.type.tensor_type.shape.dim],
        )
        for value in graph.input
        if value.name not in constants
    ]


def photos(split: Split, count: int) -> list[Path]:
    """Calibration goes on into the evaluation photographs when it needs more, which only suits tests of memory."""
    folders = ["calibration", "evaluation"] if split == "calibration" else ["evaluation"]
    files = [file for folder in folders for file in sorted((SHARED / "photos" / folder).glob("*.jpg"))]
    if len(files) < count:
        raise SystemExit(f"{SHARED / 'photos'} has {len(files)} photographs for {split}, and {count} are needed.")
    return files[:count]


def texts(split: Split, count: int) -> list[str]:
    """Spread evenly over both files, since their lines are sorted by topic. The two splits share no line."""
    lines = [line for file in sorted((SHARED / "text").glob("*.txt")) for line in file.read_text("utf-8").splitlines()]
    half = list(dict.fromkeys(line.strip() for line in lines if line.strip()))[split == "evaluation" :: 2]
    return [half[index * len(half) // count] for index in range(count)]


def imagenet_labels(count: int) -> list[int]:
    with (SHARED / "photos/evaluation-labels.csv").open(newline="") as file:
        classes = {row["file"]: int(row["class"]) for row in csv.DictReader(file)}
    return [classes[photo.name] for photo in photos("evaluation", count)]


def data_path(case: Case, split: Split, count: int) -> Path:
    """What QuantLens is given: a folder of links to the photographs, or a text file."""
    path = WORK / "data" / f"{split}-{count}"
    path.parent.mkdir(parents=True, exist_ok=True)
    if not case.pictures:
        path = path.with_suffix(".txt")
        path.write_text("\n".join(texts(split, count)), "utf-8")
        return path
    if [link.resolve() for link in sorted(path.glob("*"))] == [photo.resolve() for photo in photos(split, count)]:
        return path  # Another run may be reading it.
    shutil.rmtree(path, ignore_errors=True)
    path.mkdir()
    for photo in photos(split, count):
        (path / photo.name).symlink_to(photo.resolve())
    return path


def prepare(picture: Image.Image, pictures: Pictures, target: Input) -> Array:
    width, height = pictures.size or (target.shape[3], target.shape[2])
    picture = picture.convert("L" if pictures.channel_order == "grey" else "RGB")
    if pictures.crop_fraction:
        side, shorter = int(width / pictures.crop_fraction), min(picture.size)
        size = (side * picture.width // shorter, side * picture.height // shorter)
        left, top = round((size[0] - width) / 2), round((size[1] - height) / 2)
        picture = picture.resize(size, Image.Resampling.BILINEAR).crop((left, top, left + width, top + height))
    else:
        picture = picture.resize((width, height), Image.Resampling.BILINEAR)
    pixels = np.atleast_3d(np.asarray(picture))[..., :: -1 if pictures.channel_order == "bgr" else 1]
    values = ((pixels - np.array(pictures.mean, float)) / pictures.std).astype(np.float32)
    return np.ascontiguousarray(values.transpose(2, 0, 1)[None], target.dtype)


def feed_of(photo: Path, case: Case, inputs: list[Input]) -> Feed:
    assert case.pictures
    with Image.open(photo) as picture:
        return {target.name: prepare(picture, case.pictures, target) for target in inputs}


def feeds(case: Case, inputs: list[Input], split: Split, count: int) -> Iterator[Feed]:
    if case.pictures:
        yield from (feed_of(photo, case, inputs) for photo in photos(split, count))
        return
    tokenizer = Tokenizer.from_file(str(case.path.with_name("tokenizer.json")))
    tokenizer.padding = None
    encoder = tokenizer.compile()
    for text in texts(split, count):
        ids = np.array([encoder.encode(text).ids])
        values = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        yield {target.name: values[target.name].astype(target.dtype) for target in inputs}
