"""Four ways to search a maze.

A *state* is a place to be: a cell, with the keys held there. It is one integer.
A *step* puts one state in or takes one out. Each search stops after some steps and carries on from there
when called again, so the window can search a little between frames.

Plain Python runs these functions, and numba compiles the very same ones.
"""

from typing import NamedTuple, Protocol

# Each state has a byte of marks. Walls are marked from the outset: there is nothing to find in them.
MARKED = 1
OPEN, COST = 2, 4  # For A*: the state is waiting; and three bits hold the last three of its cost.
SLID = 2  # For the queue, in place of those: a bit for each of four directions. See `first_slides.py`.
END = 64  # On a goal, and on NOWHERE, which lies under the start on a stack.
ASK = 128  # A step to here may not be a plain one, so the rule of a move has to be asked.


class Mover(Protocol):
    def move(self, state: int, way: int, stride: int) -> int: ...

    def is_hopeless(self, state: int) -> bool: ...


class Estimator(Protocol):
    def estimate(self, state: int) -> int:
        """Never more than the fewest moves to a goal, and never changed by more than 1 in a move."""


class Pushable(Protocol):
    def push(self, number: int, /) -> None: ...

    def pop(self) -> int: ...


class Space(NamedTuple):
    """What is searched."""

    rules: Mover
    ways: tuple[tuple[int, int], ...]  # The directions in the order to try them, each with its stride.
    marks: bytearray


def depth_first(space: Space, stack: Pushable, trace: memoryview) -> int:
    """Always go on from the *newest* state, and back up only when it leads nowhere new.

    A state is marked when it is first reached, and never entered again, so the search ends even in a maze
    with loops. Each state on the stack is one move from the one below, so the stack is always a path from
    the start: with a goal on top, it is the answer. If it empties instead, there is no path.

    The trace gets the top after each step, negated after a pop. Returns how many steps were taken.
    """
    rules, ways, marks = space
    push, pop = stack.push, stack.pop
    top = pop()  # Held in hand while the loop runs.
    for step in range(len(trace)):
        if marks[top] & END:
            push(top)
            return step
        for way, stride in ways:
            ahead = top + stride
            mark = marks[ahead]
            if mark >= ASK:
                ahead = rules.move(top, way, stride)
                mark = marks[ahead] & MARKED
            if not mark:  # Somewhere new.
                marks[ahead] |= MARKED
                push(top)
                trace[step] = top = ahead
                break
        else:  # A dead end.
            top = pop()
            trace[step] = -top
    push(top)
    return len(trace)


def backtrack(space: Space, stack: Pushable, turns: Pushable, trace: memoryview) -> int:
    """Depth first, but a pop takes the mark off again, so a state may be reached by every path to it.

    Marks then no longer say which ways a frame has tried. `turns` holds that number for each frame.
    It stops at a goal that it has just pushed; count all the goal's ways as tried, and it goes on.
    """
    rules, ways, marks = space
    top, turn = stack.pop(), turns.pop()
    step = 0
    while step < len(trace) and not (turn == 0 and marks[top] & END):
        if turn == 0 and rules.is_hopeless(top):  # Prune: nothing beyond here can win.
            turn = len(ways)
        ahead = top
        while turn < len(ways) and marks[ahead] & MARKED:
            way, stride = ways[turn]
            ahead = rules.move(top, way, stride) if marks[top + stride] >= ASK else top + stride
            turn += 1
        if marks[ahead] & MARKED:
            marks[top] ^= MARKED
            top, turn = stack.pop(), turns.pop()
            trace[step] = -top
        else:
            marks[ahead] |= MARKED
            stack.push(top)
            turns.push(turn)
            top, turn = ahead, 0
            trace[step] = top
        step += 1
    stack.push(top)
    turns.push(turn)
    return step


