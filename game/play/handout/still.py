"""A search stopped at one step."""

from dataclasses import dataclass
from functools import cached_property

from game.maze.grid import Cell
from game.maze.history.base import History, Snapshot
from game.maze.history.walks import AllPathsHistory, StackHistory
from game.maze.moves import State, States
from game.maze.referee import Mistake, Verdict
from game.maze.search.base import STEPS_AT_A_TIME, Search
from game.maze.tiles import Mask
from game.maze.words import tr, trn
from game.play.lesson.methods import Pane, methods_for
from game.play.lesson.playhead import Moment
from game.play.lesson.trace_narration import ending_of


@dataclass(frozen=True)
class Still:
    pane: Pane
    step: int
    verdict: Verdict | None = None  # If the search is one that somebody's program printed.

    @property
    def history(self) -> History:
        return self.pane.history

    @property
    def is_last(self) -> bool:
        return self.pane.is_over(Moment(self.step))

    @cached_property
    def snapshot(self) -> Snapshot:
        level = self.history.board.level
        return self.history.snapshot(self.step, (slice(0, level.rows), slice(0, level.cols)))

    @property
    def waiting_cells(self) -> Mask:
        return self.snapshot.selection.cells(self.snapshot.waiting)

    @cached_property
    def finished_cells(self) -> Mask:
        """There are none, where a pop takes the mark off."""
        selection, _, finished = self.snapshot
        unmarks = isinstance(self.history, StackHistory) and self.history.unmarks
        return selection.cells(finished & (not unmarks)) & ~self.waiting_cells

    @property
    def shows_path(self) -> bool:
        """Whether the stack reaches from the start to a goal."""
        history = self.history
        is_walk = isinstance(history, StackHistory) and history.sizes[self.step] > 0
        return is_walk and history.board.is_goal(history.focus(self.step))

    @property
    def shown_mistake(self) -> "Mistake | None":
        return self.verdict.mistake if self.verdict and self.is_last else None

    @property
    def blamed_cell(self) -> Cell | None:
        return self.shown_mistake.cell if self.shown_mistake else None

    @property
    def path_count(self) -> int:
        """How many paths a search for all of them has found by now."""
        return self.history.search.found_by(self.step) if isinstance(self.history, AllPathsHistory) else 0

    def paths(self, most: int) -> list[States]:
        """The first of those."""
        found = self.history.search.found if isinstance(self.history, AllPathsHistory) else []
        return [each.states for each in found[: min(most, self.path_count)] if each.states is not None]

    @property
    def caption(self) -> str:
        search = tr(self.pane.method.title)
        if not self.history.done:
            return tr("{search}: step {step:,}", search=search, step=self.step)
        return tr(
            "{search}: step {step:,} of {total:,}", search=search, step=self.step, total=self.history.steps
        )

    @property
    def sentence(self) -> str:
        search = self.history.search
        if not self.is_last or search.gave_up:
            return self.pane.method.narrate(self.history, Moment(self.step)).sentence
        if self.verdict and (ending := ending_of(self.verdict)):
            return ending
        if not search.solved:
            return tr(self.pane.method.holder.emptied)
        moves = len(search.path()) - 1
        if self.pane.method.finding:
            return self.pane.method.finding(moves)
        if self.path_count:
            return trn(
                "Paths found: {paths:,}. The shortest has {n:,} move.",
                "Paths found: {paths:,}. The shortest has {n:,} moves.",
                moves,
                paths=self.path_count,
            )
        return trn("The stack is the path: {n:,} move.", "The stack is the path: {n:,} moves.", moves)

    def label(self, state: State) -> str:
        """Its cell, and the keys that are held there."""
        board = self.history.board
        return f"({board.cell(state)}){''.join(map(chr, board.carried(state)))}"


def pane_of(name: str, search: Search) -> Pane:
    method = next(each for each in methods_for(search.board.level) if each.name == name)
    return Pane(method, method.history(search))


def run_to(history: History, step: int | None) -> None:
    """Search at least as far as that step; with None, to the end."""
    while not history.done and (step is None or history.steps < step):
        history.advance(STEPS_AT_A_TIME if step is None else min(STEPS_AT_A_TIME, step))
