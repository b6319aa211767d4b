"""Following a corridor that leaves a search no choice, thousands of cells at a time.

A drawn path is one such corridor from end to end. It is walked with no heed to branches or tiles, and then
cut at the first cell that is in any doubt. From there the search asks the rule of a move again.
"""

from array import array
from collections.abc import Iterator

import numpy as np

from game.maze.moves import State, States
from game.maze.referee.exits import STATUS, WALLED, Exits
from game.maze.referee.recordings import viewed
from game.maze.rules import SLIDE, STOP, MoveRule, Terrain, step_effects
from game.maze.search.algorithms import ASK, END, MARKED
from game.maze.tiles import Mask

FEWEST_WALKED, MOST_WALKED = 256, 1 << 16  # Cells at a time.


class ForcedMoves:
    """It reads the marks of a search, in which any status above MARKED closes a cell."""

    def __init__(self, exits: Exits, move: MoveRule) -> None:
        self._marks, self._view, self._move = exits.marks, np.frombuffer(exits.marks, np.uint8), move
        self._terrain = exits.rules if isinstance(exits.rules, Terrain) else None
        self._ways = {stride: way for way, stride in exits.strides}
        self._turns = {
            stride: [turn for turn in self._ways if abs(turn) != abs(stride)] for stride in self._ways
        }

    def follow(self, state: State) -> Iterator[States]:
        """The states that come next, which it marks. There are none unless this one has just one way on."""
        if (terrain := self._terrain) and terrain.twins[terrain.tiles[state % terrain.area]]:
            return  # A step back on to a portal would leave the corridor.
        if len(onward := [stride for stride in self._ways if self._leads_on(state, stride)]) != 1:
            return
        stride, most, is_clear = onward[0], FEWEST_WALKED, True
        while is_clear:
            cells = self._walk(state, stride, most)
            is_sure, is_stop = self._check(cells)
            stops = 1 + np.flatnonzero(is_stop & np.logical_and.accumulate(is_sure))
            is_clear = bool(is_sure.all()) and len(cells) > most
            if len(stops):
                self._view[cells[1 : stops[-1] + 1]] |= MARKED
                state, ahead = cells[stops[-1] :][:2].tolist()
                stride = ahead - state
                yield cells[stops]
            if most < MOST_WALKED or not len(stops):
                most *= 2

    def _leads_on(self, state: State, stride: int) -> bool:
        is_ruled = self._marks[state + stride] >= ASK
        end = self._move(state, self._ways[stride], stride) if is_ruled else state + stride
        return not self._marks[end] & STATUS

    def _walk(self, state: State, stride: int, most: int) -> States:
        """Straight on where it can, and otherwise by the first turn that is open."""
        marks, turns, cells = self._marks, self._turns, [state, state + stride]
        state += stride
        for _ in range(most):
            if marks[state + stride] & STATUS:
                for stride in turns[stride]:  # noqa: B020
                    if not marks[state + stride] & STATUS:
                        break
                else:
                    break
            state += stride
            cells.append(state)
        return viewed(array("i", cells))

    def _check(self, cells: States) -> tuple[Mask, Mask]:
        """For each cell but the ends: whether the search must pass it, and whether a move ends on it."""
        inner, strides, marks = cells[1:-1].astype(np.intp), np.diff(cells), self._view
        own, open_sides = marks[inner], np.zeros(len(inner), np.uint8)
        for stride in self._ways:
            open_sides += marks[inner + stride] & STATUS <= MARKED
        is_sure, is_stop = (open_sides == 2) & (own & (STATUS | END) == 0), own < ASK
        if not self._terrain:
            return is_sure, is_stop
        for stride, way in self._ways.items():
            at = np.flatnonzero((own >= ASK) & (strides[:-1] == stride))
            effects, is_turn = step_effects(self._terrain, cells[at], way, stride), strides[at + 1] != stride
            is_stopped = marks[inner[at] + stride] & STATUS == WALLED
            is_sure[at] &= (effects == STOP) | (effects == SLIDE) & (is_stopped | ~is_turn)
            is_stop[at] = (effects == STOP) | is_turn
        return is_sure, is_stop
