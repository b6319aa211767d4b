"""What a study advances a slice at a time."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from game.maze.search.base import Search


class Job(Protocol):
    @property
    def done(self) -> bool: ...

    def advance(self, budget: int) -> None: ...


class Unbegun(NamedTuple):
    """It stands for a search until its first slice. Beginning one on a huge maze takes much of a frame."""

    begin: Callable[[], Job]
    done: bool = False

    def advance(self, budget: int) -> None:
        self.begin().advance(budget)


class PathCheck:
    """Whether a search finds a path. Only the answer is kept; with no search to run, it is no."""

    def __init__(self, begin: Callable[[], Search | None]) -> None:
        self.done = self.solved = False
        self._begin = begin
        self._search: Search | None = None

    def advance(self, budget: int) -> None:
        search = self._search or self._begin()
        if search:
            search.advance(budget)
        self.done, self.solved = (search.done, search.solved) if search else (True, False)
        self._search = None if self.done else search
