"""The independent choices that a right solver may make, and the words for each."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.maze.referee.numbering import USUAL, Numbering
from game.maze.referee.printout import Wording
from game.maze.words import tr, tr_later


class Keeps(Enum):
    """What the stack or the queue holds."""

    PATH = tr_later("the stack as the path")
    STACK = tr_later("a stack of all neighbours")
    QUEUE = tr_later("a queue")


class Handling(Enum):
    """Where the cell that the search is working from is meanwhile."""

    LEFT_IN = auto()
    TAKEN_OUT = auto()
    PUSHED_BACK = auto()  # Popped, turned to its next direction, and pushed again.
    IN_HAND = auto()  # It is pushed only when the search moves on from it.
    POPPED_INTO_HAND = auto()  # The same, after the start has been pushed and popped once.


class Prints(Enum):
    BOTH = auto()
    PUTS = auto()
    TAKES = auto()


class Discipline(NamedTuple):
    """The choices that decide how steps are followed. Marks and the ending show themselves on the way."""

    keeps: Keeps
    handling: Handling
    prints: Prints = Prints.BOTH
    tests_late: bool = False  # Each neighbour is put in before it is tested.

    @property
    def search(self) -> str:
        """As `--search` names it."""
        return "queue" if self.keeps is Keeps.QUEUE else "stack"

    @property
    def has_hand(self) -> bool:
        return self.handling in (Handling.IN_HAND, Handling.POPPED_INTO_HAND)

    def suits(self, wording: Wording) -> bool:
        if wording.names_queue and self.keeps is not Keeps.QUEUE:
            return False
        if wording.is_guess and wording.has_takes:
            return self.prints is Prints.BOTH
        if wording.names_visits:
            return self.handling is not Handling.PUSHED_BACK and not self.has_hand
        if self.tests_late:
            return self.prints is Prints.BOTH  # What is pushed in vain has to be popped.
        return self.prints is not Prints.TAKES


OURS = Discipline(Keeps.PATH, Handling.LEFT_IN)
ONLY_VISITS = Discipline(Keeps.PATH, Handling.LEFT_IN, Prints.PUTS)
# Of readings that get equally far, the first is chosen.
DISCIPLINES = (
    OURS,
    Discipline(Keeps.STACK, Handling.TAKEN_OUT),
    Discipline(Keeps.QUEUE, Handling.TAKEN_OUT),
    Discipline(Keeps.PATH, Handling.IN_HAND),
    Discipline(Keeps.PATH, Handling.PUSHED_BACK),
    Discipline(Keeps.STACK, Handling.LEFT_IN),
    Discipline(Keeps.QUEUE, Handling.LEFT_IN),
    Discipline(Keeps.PATH, Handling.POPPED_INTO_HAND),
    ONLY_VISITS,
    Discipline(Keeps.QUEUE, Handling.TAKEN_OUT, Prints.TAKES),
    Discipline(Keeps.STACK, Handling.TAKEN_OUT, Prints.TAKES),
    Discipline(Keeps.QUEUE, Handling.TAKEN_OUT, Prints.PUTS),
    Discipline(Keeps.STACK, Handling.TAKEN_OUT, Prints.PUTS),
    Discipline(Keeps.PATH, Handling.LEFT_IN, tests_late=True),
    Discipline(Keeps.PATH, Handling.LEFT_IN, Prints.PUTS, tests_late=True),
    Discipline(Keeps.STACK, Handling.TAKEN_OUT, tests_late=True),
    Discipline(Keeps.QUEUE, Handling.TAKEN_OUT, tests_late=True),
)


class Habit(Enum):
    """A choice that the steps reveal as they are followed."""

    UNMARKS = tr_later("clearing the mark at each pop")
    MARKS_LATE = tr_later("marking cells as they come out")
    PRUNES = tr_later("pruning")
    STOPS_BESIDE = tr_later("stopping beside the goal")
    FINDS_ALL = tr_later("going on to find all paths")
    SECOND_STACK = tr_later("reversing the path with a second stack")


class Answer(Enum):
    """What a solver printed in place of its steps."""

    PATH = tr_later("only the path")
    REVERSED_PATH = tr_later("only the path, from the goal back")
    GRID = tr_later("only the grid")
    NO_PATH = tr_later("only that there is no path")


_ORIGINS = (
    "",
    tr_later("counted from 1 or inside a border"),
    tr_later("counted from 1 and inside a border"),
)


@dataclass(frozen=True)
class Convention:
    method: Discipline | Answer
    numbering: Numbering = USUAL
    habits: frozenset[Habit] = frozenset()
    is_recursive: bool = False

    @property
    def is_answer(self) -> bool:
        return isinstance(self.method, Answer)

    @property
    def name(self) -> str:
        return tr("; ").join([*self._method_names(), *self._habit_names(), *self.numbering_names()])

    def _method_names(self) -> list[str]:
        if isinstance(self.method, Answer):
            return [tr(self.method.value)]
        keeps, handling, prints, tests_late = self.method
        names = [tr("recursion") if self.is_recursive else tr(keeps.value)]
        if handling is Handling.PUSHED_BACK:
            names.append(tr("popping the top and pushing it back"))
        elif self.method.has_hand:
            names.append(tr("pushing each cell as it is left"))
        elif handling is Handling.LEFT_IN and keeps is not Keeps.PATH:
            names.append(tr("looking round a cell before taking it out"))
        if tests_late:
            names.append(tr("testing each cell after it goes in"))
        if prints is Prints.PUTS and keeps is not Keeps.PATH:
            names.append(tr("printing only what goes in"))
        elif prints is not Prints.BOTH:
            names.append(tr("printing only the visits"))
        return names

    def _habit_names(self) -> list[str]:
        return [tr(habit.value) for habit in Habit if habit in self.habits]

    def numbering_names(self) -> list[str]:
        origin, column_first = self.numbering
        return [tr(_ORIGINS[origin])] * (origin > 0) + [tr("as x,y")] * column_first
