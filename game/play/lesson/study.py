"""Both searches of one maze from one place, worked out a slice at a time, and how they compare."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property

import numpy as np

from game.maze.board import Board, State, States
from game.maze.grid import Order
from game.maze.history import History, QueueHistory, RevisitingHistory, StackHistory
from game.maze.referee import Verdict
from game.maze.solver import QueueSearch, StackSearch
from game.maze.words import counted


class Mode(Enum):
    STACK = "stack"
    QUEUE = "queue"
    BOTH = "both"

    @property
    def next(self) -> "Mode":
        modes = list(Mode)
        return modes[(modes.index(self) + 1) % len(modes)]


@dataclass(frozen=True)
class Tally:
    """A row of the comparison. None is not known yet, or does not apply."""

    name: str
    visited: int | None
    memory: int | None
    moves: int | None


class Study:
    """With a verdict, the stack search is the one that somebody's program printed."""

    def __init__(self, board: Board, start: State, order: Order, verdict: Verdict | None = None) -> None:
        self.board, self.start, self.order, self.verdict = board, start, order, verdict
        if verdict:
            self.stack = (RevisitingHistory if verdict.revisits else StackHistory)(verdict.recording)
        else:
            self.stack = StackHistory(StackSearch(board, start, order))

    @cached_property
    def queue(self) -> QueueHistory:
        return QueueHistory(self._queue_search)

    # The ending needs only the search, which costs half the memory of its history.
    @cached_property
    def _queue_search(self) -> QueueSearch:
        return QueueSearch(self.board, self.start, self.order)

    @cached_property
    def _search_from_start(self) -> StackSearch:
        return StackSearch(self.board, self.board.start, self.order)

    def histories(self, mode: Mode) -> list[History]:
        match mode:
            case Mode.STACK:
                return [self.stack]
            case Mode.QUEUE:
                return [self.queue]
        return [self.stack, self.queue]

    def work(self, mode: Mode, budget: int, and_ending: bool) -> None:
        """Search on: first whatever is being watched, then what the ending will need."""
        unfinished = [history for history in self.histories(mode) if not history.done]
        for history in unfinished:
            history.extend(budget // len(unfinished))
        if unfinished or not and_ending or self.is_settled:
            return
        if not self.stack.done:
            self.stack.extend(budget)
        elif self._awaits_queue:
            self._queue_search.advance(budget)
        else:
            self._search_from_start.advance(budget)

    @property
    def steps(self) -> int:
        """Of the stack search and of the ending's queue search together."""
        has_begun_queue = self.stack.done and not self.is_hopeless
        return self.stack.steps + (self._queue_search.steps if has_begun_queue else 0)

    @property
    def is_hopeless(self) -> bool:
        """The stack has emptied, which leaves the queue nothing to find."""
        return self.stack.done and not (self.stack.search.solved or (self.verdict and self.verdict.mistake))

    @property
    def _awaits_queue(self) -> bool:
        return not (self.is_hopeless or self._queue_search.done)

    @property
    def is_settled(self) -> bool:
        """Everything that the ending shows is known."""
        if not self.stack.done or self._awaits_queue:
            return False
        return not self._may_be_trapped or self._search_from_start.done

    @property
    def _may_be_trapped(self) -> bool:
        return self.is_hopeless and self.start != self.board.start

    @property
    def is_trapped(self) -> bool:
        """There is no path from here, though there is one from the level's start."""
        return self.is_settled and self._may_be_trapped and self._search_from_start.solved

    @cached_property
    def shortest(self) -> States:
        """Ask only once the study is settled, or the queue's history is done."""
        return np.empty(0, np.int32) if self.is_hopeless else self._queue_search.path()

    def path(self, history: History) -> States:
        return self.shortest if isinstance(history, QueueHistory) else history.search.path()

    def tally(self, history: History, step: int) -> Tally:
        is_solved = history.done and step == history.steps and history.search.solved
        name = "Stack" if history is self.stack else "Queue"
        moves = len(self.path(history)) - 1 if is_solved else None
        return Tally(name, history.counts(step)[0], history.sizes.peak_by(step), moves)

    def final_tallies(self) -> list[Tally]:
        """Ask only once the study is settled."""
        tallies = [self.tally(self.stack, self.stack.steps)]
        if not self.is_hopeless:
            queue = self._queue_search
            tallies.append(Tally("Queue", queue.puts, queue.longest, len(self.shortest) - 1))
        return tallies

    def conclusion(self, mode: Mode) -> str:
        """What the finished search shows."""
        if self.verdict and self.verdict.mistake and mode is not Mode.QUEUE:
            return f"Line {self.verdict.mistake.line:,}: {self.verdict.mistake.message}"
        if not self.is_settled:
            return "Done. Working out how the other search fares…"
        holder = "queue" if mode is Mode.QUEUE else "stack"
        if self.is_trapped:
            return f"The {holder} is empty: there is no way from where you stand. There is from the start."
        if not len(self.shortest):
            return f"The {holder} is empty: every cell within reach was tried. That proves there is no path."
        fewest = counted(len(self.shortest) - 1, "move")
        if mode is Mode.QUEUE:
            return f"Near cells leave the queue before far ones, so this path of {fewest} is a shortest one."
        moves = len(self.stack.search.path()) - 1
        found = (
            f"{'A correct search. ' if self.verdict else ''}The stack is the path: {counted(moves, 'move')}."
        )
        if moves == len(self.shortest) - 1:
            return f"{found} Here that is also the shortest, but a stack never promises it."
        return f"{found} It is a path, not the shortest: the queue finds one of {fewest}, drawn beside it."
