"""Opening today's puzzle."""

from functools import lru_cache, partial

from game.files.today import today
from game.maze.level import Level
from game.maze.words import tr, tr_later
from game.play.campaign.daily import daily_puzzle
from game.screens.campaign.playing import Playing
from game.screens.loading import after
from game.screens.screen import Context, Destination, Screen
from game.screens.stage import Stage

_puzzle_of = lru_cache(maxsize=1)(daily_puzzle)


def open_daily(context: Context, back: Screen) -> Destination:
    day = today()

    def play(level: Level) -> Destination:
        return Playing(context, Stage(level, back, tr_later("Daily puzzle"), day=day))

    return after(context, back, tr("Making today's puzzle"), partial(_puzzle_of, day), play)
