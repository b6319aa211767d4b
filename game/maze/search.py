"""Two ways to search a maze. They differ only in which waiting state they turn to next.

A *state* is a place to be: a cell, with the keys held there. It is one integer (see `rules.py`).
A state is *marked* when it is first reached, and a marked state is never entered again. That is
why a search ends, even in a maze with loops.

Both searches write each step into a *trace*, which the walkthrough plays back. Both stop when the
trace reaches `limit` steps and carry on from there when called again, so the window can search a
little in each frame. `solver.py` makes their arrays, and puts the start in first.
"""

from game.maze.rules import Terrain, move
from game.maze.tiles import GOAL

MARKED = 1  # Walls are marked from the outset: there is nothing to find in them.
TRICKY = 2  # On ice, keys, portals, and on or behind arrows. Any other move is one plain step.

Ways = tuple[tuple[int, int], ...]  # The directions in the order to try them, each with its stride.


def depth_first(
    terrain: Terrain,
    ways: Ways,
    marks: bytearray,
    stack: memoryview,
    trace: memoryview,
    depth: int,
    steps: int,
    limit: int,
) -> tuple[int, int]:
    """Always go on from the *newest* state, and back up only when it leads nowhere new.

    `stack[1]` is the start and `stack[depth]` the top. Each state on the stack is one move from the
    one below, so the stack is always a path from the start: with a goal on top, it is the answer.
    If it empties instead, everything within reach has been tried, and there is no path.

    The trace gets the top after each step, negated if the step was a pop.
    """
    tiles, top = terrain.tiles, stack[depth]
    while depth > 0 and tiles[top] != GOAL and steps < limit:
        for way, stride in ways:
            ahead = top + stride
            mark = marks[ahead]
            if mark >= TRICKY:
                ahead = move(terrain, top, way)
                mark = marks[ahead] & MARKED
            if not mark:  # Somewhere new: mark it and push it.
                marks[ahead] |= MARKED
                depth += 1
                stack[depth] = top = ahead
                trace[steps] = top
                break
        else:  # A dead end: pop, and the state below is the top again.
            depth -= 1
            top = stack[depth]
            trace[steps] = -top
        steps += 1
    return depth, steps


def breadth_first(
    terrain: Terrain,
    ways: Ways,
    marks: bytearray,
    queue: memoryview,
    came_from: memoryview,
    trace: memoryview,
    head: int,
    tail: int,
    limit: int,
) -> tuple[int, int, bool]:
    """Always go on from the *oldest* state, so that all near states are tried before any far one.

    The first goal to leave the queue is therefore a nearest one. But `queue[head:tail]` is a
    frontier and not a path, so each state has to remember which one it came from.

    The trace gets each state as it joins the queue, and again, negated, as it leaves.
    """
    tiles = terrain.tiles
    while head < tail and head + tail < limit:
        oldest = queue[head]
        trace[head + tail] = -oldest
        head += 1
        if tiles[oldest] == GOAL:
            return head, tail, True
        for way, stride in ways:
            ahead = oldest + stride
            mark = marks[ahead]
            if mark >= TRICKY:
                ahead = move(terrain, oldest, way)
                mark = marks[ahead] & MARKED
            if not mark:
                marks[ahead] |= MARKED
                came_from[ahead] = oldest
                queue[tail] = ahead
                trace[head + tail] = ahead
                tail += 1
    return head, tail, False


def retrace(came_from: memoryview, state: int, path: memoryview) -> int:
    """Write the way from a state back to the start into `path`, and return its length."""
    length = 0
    while state:
        path[length] = state
        length += 1
        state = came_from[state]
    return length
