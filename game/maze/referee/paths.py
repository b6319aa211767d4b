"""Checking a list of cells as a path from the start to a goal, or as several in a row."""

from array import array
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

import numpy as np

from game.maze.moves import NOWHERE
from game.maze.referee.exits import NEW, STATUS, Exits, has_only_steps
from game.maze.referee.many_paths import MANY_PATHS, PathCounter
from game.maze.referee.numbering import Code, Numbering, slices
from game.maze.referee.printout import CellList, Label, Moves, Numbers
from game.maze.referee.reasons import why_not_ground, why_out_of_reach
from game.maze.referee.recordings import Column, viewed
from game.maze.referee.sure_moves import plain_aims, sure_moves
from game.maze.referee.verdict import Mistake
from game.maze.tiles import GOAL
from game.maze.words import tr, tr_later

THROUGH_A_WALL = tr_later("The path goes through {cell}, which is a wall.")
A_JUMP = tr_later("The path jumps from {here} to {cell}: no one move leads there.")
ON_PATH = 1  # A status.
FEWEST_MOVES = 5  # In a wrong path. Fewer may be a word, or the order of directions.
MOST_FROM_THE_GOAL = 10_000  # Cells. Past those, the first mistake from the start is as good.


class CheckedPath(NamedTuple):
    states: Column  # Of the first path, or of the wrong one as far as it is legal.
    lines: Numbers  # Of those states that were printed.
    mistake: Mistake | None
    numbering: Numbering
    is_reversed: bool
    paths: int
    progress: int  # How many cells were legal.


def cells_along(exits: Exits, moves: Moves) -> CellList:
    """Where the moves lead. The first that is blocked gives the cell that it runs into, and is the last."""
    state, rows = exits.board.start, [(moves[0][0], *exits.level.start)]
    for line, way in moves:
        end = next((each.end for each in exits.of(state) if each.way == way), NOWHERE)
        rows.append((line, *(exits.board.cell(end) if end else exits.board.cell(state).step(way))))
        if not (state := end):
            break
    return CellList(Label.PATH, *np.array(rows, np.int32).T)


