"""The game's searches, for their path alone. Their steps could take 256 MB, so they are not kept."""

from array import array

import numpy as np

from game.maze import compiled
from game.maze.arrays import sparse_zeros
from game.maze.grid import Order, spell_order
from game.maze.moves import NOWHERE, States
from game.maze.referee.exits import Exits
from game.maze.referee.recordings import Column, viewed
from game.maze.result import solve, solve_shortest
from game.maze.search.algorithms import END, MARKED, Space, breadth_first, depth_first, retrace
from game.maze.search.base import STEPS_AT_A_TIME, runnable
from game.maze.search.stacks import contents, new_stack

FEWEST_WEEDED = 1 << 22  # Entries.


def own_path(exits: Exits, search: str, order: Order | None) -> States:
    """Empty if there is none. With no order, it is any shortest path."""
    board, level = exits.board, exits.level
    if level.is_puzzle:
        result = solve(level, search, spell_order(order)) if order else solve_shortest(level)
        return board.adopt(board.start, result.search.board, result.states)
    strides = dict(exits.strides)
    space = Space(exits.rules, tuple((int(way), strides[way]) for way in order or level.order), exits.marks)
    is_compiled = compiled.is_worthwhile(board.size)
    if search == "stack":
        return _by_stack(exits, space, is_compiled)
    path, is_whole = by_queue(exits, space, is_compiled)
    return viewed(path)[: len(path) * is_whole]


def _by_stack(exits: Exits, space: Space, is_compiled: bool) -> States:
    stack = new_stack([NOWHERE, exits.board.start], exits.board.size, is_compiled)
    trace = np.empty(STEPS_AT_A_TIME, np.int32).data
    space.marks[exits.board.start] |= MARKED
    space.marks[NOWHERE] |= END
    while runnable(depth_first, is_compiled)(space, stack, trace) == len(trace):
        pass
    space.marks[NOWHERE] ^= END
    exits.clear_all()
    return contents(stack)[1:]


def by_queue(exits: Exits, space: Space, is_compiled: bool = False) -> tuple[Column, bool]:
    """To a goal, and True; or else to the last state that it reaches. It clears the marks."""
    queue, came_from = (sparse_zeros(exits.board.size, np.int32) for _ in range(2))
    queue[0], came_from[0] = exits.board.start, -1
    space.marks[exits.board.start] |= MARKED
    head, tail, is_whole, most = 0, 1, False, FEWEST_WEEDED
    while head < tail and not is_whole:
        if tail > most:
            head, tail = _weed(queue, came_from, head, tail)
            most = max(most, tail + tail // 2)
        limit = head + tail + STEPS_AT_A_TIME
        head, tail, is_whole = runnable(breadth_first, is_compiled)(
            space, queue.data, came_from.data, head, tail, limit
        )
    exits.clear_all()
    # The path is written over the queue. It is filled from the end, so never over an entry still to be read.
    _, length = retrace(queue.data, came_from.data, head - 1, queue[:head].data)
    del came_from
    path = array("i")
    path.frombytes(queue[head - length : head].data.cast("B"))
    return path, is_whole


def _weed(queue: States, came_from: States, head: int, tail: int) -> tuple[int, int]:
    """Drop the entries that lead to none that is waiting. Returns the new head and tail."""
    is_kept, origins = bytearray(tail), came_from.data
    is_kept[0] = True
    for entry in range(head, tail):
        while not is_kept[entry]:
            is_kept[entry], entry = True, origins[entry]
    mask, count = np.frombuffer(is_kept, np.bool_), 0
    # Origins only rise, so each part's new places are counted on from the last origin of the part before.
    origin = place = 0
    for first in range(0, tail, STEPS_AT_A_TIME):
        kept = first + np.flatnonzero(mask[first : first + STEPS_AT_A_TIME])
        if len(kept):
            old = came_from[kept].clip(min=0)
            new = place + np.searchsorted(np.flatnonzero(mask[origin : old[-1] + 1]), old - origin)
            origin, place = int(old[-1]), int(new[-1])
            queue[count : count + len(kept)], came_from[count : count + len(kept)] = queue[kept], new
            count += len(kept)
    came_from[0] = -1
    return count - (tail - head), count
