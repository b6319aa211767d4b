"""Finding the path in a grid that a solver has drawn it into."""

from array import array
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import chain
from typing import NamedTuple

import numpy as np

from game.maze.grid import OFFSETS, Cell
from game.maze.level import Level
from game.maze.moves import NOWHERE, State, States
from game.maze.referee.exits import Exits, has_only_steps
from game.maze.referee.marked_routes import shortest_within
from game.maze.referee.packed_masks import Banded, PackedMask, bands, first_cell
from game.maze.referee.packed_paths import PackedPath
from game.maze.referee.printout import CellLists, Drawing
from game.maze.tiles import FLOOR, GEM, GOAL, ICE, WALL, Mask
from game.maze.words import tr, tr_later

SPARE_STEPS = 20_000  # For threading a path through marks that lie side by side.
MOST_SEARCHED_TO_SHOW = 1 << 20  # Cells, to find the legal part of a drawing that is known to be wrong.
MOST_NUMBERS_OF_A_CELL = 4
MARKABLE = (FLOOR, ICE)
IN_A_WALL = tr_later("The path is drawn through {cell}, which is a wall.")
OFF_THE_PATH = tr_later("{cell} is marked, but no one path passes through it and all the other marks.")
NOT_DRAWN = tr_later("The drawing leaves out {cell}, which is on the path that the steps found.")


class DrawnPath(NamedTuple):
    states: PackedPath  # As far as it is legal.
    why_wrong: str = ""
    cell: Cell | None = None
    fewest_moves: int = 0  # Of a path that covers the marks. One that is taken on trust leaves some out.

    @property
    def moves(self) -> int:
        return max(len(self.states) - 1, self.fewest_moves)


def markings(drawing: Drawing) -> Iterator[PackedMask]:
    """The path may have one symbol or several, as with arrows, and dead ends may have another."""
    yield from drawing.likeliest
    if len(drawing.likeliest) != 1:
        yield drawing.marked
    yield from map(drawing.marked.without, drawing.likeliest if len(drawing.likeliest) > 2 else ())


def are_grids(lists: CellLists, drawing: Drawing, level: Level) -> Mask:
    """The rows of a narrow grid of digits look like cells. It may be printed more than once."""
    inside = (lists.first_lines >= drawing.lines.start - 1) & (lists.last_lines <= drawing.lines.stop)
    heights = len(drawing.lines), len(drawing.lines) + 2  # With an added border.
    is_as_high = np.isin(lists.lengths, heights) & (lists.last_lines - lists.first_lines == lists.lengths - 1)
    is_narrow = (level.rows if drawing.is_transposed else level.cols) <= MOST_NUMBERS_OF_A_CELL
    # Between its marks, a wider row may have few digits left.
    has_digits = drawing.is_picture or lists.numbers.shape[1] > 2
    is_marked = has_digits & inside & (lists.first_lines >= drawing.lines.start)
    found: Mask = (inside | is_as_high) & is_narrow | is_marked
    return found


