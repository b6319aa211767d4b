"""What the stack's frames have tried, read from a history."""

from dataclasses import dataclass
from itertools import takewhile

from game.maze.grid import Direction, Order
from game.maze.history.walks import StackHistory
from game.maze.moves import Moved, State
from game.play.lesson.caching import cached_per_history


@dataclass(frozen=True)
class Frame:
    state: State
    depth: int
    tried: frozenset[Direction]
    trying: Direction | None  # The way to the frame above.

    def di(self, order: Order) -> int:
        """The textbooks' number for the latest direction tried; -1 before the first."""
        return max(
            (index for index, way in enumerate(order) if way in self.tried or way is self.trying), default=-1
        )


@dataclass(frozen=True)
class Link:
    """The move from one frame to the next."""

    origin: State
    move: Moved

    @property
    def end(self) -> State:
        return self.move.state

    @property
    def way(self) -> Direction:
        return self.move.route.way


def is_open(history: StackHistory, state: State, way: Direction, step: int) -> bool:
    """Whether that way leads to an unmarked neighbour."""
    end = history.board.end_of(state, way)
    return end is not None and not history.is_marked(end, step)


@cached_per_history
def frame(history: StackHistory, state: State, step: int) -> Frame:
    order = history.search.order
    pushed = history.visit(state, step)[0]
    depth = history.sizes[pushed]
    tried: set[Direction] = set()
    trying, followed = None, set()
    for place, way in enumerate(order):
        end = history.board.end_of(state, way)
        if end is None or end in followed:
            continue
        put, taken = history.visit(end, step)
        if put > pushed and history.sizes[put] == depth + 1:
            followed.add(end)
            tried.update(
                each for each in order[:place] if history.unmarks or not is_open(history, state, each, step)
            )
            if taken:
                tried.add(way)
            else:
                trying = way
    return Frame(state, depth, frozenset(tried - {trying}), trying)


@cached_per_history
def link_of(history: StackHistory, step: int) -> Link | None:
    """The move that a push makes, or that a pop takes back. The start has none."""
    if step == 1 or not history.focus(step) or history.last_move(step) != step:
        return None
    ends = history.focus(step - 1), history.focus(step)
    origin, end = ends if history.is_put(step) else ends[::-1]
    return Link(origin, history.board.move_between(origin, end, history.search.order))


@cached_per_history
def refusals(history: StackHistory, step: int) -> list[Direction]:
    """The ways that the top tries in vain on its way to taking this step."""
    if (
        step == 1
        or not history.shows_refusals
        or history.last_move(step) != step
        or is_pruning(history, step)
        or history.board.is_goal(history.focus(step - 1))
    ):
        return []
    top, order = history.focus(step - 1), history.search.order
    link = link_of(history, step)
    ahead = order[: order.index(link.way)] if link and history.is_put(step) else order
    tried = frame(history, top, step - 1).tried
    return [way for way in ahead if way not in tried and not is_open(history, top, way, step - 1)]


def turned_past(history: StackHistory, step: int) -> list[Direction]:
    """The closed ways that the top has turned from, by being popped and pushed back since the last move."""
    moved = history.last_move(step)
    if moved == step or not history.is_put(step):
        return []
    top = history.focus(step)
    tried = frame(history, top, step).tried
    # After a pop, the first turn only leaves the way that was tried.
    turns = (step - moved) // 2 - (not history.is_put(moved))
    ahead = [way for way in history.search.order if way not in tried][:turns]
    return list(takewhile(lambda way: not is_open(history, top, way, step), ahead))


def is_dead_end(history: StackHistory, step: int) -> bool:
    if not 1 < step <= history.steps or history.is_put(step) or history.last_move(step) != step:
        return False
    return history.is_put(history.last_move(step - 1)) and not history.ends_path(history.focus(step - 1))


def is_pruning(history: StackHistory, step: int) -> bool:
    """Whether the step pops a state from which the robot could still have moved."""
    if history.board.level.thread is None or not is_dead_end(history, step):
        return False
    return _can_move(history, history.focus(step - 1))


@cached_per_history
def _can_move(history: StackHistory, state: State) -> bool:
    return any(history.board.end_of(state, way) for way in history.search.order)
