"""Marking a trace that somebody else's solver printed: right, wrong, or in another convention."""

from dataclasses import dataclass, replace

import numpy as np

from game.maze.board import Board
from game.maze.boards import new_board
from game.maze.faults import Fault, InputError
from game.maze.level import Level
from game.maze.moves import States
from game.maze.referee.calls import DEQUEUE, ENQUEUE, Call
from game.maze.referee.conventions import OTHER_NUMBERINGS, OURS, QUEUE, Numbering, other_method
from game.maze.referee.replay import Mistake, Replay
from game.maze.search.walks import stack_steps
from game.maze.tiles import Mask

__all__ = ["Mistake", "Recording", "Verdict", "judge"]

MORE_THAN_CHANCE = 4  # Steps that another numbering must gain before it is worth a mention.


class Recording:
    """The legal steps of a trace, in the form of a finished search."""

    def __init__(self, replay: Replay) -> None:
        self.board = replay.board
        self.order = replay.order()
        self.done, self.gave_up = True, False
        self.solved = bool(replay.path)
        self.trace: States = np.array(replay.trace, np.int32)
        self.steps = self.most_steps = len(self.trace)
        self._path = np.array(replay.path, np.int32)

    def advance(self, budget: int) -> None:
        """There is nothing left to search."""

    def between(self, first: int, last: int) -> tuple[Mask, States]:
        return stack_steps(self.trace, first, last)

    def path(self) -> States:
        return self._path


@dataclass(frozen=True)
class Verdict:
    recording: Recording
    revisits: bool  # It clears the mark on a pop, so a state may be pushed many times.
    lines: list[int]  # For each recorded step. One that the solver left unprinted has its neighbour's.
    mistake: Mistake | None


def judge(level: Level, calls: list[Call]) -> Verdict:
    """Raises InputError, naming the difference, for a search in another convention."""
    if not calls:
        raise InputError("the trace holds no steps")
    if queued := next((call for call in calls if call.action in (ENQUEUE, DEQUEUE)), None):
        raise InputError(Fault(f"this trace cannot be checked: it {QUEUE}", queued.line))
    board = new_board(level)
    replay = _replay(board, calls, OURS)
    mistake = replay.mistake
    if mistake:
        others = {numbering: _replay(board, calls, numbering) for numbering in OTHER_NUMBERINGS}
        if differences := _differences(board, calls, others):
            message = f"this search is right in its own way, but it {' and '.join(differences)}"
            raise InputError(Fault(message, mistake.line))
        mistake = replace(mistake, message=mistake.message + _hint(replay, others))
    return Verdict(Recording(replay), replay.clears_marks, replay.lines, mistake)


def _replay(board: Board, calls: list[Call], numbering: Numbering) -> Replay:
    """The trace as a search that keeps its marks, or as one that clears them if that fits better."""
    first = next(numbering.translate(calls))
    keeping = Replay(board, numbering.translate(calls), first, clears_marks=False)
    if keeping.mistake is None:
        return keeping
    clearing = Replay(board, numbering.translate(calls), first, clears_marks=True)
    # One repeated push with nothing legal after it is a slip, and no sign of a method.
    return clearing if clearing.mistake is None or len(clearing.trace) > len(keeping.trace) + 1 else keeping


def _differences(board: Board, calls: list[Call], others: dict[Numbering, Replay]) -> list[str]:
    for numbering in (OURS, *others):
        if numbering in others and others[numbering].mistake is None:
            return numbering.differences
        if method := other_method(board, calls, numbering):
            return [*numbering.differences, method]
    return []


def _hint(ours: Replay, others: dict[Numbering, Replay]) -> str:
    """For a trace that is wrong, and seems to number its cells differently as well."""
    numbering, best = max(others.items(), key=lambda other: len(other[1].trace))
    if best.mistake is None or len(best.trace) < len(ours.trace) + MORE_THAN_CHANCE:
        return ""
    differences = " and ".join(numbering.differences)
    return (
        f" It seems that the trace {differences}; read that way, it goes wrong on line {best.mistake.line}."
    )
