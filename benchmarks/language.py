"""QuantLens beside ONNX Runtime's quantizers on language models, scored in stock onnxruntime on unrelated prompts.

Files and scores are kept. A peer runs once, and QuantLens again whenever the program has changed. All are timed anew.
"""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Mapping
from itertools import chain
from pathlib import Path

from language_models import OPTIMUM_SCRIPT, REPOSITORIES, LanguageModel, open_model
from language_report import NOTES, Outcome, report
from language_scores import SHOWN_TOKENS, Reference, score_of, times_in_turn
from language_targets import targets_table
from language_tools import FLOAT, OURS, TITLES, run_of
from locations import QUANTLENS, WORK
from tables import machine, publish


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--models", nargs="+", default=list(REPOSITORIES), help=f"{', '.join(REPOSITORIES)}, or an export's folder")
    add("--tools", nargs="+", choices=TITLES, default=list(TITLES))
    add("--redo", nargs="+", choices=TITLES, default=[], help="to run although kept")
    add("--program", type=Path, default=QUANTLENS)
    add("--rounds", type=int, choices=range(1, 101), metavar="N", default=7, help="in which every file is timed")
    arguments = parser.parse_args()
    arguments.tools = [tool for tool in TITLES if tool in arguments.tools + arguments.redo]
    arguments.program = arguments.program.absolute()
    if set(arguments.tools) & set(OURS) and not arguments.program.is_file():
        parser.error(f"{arguments.program} does not exist; build QuantLens, or name it with --program")
    for name in arguments.models:
        if name not in REPOSITORIES and not Path(name, "model.onnx").is_file():
            parser.error(f"{name} is neither one of {', '.join(REPOSITORIES)} nor a folder with model.onnx")
    return arguments


def generate_in_optimum(model: LanguageModel, bundles: Mapping[str, Path]) -> dict[str, list[int] | str]:
    """One process takes all new bundles, since Optimum is slow to import."""
    answers = {tool: bundle.with_name("optimum.json") for tool, bundle in bundles.items()}
    if new := [bundles[tool] for tool, answer in answers.items() if not answer.exists()]:
        arguments = ("generate", json.dumps(model.prompts[0]), str(SHOWN_TOKENS))
        subprocess.run([sys.executable, OPTIMUM_SCRIPT, *arguments, *new], stdout=sys.stderr, check=True)
    return {tool: json.loads(answer.read_text()) for tool, answer in answers.items()}


def compare(model: LanguageModel, arguments: argparse.Namespace) -> Outcome:
    reference = Reference(model)
    quantizers = [tool for tool in arguments.tools if tool != FLOAT]
    runs = {tool: run_of(tool, model, arguments.program, tool in arguments.redo) for tool in quantizers}
    files = {FLOAT: model.path} if FLOAT in arguments.tools else {}
    files |= {tool: run.file for tool, run in runs.items() if not run.usage.failure}
    scores = {tool: score_of(reference, file) for tool, file in files.items()}
    times = times_in_turn(files, list(chain(*model.prompts)), arguments.rounds)
    bundles = {tool: file.parent for tool, file in files.items() if tool in OURS}
    return Outcome(reference, runs, scores, times, generate_in_optimum(model, bundles))


def main() -> None:
    arguments = parse_arguments()
    # A data folder of its own keeps these runs out of the user's log.
    os.environ["QUANTLENS_DATA_DIR"] = str(WORK / "language/program-data")
    outcomes = [compare(open_model(name), arguments) for name in arguments.models]
    sections = [section for outcome in outcomes for section in (*report(outcome), targets_table(outcome))]
    publish("language", [machine("optimum-onnx"), NOTES, *sections])
    if any(run.usage.failure for outcome in outcomes for run in outcome.runs.values()):
        raise SystemExit(1)


if __name__ == "__main__":
    main()
