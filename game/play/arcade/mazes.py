"""The mazes of a run. Each follows from the seed and its number, whatever the player did before it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from random import Random

import numpy as np

from game.maze.board import Board
from game.maze.boards import new_board
from game.maze.generators import generate
from game.maze.grid import Cell
from game.maze.level import Level
from game.maze.tiles import COLUMN_PATROL, FLOOR, PORTALS, ROW_PATROL
from game.play.arcade import curve, dangers, features
from game.play.arcade.plot import Plot, shortest_path, shuffled
from game.play.pacing import brisk_ticks

LEAST_WINDING = 1.15  # The route's length, against the maze's width and height together.
PATROL_WAIT = 40  # Ticks, for each.


@dataclass(frozen=True)
class Maze:
    number: int
    board: Board
    brisk_ticks: int

    @property
    def level(self) -> Level:
        return self.board.level

    @property
    def allowance(self) -> int:
        """The ticks that it adds to the clock."""
        return curve.allowance(self.number, self.brisk_ticks)


class Building:
    """A maze being made, one piece for each call of `advance`, so that no frame waits for all of it."""

    def __init__(self, seed: int, number: int) -> None:
        self._number = number
        self._design = curve.design(seed, number)
        self._chance = Random(f"{seed} maze {number}")
        self._maze: Maze | None = None
        self._work = self._build()

    def advance(self) -> None:
        if self._maze is None:
            self._maze = next(self._work)

    def finish(self) -> Maze:
        while self._maze is None:
            self.advance()
        return self._maze

    def _build(self) -> Iterator[Maze | None]:
        """A carving with no room for something that the design needs is dropped for another."""
        while True:
            carved = self._carve()
            yield None
            plot = Plot(carved, self._chance)
            for place, is_needed in self._pieces(plot):
                yield None
                if place() is False and is_needed:
                    break
            else:
                yield self._finished(plot)

    def _carve(self) -> Level:
        """Turned over so that each maze begins on the side where the last one ended."""
        algorithm = shuffled(self._design.algorithms, self._chance)[0]
        level = generate(*curve.size(self._number), algorithm, int(self._chance.random() * 2**32))
        tiles, (row, col) = level.tiles, level.start
        if self._number % 2 == 0:
            tiles, col = np.fliplr(tiles), level.cols - 1 - col
        if self._chance.random() < 0.5:
            tiles, row = np.flipud(tiles), level.rows - 1 - row
        return Level(tiles.copy(), Cell(row, col))

    def _pieces(self, plot: Plot) -> Iterator[tuple[Callable[[], bool | None], bool]]:
        """What to place, and whether the maze needs it. Whatever changes the way comes before the dangers."""
        design = self._design
        yield lambda: len(plot.route) >= LEAST_WINDING * sum(plot.tiles.shape), True
        for number in range(design.doors):
            yield partial(features.add_door, plot, number, design.doors), True
        for number in range(design.portals):
            yield partial(features.add_portal, plot, number), number == 0
        for number in range(design.arrows):
            yield partial(features.add_arrow, plot, forwards=number % 2 == 0), number == 0
        if design.chasers:
            yield partial(features.open_loops, plot), True
        for number in range(design.patrols):
            yield partial(dangers.add_patrol, plot), number < 2
        for number in range(design.ice):
            yield partial(features.add_ice, plot, on_route=number % 3 < 2), number == 0
        for number in range(design.chasers):
            yield partial(dangers.add_chaser, plot), number == 0
        yield partial(features.add_gems, plot, curve.gem_count(self._number)), True

    def _finished(self, plot: Plot) -> Maze:
        design = self._design
        board = new_board(Level(plot.tiles, plot.start, design.title, hint=design.advice, dark=design.dark))
        # The time is for the way without portals, so that spotting one is a gain rather than a duty.
        tiles = np.where(np.isin(plot.tiles, PORTALS), FLOOR, plot.tiles).astype(np.uint8)
        on_foot = new_board(replace(board.level, tiles=tiles))
        waiting = PATROL_WAIT * int(np.isin(tiles, (ROW_PATROL, COLUMN_PATROL)).sum())
        return Maze(self._number, board, brisk_ticks(on_foot, shortest_path(on_foot)) + waiting)
