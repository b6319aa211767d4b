"""What is asked of a trace, and what is found."""

from dataclasses import dataclass
from typing import NamedTuple

from game.maze.grid import Cell, Order
from game.maze.referee.conventions import Convention
from game.maze.referee.recordings import FrontierRecording, WalkRecording

SEARCH_NAMES = ("stack", "queue")


class Requirements(NamedTuple):
    search: str | None = None  # One of SEARCH_NAMES.
    order: Order | None = None


ANYTHING = Requirements()


@dataclass(frozen=True)
class Mistake:
    line: int
    message: str  # Its cells are numbered as the trace numbers them.
    cell: Cell | None = None
    names_order: bool = False


@dataclass(frozen=True)
class Verdict:
    convention: Convention
    recording: WalkRecording | FrontierRecording  # The legal steps.
    mistake: Mistake | None
    paths: int = 0  # How many it found.
    met_goal: bool = False  # It reached one and did not end there.
