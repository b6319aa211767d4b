"""A search as an exercise: a row for each step, blank or with its answer."""

from dataclasses import dataclass
from enum import Enum, auto

from game.maze.grid import FOUR_WAYS
from game.maze.history.frontiers import AStarHistory
from game.maze.history.walks import AllPathsHistory, StackHistory
from game.maze.tiles import GEM, GOAL, KEYS, PEG
from game.maze.words import tr, trn
from game.play.handout.still import Still
from game.play.lesson.frames import is_pruning


class Detail(Enum):
    """What the last column holds. A table that is short of room has less."""

    CONTENTS = auto()
    FIGURE = auto()
    NOTHING = auto()


@dataclass(frozen=True)
class StepTable:
    """Of the steps up to the still's."""

    still: Still
    is_key: bool

    @property
    def steps(self) -> int:
        return self.still.step

    @property
    def longest_list(self) -> int:
        """How many cells the last column must have room for, with Detail.CONTENTS."""
        history = self.still.history
        return 2 if isinstance(history, AStarHistory) else history.sizes.peak_by(self.steps)

    def headings(self, detail: Detail) -> list[str]:
        history = self.still.history
        if isinstance(history, AStarHistory):
            last = tr("Cost + estimate") if detail is Detail.CONTENTS else tr("Total")
        elif history.is_stack:
            last = tr("The stack afterwards, bottom to top") if detail is Detail.CONTENTS else tr("Depth")
        else:
            last = tr("The queue afterwards, front to back") if detail is Detail.CONTENTS else tr("Length")
        return [tr("Step"), tr("Action"), tr("Cell"), *([] if detail is Detail.NOTHING else [last])]

    def row(self, step: int, detail: Detail) -> list[str]:
        history = self.still.history
        answers = [self._verbs[not history.is_put(step)], self.still.label(history.subject(step))]
        if detail is not Detail.NOTHING:
            answers.append(self._last_column(step, detail))
        return [str(step), *(answers if self.is_key or self._is_given(step) else [""] * len(answers))]

    @property
    def _verbs(self) -> tuple[str, str]:
        if isinstance(self.still.history, AStarHistory):
            return tr("open"), tr("close")
        return (tr("push"), tr("pop")) if self.still.history.is_stack else (tr("enqueue"), tr("dequeue"))

    def _last_column(self, step: int, detail: Detail) -> str:
        history = self.still.history
        if isinstance(history, AStarHistory):
            cost, estimate = history.cost_and_estimate(history.subject(step), step)
            total = cost + estimate
            return f"{cost} + {estimate} = {total}" if detail is Detail.CONTENTS else str(total)
        if detail is Detail.FIGURE:
            return str(history.sizes[step])
        labels = list(map(self.still.label, history.waiting(step, history.sizes[step])))
        return " ".join(labels[::-1] if history.is_stack else labels) or tr("empty")

    def _is_given(self, step: int) -> bool:
        """The first, as an example; and those that nobody could work out from the task."""
        history = self.still.history
        if isinstance(history, AStarHistory):
            return step == 1 or (not self._estimate_rule if history.is_put(step) else history.is_repeat(step))
        return step == 1 or (isinstance(history, StackHistory) and is_pruning(history, step))

    @property
    def caption(self) -> str:
        search = tr(self.still.pane.method.title)
        if self.is_key:
            return tr("{search}: the answers", search=search)
        if self.still.is_last:
            return tr("{search}: fill in every step", search=search)
        return trn(
            "{search}: fill in the first step",
            "{search}: fill in the first {n:,} steps",
            self.steps,
            search=search,
        )

    @property
    def task(self) -> list[str]:
        """Sentences that leave only one right answer."""
        level = self.still.history.board.level
        sentences = [tr("A cell is (row,column).")]
        if not self.still.verdict:
            order = " ".join(way.name for way in level.order)
            sentences += [tr("Try directions in the order {order}; N is up.", order=order), *self._method]
        if level.ways != FOUR_WAYS:
            sentences.append(tr("A diagonal move may pass between two walls."))
        if PEG in level.kinds:
            sentences.append(tr("A goal is a wall until every peg is on the path."))
        if level.kinds.intersection(KEYS):
            sentences.append(tr("Write the keys held after the cell: with other keys, it counts as new."))
        return sentences

    @property
    def _method(self) -> list[str]:
        history = self.still.history
        if isinstance(history, AStarHistory):
            return [
                tr("Close the open cell whose cost plus estimate is least; of equals, the newest."),
                tr("Then open each neighbour that is new, or is now reached in fewer moves."),
                self._estimate_rule or tr("The rows that open a cell are filled in, to give its estimate."),
                tr("Stop when a goal is closed."),
            ]
        if not isinstance(history, StackHistory):
            return [
                tr("Dequeue the front cell, then mark and enqueue each of its unmarked neighbours."),
                tr("Stop when a goal is dequeued."),
            ]
        sentences = [tr("Mark and push the top cell's first unmarked neighbour. If it has none, pop.")]
        if history.unmarks:
            sentences.append(
                tr("A pop takes the mark off, and the cell below goes on to its next direction.")
            )
        if history.board.level.thread:
            sentences.append(tr("A pop that is already filled in is pruning: that thread cannot win."))
        if isinstance(history, AllPathsHistory):
            return [*sentences, tr("At a goal, note the path and pop. Stop when the stack is empty.")]
        return [*sentences, tr("Stop when a goal is pushed.")]

    @property
    def _estimate_rule(self) -> str:
        """Empty if it is too hard to put in a sentence."""
        level = self.still.history.board.level
        if level.is_puzzle or not level.kinds <= {GOAL, GEM} or level.count(GOAL) != 1:
            return ""
        if level.ways == FOUR_WAYS:
            return tr("The estimate is the rows plus the columns to the goal.")
        return tr("The estimate is the rows or the columns to the goal, whichever are more.")
