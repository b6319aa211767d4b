"""What the stack's frames have tried, read from a history."""

from dataclasses import dataclass

import numpy as np

from game.maze.board import State
from game.maze.grid import Direction
from game.maze.history import StackHistory


@dataclass(frozen=True)
class Frame:
    state: State
    depth: int
    tried: frozenset[Direction]
    trying: Direction | None  # The way to the frame above.


@dataclass(frozen=True)
class Move:
    origin: State
    end: State
    way: Direction


def is_open(history: StackHistory, state: State, way: Direction, step: int) -> bool:
    """Whether that way leads to an unmarked neighbour."""
    end = history.board.move(state, way)
    return end is not None and not history.is_marked(end, step)


def frame(history: StackHistory, state: State, step: int) -> Frame:
    order = history.search.order
    pushed = history.visit(state, step)[0]
    tried: set[Direction] = set()
    trying, followed = None, set()
    for place, way in enumerate(order):
        end = history.board.move(state, way)
        if end is None or end in followed:
            continue
        put, taken = history.visit(end, step)
        if put > pushed and history.parents(np.array([end], np.int32))[0] == state:
            followed.add(end)
            tried.update(earlier for earlier in order[:place] if not is_open(history, state, earlier, step))
            if taken:
                tried.add(way)
            else:
                trying = way
    return Frame(state, history.sizes[pushed], frozenset(tried - {trying}), trying)


def move_of(history: StackHistory, step: int) -> Move | None:
    """The move that a push makes, or that a pop takes back. The start has none."""
    if step == 1 or not history.focus(step):
        return None
    ends = history.focus(step - 1), history.focus(step)
    origin, end = ends if history.is_put(step) else ends[::-1]
    return Move(origin, end, history.board.way_between(origin, end, history.search.order))


def refusals(history: StackHistory, step: int) -> list[Direction]:
    """The ways that the top tries in vain on its way to taking this step."""
    if step == 1:
        return []
    top, order = history.focus(step - 1), history.search.order
    move = move_of(history, step)
    ahead = order[: order.index(move.way)] if move and history.is_put(step) else order
    tried = frame(history, top, step - 1).tried
    return [way for way in ahead if way not in tried and not is_open(history, top, way, step - 1)]


def is_dead_end(history: StackHistory, step: int) -> bool:
    return 1 < step <= history.steps and history.is_put(step - 1) and not history.is_put(step)
