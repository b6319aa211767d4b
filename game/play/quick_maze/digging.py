"""A maze carved at a pace that can be watched."""

import math
from functools import cached_property

import numpy as np

from game.maze.grid import FOUR_WAYS, Cell, Direction
from game.maze.level import Level
from game.play.quick_maze.recipe import Recipe

ROBOTS_STEPS = 16  # A second. Each is one push or one pop.
LONGEST_ROBOT_DIG, SHORTEST_DIG, LONGEST_DIG = 14, 2, 5  # Seconds.
CELLS_A_SECOND = 150
MOST_CELLS_WITH_ROBOT = 1001 * 1001  # Past this, just reading the stack would take much of a frame.
CELLS_TO_A_STEP = 3000  # A bigger maze is carved several steps at a time.
FIRST_ROOM = Cell(1, 1)


class Digging:
    """Time only says how far the work should have got. The caller does as much of it as a frame allows."""

    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.carving = recipe.carving()
        self.site = Level(self.carving.tiles, FIRST_ROOM)  # Its tiles change as the work goes on.
        cells = self.carving.tiles.size
        self.has_robot = recipe.algorithm == "backtracker" and cells <= MOST_CELLS_WITH_ROBOT
        if self.has_robot:
            steps = 2 * (self.site.rows // 2) * (self.site.cols // 2)
            self._seconds = min(steps / ROBOTS_STEPS, LONGEST_ROBOT_DIG)
        else:
            self._seconds = min(max(cells / CELLS_A_SECOND, SHORTEST_DIG), LONGEST_DIG)
        self._stride = 1 + cells // CELLS_TO_A_STEP
        self._has_news = False
        self._due = self._progress_before = 0.0
        self.stack = self._stack_before = np.array([FIRST_ROOM], np.int32)

    @property
    def done(self) -> bool:
        return self.carving.done

    @property
    def is_hurried(self) -> bool:
        return self._due == math.inf

    @property
    def is_behind(self) -> bool:
        return not self.done and self.carving.progress < self._due

    @cached_property
    def level(self) -> Level:
        return self.carving.level()

    def update(self, seconds: float) -> None:
        self._due += seconds / self._seconds

    def hurry(self) -> None:
        self._due = math.inf

    def work(self, budget: int) -> None:
        """Carve a little more. Call `look` before the next drawing."""
        self._progress_before = self.carving.progress
        self._has_news = True
        self.carving.advance(budget if self.is_hurried else min(self._stride, budget))

    def look(self) -> bool:
        """Whether anything has been carved since the last look."""
        has_news, self._has_news = self._has_news, False
        if has_news and self.has_robot:
            self._stack_before, self.stack = self.stack, self.carving.stack
        return has_news

    @property
    def robot(self) -> tuple[int, tuple[float, float], Direction]:
        """How many rooms of the stack its thread is laid through, where it is, and which way it faces.

        It walks from the last top to the new one, unless the work goes too fast for that.
        """
        before, top = self._stack_before[-1:], self.stack[-1]
        way = next((way for way in FOUR_WAYS if (top - before).tolist() == [_two_cells(way)]), None)
        laid = min(len(self.stack), len(self._stack_before))
        if way is None or not np.array_equal(self.stack[:laid], self._stack_before[:laid]):
            return len(self.stack), (int(top[0]), int(top[1])), Direction.S
        progress = self.carving.progress
        to_go = max(0, progress - self._due) / (progress - self._progress_before)
        row, col = (top + (before[0] - top) * to_go).tolist()
        return laid, (row, col), way

    @property
    def is_popping(self) -> bool:
        return len(self.stack) < len(self._stack_before)


def _two_cells(way: Direction) -> list[int]:
    return [2 * part for part in way.offset]
