"""Predict: the player calls each next step of the stack search."""

from dataclasses import dataclass

from game.maze.grid import Direction, spell_order
from game.maze.history.walks import StackHistory
from game.maze.words import in_turn, tr
from game.play.lesson.frames import frame, is_open, link_of
from game.play.lesson.narration import obstacle, why_pruned

POINTS = 10
LARGEST_MULTIPLIER = 5
CALLS_TO_A_MULTIPLIER = 5


@dataclass
class Quiz:
    score: int = 0
    streak: int = 0
    best_streak: int = 0
    right: int = 0
    asked: int = 0
    correction: str = ""  # Why the last call was wrong. The step then waits, and scores nothing.

    def call(self, history: StackHistory, step: int, way: Direction | None) -> bool:
        """Judge a call of what follows `step`: a push that way, or with None a pop."""
        first_try = not self.correction
        self.correction = _correction(history, step, way)
        self.asked += first_try
        if self.correction:
            self.streak = 0
        elif first_try:
            self.score += POINTS * min(LARGEST_MULTIPLIER, 1 + self.streak // CALLS_TO_A_MULTIPLIER)
            self.right += 1
            self.streak += 1
            self.best_streak = max(self.best_streak, self.streak)
        return not self.correction


def _correction(history: StackHistory, step: int, way: Direction | None) -> str:
    link = link_of(history, step + 1)
    answer = link.way if link and history.is_put(step + 1) else None
    top = history.focus(step)
    if way == answer:
        return ""
    no = tr("No.")
    if way is not None and not is_open(history, top, way, step):
        advice = (
            tr("With no way left, the robot pops.")
            if answer is None
            else tr("Only an open, unmarked cell is pushed.")
        )
        return in_turn(no, obstacle(history.board, top, way), advice)
    if way is not None and way in frame(history, top, step).tried:
        return in_turn(no, tr("{way} has been tried from here already.", way=tr(way.word)))
    if answer is None:
        return in_turn(no, why_pruned(history.board, top))
    if way is None:
        return in_turn(
            no,
            tr(
                "{way} is still open and unmarked. The robot pops only when no way is left.",
                way=tr(answer.word),
            ),
        )
    return in_turn(
        no,
        tr(
            "{way} is open, but so is {answer}, which comes first in the order {order}.",
            way=tr(way.word),
            answer=tr(answer.word),
            order=spell_order(history.search.order),
        ),
    )
