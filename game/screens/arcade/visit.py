"""What the screens of one arcade run share."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from game.files.saved.scores import HighScore, Scores
from game.maze.words import tr
from game.play.arcade.session import Session
from game.screens.screen import Context, Destination, Screen
from game.view.arcade.arcade_view import ArcadeView

NOBODY = "AAA"


def read_scores(context: Context) -> Scores:
    scores = Scores()
    _pass_on_notices(context, scores)
    return scores


def _pass_on_notices(context: Context, scores: Scores) -> None:
    context.notices.extend(scores.notices)
    scores.notices.clear()


@dataclass(frozen=True)
class Visit:
    session: Session
    view: ArcadeView
    day: date  # On which it began.
    is_daily: bool
    lobby: Screen
    again: Callable[[], Destination]

    @property
    def name(self) -> str:
        return tr("Daily run") if self.is_daily else tr("Arcade")

    def entry(self, initials: str) -> HighScore:
        session = self.session
        return HighScore(initials, session.score.points, session.maze.number, session.seed, self.day)

    def finish_lesson(self, context: Context) -> None:
        scores = read_scores(context)
        scores.finish_lesson()
        _pass_on_notices(context, scores)

    def save(self, context: Context, scores: Scores, initials: str = "") -> None:
        """With no initials, under the last that were used."""
        if self.session.score.points and not self.session.is_lesson:
            scores.add(self.entry(initials or scores.initials or NOBODY), self.is_daily)
            _pass_on_notices(context, scores)
