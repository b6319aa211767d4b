"""The two questions that are asked of nearly every step, answered from the marks alone where that is sure.

They are closures, since reading attributes would take much of their time. A no only means "ask the rules".
"""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache, partial
from typing import NamedTuple

from game.maze.grid import Direction, Order
from game.maze.moves import State
from game.maze.referee.exits import STATUS, Exits
from game.maze.referee.numbering import Code
from game.maze.search.algorithms import ASK

Stride = tuple[int, int]  # A direction, and how far a plain step in it goes.
# A move in a straight line that picks up no key: its direction, the bit for that, the bits of those that must
# be tried first, its stride, and how far it goes in all.
Aim = tuple[int, int, int, int, int]


class SureMoves(NamedTuple):
    aims: Mapping[Code, Aim]  # By how each changes the code of the cell.
    # Whether that move from a state ends where it is aimed, on no goal, and with at most that status.
    may_go: Callable[[State, Aim, int], bool]
    # Whether each of those ways from a state is blocked, or leads to at least that status.
    may_leave_out: Callable[[State, int, int], bool]


NEVER_SURE = SureMoves({}, lambda here, aim, most: False, lambda here, ways, least: not ways)


def earlier_ways(order: Order | None) -> dict[int, int]:
    """For each direction in the order, the bits of those before it."""
    return {way: sum(1 << each for each in (order or ())[:at]) for at, way in enumerate(order or ())}


@lru_cache(maxsize=32)
def plain_aims(
    steps: tuple[tuple[Direction, int, Code], ...], order: Order | None
) -> tuple[tuple[Code, Aim], ...]:
    earlier = earlier_ways(order)
    return tuple((by, (int(way), 1 << way, earlier.get(way, 0), stride, stride)) for way, stride, by in steps)


def sure_moves(exits: Exits, order: Order | None) -> SureMoves:
    if exits.level.is_puzzle:
        return NEVER_SURE._replace(may_leave_out=partial(_may_leave_out, exits))
    marks, walled, end_of, strides_in = exits.marks, exits.walled, exits.end_of, _strides_in(exits.strides)

    def may_go(here: State, aim: Aim, most: int) -> bool:
        way, _, _, stride, reach = aim
        if (mark := marks[here + stride]) < ASK:
            return mark <= most and reach == stride
        return marks[here + reach] & ~ASK <= most and end_of(here, way, stride) == here + reach

    def may_leave_out(here: State, ways: int, least: int) -> bool:
        for way, stride in strides_in[ways & ~walled[here]]:
            mark = marks[here + stride]
            if mark < least or (mark >= ASK and marks[end_of(here, way, stride)] & STATUS < least):
                return False
        return True

    aims = _aims(plain_aims(exits.steps, order), exits.longest_move)
    return SureMoves(aims, may_go, may_leave_out)


def _may_leave_out(exits: Exits, here: State, ways: int, least: int) -> bool:
    """A puzzle's moves are slow to work out, so this asks `Exits.of`, which remembers them."""
    for way, end, _ in exits.of(here):  # noqa: SIM110  `all` takes twice as long.
        if ways >> way & 1 and exits.marks[end] & STATUS < least:
            return False
    return True


@cache
def _strides_in(strides: tuple[Stride, ...]) -> list[tuple[Stride, ...]]:
    """For each set of directions, as bits."""
    return [tuple(each for each in strides if ways >> each[0] & 1) for ways in range(1 << len(strides))]


@lru_cache(maxsize=4)
def _aims(steps: tuple[tuple[Code, Aim], ...], longest: int) -> dict[Code, Aim]:
    """Of two that change the code alike, the shorter is kept."""
    return {
        by * length: (*aim[:-1], aim[-1] * length) for length in range(longest, 0, -1) for by, aim in steps
    }
