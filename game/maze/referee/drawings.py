"""Finding the path in a grid that a solver has drawn it into."""

from array import array
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.maze.boards import new_board
from game.maze.grid import OFFSETS, Cell
from game.maze.masks import cells_of
from game.maze.moves import NOWHERE, State
from game.maze.referee.exits import Exits, has_only_steps
from game.maze.referee.printout import Drawing
from game.maze.referee.recordings import Column, viewed
from game.maze.search.algorithms import retrace
from game.maze.search.frontiers import QueueSearch
from game.maze.tiles import FLOOR, GOAL, ICE, WALL, Mask, Tiles
from game.maze.words import tr

SPARE_STEPS = 20_000  # For threading a path through marks that lie side by side.
MOST_SYMBOLS_ALONE = 4


class DrawnPath(NamedTuple):
    states: Column  # As far as it is legal.
    why_wrong: str = ""
    cell: Cell | None = None
    fewest_cells: int = 0  # Of a path that keeps to the marks.


def markings(drawing: Drawing) -> Iterator[Mask]:
    """The path may have one symbol or several, as with arrows, and dead ends may have another."""
    symbols, marks = drawing.symbols, list(drawing.marks)
    yield from (symbols == mark for mark in marks[:MOST_SYMBOLS_ALONE])
    if len(marks) != 1:
        yield np.isin(symbols, marks)
    for mark in marks[:MOST_SYMBOLS_ALONE] if len(marks) > 2 else ():
        yield np.isin(symbols, marks) & (symbols != mark)


def markable(exits: Exits) -> Mask:
    """Every other cell may keep its own symbol, whether the path crosses it or not."""
    mask: Mask = exits.level.tiles == FLOOR
    for top, ice in exits.level.where(ICE):
        mask[top : top + len(ice)] |= ice
    mask[exits.level.start] = False
    return mask