def breadth_first(
    space: Space, queue: memoryview, came_from: memoryview, head: int, tail: int, limit: int
) -> tuple[int, int, bool]:
    """Always go on from the *oldest* state, so that all near states are tried before any far one.

    The first goal to leave the queue is therefore a nearest one. But `queue[head:tail]` is a
    frontier and not a path, so each state has to remember which one it came from: `queue[n]` was
    reached from `queue[came_from[n]]`.

    Nothing in the queue is ever overwritten, so it is its own trace.
    """
    rules, ways, marks = space
    while head < tail and head + tail < limit:
        oldest = queue[head]
        if marks[oldest] & END:
            return head + 1, tail, True
        for way, stride in ways:
            ahead = oldest + stride
            mark = marks[ahead]
            if mark >= ASK:
                ahead = rules.move(oldest, way, stride)
                mark = marks[ahead] & MARKED
            if not mark:  # Somewhere new: mark it and let it wait its turn.
                marks[ahead] |= MARKED
                queue[tail] = ahead
                came_from[tail] = head
                tail += 1
        head += 1
    return head, tail, False


class Entries(NamedTuple):
    """All that A* has put in. A state gets a second entry if a cheaper way to it turns up."""

    states: memoryview
    totals: memoryview  # The cost, which is the moves from the start, plus the estimate.
    came_from: memoryview  # The entry that each was reached from.
    places: memoryview  # While each waits, the entry under it on its stack. After that, its place in `taken`.
    taken: memoryview  # The entries in the order in which they were taken out.


def a_star(
    space: Space,
    goal: Estimator,
    entries: Entries,
    tops: tuple[int, int, int],
    counts: tuple[int, int, int],
    limit: int,
) -> tuple[tuple[int, int, int], tuple[int, int, int], bool]:
    """Always go on from the state whose cost so far plus estimate to go is *least*; of equals, the newest.

    The estimate is never too high, so the first goal to be taken is a nearest one. A move adds 0, 1 or 2 to
    the total, so three stacks do the work of a priority queue. Each is a linked list, held by its top entry.
    Entry 0 is the start, which is taken first. After that, 0 stands for an empty stack.
    """
    rules, ways, marks = space
    states, totals, came_from, places, taken = entries
    now, soon, later = tops
    least, takes, puts = counts
    best = states[now]  # Held in hand while the loop runs.
    while takes < puts and takes + puts < limit:
        while not now and takes:
            now, soon, later, least, best = soon, later, now, least + 1, states[soon]
        entry, state, now = now, best, places[now]
        taken[takes], places[entry], best = entry, takes, states[now]
        takes += 1
        mark = marks[state]
        if mark & MARKED:  # A cheaper entry for it has been taken already.
            continue
        marks[state] = mark & (ASK | END) | MARKED
        if mark & END:
            return (now, soon, later), (least, takes, puts), True
        cost = (mark // COST + 1) & 7  # Costs are only compared with others close by, so three bits will do.
        for way, stride in ways:
            ahead = state + stride
            mark = marks[ahead]
            if mark == MARKED:  # A wall or a closed state, as most are.
                continue
            if mark >= ASK:
                ahead = rules.move(state, way, stride)
                mark = marks[ahead]
            if mark and (mark & MARKED or (mark & OPEN and not 0 < (mark // COST - cost) & 7 <= 2)):
                continue  # This way is no cheaper.
            marks[ahead] = mark & (ASK | END) | OPEN | cost * COST
            rise = (cost + goal.estimate(ahead) - least) & 7
            states[puts], totals[puts], came_from[puts] = ahead, least + rise, entry
            if rise == 0:
                places[puts], now, best = now, puts, ahead
            elif rise == 1:
                places[puts], soon = soon, puts
            else:
                places[puts], later = later, puts
            puts += 1
    return (now, soon, later), (least, takes, puts), False


def retrace(states: memoryview, came_from: memoryview, entry: int, path: memoryview) -> tuple[int, int]:
    """Fill `path` from its end, with the states from an entry towards the start, which came from -1.

    Returns the next entry, and how many were filled.
    """
    left = len(path)
    while entry >= 0 and left:
        left -= 1
        path[left] = states[entry]
        entry = came_from[entry]
    return entry, len(path) - left
