"""Sentences with entities, from model-made templates and names, and speech with pauses, from eSpeak NG."""

import io
import re
import subprocess
import wave
from collections.abc import Sequence

import numpy as np
from scipy.signal import resample_poly

from samples import Array

SAMPLE_RATE = 16000
FRAME_STEP = 512
FRAME_CONTEXT = 64
VOICES = ("en-us", "en-gb", "en-us+f3", "en-gb+f2", "en-gb-scotland+m3")

# Some names, such as Jordan, Florence and Orange, could have another tag, so that not every token is an easy one.
WORDS = {
    "first": "Anna, Tomas, Priya, Kenji, Fatima, Jordan, Florence, Mateo, Ingrid, Kwame, Victoria, Minjun, Chase, Olga",
    "last": "Berg, Okafor, Tanaka, Silva, Novak, Washington, Haddad, Lindqvist, Park, Moreau, York, Castellano, Reed",
    "place": "Lisbon, Nairobi, Osaka, New Zealand, Jordan, Florence, Buenos Aires, Lake Geneva, Georgia, Busan, Tromso",
    "body": "Siemens, the Red Cross, Orange, Toyota, Harbour Freight Lines, UNESCO, Ajax, the Bank of Ghana, Northwind",
    "people": "Brazilian, Korean, Dutch, Kenyan, Nordic, Canadian, Basque, Victorian",
    "event": "the World Cup, the Winter Olympics, Oktoberfest, the Tour de France, Wimbledon, Expo",
}
TEMPLATES = (
    "{first} {last} left {body} last spring and moved to {place}.",
    "{body} will open an office in {place}, said {first} {last}.",
    "The {people} team flew home from {place} after {event}.",
    "According to {last}, talks between {body} and {body} have stalled.",
    "{first} met a {people} reporter on the train to {place}.",
    "Heavy rain closed the road from {place} to {place} on Monday.",
    "{body} paid for the tickets that {first} took to {event}.",
    "Nobody in {place} had heard of {last} before {event}.",
    "{place} beat {place} by two goals, both from {last}.",
    "A {people} court fined {body} and cleared {first} {last}.",
)


def entity_sentences(random: np.random.Generator, count: int) -> list[str]:
    sentences: dict[str, None] = {}
    while len(sentences) < count:
        template = TEMPLATES[len(sentences) % len(TEMPLATES)]
        sentence = re.sub(r"{(\w+)}", lambda slot: random.choice(WORDS[slot[1]].split(", ")), template)
        sentences[sentence[0].upper() + sentence[1:]] = None
    return list(sentences)


def spoken(text: str, voice: str) -> Array:
    sound = subprocess.run(["espeak-ng", "--stdout", "-v", voice, "--", text], stdout=subprocess.PIPE, check=True)
    with wave.open(io.BytesIO(sound.stdout)) as file:
        values = np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768
        return resample_poly(values, SAMPLE_RATE, file.getframerate())


def speech_frames(random: np.random.Generator, texts: Sequence[str], count: int) -> Array:
    """Consecutive frames as Silero VAD takes them: each begins with the end of the one before."""
    length = FRAME_CONTEXT + count * FRAME_STEP
    sound: Array = np.zeros(0)
    remaining = iter(texts)
    while len(sound) < length:
        pause = np.zeros(int(random.uniform(0.4, 1.5) * SAMPLE_RATE))
        turn = np.concatenate([pause, spoken(next(remaining), random.choice(VOICES)) * random.uniform(0.1, 0.8)])
        sound = np.concatenate([sound, turn + random.normal(0, random.uniform(0.002, 0.02), len(turn))])
    frames = np.lib.stride_tricks.sliding_window_view(sound[:length], FRAME_CONTEXT + FRAME_STEP)[::FRAME_STEP]
    return frames.astype(np.float32)
