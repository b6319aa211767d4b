"""From the cells that the mouse points at to the taps that the player meant."""

from collections import deque
from math import dist

import numpy as np

from game.maze.grid import Cell, Direction
from game.maze.moves import Moved, MoveEvent
from game.play.run import Run

FURTHEST_DRAG = 3  # Cells. A pointer further off than this has been left behind, as by a slide or a portal.
LONGEST_CLICKED_TRAIL = 10_000


def _line(first: Cell, last: Cell) -> list[Cell]:
    """Without the first. Each cell touches the one before, at a side or a corner."""
    down, right = last.row - first.row, last.col - first.col
    steps = max(abs(down), abs(right))
    return [
        Cell(first.row + round(down * step / steps), first.col + round(right * step / steps))
        for step in range(1, steps + 1)
    ]


class Pointing:
    """A drag draws the thread. A click on the thread reels back to there, and any other walks towards it."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._aims: deque[tuple[Cell, bool]] = deque()  # Each with whether it was dragged to.
        self._last: Cell | None = None

    def click(self, cell: Cell) -> None:
        self._aims.clear()
        self._last = cell
        if depth := self._depth_of(cell):
            self._run.reel_to(depth)
        else:
            self._aims.append((cell, False))

    def drag(self, cell: Cell) -> None:
        """A quick hand skips cells, so those on the line from the last one are filled in."""
        last, self._last = self._last or cell, cell
        self._aims.extend((each, True) for each in _line(last, cell))

    def cancel(self) -> None:
        self._aims.clear()

    def _depth_of(self, cell: Cell) -> int:
        """The trail's length once it is reeled in to the cell; 0 if the cell is not on it."""
        board, first = self._run.board, max(0, len(self._run.trail) - LONGEST_CLICKED_TRAIL)
        trail = np.array(self._run.trail[first:], np.int32)
        stops = np.flatnonzero((board.cells(trail) == cell).all(axis=1)).tolist()
        slides = [
            index
            for index, route in board.ways_between(trail[:-1], trail[1:])[1].items()
            if cell in route.cells
        ]
        return first + 1 + max(stops or slides) if stops or slides else 0

    def tick(self) -> None:
        run = self._run
        while self._aims and not run.is_busy:
            (aim, is_dragged), here = self._aims[0], run.board.cell(run.state)
            if (
                is_dragged
                and len(run.trail) > 1
                and aim == run.board.cell(run.trail[-2])
                and run.level.thread
            ):
                run.tap(None)
            elif not (is_dragged and dist(here, aim) > FURTHEST_DRAG) and (move := self._towards(here, aim)):
                run.tap(move.route.way)
                if not move.events & (MoveEvent.SLID | MoveEvent.JUMPED) and move.route.last != aim:
                    return
            self._aims.popleft()

    def _towards(self, here: Cell, aim: Cell) -> Moved | None:
        def gap(way: Direction) -> float:
            return dist(here.step(way), aim)

        run = self._run
        if not run.level.holds(aim) or (run.level.thread and self._depth_of(aim)):
            return None
        moves = (
            run.board.move(run.state, way)
            for way in sorted(run.level.ways, key=gap)
            if gap(way) < dist(here, aim)
        )
        return next((move for move in moves if isinstance(move, Moved)), None)
