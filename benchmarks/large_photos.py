"""What 12-megapixel photographs add to a run, counted in passes of decoding them all once."""

import argparse
import statistics
import tempfile
import time
from pathlib import Path

import numpy as np
from PIL import Image

from locations import QUANTLENS, SHARED
from processes import Usage, measure
from tables import machine, megabytes, publish, table

SIZES = {"small": (400, 300), "large": (4000, 3000)}
PARITY_NOT_PASSED = 3


def write_photos(folder: Path, sources: list[Path], size: tuple[int, int]) -> None:
    """Enlarged photographs get a sensor's noise, without which they would be far smaller and quicker than real ones."""
    folder.mkdir()
    noise = np.random.default_rng(0).normal(0, 4, (size[1], size[0], 3)).astype(np.int16)
    for source in sources:
        with Image.open(source) as photo:
            pixels = np.asarray(photo.convert("RGB").resize(size, Image.Resampling.BICUBIC))
        Image.fromarray((pixels + noise).clip(0, 255).astype(np.uint8)).save(folder / source.name, quality=92)


def decoding_seconds(folder: Path) -> float:
    start = time.perf_counter()
    for path in folder.iterdir():
        with Image.open(path) as photo:
            photo.load()
    return time.perf_counter() - start


def run(model: Path, photos: Path, preset: str) -> Usage:
    """On one thread, as the decoding is, so that spare cores hide nothing."""
    command: list[str | Path] = [QUANTLENS, "quantize", model, "--calibration", photos, "--preprocess", "imagenet"]
    command += ["--preset", preset, "--threads", "1", "--force", "--output", photos.with_name(f"{photos.name}-bundle")]
    usage = measure(command, photos.with_name("log.txt"), accepted=(0, PARITY_NOT_PASSED))
    if usage.failure:
        raise SystemExit(f"The run on {photos.name} photographs failed: {usage.failure}")
    return usage


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", type=Path, default=SHARED / "models/vww_mobilenetv1_96.onnx")
    parser.add_argument("--photos", type=int, default=24)
    parser.add_argument("--preset", choices=["fast", "balanced", "best"], default="balanced")
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()

    sources = sorted((SHARED / "photos/calibration").glob("*.jpg"))[: arguments.photos]
    with tempfile.TemporaryDirectory(prefix="quantlens-photos-") as name:
        folders = {kind: Path(name) / kind for kind in SIZES}
        for kind, folder in folders.items():
            write_photos(folder, sources, SIZES[kind])
        runs: dict[str, list[Usage]] = {kind: [] for kind in SIZES}
        passes = []
        for _ in range(arguments.rounds):
            passes.append(decoding_seconds(folders["large"]))
            for kind, folder in folders.items():
                runs[kind].append(run(arguments.model, folder, arguments.preset))

    seconds = {kind: statistics.median(usage.seconds for usage in usages) for kind, usages in runs.items()}
    one_pass = statistics.median(passes)
    extra = (seconds["large"] - seconds["small"]) / one_pass
    rows = [
        ["{} × {}".format(*SIZES[kind]), f"{seconds[kind]:.2f} s", megabytes(max(u.peak_bytes for u in runs[kind]))]
        for kind in SIZES
    ]
    title = (
        f"{arguments.model.stem}, `{arguments.preset}`, {len(sources)} photographs, one thread, medians of "
        f"{arguments.rounds}. Pillow decodes the large ones in {one_pass:.2f} s. {machine('pillow')}"
    )
    added = f"The large ones add {extra:.1f} passes of decoding."
    publish("large_photos", [title, table(["Photographs", "Time", "Peak memory"], rows), added])


if __name__ == "__main__":
    main()