class MarkedGround:
    def __init__(self, exits: Exits, marked: PackedMask) -> None:
        self._exits, self._board, self._level, self._marks = exits, exits.board, exits.level, marked
        self._wall = self._first(lambda rows: marked.band(rows) & (exits.level.tiles[rows] == WALL))

    def _first(self, mask: Banded) -> Cell | None:
        return first_cell(mask, self._level.rows)

    def _markable(self, rows: slice) -> Mask:
        """Every other cell may keep its own symbol, whether the path crosses it or not."""
        tiles, start = self._level.tiles[rows], self._level.start
        mask: Mask = np.logical_or.reduce([tiles == tile for tile in MARKABLE])
        if rows.start <= start.row < rows.stop:
            mask[start.row - rows.start, start.col] = False
        return mask

    def _marked(self, rows: slice) -> Mask:
        return self._markable(rows) & self._marks.band(rows)

    def _barred(self, rows: slice) -> Mask:
        return self._markable(rows) & ~self._marks.band(rows)

    def is_broken(self) -> bool:
        """Whether it is quick to see that no search could have drawn it."""
        return bool(self._wall) or not (self._needs_moves or self._is_whole) or bool(self._spur)

    def is_tangled(self) -> bool:
        """Whether a path has to be threaded through the marks, since the shortest leaves some out."""
        return not self._needs_moves and self._stray is not None

    def is_drawn(self, path: PackedPath) -> bool:
        """Whether the marks are on just the cells of that path."""
        crossed = self._crossed(path.parts())
        return not self._first(
            lambda rows: (crossed.band(rows) ^ self._marks.band(rows)) & self._markable(rows)
        )

    def slip_from(self, path: States, is_called_path: bool) -> tuple[Cell, str] | None:
        """Where marks that were meant for that path go wrong, and an untranslated sentence to say why.

        Unless they are called the path, they may be the dead ends, or all that was visited.
        """
        crossed = self._crossed([path])
        gap = self._first(lambda rows: crossed.band(rows) & self._barred(rows))
        on_path = self._count(lambda at: self._marked(at) & crossed.band(at))
        if not gap or self._is_whole:
            return (self._spur, OFF_THE_PATH) if is_called_path and on_path and self._spur else None
        if self._wall and on_path:
            return self._wall, IN_A_WALL
        is_meant = on_path > 1 and (on_path == self._mark_count or 2 * on_path >= len(path))
        return (gap, NOT_DRAWN) if is_meant or (is_called_path and on_path) else None

    @cached_property
    def _mark_count(self) -> int:
        return self._count(self._marked)

    def _count(self, mask: Banded) -> int:
        return sum(int(np.count_nonzero(mask(rows))) for rows in bands(self._level.rows))

    def _crossed(self, parts: Iterable[States]) -> PackedMask:
        crossed = PackedMask(self._level.rows, self._level.cols)
        for cells in chain.from_iterable(map(self._board.cells_along, parts)):
            crossed.add(cells)
        return crossed

    def path(self) -> DrawnPath:
        if cell := self._wall:
            is_small = self._level.tiles.size <= MOST_SEARCHED_TO_SHOW
            legal = self._shortest if is_small else PackedPath(array("i", [self._board.start]))
            return DrawnPath(legal, tr(IN_A_WALL, cell=cell), cell)
        shortest = self._shortest
        if not self._is_whole:
            cell = self._board.cell(shortest.last)
            return DrawnPath(shortest, tr("The drawn path breaks off at {cell}.", cell=cell), cell)
        if not self._stray:
            return DrawnPath(shortest, fewest_moves=len(shortest) - 1)
        if not self._spur and (threaded := self._threaded(shortest)):
            # Only a slide covers more than one mark.
            onto_marks = 0 if ICE in self._level.kinds else self._mark_count
            return DrawnPath(threaded, fewest_moves=max(len(shortest) - 1, onto_marks + 1))
        cell = self._spur or self._stray
        return DrawnPath(shortest, tr(OFF_THE_PATH, cell=cell), cell)

    def _moves(self, state: State) -> list[tuple[State, list[Cell]]]:
        """Those that keep to the marks, each with the marks that it covers."""
        level, moves = self._level, []
        for move in self._exits.of(state):
            if ICE in level.kinds:
                cells = self._board.move_between(state, move.end).route.cells[1:]
            else:
                cells = [self._exits.codes.cell(move.code)]
            cells = [cell for cell in cells if level.tile(cell) in MARKABLE and cell != level.start]
            if all(map(self._marks.has, cells)):
                moves.append((move.end, cells))
        # Pruning is slow, and saves nothing where there is no choice.
        return [] if len(moves) > 1 and self._exits.is_doomed(state) else moves

    @cached_property
    def _stray(self) -> Cell | None:
        """The first mark that is off the shortest path."""
        crossed = self._crossed(self._shortest.parts())
        return self._first(lambda rows: self._marked(rows) & ~crossed.band(rows))

    @cached_property
    def _shortest(self) -> PackedPath:
        """To a goal, or else as far as the marks lead."""
        return self._shortest_by_moves() if self._needs_moves else shortest_within(self._exits, self._barred)

    @property
    def _is_whole(self) -> bool:
        return self._exits.is_goal(self._shortest.last)

    @property
    def _needs_moves(self) -> bool:
        return self._level.is_puzzle

    def _shortest_by_moves(self) -> PackedPath:
        states, parents = array("i", [self._board.start]), {self._board.start: NOWHERE}
        # With only a thread, the first way to a cell is as good as any other, of which there may be millions.
        key: Callable[[State], object] = self._board.cell if self._level.kinds <= {GOAL, GEM} else int
        reached = {key(self._board.start)}
        for last in states:
            if self._board.is_goal(last):
                break
            for end, _ in self._moves(last):
                if key(end) not in reached:
                    reached.add(key(end))
                    parents[end] = last
                    states.append(end)
        path = array("i", [last])
        while parents[path[-1]]:
            path.append(parents[path[-1]])
        return PackedPath(path[::-1])

    @cached_property
    def _spur(self) -> Cell | None:
        """The first mark with one way in and none out, on a level where no path can double back."""
        return self._first(self._spurs) if has_only_steps(self._level) else None

    def _spurs(self, rows: slice) -> Mask:
        level = self._level
        near = slice(max(rows.start - 1, 0), min(rows.stop + 1, level.rows))
        ground = np.pad((level.tiles[near] != WALL) & ~self._barred(near), 1)[rows.start - near.start :]
        beside = np.zeros(level.tiles[rows].shape, np.uint8)
        for down, right in (OFFSETS[way] for way in level.ways):
            beside += ground[1 + down :, 1 + right :][: len(beside), : level.cols]
        return (beside < 2) & self._marked(rows)

    def _threaded(self, otherwise: PackedPath) -> PackedPath | None:
        """A path that covers every mark. If that takes too long to find, the drawing is taken on trust."""
        board, path = self._board, array("i", [self._board.start])
        on_path, marks = {board.start}, self._mark_count
        times: dict[Cell, int] = {}
        frames: list[tuple[list[tuple[State, list[Cell]]], list[Cell]]] = [(self._moves(board.start), [])]
        for _ in range(SPARE_STEPS):
            moves, covered = frames[-1]
            if self._exits.is_goal(path[-1]) and len(times) == marks:
                return PackedPath(path)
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
                frames.append(([] if self._exits.is_goal(end) else self._moves(end), cells))
        return otherwise
