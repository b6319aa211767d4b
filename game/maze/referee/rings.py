"""The queue's path in the largest mazes, where the queue itself could take 256 MB.

Only one ring of states round the start is kept. Each state's mark says by which step it was reached.
When a ring has one state, every path goes through it. The path so far is then settled, and is packed away.
"""

from array import array

import numpy as np

from game.maze.moves import State
from game.maze.referee.exits import NEW, STATUS, Exits
from game.maze.referee.forced_moves import ForcedMoves
from game.maze.referee.packed_paths import PackedPath
from game.maze.rules import MoveRule
from game.maze.search.algorithms import ASK, END, MARKED

Ways = tuple[tuple[int, int], ...]  # The directions in the order to try them, each with its stride.

WIDE = 100  # States in a ring. With more, numpy is the quicker.
# Rings of one state, between two looks for a corridor. Each look that finds no long one doubles the wait.
FIRST_WAIT, LONGEST_WAIT = 256, 1 << 16
LONG_CORRIDOR = 4096  # States.
FIRST_STEP = STATUS + 1  # The bits above the status number the steps. They are 0 after any other move.


def queue_path(exits: Exits, ways: Ways, move: MoveRule) -> PackedPath:
    """To a goal, or else to the last state that it reaches. It clears the marks."""
    rings = _Rings(exits, ways, move)
    rings.settle(rings.spread())
    exits.clear_all()
    return rings.path


class _Rings:
    def __init__(self, exits: Exits, ways: Ways, move: MoveRule) -> None:
        self._exits, self._marks, self._move = exits, exits.marks, move
        self.path = PackedPath(array("i", [exits.board.start]))
        self._ways = {stride: way for way, stride in ways}
        self._codes = {stride: MARKED | FIRST_STEP * number for number, stride in enumerate(self._ways, 1)}
        self._ruled = array("i")  # For each move that needed the rule, where it began and where it ended.
        self._count = 0  # Of the rings beyond the end of the path.
        self._wait = FIRST_WAIT

    def spread(self) -> State:
        """Returns the first goal, or else the last state of all."""
        marks, codes, strides = self._marks, self._codes, tuple(self._ways)
        inner = ring = [self.path.last]
        marks[ring[0]] |= MARKED
        if marks[ring[0]] & END:
            return ring[0]
        while ring:
            if len(ring) > WIDE:
                ring = self._past_plain_rings(ring)
            elif len(ring) == 1 and self._count >= self._wait:
                ring = [self._past_corridor(ring[0])]
            inner, ring = ring, []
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

    def _past_corridor(self, state: State) -> State:
        self.settle(state)
        before = len(self.path)
        for states in ForcedMoves(self._exits, self._move).follow(state):
            self.path.extend(states)
        is_long = len(self.path) - before >= LONG_CORRIDOR
        self._wait = FIRST_WAIT if is_long else min(2 * self._wait, LONGEST_WAIT)
        return self.path.last

    def settle(self, state: State) -> None:
        """Extend the path to that state."""
        # An array that grew to this size would leave as much again in holes.
        marks, ruled, path, at = self._marks, self._ruled, array("i", [state]) * self._count, self._count
        strides, settled = {code: stride for stride, code in self._codes.items()}, self.path.last
        while state != settled:
            at -= 1
            path[at] = state
            if stride := strides.get(marks[state]):
                state -= stride
            else:
                while ruled.pop() != state:  # Each move of a path was made before the next.
                    ruled.pop()
                state = ruled.pop()
        del path[:at], ruled[:]
        self.path.extend(path)
        self._count = 0