class MarkedGround:
    """A mask may be 64 MB, so it takes over `marked`, and makes others only as they are needed."""

    def __init__(self, exits: Exits, marked: Mask) -> None:
        self._exits, self._board = exits, exits.board
        self._walls = cells_of(marked & (exits.level.tiles == WALL), 1)
        marked &= markable(exits)
        self._marked, self._count = marked, int(np.count_nonzero(marked))

    def _unmarked(self) -> Mask:
        return markable(self._exits) ^ self._marked

    @cached_property
    def _barred(self) -> Mask:
        return self._unmarked()

    def is_settled(self) -> bool:
        """Whether it is quick to see that a search could have drawn no path but the one `path` finds."""
        if self._needs_moves:
            return False
        if self._walls or not self._shortest[1]:
            return True
        return bool(self._spurs) if self._strays else self._exits.level.kinds == {GOAL}

    def is_drawn(self, crossed: Mask) -> bool:
        """Whether the marks are on just those cells."""
        return not self._walls and np.array_equal(crossed & markable(self._exits), self._marked)

    def path(self) -> DrawnPath:
        shortest, is_whole = self._shortest
        if self._walls:
            cell = self._walls[0]
            return DrawnPath(
                shortest, tr("The path is drawn through {cell}, which is a wall.", cell=cell), cell
            )
        if not is_whole:
            cell = self._board.cell(shortest[-1])
            return DrawnPath(shortest, tr("The drawn path breaks off at {cell}.", cell=cell), cell)
        if not self._strays:
            return DrawnPath(shortest, fewest_cells=len(shortest))
        if not self._spurs and (threaded := self._threaded(shortest)):
            return DrawnPath(threaded, fewest_cells=len(shortest))
        cell = (self._spurs or self._strays)[0]
        why = tr("{cell} is marked, but no one path passes through it and all the other marks.", cell=cell)
        return DrawnPath(shortest, why, cell)

    def _moves(self, state: State) -> Iterator[tuple[State, list[Cell]]]:
        """Those that keep to the marks, each with the marks that it covers."""
        if self._exits.is_doomed(state):
            return
        for move in self._exits.of(state):
            if ICE in self._exits.level.kinds:
                cells = self._board.move_between(state, move.end).route.cells[1:]
            else:
                cells = [self._exits.codes.cell(move.code)]
            if not any(self._barred[cell] for cell in cells):
                yield move.end, [cell for cell in cells if self._marked[cell]]

    @cached_property
    def _strays(self) -> list[Cell]:
        """The first mark that is off the shortest path, if any is."""
        crossed = self._board.crossed(viewed(self._shortest[0]))
        return cells_of(np.greater(self._marked, crossed, out=crossed), 1)

    @cached_property
    def _shortest(self) -> tuple[Column, bool]:
        """To a goal, or else as far as the marks lead."""
        return self._shortest_by_moves() if self._needs_moves else self._shortest_between_walls()

    @property
    def _needs_moves(self) -> bool:
        """Whether a wall on each unmarked cell would change the moves, or the numbers of the states."""
        return self._exits.level.is_puzzle or ICE in self._exits.level.kinds

    def _walled_in(self) -> Tiles:
        """The grid, with a wall on each unmarked cell."""
        return np.where(self._unmarked(), np.uint8(WALL), self._exits.level.tiles)

    def _shortest_between_walls(self) -> tuple[Column, bool]:
        level = replace(self._exits.level, tiles=self._walled_in())
        board = new_board(level)
        search = QueueSearch(board, board.start, level.order)
        search.finish()
        path = search.path()
        if not search.solved:
            room = np.empty(search.puts, np.int32)
            arrays = search.entries.data, search.came_from.data, search.taken.data
            path = room[-retrace(*arrays, search.puts - 1, room.data)[1] :]
        return array("i", path.tobytes()), search.solved

    def _shortest_by_moves(self) -> tuple[Column, bool]:
        states, parents = array("i", [self._board.start]), {self._board.start: NOWHERE}
        for last in states:
            if self._board.is_goal(last):
                break
            for end, _ in self._moves(last):
                if end not in parents:
                    parents[end] = last
                    states.append(end)
        path = array("i", [last])
        while parents[path[-1]]:
            path.append(parents[path[-1]])
        return path[::-1], self._board.is_goal(last)

    @cached_property
    def _spurs(self) -> list[Cell]:
        """Marks with one way in and none out, on a level where no path can double back."""
        level = self._exits.level
        if not has_only_steps(level):
            return []
        ground = np.pad(self._walled_in() != WALL, 1)
        beside = np.zeros(level.tiles.shape, np.uint8)
        for down, right in (OFFSETS[way] for way in level.ways):
            beside += ground[1 + down :, 1 + right :][: level.rows, : level.cols]
        del ground
        return cells_of((beside < 2) & self._marked, 1)

    def _threaded(self, otherwise: Column) -> Column | None:
        """A path that covers every mark. If that takes too long to find, the drawing is taken on trust."""
        board, path = self._board, array("i", [self._board.start])
        on_path = {board.start}
        times: dict[Cell, int] = {}
        frames: list[tuple[list[tuple[State, list[Cell]]], list[Cell]]] = [
            (list(self._moves(board.start)), [])
        ]
        for _ in range(SPARE_STEPS):
            moves, covered = frames[-1]
            if board.is_goal(path[-1]) and len(times) == self._count:
                return path
            if not moves:
                frames.pop()
                on_path.remove(path.pop())
                for cell in covered:
                    times[cell] -= 1
                    if not times[cell]:
                        del times[cell]
                if not frames:
                    return None
            elif (move := moves.pop(0))[0] not in on_path:
                end, cells = move
                path.append(end)
                on_path.add(end)
                for cell in cells:
                    times[cell] = times.get(cell, 0) + 1
                frames.append(([] if board.is_goal(end) else list(self._moves(end)), cells))
        return otherwise
