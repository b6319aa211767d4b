"""The queue's path in the largest mazes, where the queue itself could take 256 MB.

Only one ring of states round the start is kept. Each state's mark says by which step it was reached.
"""

from array import array
from collections.abc import Callable

import numpy as np

from game.maze.moves import State
from game.maze.referee.exits import NEW, STATUS, Exits
from game.maze.referee.recordings import Column
from game.maze.search.algorithms import ASK, END, MARKED

Ways = tuple[tuple[int, int], ...]  # The directions in the order to try them, each with its stride.

WIDE = 100  # States in a ring. With more, numpy is the quicker.
FIRST_STEP = STATUS + 1  # The bits above the status number the steps. They are 0 after any other move.


def queue_path(exits: Exits, ways: Ways, move: Callable[[State, int, int], State]) -> tuple[Column, bool]:
    """To a goal, and True; or else to the last state that it reaches. It clears the marks."""
    rings = _Rings(exits, ways, move)
    last = rings.spread()
    path = rings.path_to(last)
    exits.clear_all()
    return path, exits.is_goal(last)


class _Rings:
    def __init__(self, exits: Exits, ways: Ways, move: Callable[[State, int, int], State]) -> None:
        self._marks, self._start, self._move = exits.marks, exits.board.start, move
        self._ways = {stride: way for way, stride in ways}
        self._codes = {stride: MARKED | FIRST_STEP * number for number, stride in enumerate(self._ways, 1)}
        self._ruled = array("i")  # For each move that needed the rule, where it began and where it ended.
        self._count = 1  # Of the rings so far.

    def spread(self) -> State:
        """Returns the first goal, or else the last state of all."""
        marks, codes, strides = self._marks, self._codes, tuple(self._ways)
        inner = ring = [self._start]
        marks[self._start] |= MARKED
        while ring and not marks[self._start] & END:
            inner, ring = self._past_plain_rings(ring) if len(ring) > WIDE else ring, []
            self._count += 1
            for state in inner:
                for stride in strides:
                    mark = marks[state + stride]
                    if not mark:
                        marks[state + stride] = codes[stride]
                        ring.append(state + stride)
                    elif (
                        mark >= ASK
                        and not marks[end := self._move(state, self._ways[stride], stride)] & STATUS
                    ):
                        marks[end] |= MARKED
                        self._ruled.extend((state, end))
                        if marks[end] & END:
                            return end
                        ring.append(end)
        return inner[-1]

    def _past_plain_rings(self, ring: list[State]) -> list[State]:
        """A whole ring at a time, while it is wide and no step from it needs the rule of a move."""
        marks, states = np.frombuffer(self._marks, np.uint8), np.array(ring)
        strides, codes = np.array([*self._codes]), np.array([*self._codes.values()], np.uint8)
        while len(states) > WIDE:
            beside = (states[:, np.newaxis] + strides).ravel()
            found = marks[beside]
            if found.max() >= ASK or not len(new := np.flatnonzero(found == NEW)):
                break
            beside, steps = beside[new], codes[new % len(codes)]
            marks[beside[::-1]] = steps[::-1]  # Of two steps to one state the last is kept, so go backwards.
            states = beside[marks[beside] == steps]
            self._count += 1
        listed: list[State] = states.tolist()
        return listed

    def path_to(self, state: State) -> Column:
        # An array that grew to this size would leave as much again in holes.
        marks, ruled, path, at = self._marks, self._ruled, array("i", [state]) * self._count, self._count - 1
        strides = {code: stride for stride, code in self._codes.items()}
        while state != self._start:
            if stride := strides.get(marks[state]):
                state -= stride
            else:
                while ruled.pop() != state:  # Each move of a path was made before the next.
                    ruled.pop()
                state = ruled.pop()
            at -= 1
            path[at] = state
        del path[:at]
        return path
