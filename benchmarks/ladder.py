"""The damage ladder: has QuantLens judge ever worse copies of real models, and checks it against independent scores.

Exits with 1 where a copy passes that is clearly under the limit, or fails that is clearly over it, and also where the
task or a figure is wrong. Models, data, copies and scores are kept; remove a model's folder to have them made anew.
"""

import argparse
import sys
from dataclasses import dataclass, field
from pathlib import Path

from ladder_cases import CASES, Case
from ladder_copies import QUANTLENS_COPY, copy_path
from ladder_program import Judgement, Program, ProgramError
from ladder_references import References, prepare
from ladder_tables import LabelCheck, Rung, copy_table, label_table, summary_table
from locations import QUANTLENS
from tables import machine, publish, table


@dataclass
class Findings:
    program: Program
    rungs: list[Rung] = field(default_factory=list)
    label_checks: list[LabelCheck] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)

    def judge(self, case: Case, references: References) -> None:
        print(f"Judging {case.name}", file=sys.stderr, flush=True)
        for copy, independent in references.scores.items():
            if judgement := self._compare(case, copy):
                self.rungs.append(Rung(case, copy.stem, independent, judgement))
        for labels in references.labels:
            if judgement := self._compare(case, copy_path(case, QUANTLENS_COPY), labels):
                self.label_checks += [
                    LabelCheck(case, labels.name, metric, independent, judgement.metrics.get(metric))
                    for metric, independent in references.labelled_scores.items()
                ]

    @property
    def all_right(self) -> bool:
        wrong = any(rung.faults for rung in self.rungs) or not all(check.matches for check in self.label_checks)
        return not wrong and not self.errors

    def sections(self, cases: list[Case], verbose: bool) -> list[str]:
        sections = [summary_table(cases, self.rungs)]
        if shown := [rung for rung in self.rungs if verbose or rung.faults]:
            sections.append(copy_table(shown))
        if self.label_checks:
            sections.append(label_table(self.label_checks))
        if self.errors:
            sections += ["Not judged:", "\n".join(f"- {error}" for error in self.errors)]
        return sections

    def _compare(self, case: Case, copy: Path, labels: Path | None = None) -> Judgement | None:
        try:
            return self.program.compare(case, copy, labels)
        except ProgramError as error:
            self.errors.append(f"{case.name}, {copy.stem}{f' with {labels.name}' if labels else ''}: {error}")
            return None


def reference_rows(case: Case, references: References) -> list[list[str]]:
    figures = {copy.stem: figure for copy, figure in references.scores.items()} | references.labelled_scores
    return [[case.name, name, case.task.show(figure)] for name, figure in figures.items()]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="*", metavar="MODEL", help=f"all by default: {', '.join(CASES)}")
    parser.add_argument("--program", type=Path, default=QUANTLENS, help="default: QUANTLENS_PROGRAM, or the build's")
    parser.add_argument("--threads", type=int, default=1, help="for QuantLens; 1 by default")
    parser.add_argument("--verbose", action="store_true", help="a row for every copy, not only for those at fault")
    parser.add_argument("--requantize", action="store_true", help="make QuantLens's own copies anew")
    parser.add_argument("--prepare-only", action="store_true", help="print the independent scores, and judge nothing")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.models if name not in CASES]:
        parser.error(f"unknown model {', '.join(unknown)}; choose from {', '.join(CASES)}")
    if not arguments.program.is_file():
        parser.error(f"{arguments.program} does not exist; build QuantLens, or name it with --program")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    cases = [CASES[name] for name in dict.fromkeys(arguments.models or CASES)]
    findings = Findings(Program(arguments.program.resolve(), arguments.threads))
    rows = []
    for case in cases:
        if arguments.requantize:
            copy_path(case, QUANTLENS_COPY).unlink(missing_ok=True)
        try:
            references = prepare(case, findings.program)
        except ProgramError as error:
            findings.errors.append(f"{case.name}, while quantizing: {error}")
            continue
        rows += reference_rows(case, references)
        if not arguments.prepare_only:
            findings.judge(case, references)
    if arguments.prepare_only:
        print(table(["Model", "Copy or metric", "Independent"], rows), *findings.errors, sep="\n\n")
    else:
        publish("ladder", [machine("pycocotools", "scipy"), *findings.sections(cases, arguments.verbose)])
    sys.exit(0 if findings.all_right else 1)


if __name__ == "__main__":
    main()