class PathChecker:
    def __init__(self, exits: Exits) -> None:
        self._exits = exits
        self._marks = exits.marks
        self._aims, self._may_go, _ = sure_moves(exits, None)
        self._strides = {by: aim[-1] for by, aim in plain_aims(exits.steps, None)}

    def ends(self, cells: CellList, numbering: Numbering) -> list[Code]:
        return self._exits.codes.read(numbering, cells.firsts[[0, -1]], cells.seconds[[0, -1]])

    def is_goal(self, code: Code) -> bool:
        return self._exits.level.tile(self._exits.codes.cell(code)) == GOAL

    def runs_backwards(self, cells: CellList, numbering: Numbering) -> bool:
        first, last = self.ends(cells, numbering)
        return first != self._exits.start and (last == self._exits.start or self.is_goal(first))

    def right_ends(self, cells: CellList, numbering: Numbering) -> int:
        """2 if it has the start at one end and a goal at the other."""
        ends = self.ends(cells, numbering)
        return max((one == self._exits.start) + self.is_goal(other) for one, other in (ends, ends[::-1]))

    def check(self, cells: CellList, numbering: Numbering, may_omit_ends: bool = False) -> CheckedPath:
        is_reversed = self.runs_backwards(cells, numbering)
        if may_omit_ends and not is_reversed:
            first, last = map(self._is_near_start, self.ends(cells, numbering))
            is_reversed = last and not first
        if not is_reversed:
            return self._check(cells, numbering, may_omit_ends, False)
        checked = self._check(cells.part(slice(None, None, -1)), numbering, may_omit_ends, True)
        earlier = checked.mistake and self._first_from_the_goal(cells, numbering, checked.mistake.line)
        return checked._replace(mistake=earlier) if earlier else checked

    def _first_from_the_goal(self, cells: CellList, numbering: Numbering, before: int) -> Mistake | None:
        """The first wrong line of a path that is printed backwards, where every move can be undone."""
        exits, seen, here = self._exits, set[Code](), NOWHERE
        if exits.level.is_puzzle or not has_only_steps(exits.level):
            return None
        for line, code in islice(self._listed(cells, numbering), MOST_FROM_THE_GOAL):
            if line >= before or not (here or self.is_goal(code)):
                break
            if here and (code in seen or not exits.to(here, code)):
                return self._wrong_cell(line, here, code, numbering, code in seen)
            if code == exits.start:
                break
            seen.add(code)
            here = exits.board.states_at(exits.codes.cell(code))[0]
        return None

    def _check(
        self, cells: CellList, numbering: Numbering, may_omit_ends: bool, is_reversed: bool
    ) -> CheckedPath:
        """The cells run from the start."""
        listed = self._listed(cells, numbering)
        first_path: CheckedPath | None = None
        paths = progress = last_line = omitted = 0
        while cell := next(listed, None):
            line, code = cell
            if paths and code != self._exits.start and line != last_line:
                break  # What follows a whole path on other lines is something else.
            states, at = array("i", [self._exits.board.start]), progress - omitted
            if code == self._exits.start:
                mistake, line = self._walk(listed, states, line, numbering, may_omit_ends)
            elif may_omit_ends and not paths:
                mistake, line = self._walk(chain([cell], listed), states, line, numbering, True)
                omitted = 1
            else:
                mistake, progress = self._not_a_beginning(line, code, numbering, paths), progress - 1
            self._exits.clear(viewed(states))
            paths, progress = paths + (mistake is None), progress + len(states)
            lines = cells.lines[at : max(progress - omitted, at + 1)]
            checked = CheckedPath(states, lines, mistake, numbering, is_reversed, paths, progress)
            if mistake:
                return checked
            first_path, last_line = first_path or checked, line
            if paths == MANY_PATHS:
                rest = cells.part(slice(progress - omitted, None))
                counted, length = PathCounter(self._exits, numbering).leading(rest.firsts, rest.seconds)
                paths, progress = paths + counted, progress + length
                last_line = int(rest.lines[length - 1]) if length else last_line
                listed = self._listed(rest.part(slice(length, None)), numbering)
        assert first_path
        return first_path._replace(paths=paths, progress=progress)

    def _is_near_start(self, code: Code) -> bool:
        return code == self._exits.start or bool(self._exits.to(self._exits.board.start, code))

    def _listed(self, cells: CellList, numbering: Numbering) -> Iterator[tuple[int, Code]]:
        lines, firsts, seconds = cells.lines, cells.firsts, cells.seconds
        return chain.from_iterable(
            zip(
                lines[part].tolist(),
                self._exits.codes.read(numbering, firsts[part], seconds[part]),
                strict=True,
            )
            for part in slices(len(lines))
        )

    def _walk(
        self,
        listed: Iterator[tuple[int, Code]],
        states: Column,
        line: int,
        numbering: Numbering,
        may_omit_goal: bool,
    ) -> tuple[Mistake | None, int]:
        """With the line of the last cell that it read."""
        exits, marks, strides = self._exits, self._marks, self._strides
        aims, may_go = self._aims, self._may_go
        here, here_code = states[0], exits.start
        marks[here] |= ON_PATH
        if exits.is_goal(here):
            return None, line
        for line, code in listed:
            end = here + strides.get(code - here_code, 0)
            is_plain = marks[end] == NEW
            if not is_plain and (aim := aims.get(code - here_code)) and may_go(here, aim, NEW):
                end = here + aim[-1]
            elif not is_plain:
                move = exits.to(here, code)
                if not move or marks[move.end] & STATUS:
                    return self._wrong_cell(
                        line, here, code, numbering, bool(move) or code == here_code
                    ), line
                end = move.end
            marks[end] |= ON_PATH
            states.append(end)
            here, here_code = end, code
            if not is_plain and exits.is_goal(end):
                return None, line
        if may_omit_goal and (goal := exits.to_goal(here)):
            states.append(goal.end)
            return None, line
        cell = exits.board.cell(here)
        why = tr("The path ends at {cell}, which is not a goal.", cell=numbering.printed(cell))
        return Mistake(line, why, cell), line

    def _not_a_beginning(self, line: int, code: Code, numbering: Numbering, paths: int) -> Mistake:
        level, cell = self._exits.level, self._exits.codes.cell(code)
        slots = {"cell": numbering.printed(cell), "start": numbering.printed(level.start)}
        if paths:
            why = tr("The path goes on to {cell} after it has reached a goal.", **slots)
        else:
            why = tr("The path begins at {cell}, but the start is {start}.", **slots)
        return Mistake(line, why, cell if level.holds(cell) else None)

    def _wrong_cell(self, line: int, here: int, code: Code, numbering: Numbering, is_repeat: bool) -> Mistake:
        board, cell = self._exits.board, self._exits.codes.cell(code)
        if is_repeat:
            why = tr(
                "The path comes back to {cell}. It must leave out the dead ends.",
                cell=numbering.printed(cell),
            )
        else:
            why = why_not_ground(board, numbering, cell, THROUGH_A_WALL) or why_out_of_reach(
                board, numbering, here, cell, A_JUMP
            )
        return Mistake(line, why, cell if board.level.holds(cell) else None)
