"""Everything that is in one picture."""

from dataclasses import dataclass
from typing import NamedTuple

from game.maze.board import Board
from game.maze.grid import spell_order
from game.maze.level import Level
from game.maze.moves import States
from game.maze.words import sized, tr
from game.play.handout.step_table import StepTable
from game.play.handout.still import Still


class Solution(NamedTuple):
    board: Board
    states: States  # Empty if there is no path.

    @property
    def is_found(self) -> bool:
        return len(self.states) > 0

    @property
    def moves(self) -> int:
        return len(self.states) - 1


@dataclass(frozen=True)
class Figure:
    level: Level
    solution: Solution | None = None  # The path that the still's search ends with; or else a shortest one.
    still: Still | None = None
    table: StepTable | None = None

    @property
    def title(self) -> str:
        return self.level.shown(self.level.title) or tr("Maze")

    @property
    def facts(self) -> list[str]:
        level, has_order = self.level, self.still and not (self.table or self.still.verdict)
        return [
            *([tr("By {author}", author=level.author)] if level.author else []),
            sized(level.rows, level.cols),
            *([tr("order {order}", order=spell_order(level.order))] if has_order else []),
        ]

    @property
    def path_apart(self) -> Solution | None:
        """The solution, unless the still's stack is that very path."""
        still, solution = self.still, self.solution
        if still and solution and still.is_last and still.shows_path:
            return None
        return solution if solution and solution.is_found else None
