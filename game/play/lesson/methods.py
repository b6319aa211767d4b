"""Each search as the walkthrough presents it. A pane shows any of them, from what is here and its steps."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from typing import Any, NamedTuple

from game.maze.history.base import History
from game.maze.history.frontiers import AStarHistory, QueueHistory
from game.maze.history.walks import AllPathsHistory, StackHistory, UnmarkingHistory
from game.maze.level import Level
from game.maze.words import tr, tr_later, trn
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


class Notation(Enum):
    """How a state is written on the stack."""

    CELL = auto()
    WITH_DI = auto()  # With the number of the direction that it is trying.
    CALL = auto()


@dataclass(frozen=True)
class Holder:
    """The words for what a search keeps its states in. Whoever shows one translates it."""

    title: str
    size: str  # With `{size}`.
    first: str  # Beside the state that is next in turn.
    taken: str  # Beside the one that has just left.
    before: str  # With `{count}`: those out of view that are sooner in turn,
    after: str  # and those that are later.
    emptied: str
    notation: Notation = Notation.CELL


@dataclass(frozen=True, eq=False)
class Method:
    """Whoever shows one of its words translates it."""

    name: str  # As `begin_search` knows it.
    title: str
    badge: str
    tone: Tone
    habit: str  # A sentence, for when it is beside another.
    counts: tuple[str, str]  # What its puts and takes are called.
    holder: Holder
    code: Callable[[], Code]
    history: Callable[[Any], History]
    narrate: Callable[[Any, Moment], Remark]
    # Its ending for so many moves, if it promises a shortest path.
    finding: Callable[[int], str] | None = None
    tab: str = tr_later("Pseudocode")
    gist: str = ""  # What a film says of the whole search, if that is more than its habit.


STACK = Method(
    name="stack",
    title=tr_later("Stack"),
    badge=tr_later("WALKTHROUGH"),
    tone=Tone.STACK,
    habit=tr_later("The stack dives down a single path."),
    counts=(tr_later("pushes"), tr_later("pops")),
    holder=Holder(
        title=tr_later("Stack"),
        size=tr_later("depth {size:,}"),
        first=tr_later("top"),
        taken=tr_later("popped"),
        before=tr_later("… {count:,} more, above"),
        after=tr_later("… {count:,} more, down to the start"),
        emptied=tr_later(
            "The stack is empty: every cell within reach was tried. That proves there is no path."
        ),
    ),
    code=code.stack_code,
    history=StackHistory,
    narrate=narration.on_stack,
    gist=tr_later(
        "The robot pushes each new cell onto its stack. At a dead end, it pops back to an untried way."
    ),
)
BACKTRACKING = replace(
    STACK,
    code=partial(code.backtracking_code, prunes=True, finds_all=False),
    history=UnmarkingHistory,
    holder=replace(
        STACK.holder,
        emptied=tr_later("The stack is empty: every way to lay the thread has failed. There is no path."),
    ),
)
ALL_PATHS = replace(
    STACK,
    name="all",
    title=tr_later("All paths"),
    badge=tr_later("ALL PATHS"),
    habit=tr_later("A pop takes the mark off again, so every path is found."),
    gist="",
    code=partial(code.backtracking_code, prunes=False, finds_all=True),
    history=AllPathsHistory,
    narrate=narration.on_all_paths,
)
ALL_THREADS = replace(
    ALL_PATHS, code=partial(code.backtracking_code, prunes=True, finds_all=True), holder=BACKTRACKING.holder
)
QUEUE = Method(
    name="queue",
    title=tr_later("Queue"),
    badge=tr_later("QUEUE SEARCH"),
    tone=Tone.QUEUE,
    habit=tr_later("The queue spreads out on every path at once."),
    finding=lambda moves: trn(
        "Near cells leave the queue before far ones, so this path of {n:,} move is a shortest one.",
        "Near cells leave the queue before far ones, so this path of {n:,} moves is a shortest one.",
        moves,
    ),
    counts=(tr_later("enqueued"), tr_later("dequeued")),
    holder=Holder(
        title=tr_later("Queue"),
        size=tr_later("{size:,} waiting"),
        first=tr_later("front"),
        taken=tr_later("dequeued"),
        before=tr_later("… {count:,} more, ahead"),
        after=tr_later("… {count:,} more, to the back"),
        emptied=tr_later(
            "The queue is empty: every cell within reach was tried. That proves there is no path."
        ),
    ),
    code=code.queue_code,
    history=QueueHistory,
    narrate=narration.on_queue,
)
A_STAR = Method(
    name="astar",
    title="A*",
    badge=tr_later("A* SEARCH"),
    tone=Tone.ESTIMATE,
    habit=tr_later("A* leans towards the goal."),
    finding=lambda moves: trn(
        "No estimate is ever too high, so the first goal to be closed is a nearest one: {n:,} move.",
        "No estimate is ever too high, so the first goal to be closed is a nearest one: {n:,} moves.",
        moves,
    ),
    counts=(tr_later("opened"), tr_later("closed")),
    holder=Holder(
        title=tr_later("Open cells"),
        size=tr_later("{size:,} open"),
        first=tr_later("up next"),
        taken=tr_later("closed"),
        before=tr_later("… {count:,} more, with less"),
        after=tr_later("… {count:,} more, with as much or more"),
        emptied=tr_later("No cell is open: every cell within reach was tried. That proves there is no path."),
    ),
    code=code.a_star_code,
    history=AStarHistory,
    narrate=narration.on_a_star,
)


def methods_for(level: Level) -> list[Method]:
    """The robot's own comes first, and the search for all paths last."""
    own, every = (STACK, ALL_PATHS) if level.thread is None else (BACKTRACKING, ALL_THREADS)
    return [own, QUEUE, A_STAR, every]


class Pane(NamedTuple):
    """One search, as far as it has got."""

    method: Method
    history: History

    def is_over(self, moment: Moment) -> bool:
        return self.history.done and moment == Moment(self.history.steps)

    def remark(self, moment: Moment) -> Remark:
        history = self.history
        if self.is_over(moment):
            parts = dict(self.method.code())
            if history.search.solved and Part.ALL_FOUND in parts:
                return Remark(Part.ALL_FOUND, tr("Every path has been found."))
            if history.search.solved:
                goal = place(history.board, history.focus(moment.step))
                return Remark(Part.FOUND, tr("{cell} is the goal.", cell=goal))
            if not history.sizes[moment.step]:
                last = Part.NO_PATH if Part.NO_PATH in parts else self.method.code()[-1][0]
                return Remark(last, tr("Nothing is left to try."))
        return self.method.narrate(history, moment)
