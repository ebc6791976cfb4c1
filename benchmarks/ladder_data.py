"""Writes the calibration and evaluation data of the ladder's models, in the forms that users have them in."""

import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from ladder_cases import Case, Data
from ladder_detection import HEADS, detect
from ladder_files import made
from ladder_inference import picture_feed, tokenizer_of
from ladder_language import SAMPLE_RATE, entity_sentences, speech_frames
from ladder_synthetic import measurements, shapes
from locations import SHARED
from samples import Split, inputs_of, photos, texts
from scoring import open_session

# Width over height. The photographs are square, which would hide a mistake in bringing boxes back to the picture.
PROPORTIONS = (4 / 3, 3 / 4, 1, 5 / 4)


def random_for(split: Split) -> np.random.Generator:
    """Seed 0 is the training's."""
    return np.random.default_rng(1 if split == "calibration" else 2)


def cut_to(proportion: float, picture: Image.Image) -> Image.Image:
    width = min(picture.width, round(picture.height * proportion))
    height = min(picture.height, round(picture.width / proportion))
    left = (picture.width - width) // 2
    return picture.crop((left, 0, left + width, height))


def write_detector_photos(case: Case, count: int, path: Path) -> None:
    """Only those in which the float model is sure of an object."""
    assert case.layout
    session, (target,) = open_session(case.model), inputs_of(case.model)
    written = 0
    for index, file in enumerate(sorted((SHARED / "photos/evaluation").glob("*.jpg"))):
        with Image.open(file) as whole:
            picture = cut_to(PROPORTIONS[index % len(PROPORTIONS)], whole.convert("RGB"))
        outputs = session.run(None, picture_feed(case, target, picture))
        if len(detect(case.layout, outputs, HEADS[case.layout].sure_score).boxes):
            picture.save(path / f"{file.stem}.png", compress_level=1)
            written += 1
        if written == count:
            return
    raise SystemExit(f"{case.name} finds something in {written} photographs, and {count} are needed.")


def write_photos(case: Case, split: Split, count: int, path: Path) -> None:
    path.mkdir()
    if case.layout and split == "evaluation":
        write_detector_photos(case, count, path)
        return
    for photo in photos(split, count):
        shutil.copyfile(photo, path / photo.name)


def write_shapes(_: Case, split: Split, count: int, path: Path) -> None:
    random = random_for(split)
    for index in range(count):
        for folder, pixels in zip((path, path.with_name("masks")), shapes(random), strict=True):
            folder.mkdir(exist_ok=True)
            Image.fromarray(pixels).save(folder / f"{index:03}.png")


def write_queries(_: Case, split: Split, count: int, path: Path) -> None:
    path.write_text("\n".join(texts(split, count)), "utf-8")


def write_entities(case: Case, split: Split, count: int, path: Path) -> None:
    """Drawn together, so that the two splits share no sentence."""
    sentences = entity_sentences(np.random.default_rng(1), case.calibration_count + case.evaluation_count)
    path.write_text("\n".join(sentences[:count] if split == "calibration" else sentences[-count:]), "utf-8")


def write_pairs(case: Case, split: Split, count: int, path: Path) -> None:
    """A query and a passage of two other lines. Lines are sorted by topic, so the nearer are the more relevant."""
    lines, encode = texts(split, 2400), tokenizer_of(case)
    pairs = []
    for index in range(count):
        place = index * (len(lines) - 30) // count
        start = place + (1, 2, 5, 25)[index % 4]
        pairs.append((encode(lines[place]), encode(" ".join(lines[start : start + 2]))[1:]))
    ids, mask, types = np.zeros((3, count, max(len(query + passage) for query, passage in pairs)), np.int64)
    for row, (query, passage) in enumerate(pairs):
        end = len(query + passage)
        ids[row, :end], mask[row, :end], types[row, len(query) : end] = query + passage, 1, 1
    np.savez(path, input_ids=ids, attention_mask=mask, token_type_ids=types)


def write_speech(_: Case, split: Split, count: int, path: Path) -> None:
    np.savez(path, input=speech_frames(random_for(split), texts(split, 100), count), sr=np.int64(SAMPLE_RATE))


def write_measurements(_: Case, split: Split, count: int, path: Path) -> None:
    np.savez(path, input=measurements(random_for(split), count)[0])


WRITERS: dict[Data, Callable[[Case, Split, int, Path], None]] = {
    "photos": write_photos,
    "shapes": write_shapes,
    "queries": write_queries,
    "entities": write_entities,
    "pairs": write_pairs,
    "speech": write_speech,
    "measurements": write_measurements,
}


def write_split(case: Case, split: Split, folder: Path) -> None:
    folder.mkdir()
    count = case.calibration_count if split == "calibration" else case.evaluation_count
    WRITERS[case.data](case, split, count, folder / case.samples(split).name)


def provide_data(case: Case) -> None:
    splits: tuple[Split, ...] = ("calibration", "evaluation")
    for split in splits:
        made(case.samples(split).parent, partial(write_split, case, split))
