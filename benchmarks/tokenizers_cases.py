"""The texts of tokenizers_check.py, and small tokenizers with the parts that its public models do not have."""

import json
import random
import unicodedata
from typing import Any, NamedTuple

from tokenizers import Tokenizer, models, pre_tokenizers, trainers

from locations import SHARED

NO_LIMIT = 1 << 40
Json = dict[str, Any]

SCRIPTS = [
    "Café crème à l'Œuvre, naïve façade; Ångström über Straße ẞ İstanbul ıI ǅ",
    "Tiếng Việt rất đẹp, Ελληνικά ΟΔΟΣ ώ, Русский йод ЁЖ",
    "東京都の天気は？ｶﾞｷﾞｸﾞ がぎぐ、パン。你好，世界！𠮷野家 ㈱ ①② ＡＢＣ１２３",
    "한국어 문장을 읽습니다. ㅋㅋㅋ ㅎㅏㄴ 값싼 뷁",
    "हिन्दी में क़िताब, ภาษาไทยน้ำ, العَرَبِيَّة ﷺ ٣٤٥, עִבְרִית, தமிழ் கொ",
    "👍🏽 👨‍👩‍👧‍👦 🇰🇷🇯🇵🇩 ❤️ 1️⃣ 🏳️‍🌈 ☺︎ 🫠 ™️ ©️ ™® 𝐁𝐨𝐥𝐝",
    "In 2024, 1,000,000.50 or 3.14159 is ½ of x² Ⅻ 0000000 12345678901234567890",
    "I'm sure they'll say it's DON'T, we'd've 'Re ’s snake_case a-b $5+3=8 <a> `b` |c| ~^ ﬁne…",
    " two  spaces   three\ttab\n\nlines \r\n\u00a0no\u2003em\u3000wide\u2028line\u180e\u0085\u200b\u202f  ",
    "\ufeffmark \ufeffusing\x00nul\x01\x1c\x1f\x7f\x9f\u00adsoft\u200e\u202e\ufffd\ue000 ▁sign ▁ Ġ ##ing",
    "z\u0335\u0321\u0353a\u0301\u0323l\u0308\u0301go \u0301alone ª\u0301 ²\u0308 \u00a0\u0301",
    "def f(x):\n    return x**2  # [a](b)\n\n\n\t}\n",
]


class Case(NamedTuple):
    text: str
    second: str | None = None
    limit: int = NO_LIMIT
    keeps_end: bool = False


def hard_texts(added: list[str], rng: random.Random) -> list[str]:
    texts = [unicodedata.normalize(form, text) for text in SCRIPTS for form in ("NFC", "NFD")] + SCRIPTS + ["", " "]
    texts += [start + letter * count for start in ("", "so") for letter in ".!0oㅋ哈 " for count in range(2, 14)]
    special = added[:6] + added[-6:]
    texts += [frame.format(token) for token in special for frame in ("{}", "a {} b", "a{0}{0}b", " \t{}\n é", "_{}.")]
    texts += [token[:-1] + token.upper() for token in special]
    pieces = [*"".join(texts[: 3 * len(SCRIPTS)]), *" ".join(SCRIPTS).split(" "), *special * 10]
    texts += ["".join(rng.choices(pieces, k=rng.randrange(1, 24))) for _ in range(1000)]
    return [*texts, "ab" * 3000, " " * 3000 + "a", "".join(texts[: 2 * len(SCRIPTS)]) * 4]


def shared_texts() -> list[str]:
    return [line for path in sorted((SHARED / "text").glob("*.txt")) for line in path.read_text("utf-8").splitlines()]


def cases(added: list[str], with_shared: bool) -> list[Case]:
    rng = random.Random(0)
    groups = [hard_texts(added, rng), *([shared_texts()] if with_shared else [])]
    found = [Case(text) for texts in groups for text in texts]
    for texts in groups:
        for _ in range(200):
            first, second = rng.choices(texts, k=2)
            limit, keeps_end = rng.randrange(6, 40), rng.random() < 0.5
            found += [Case(first, second), Case(first, second, limit, keeps_end), Case(first, None, limit, keeps_end)]
    return found


def trained(model: Any, trainer: Any, splitter: Any) -> Json:
    """The model's part of the file."""
    tokenizer = Tokenizer(model)
    tokenizer.pre_tokenizer = splitter
    tokenizer.train_from_iterator(SCRIPTS[::2] * 3 + SCRIPTS[7:10] + shared_texts()[::20], trainer)
    return json.loads(tokenizer.to_str())["model"]


