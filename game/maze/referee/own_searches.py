"""The game's searches, for their path alone. Their steps could take 256 MB, so they are not kept."""

from array import array

import numpy as np

from game.maze import compiled
from game.maze.grid import Order, spell_order
from game.maze.moves import NOWHERE
from game.maze.referee.exits import Exits
from game.maze.referee.forced_moves import ForcedMoves
from game.maze.referee.packed_paths import PackedPath
from game.maze.referee.rings import queue_path
from game.maze.result import solve, solve_shortest
from game.maze.rinks import RinkTerrain
from game.maze.rules import Terrain
from game.maze.search.algorithms import END, MARKED, Space, depth_first
from game.maze.search.base import STEPS_AT_A_TIME, runnable
from game.maze.search.stacks import contents, new_stack

TOP_OF_STACK = 4096  # States that are unpacked for each round of the search.


def own_path(exits: Exits, search: str, order: Order | None) -> PackedPath:
    """Empty if there is none. With no order, it is any shortest path."""
    board, level = exits.board, exits.level
    if level.is_puzzle:
        result = solve(level, search, spell_order(order)) if order else solve_shortest(level)
        return PackedPath(board.adopt(board.start, result.search.board, result.states))
    strides = dict(exits.strides)
    ways = tuple((int(way), strides[way]) for way in order or level.order)
    if search == "stack":
        is_compiled, rules = compiled.is_worthwhile(board.size), exits.rules
        if is_compiled and isinstance(rules, RinkTerrain):  # numba cannot call its cached lookups.
            rules = Terrain(*rules)
        return _by_stack(exits, Space(rules, ways, exits.marks), is_compiled)
    path = queue_path(exits, ways, exits.end_of)
    return path if exits.is_goal(path.last) else PackedPath()


def _by_stack(exits: Exits, space: Space, is_compiled: bool) -> PackedPath:
    """The whole stack could take 132 MB. So it is kept packed, and each round searches with only its top."""
    path, corridors = PackedPath(array("i", [exits.board.start])), ForcedMoves(exits, exits.end_of)
    trace = np.empty(STEPS_AT_A_TIME, np.int32)
    space.marks[exits.board.start] |= MARKED
    space.marks[NOWHERE] |= END
    while len(path) and not exits.is_goal(path.last):
        stack = new_stack([NOWHERE, *path.take_last(TOP_OF_STACK).tolist()], len(trace), is_compiled)
        steps = runnable(depth_first, is_compiled)(space, stack, trace.data)
        path.extend(contents(stack)[1:])
        only_pushed = steps == len(trace) and trace.min() > NOWHERE
        if only_pushed and not exits.is_goal(path.last):
            for states in corridors.follow(path.last):
                path.extend(states)
    space.marks[NOWHERE] ^= END
    exits.clear_all()
    return path
