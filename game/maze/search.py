"""Two ways to search a maze. They differ only in which waiting state they turn to next.

A *state* is a place to be: a cell, with the keys held there. It is one integer (see `rules.py`).
A state is *marked* when it is first reached, and a marked state is never entered again. That is
why a search ends, even in a maze with loops.

A *step* puts one state in or takes one out. Both searches stop at `limit` steps and carry on from
there when called again, so the window can search a little between frames. `solver.py` makes their
arrays, and puts the start in first.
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

    The *trace*, which the walkthrough plays back, gets the top after each step: negated after a pop.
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
    head: int,
    tail: int,
    limit: int,
) -> tuple[int, int, bool]:
    """Always go on from the *oldest* state, so that all near states are tried before any far one.

    The first goal to leave the queue is therefore a nearest one. But `queue[head:tail]` is a
    frontier and not a path, so each state has to remember which one it came from: `queue[n]` was
    reached from `queue[came_from[n]]`.

    Nothing in the queue is ever overwritten, so it is its own trace.
    """
    tiles = terrain.tiles
    while head < tail and head + tail < limit:
        oldest = queue[head]
        if tiles[oldest] == GOAL:
            return head + 1, tail, True
        for way, stride in ways:
            ahead = oldest + stride
            mark = marks[ahead]
            if mark >= TRICKY:
                ahead = move(terrain, oldest, way)
                mark = marks[ahead] & MARKED
            if not mark:  # Somewhere new: mark it and let it wait its turn.
                marks[ahead] |= MARKED
                queue[tail] = ahead
                came_from[tail] = head
                tail += 1
        head += 1
    return head, tail, False


def retrace(queue: memoryview, came_from: memoryview, place: int, way_back: memoryview) -> tuple[int, int]:
    """Fill `way_back` with the states from `queue[place]` towards the start, which came from -1."""
    length = 0
    while place >= 0 and length < len(way_back):
        way_back[length] = queue[place]
        length += 1
        place = came_from[place]
    return place, length
