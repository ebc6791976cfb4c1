"""The language benchmark's models, with their calibration text and the prompts that they are scored on."""

import hashlib
import json
import subprocess
import sys
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, product
from pathlib import Path

from tokenizers import Tokenizer

from ladder_files import made
from locations import EXPORTED_MODELS, SHARED, WORK

PROMPTS = Path(__file__).with_name("language_prompts.json")
OPTIMUM_SCRIPT = Path(__file__).with_name("language_optimum.py")
CALIBRATION_SOURCE = SHARED / "text/banking77_test.txt"
CALIBRATION_LINES = 512
LONG_TEXT_LINES = 1_000_000

REPOSITORIES = {"smollm2": "HuggingFaceTB/SmolLM2-135M-Instruct", "distilgpt2": "distilbert/distilgpt2"}
# What each model's chat template makes of one request.
CHAT_FORMS = {
    "smollm2": "<|im_start|>system\nYou are a helpful AI assistant named SmolLM, trained by Hugging Face<|im_end|>\n"
    "<|im_start|>user\n{}<|im_end|>\n<|im_start|>assistant\n"
}


def files_of(model: Path) -> list[Path]:
    """The graph, and its external weights under the names that exporters give them."""
    names = (model.name + ending for ending in ("", ".data", "_data"))
    return [file for name in names if (file := model.with_name(name)).exists()]


def digest(*parts: Path | str) -> str:
    """Of the texts, and of what the files hold."""
    whole = hashlib.sha256()
    for part in parts:
        if isinstance(part, str):
            whole.update(hashlib.sha256(part.encode()).digest())
        else:
            with part.open("rb") as file:
                whole.update(hashlib.file_digest(file, "sha256").digest())
    return whole.hexdigest()[:16]


def calibration_text() -> Path:
    """Lines spread evenly over the source, which is sorted by topic."""
    lines = CALIBRATION_SOURCE.read_text("utf-8").splitlines()
    text = "".join(lines[index * len(lines) // CALIBRATION_LINES] + "\n" for index in range(CALIBRATION_LINES))
    return made(WORK / f"language/calibration-{digest(text)}.txt", lambda path: path.write_text(text, "utf-8"))


def long_text() -> Path:
    """Each line joins two of the source's, so that skipping repeats saves nothing."""

    def write(path: Path) -> None:
        pairs = product(CALIBRATION_SOURCE.read_text("utf-8").splitlines(), repeat=2)
        with path.open("w", encoding="utf-8") as file:
            file.writelines(f"{first} {second}\n" for second, first in islice(pairs, LONG_TEXT_LINES))

    return made(WORK / f"language/long-{digest(CALIBRATION_SOURCE, str(LONG_TEXT_LINES))}.txt", write)


@dataclass(frozen=True)
class LanguageModel:
    name: str
    export: Path

    @property
    def path(self) -> Path:
        return self.export / "model.onnx"

    @cached_property
    def folder(self) -> Path:
        """For all that is made from this export."""
        return WORK / "language" / f"{self.name}-{digest(*files_of(self.path))}"

    @cached_property
    def tokenizer(self) -> Tokenizer:
        return Tokenizer.from_file(str(self.export / "tokenizer.json"))

    @cached_property
    def end_tokens(self) -> list[int]:
        tokens = json.loads((self.export / "generation_config.json").read_text())["eos_token_id"]
        return tokens if isinstance(tokens, list) else [tokens]

    @cached_property
    def prompts(self) -> list[list[int]]:
        form = CHAT_FORMS.get(self.name)
        entries = json.loads(PROMPTS.read_text("utf-8"))["prompts"]
        texts = (form.format(entry["request"]) if form else entry["opening"] for entry in entries)
        return [self.tokenizer.encode(text).ids for text in texts]


def open_model(name: str) -> LanguageModel:
    """One of REPOSITORIES, which is exported unless it has been, or the folder of another export."""
    if name not in REPOSITORIES:
        return LanguageModel(Path(name).resolve().name, Path(name))

    def export(folder: Path) -> None:
        command: list[str | Path] = [sys.executable, OPTIMUM_SCRIPT, "export", REPOSITORIES[name], folder]
        subprocess.run(command, stdout=sys.stderr, check=True)

    return LanguageModel(name, made(EXPORTED_MODELS / name, export))
