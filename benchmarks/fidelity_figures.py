"""What follows from the scores of one model's files."""

from collections.abc import Sequence
from dataclasses import dataclass

from catalogue import Case
from fidelity_scores import Score, Scores
from fidelity_tools import FLOAT, PEER_TOOLS, PREPARED


@dataclass(frozen=True)
class Outcome:
    case: Case
    scores: Scores

    def __getitem__(self, tool: str) -> Score:
        return self.scores[tool]

    def working(self, tools: Sequence[str]) -> list[str]:
        return [tool for tool in tools if tool in self.scores and not self[tool].failure]

    def has(self, *tools: str) -> bool:
        return len(self.working(tools)) == len(tools)

    def usable(self, tool: str) -> bool:
        return self.has(tool) and self[tool].figure >= self.case.task.limit

    def speed(self, tool: str, over: str = FLOAT) -> float:
        return self[over].milliseconds[0] / self[tool].milliseconds[0]

    def speed_over_prepared(self, tool: str) -> float:
        """Over the faster of the two float files, since preparing a model need not speed it up."""
        return min(self.speed(tool), self.speed(tool, PREPARED))

    def saved_bytes(self, tool: str) -> int:
        return self[FLOAT].size_bytes - self[tool].size_bytes

    @property
    def best_peer(self) -> str | None:
        return max(self.working(PEER_TOOLS), key=lambda tool: self[tool].sqnr_db, default=None)

    @property
    def best_peer_at_task(self) -> str | None:
        """Where all are poor, the highest SQNR may be that of a file which gives nothing but zeros."""
        return max(self.working(PEER_TOOLS), key=lambda tool: self[tool].figure, default=None)

    def figure_text(self, tool: str) -> str:
        figure = self[tool].figure
        text = f"{figure:.1f} dB" if self.case.task.in_decibels else f"{figure:.3f}"
        return text if self.usable(tool) else f"{text} ✗"
