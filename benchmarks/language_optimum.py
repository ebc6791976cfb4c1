"""Exports a language model with Optimum, or generates from bundles with it. `language` runs this when needed."""

import argparse
import json
from pathlib import Path

import torch  # isort: skip  # First, since it needs a later libstdc++ than the wheels would load.
import onnxruntime
from optimum.exporters.onnx import main_export
from optimum.onnxruntime import ORTModelForCausalLM
from transformers import AutoTokenizer


def generated(bundle: Path, prompt: list[int], count: int) -> list[int] | str:
    """The new tokens, or why there are none."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    ids = torch.tensor([prompt])
    try:
        AutoTokenizer.from_pretrained(bundle)
        model = ORTModelForCausalLM.from_pretrained(bundle, session_options=options)
        tokens = model.generate(ids, attention_mask=torch.ones_like(ids), max_new_tokens=count, do_sample=False)
    except Exception as error:  # Whatever a user would meet is the result.
        return f"{type(error).__name__}: {' '.join(str(error).split())[:160]}"
    return tokens[0, len(prompt) :].tolist()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    export = commands.add_parser("export")
    export.add_argument("repository")
    export.add_argument("folder", type=Path)
    generate = commands.add_parser("generate", help="leaves optimum.json beside each bundle")
    generate.add_argument("prompt", type=json.loads)
    generate.add_argument("count", type=int)
    generate.add_argument("bundles", nargs="+", type=Path)
    arguments = parser.parse_args()
    if arguments.command == "export":
        main_export(arguments.repository, arguments.folder, task="text-generation-with-past")
        return
    for bundle in arguments.bundles:
        bundle.with_name("optimum.json").write_text(json.dumps(generated(bundle, arguments.prompt, arguments.count)))


if __name__ == "__main__":
    main()