def step(kind: str, **settings: Any) -> Json:
    return {"type": kind, **settings}


def split(pattern: str, behavior: str = "Isolated", invert: bool = False) -> Json:
    return step("Split", pattern={"Regex": pattern}, behavior=behavior, invert=invert)


def description(model: Json, normalizers: list[Json], splitters: list[Json], **more: Any) -> Json:
    flags = ("normalized", "single_word", "lstrip", "rstrip")
    tokens = {"<a>": (), "<a><b>": flags[2:], "Word": flags[:2], "<É>": (flags[0], flags[3]), "ing": flags[1:3]}
    added = [
        {"id": len(model["vocab"]) + index, "content": text, "special": False} | {flag: flag in on for flag in flags}
        for index, (text, on) in enumerate(tokens.items())
    ]
    return {
        "added_tokens": added,
        "normalizer": step("Sequence", normalizers=normalizers),
        "pre_tokenizer": step("Sequence", pretokenizers=splitters),
        "model": model,
        **more,
    }


def derived_tokenizers() -> dict[str, Json]:
    options: Json = {"vocab_size": 900, "show_progress": False}
    byte_tokens = ["<unk>", *(f"<0x{byte:02X}>" for byte in range(256))]
    marks = {"continuing_subword_prefix": "##", "end_of_word_suffix": "</w>"}
    alphabet = pre_tokenizers.ByteLevel.alphabet()
    over_bytes = trained(
        models.BPE(),
        trainers.BpeTrainer(initial_alphabet=alphabet, **options),
        pre_tokenizers.ByteLevel(use_regex=False),
    )
    over_letters = trained(
        models.BPE(unk_token="<unk>", fuse_unk=True, byte_fallback=True),
        trainers.BpeTrainer(special_tokens=byte_tokens, **options),
        pre_tokenizers.Metaspace(),
    )
    marked = trained(
        models.BPE(unk_token="<unk>"),
        trainers.BpeTrainer(special_tokens=["<unk>"], **marks, **options),
        pre_tokenizers.Whitespace(),
    )
    unigram = trained(
        models.Unigram(),
        trainers.UnigramTrainer(special_tokens=byte_tokens, unk_token="<unk>", **options),
        pre_tokenizers.Metaspace(),
    )
    byte_level = step("ByteLevel", add_prefix_space=False, trim_offsets=True, use_regex=False)
    chat = (
        r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}"
        r"| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
    )
    spaces = [step("Prepend", prepend="▁"), step("Replace", pattern={"String": " "}, content="▁")]
    strip = step("Strip", strip_left=True, strip_right=True)
    framed = step("Sequence", processors=[byte_level, step("BertProcessing", cls=["a", 1], sep=["b", 2])])
    found = {
        "As Llama 2": description(over_letters, spaces, []),
        "As Mistral": description(
            over_letters, [], [step("Metaspace", replacement="▁", prepend_scheme="first", split=False)]
        ),
        "As Llama 3": description(
            over_bytes | {"ignore_merges": True}, [], [split(chat), byte_level], post_processor=framed
        ),
        "As Qwen": description(over_bytes, [step("NFC")], [split(chat), byte_level]),
        "As BLOOM": description(over_bytes, [], [split(r" ?[^(\s|[.,!?…。，、])]+"), byte_level]),
        "Prefixed bytes": description(
            over_bytes,
            [step("NFD")],
            [step("Digits", individual_digits=False), byte_level | {"add_prefix_space": True, "use_regex": True}],
        ),
        "Marked words": description(marked, [step("NFKC"), step("Lowercase")], [step("Whitespace")]),
        "Fused unknowns": description(marked | {"fuse_unk": True}, [], [split(r"\w+|[^\w\s]", "Removed", True)]),
        "Unigram over bytes": description(
            unigram | {"byte_fallback": True},
            [step("NFKD"), step("StripAccents"), strip],
            [step("Metaspace", replacement="▁", prepend_scheme="never", split=True)],
        ),
    }
    for behavior in ("Removed", "Isolated", "MergedWithPrevious", "MergedWithNext", "Contiguous"):
        splitters = [step("Punctuation", behavior=behavior), split("[aeo]", behavior, invert=True)]
        found[behavior] = description(marked, [], splitters)
    return found
