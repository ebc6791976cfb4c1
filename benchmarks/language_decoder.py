"""Steps a decoder with its own cache in stock onnxruntime. As a program, it prints the memory that a file takes."""

import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from samples import Array, Feed
from scoring import open_session

CACHE_INPUT = "past_key_values"
CACHE_OUTPUT = "present"


class Decoder:
    def __init__(self, model: Path) -> None:
        self._session = open_session(model)
        self._shapes = {value.name: value.shape for value in self._session.get_inputs()}
        self._caches = [name for name in self._shapes if name.startswith(CACHE_INPUT)]
        self._outputs = ["logits", *(name.replace(CACHE_INPUT, CACHE_OUTPUT) for name in self._caches)]

    def feed(self, tokens: Sequence[Sequence[int]], caches: Sequence[Array] = ()) -> Feed:
        """For a batch of equally long rows, which begin the text unless `caches` hold what came before."""
        ids = np.array(tokens, np.int64)
        rows, length = ids.shape
        shapes = (self._shapes[name] for name in self._caches)
        caches = caches or [np.zeros((rows, heads, 0, size), np.float32) for _, heads, _, size in shapes]
        past = caches[0].shape[2]
        known = dict(zip(self._caches, caches, strict=True)) | {
            "input_ids": ids,
            "attention_mask": np.ones((rows, past + length), np.int64),
            "position_ids": np.tile(np.arange(past, past + length, dtype=np.int64), (rows, 1)),
            "use_cache_branch": np.array([past > 0]),
        }
        return {name: known[name] for name in self._shapes}

    def step(self, tokens: Sequence[int], caches: Sequence[Array] = ()) -> tuple[Array, list[Array]]:
        """The logits of the next token, and the grown caches."""
        logits, *grown = self._session.run(self._outputs, self.feed([tokens], caches))
        return logits[0, -1].copy(), grown

    def follow(self, prompt: Sequence[int], continuation: Sequence[int]) -> Iterator[Array]:
        """The logits before each token of the continuation, one run for each."""
        caches: list[Array] = []
        for tokens in (prompt, *([token] for token in continuation[:-1])):
            logits, caches = self.step(tokens, caches)
            yield logits

    def generate(self, prompt: Sequence[int], count: int, end_tokens: Sequence[int]) -> tuple[list[int], Array]:
        """The likeliest token each time, up to an end token, and the logits that each was chosen from."""
        tokens: list[int] = []
        rows = []
        caches: list[Array] = []
        while len(tokens) < count and not (tokens and tokens[-1] in end_tokens):
            logits, caches = self.step(tokens[-1:] or prompt, caches)
            tokens.append(int(logits.argmax()))
            rows.append(logits)
        return tokens, np.stack(rows)


def process_bytes(field: str) -> int:
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    return int(status[field].split()[0]) * 1024


def memory_of(model: Path, prompt: Sequence[int], count: int) -> dict[str, int]:
    """What loading and generating add to this process: in the end, and at the most."""
    before = process_bytes("VmRSS")
    decoder = Decoder(model)
    decoder.generate(prompt, count, end_tokens=())
    return {"resident_bytes": process_bytes("VmRSS") - before, "peak_bytes": process_bytes("VmHWM") - before}


if __name__ == "__main__":
    print(json.dumps(memory_of(Path(sys.argv[1]), json.loads(sys.argv[2]), int(sys.argv[3]))))
