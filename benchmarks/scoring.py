"""Runs any tool's file in stock onnxruntime, and compares its outputs and speed with the float model's."""

import os
import statistics
import time
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnxruntime

from samples import Array, Feed

Outputs = dict[str, list[Array]]  # By output name, one array for each sample.
LOWEST_SQNR_DB = -20.0
HIGHEST_SQNR_DB = 200.0
TURN_MILLISECONDS = 15
LEAST_ROUNDS = 5

onnxruntime.set_default_logger_severity(3)


def open_session(model: Path, options: onnxruntime.SessionOptions | None = None) -> onnxruntime.InferenceSession:
    options = options or onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


def exact_arithmetic() -> onnxruntime.SessionOptions:
    """Runs each QuantizeLinear and DequantizeLinear as written, without integer kernels, whose sums can saturate."""
    options = onnxruntime.SessionOptions()
    options.add_session_config_entry("session.disable_quant_qdq", "1")
    return options


def outputs_of(model: Path, samples: Sequence[Feed], options: onnxruntime.SessionOptions | None = None) -> Outputs:
    session = open_session(model, options)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda feed: session.run(None, feed), samples))
    return {output.name: [result[index] for result in results] for index, output in enumerate(session.get_outputs())}


def flat(arrays: Sequence[Array]) -> Array:
    return np.concatenate([array.ravel() for array in arrays]).astype(np.float64)


def sqnr_db(reference: Sequence[Array], other: Sequence[Array]) -> float:
    """Bounded, so that one broken or exact file cannot make a mean infinite."""
    signal = flat(reference)
    noise = np.sum((flat(other) - signal) ** 2)
    if not np.isfinite(noise):
        return LOWEST_SQNR_DB
    with np.errstate(divide="ignore"):
        return float(np.clip(10 * np.log10(np.sum(signal**2) / noise), LOWEST_SQNR_DB, HIGHEST_SQNR_DB))


def worst_sqnr_db(reference: Outputs, other: Outputs) -> float:
    return min(sqnr_db(arrays, other[name]) for name, arrays in reference.items())


def top_classes(outputs: Outputs) -> Array:
    """Of a classifier, whose first output holds one score for each class."""
    return np.array([array.argmax() for array in next(iter(outputs.values()))])


@dataclass(frozen=True)
class Latency:
    """In milliseconds: the median and the quartiles."""

    median: float
    low: float
    high: float


def milliseconds_in_turn(session: onnxruntime.InferenceSession, feed: Feed) -> float:
    """A small model runs several times, since its first run finds the caches full of the model before."""
    times: list[float] = []
    while sum(times) < TURN_MILLISECONDS:
        start = time.thread_time()  # Unlike the wall clock, it stands while another process has the core.
        session.run(None, feed)
        times.append((time.thread_time() - start) * 1000)
    return statistics.median_low(times)


def interleaved_latency(models: Mapping[str, Path], feed: Feed, seconds_each: float = 0.4) -> dict[str, Latency]:
    """Times the models in turn on one thread, so that a change in the machine's load falls on all alike."""
    sessions = {name: open_session(model) for name, model in models.items()}
    for session in sessions.values():
        session.run(None, feed)
    deadline = time.thread_time() + seconds_each * len(sessions)
    rounds: list[dict[str, float]] = []
    while len(rounds) < LEAST_ROUNDS or time.thread_time() < deadline:
        rounds.append({name: milliseconds_in_turn(session, feed) for name, session in sessions.items()})
    quartiles = {name: statistics.quantiles(times[name] for times in rounds) for name in sessions}
    return {name: Latency(median, low, high) for name, (low, median, high) in quartiles.items()}
