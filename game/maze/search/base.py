"""What every search under way has in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, TypeVar

from game.maze import compiled
from game.maze.board import Board
from game.maze.grid import Order
from game.maze.moves import State, States
from game.maze.rules import BareTerrain, Terrain
from game.maze.search.estimate import Compass, DiagonalCompass, PortalCompass
from game.maze.search.first_slides import FirstSlides
from game.maze.search.stacks import FixedStack
from game.maze.tiles import Mask

STEPS_AT_A_TIME = 1 << 18  # Bounds the memory that a long job takes, and the wait for Ctrl+C.
COMPILED_CLASSES = Terrain, BareTerrain, FirstSlides, Compass, DiagonalCompass, PortalCompass, FixedStack

Function = TypeVar("Function", bound=Callable[..., Any])


def runnable(function: Function, is_compiled: bool) -> Function:
    """One of the functions in `algorithms.py`, as it is or as machine code."""
    return compiled.machine_code(function, COMPILED_CLASSES) if is_compiled else function


class Search(ABC):
    """It has taken its first step, which puts the start in, as soon as it is made.

    Its states belong to its own `board`. Its arrays have room for the worst case, which costs nothing until
    it is written to.
    """

    verbs: tuple[str, str]  # For a put and a take.

    def __init__(self, board: Board, start: State, order: Order, is_compiled: bool = False) -> None:
        self.board, self.start = board.for_search(start)
        self.order = order
        self.steps = 1
        self.puts = 1
        self.solved = False
        self.done = False
        self.gave_up = False  # It is done, but only because it reached its limit of work.
        self._space = self.board.space(order)
        self._is_compiled = is_compiled and isinstance(self._space.rules, COMPILED_CLASSES)

    def advance(self, budget: int) -> None:
        """Do about as much work as that many plain steps, unless the search ends first."""
        for steps in self.board.ration(int(budget)):
            if self.done:
                break
            self._take_steps(steps)
        if not (self.done or self.solved) and self.board.is_exhausted:
            self.done = self.gave_up = True

    def finish(self) -> None:
        while not self.done:
            self.advance(STEPS_AT_A_TIME)

    def _runnable(self, function: Function) -> Function:
        return runnable(function, self._is_compiled)

    @abstractmethod
    def _take_steps(self, count: int) -> None: ...

    @abstractmethod
    def between(self, first: int, last: int) -> tuple[Mask, States]:
        """Of the steps after `first` up to `last`: whether each was a put, and the state put or taken."""

    @abstractmethod
    def path(self) -> States:
        """From the start to the goal, once it is done; empty if there is none."""
