"""Compares QuantLens's token ids with those of Hugging Face's tokenizers, for single texts, pairs and cut texts."""

import argparse
import json
import subprocess
import tempfile
from importlib.metadata import version
from pathlib import Path

from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer, decoders

from locations import QUANTLENS
from tables import publish, table
from tokenizers_cases import NO_LIMIT, Case, cases, derived_tokenizers

TOOL = QUANTLENS.with_name("token_ids")
REPOSITORIES = [
    "HuggingFaceTB/SmolLM2-135M-Instruct",
    "distilbert/distilgpt2",
    "FacebookAI/roberta-base",
    "cross-encoder/ms-marco-MiniLM-L6-v2",
    "sentence-transformers/all-mpnet-base-v2",
    "google-bert/bert-base-multilingual-cased",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "FacebookAI/xlm-roberta-base",
    "google-t5/t5-small",
    "google/flan-t5-small",
]


def expected_ids(tokenizer: Tokenizer, case: Case) -> list[list[int]]:
    if case.limit == NO_LIMIT:
        tokenizer.no_truncation()
    else:
        tokenizer.enable_truncation(case.limit, direction="left" if case.keeps_end else "right")
    encoding = tokenizer.encode(case.text, case.second)
    return [encoding.ids, encoding.type_ids]


def is_spelled_alike(tokenizer: Tokenizer, ids: list[int], spelled: str) -> bool:
    """SentencePiece's decoder drops the space that opens a text. We keep it, since a continuation needs it."""
    expected = tokenizer.decode(ids, skip_special_tokens=False)
    return spelled == expected or (isinstance(tokenizer.decoder, decoders.Metaspace) and spelled == " " + expected)


def compare(name: str, path: Path, folder: Path, with_shared: bool) -> tuple[list[object], list[str]]:
    """A row of the table, and a line for each text that differs."""
    tokenizer = Tokenizer.from_file(str(path))
    tokenizer.no_padding()
    added = [token.content for token in tokenizer.get_added_tokens_decoder().values()]
    chosen = cases(added, with_shared)
    (folder / "cases.json").write_text(json.dumps(chosen))
    ours = json.loads(subprocess.run([TOOL, path, folder / "cases.json"], check=True, stdout=subprocess.PIPE).stdout)
    if isinstance(tokenizer.decoder, decoders.WordPiece):
        tokenizer.decoder = decoders.WordPiece(cleanup=False)  # It would join words that the model sees apart.
    faults = []
    for case, (ids, type_ids, spelled) in zip(chosen, ours["results"], strict=True):
        expected = expected_ids(tokenizer, case)
        if [ids, type_ids] != expected:
            faults.append(f"{name}: {case!a:.200} gives {ids[:30]}, not {expected[0][:30]}, or other type ids")
        elif tokenizer.decoder and case.limit == NO_LIMIT and not is_spelled_alike(tokenizer, ids, spelled):
            faults.append(f"{name}: {case!a:.200} is spelled {spelled!a:.200}")
    tokens = sum(len(result[0]) for result in ours["results"])
    return [name, len(chosen), len(faults), tokens, ours["load_ms"], ours["encode_ms"]], faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="tokenizer.json files, in place of the usual models'")
    arguments = parser.parse_args()
    if not TOOL.exists():
        raise SystemExit("Build the tool first: cmake --build --preset release --target token_ids")

    files = {str(path): path for path in arguments.files} or {
        repository.partition("/")[2]: Path(hf_hub_download(repository, "tokenizer.json")) for repository in REPOSITORIES
    }
    with tempfile.TemporaryDirectory(prefix="quantlens-tokenizers-") as temporary:
        folder = Path(temporary)
        outcomes = [compare(name, path, folder, with_shared=True) for name, path in files.items()]
        derived = {} if arguments.files else derived_tokenizers()
        for name, description in derived.items():
            (folder / "tokenizer.json").write_text(json.dumps(description, ensure_ascii=False), "utf-8")
            outcomes.append(compare(name, folder / "tokenizer.json", folder, with_shared=False))
    faults = [fault for _, found in outcomes for fault in found[:5]]
    titles = ["Tokenizer", "Cases", "Differing", "Tokens", "Load, ms", "Encoding, ms"]
    rows = [row for row, _ in outcomes]
    publish("tokenizers", [table(titles, rows), f"Against tokenizers {version('tokenizers')}.", *faults])
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
