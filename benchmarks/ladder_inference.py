"""Reads the files that QuantLens is given with Pillow, tokenizers and NumPy, and runs them in stock onnxruntime."""

from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from PIL import Image
from tokenizers import Tokenizer

from ladder_cases import Case
from ladder_scores import Results
from samples import Array, Feed, Input, Split, inputs_of, prepare
from scoring import open_session

BORDER = (114, 114, 114)
STATE_SHAPE = (2, 1, 128)


def picture_files(case: Case, split: Split) -> list[Path]:
    return sorted(case.samples(split).iterdir())


def picture_feed(case: Case, target: Input, picture: Image.Image) -> Feed:
    assert case.pictures
    if case.padded:
        side, longer = target.shape[3], max(picture.size)
        size = (side * picture.width // longer, side * picture.height // longer)
        fitted = picture.resize(size, Image.Resampling.BILINEAR)
        picture = Image.new("RGB", (side, side), BORDER)
        picture.paste(fitted)
    return {target.name: prepare(picture, case.pictures, target)}


def tokenizer_of(case: Case) -> Callable[[str], list[int]]:
    tokenizer = Tokenizer.from_file(str(case.model.with_name("tokenizer.json")))
    tokenizer.padding = None
    encoder = tokenizer.compile()
    return lambda text: list(encoder.encode(text).ids)


def feeds(case: Case, split: Split) -> Iterator[Feed]:
    path = case.samples(split)
    if case.pictures:
        (target,) = inputs_of(case.model)
        for file in picture_files(case, split):
            with Image.open(file) as picture:
                yield picture_feed(case, target, picture)
    elif path.suffix == ".txt":
        for tokens in map(tokenizer_of(case), path.read_text("utf-8").splitlines()):
            ids = np.array([tokens], np.int64)
            yield {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
    else:
        arrays = dict(np.load(path))
        for index in range(len(next(iter(arrays.values())))):
            length = arrays["attention_mask"][index].sum() if "attention_mask" in arrays else None
            yield {name: array[None, index, :length] if array.ndim else array for name, array in arrays.items()}


def run(case: Case, model: Path) -> Results:
    """On the evaluation samples. A model with state starts from zeros, and then carries its own."""
    session = open_session(model)
    has_state = case.data == "speech"
    carried: dict[str, Array] = {"state": np.zeros(STATE_SHAPE, np.float32)} if has_state else {}
    results = []
    for feed in feeds(case, "evaluation"):
        results.append(session.run(None, feed | carried))
        if has_state:
            carried = {"state": results[-1][1]}
    return results
