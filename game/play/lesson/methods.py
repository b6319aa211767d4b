"""Each search as the walkthrough presents it. A pane shows any of them, from what is here and its steps."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any, NamedTuple

from game.maze.history.base import History
from game.maze.history.frontiers import AStarHistory, QueueHistory
from game.maze.history.walks import StackHistory, UnmarkingHistory
from game.maze.level import Level
from game.maze.words import tr
from game.play.lesson import code, narration
from game.play.lesson.code import Code, Part
from game.play.lesson.narration import Remark, place
from game.play.lesson.playhead import Moment


class Tone(Enum):
    """What a colour stands for. The theme says which colour that is."""

    STACK = auto()
    QUEUE = auto()
    ESTIMATE = auto()
    RETREAT = auto()
    PLAIN = auto()


@dataclass(frozen=True)
class Holder:
    """The words for what a search keeps its states in."""

    title: str
    size: str  # With `{size}`.
    first: str  # Beside the state that is next in turn.
    taken: str  # Beside the one that has just left.
    before: str  # With `{count}`: those out of view that are sooner in turn,
    after: str  # and those that are later.
    emptied: str


@dataclass(frozen=True, eq=False)
class Method:
    name: str  # As `begin_search` knows it.
    noun: str
    title: str
    badge: str
    tone: Tone
    habit: str  # A sentence, for when it is beside another.
    finding: str  # Its ending, with `{moves}`, if its path is always a shortest one.
    counts: tuple[str, str]  # What its puts and takes are called.
    holder: Holder
    code: Code
    history: Callable[[Any], History]
    narrate: Callable[[Any, Moment], Remark]


STACK = Method(
    name="stack",
    noun="stack",
    title="Stack",
    badge="WALKTHROUGH",
    tone=Tone.STACK,
    habit="The stack dives down a single path.",
    finding="",
    counts=("pushes", "pops"),
    holder=Holder(
        title="Stack",
        size="depth {size:,}",
        first="top",
        taken="popped",
        before="… {count:,} more, above",
        after="… {count:,} more, down to the start",
        emptied="The stack is empty: every cell within reach was tried. That proves there is no path.",
    ),
    code=code.STACK_CODE,
    history=StackHistory,
    narrate=narration.on_stack,
)
BACKTRACKING = replace(
    STACK,
    code=code.BACKTRACKING_CODE,
    history=UnmarkingHistory,
    holder=replace(
        STACK.holder, emptied="The stack is empty: every way to lay the thread has failed. There is no path."
    ),
)
QUEUE = Method(
    name="queue",
    noun="queue",
    title="Queue",
    badge="QUEUE SEARCH",
    tone=Tone.QUEUE,
    habit="The queue spreads out on every path at once.",
    finding="Near cells leave the queue before far ones, so this path of {moves} is a shortest one.",
    counts=("enqueued", "dequeued"),
    holder=Holder(
        title="Queue",
        size="{size:,} waiting",
        first="front",
        taken="dequeued",
        before="… {count:,} more, ahead",
        after="… {count:,} more, to the back",
        emptied="The queue is empty: every cell within reach was tried. That proves there is no path.",
    ),
    code=code.QUEUE_CODE,
    history=QueueHistory,
    narrate=narration.on_queue,
)
A_STAR = Method(
    name="astar",
    noun="A*",
    title="A*",
    badge="A* SEARCH",
    tone=Tone.ESTIMATE,
    habit="A* leans towards the goal.",
    finding="No estimate is ever too high, so the first goal to be closed is a nearest one: {moves}.",
    counts=("opened", "closed"),
    holder=Holder(
        title="Open cells",
        size="{size:,} open",
        first="next",
        taken="closed",
        before="… {count:,} more, with less",
        after="… {count:,} more, with as much or more",
        emptied="No cell is open: every cell within reach was tried. That proves there is no path.",
    ),
    code=code.A_STAR_CODE,
    history=AStarHistory,
    narrate=narration.on_a_star,
)


def methods_for(level: Level) -> list[Method]:
    """The robot's own comes first."""
    return [STACK if level.thread is None else BACKTRACKING, QUEUE, A_STAR]


class Pane(NamedTuple):
    """One search, as far as it has got."""

    method: Method
    history: History

    def is_over(self, moment: Moment) -> bool:
        return self.history.done and moment == Moment(self.history.steps)

    def remark(self, moment: Moment) -> Remark:
        history = self.history
        if self.is_over(moment):
            if history.search.solved and Part.ALL_FOUND in dict(self.method.code):
                return Remark(Part.ALL_FOUND, tr("Every path has been found."))
            if history.search.solved:
                return Remark(Part.FOUND, f"{place(history.board, history.focus(moment.step))} is the goal.")
            if not history.sizes[moment.step]:
                return Remark(Part.NO_PATH, "Nothing is left to try.")
        return self.method.narrate(history, moment)
