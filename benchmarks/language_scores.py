"""How close a language model's file stays to fp32 along fp32's own text, and the memory and time that it takes."""

import json
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np

from ladder_files import made
from language_decoder import Decoder
from language_models import LanguageModel, digest, files_of
from samples import Array
from tables import machine

NEW_TOKENS = 32
SHOWN_TOKENS = 16
RESAMPLES = 10_000
TIMED_PROMPT_TOKENS = 64
TIMED_STEPS = 8


def log_probabilities(logits: Array) -> Array:
    shifted = logits.astype(np.float64) - logits.max(-1, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(-1, keepdims=True))


def divergences(reference_logits: Array, logits: Array) -> Array:
    """KL(reference ‖ other) in nats, at each position."""
    expected = log_probabilities(reference_logits)
    return (np.exp(expected) * (expected - log_probabilities(logits))).sum(-1)


def interval_by_prompt(by_prompt: Sequence[Array]) -> list[float]:
    """95% of the mean. Whole prompts are resampled, since the positions of one text are not independent."""
    sums, counts = np.array([(values.sum(), len(values)) for values in by_prompt]).T
    drawn = np.random.default_rng(0).integers(len(sums), size=(RESAMPLES, len(sums)))
    return np.percentile(sums[drawn].sum(1) / counts[drawn].sum(1), [2.5, 97.5]).tolist()


class Reference:
    """What fp32 generates from each prompt, with its logits."""

    def __init__(self, model: LanguageModel) -> None:
        self.model = model
        key = digest(machine(), json.dumps([model.prompts, model.end_tokens, NEW_TOKENS]))
        self.folder = made(model.folder / f"reference-{key}", self._generate)
        self.continuations: list[list[int]] = json.loads((self.folder / "continuations.json").read_text())

    def logits(self, prompt_index: int) -> Array:
        return np.load(self.folder / f"{prompt_index}.npy")

    def _generate(self, folder: Path) -> None:
        folder.mkdir()
        decoder = Decoder(self.model.path)
        continuations = []
        for index, prompt in enumerate(self.model.prompts):
            tokens, logits = decoder.generate(prompt, NEW_TOKENS, self.model.end_tokens)
            continuations.append(tokens)
            np.save(folder / f"{index}.npy", logits)
        (folder / "continuations.json").write_text(json.dumps(continuations))


@dataclass(frozen=True)
class Score:
    kl: float
    kl_interval: list[float]
    kl_tail: float
    same_top_token: float
    own_tokens: list[int]  # What the file generates by itself from the first prompt.
    size_bytes: int
    resident_bytes: int
    peak_bytes: int


def memory_alone(file: Path, prompt: Sequence[int]) -> dict[str, int]:
    script = Path(__file__).with_name("language_decoder.py")
    command: list[str | Path] = [sys.executable, script, file, json.dumps(prompt), str(SHOWN_TOKENS)]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def measure_score(reference: Reference, file: Path) -> Score:
    model, decoder = reference.model, Decoder(file)
    by_prompt, same = [], []
    for index, (prompt, continuation) in enumerate(zip(model.prompts, reference.continuations, strict=True)):
        logits = np.stack(list(decoder.follow(prompt, continuation)))
        by_prompt.append(divergences(reference.logits(index), logits))
        same.append(logits.argmax(-1) == continuation)
    everywhere = np.concatenate(by_prompt)
    return Score(
        kl=float(everywhere.mean()),
        kl_interval=interval_by_prompt(by_prompt),
        kl_tail=float(np.percentile(everywhere, 99)),
        same_top_token=float(np.concatenate(same).mean()),
        own_tokens=decoder.generate(model.prompts[0], SHOWN_TOKENS, model.end_tokens)[0],
        size_bytes=sum(part.stat().st_size for part in files_of(file)),
        **memory_alone(file, model.prompts[0]),
    )


def score_of(reference: Reference, file: Path) -> Score:
    """Measured once for the same bytes."""
    kept = reference.folder / f"score-{digest(*files_of(file))}.json"
    made(kept, lambda path: path.write_text(json.dumps(asdict(measure_score(reference, file)))))
    return Score(**json.loads(kept.read_text()))


@dataclass(frozen=True)
class Times:
    """Milliseconds in each round."""

    prefill: Array
    token: Array


def time_turn(decoder: Decoder, text: Sequence[int]) -> tuple[float, float]:
    # Unlike the wall clock, the thread's stands while another process has the core.
    clock = [time.thread_time()]
    clock += (time.thread_time() for _ in decoder.follow(text[:TIMED_PROMPT_TOKENS], text[TIMED_PROMPT_TOKENS:]))
    prefill, *steps = np.diff(clock) * 1000
    return float(prefill), float(np.median(steps))


def times_in_turn(files: Mapping[str, Path], tokens: Sequence[int], rounds: int) -> dict[str, Times]:
    """On one thread, in turn, so that a change in the machine's load falls on all alike. A first round warms up."""
    text = tokens[: TIMED_PROMPT_TOKENS + TIMED_STEPS + 1]
    decoders = [Decoder(file) for file in files.values()]
    times = np.array([[time_turn(decoder, text) for decoder in decoders] for _ in range(1 + rounds)])[1:]
    return {name: Times(*times[:, index].T) for index, name in enumerate(files)}
