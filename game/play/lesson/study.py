"""Both searches of one maze from one place, worked out a slice at a time, and how they compare."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from game.maze.board import Board, State, States
from game.maze.grid import Order
from game.maze.history import History, QueueHistory, RevisitingHistory, StackHistory
from game.maze.referee import Verdict
from game.maze.solver import QueueSearch, StackSearch
from game.play.lesson.narration import count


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
        return QueueHistory(QueueSearch(self.board, self.start, self.order))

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
        elif not self.queue.done:
            self.queue.extend(budget)
        else:
            self._search_from_start.advance(budget)

    @property
    def is_settled(self) -> bool:
        """Everything that the ending shows is known."""
        if not (self.stack.done and self.queue.done):
            return False
        return not self._may_be_trapped or self._search_from_start.done

    @property
    def _may_be_trapped(self) -> bool:
        return not self.queue.search.solved and self.start != self.board.start

    @property
    def is_trapped(self) -> bool:
        """There is no path from here, though there is one from the level's start."""
        return self.is_settled and self._may_be_trapped and self._search_from_start.solved

    @cached_property
    def shortest(self) -> States:
        """Ask only once the queue search is done."""
        return self.queue.search.path()

    def path(self, history: History) -> States:
        return self.shortest if isinstance(history, QueueHistory) else history.search.path()

    def tally(self, history: History, step: int) -> Tally:
        is_over = history.done and step == history.steps
        memory = history.peak if step == history.steps else int(history.sizes[: step + 1].max())
        moves = len(self.path(history)) - 1 if is_over and history.search.solved else None
        return Tally("Stack" if history is self.stack else "Queue", history.counts(step)[0], memory, moves)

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
        fewest = count(len(self.shortest) - 1, "move")
        if mode is Mode.QUEUE:
            return f"Near cells leave the queue before far ones, so this path of {fewest} is a shortest one."
        moves = len(self.stack.search.path()) - 1
        found = (
            f"{'A correct search. ' if self.verdict else ''}The stack is the path: {count(moves, 'move')}."
        )
        if moves == len(self.shortest) - 1:
            return f"{found} Here that is also the shortest, but a stack never promises it."
        return f"{found} It is a path, not the shortest: the queue finds one of {fewest}."
