"""The daily puzzle: the same for everyone, and harder from Monday to Sunday."""

from dataclasses import replace
from typing import Protocol

from game.maze.level import Level
from game.maze.words import tr
from game.play.run import Run


class Day(Protocol):
    """A date. The rules know no clock, so they are handed one."""

    def isoformat(self) -> str: ...

    def isoweekday(self) -> int: ...


def daily_puzzle(day: Day) -> Level:
    from game.maze.puzzle.maker import make_puzzle  # Most launches never need it.

    level = make_puzzle(int(day.isoformat().replace("-", "")), day.isoweekday())
    return replace(level, title=day.isoformat())


def share_line(day: Day, run: Run, par: int | None, streak: int) -> str:
    minutes, seconds = divmod(int(run.seconds), 60)
    time = f"{minutes}:{seconds:02}"
    return tr(
        "Backtrack daily puzzle {day}: {time}, moves {moves} (par {par}), streak {streak}",
        day=day.isoformat(),
        time=time,
        moves=run.moves,
        par=par,
        streak=streak,
    )
