"""Places that a screen can ask for without importing them. `router.py` builds each one.

Nobody compares or prints them, and making those methods would slow the launch.
"""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from game.maze.level import Level
from game.maze.moves import States
from game.play.run import Run
from game.screens.screen import Destination, Screen
from game.screens.stage import Stage

if TYPE_CHECKING:  # The title screen is quicker without them.
    from game.files.loading import Choices
    from game.files.saving import Opening
    from game.maze.referee import Verdict
    from game.view.maze.maze_view import MazeView


@dataclass(eq=False, repr=False)
class ToWorldMap(Destination):
    back: Screen
    plays_on: bool = False  # Go straight to the first unfinished level.


@dataclass(eq=False, repr=False)
class ToFolder(Destination):
    folder: Path
    back: Screen


@dataclass(eq=False, repr=False)
class ToFile(Destination):
    path: Path
    back: Screen


@dataclass(eq=False, repr=False)
class ToPastedMaze(Destination):
    text: str
    back: Screen


@dataclass(eq=False, repr=False)
class ToMode(Destination):
    """One that needs to know only where to return."""

    back: Screen


class ToArcade(ToMode):
    pass


class ToDailyPuzzle(ToMode):
    pass


class ToLessons(ToMode):
    pass


class ToBrowser(ToMode):
    pass


class ToQuickMaze(ToMode):
    pass


class ToSettings(ToMode):
    pass


@dataclass(eq=False, repr=False)
class ToEditor(Destination):
    back: Screen
    level: Level | None = None
    path: Path | None = None
    choices: "Choices | None" = None


@dataclass(eq=False, repr=False)
class ToDraft(Destination):
    opening: "Opening"
    back: Screen


@dataclass(eq=False, repr=False)
class ToRace(Destination):
    stage: Stage
    back: Screen


@dataclass(eq=False, repr=False)
class ToWalkthrough(Destination):
    stage: Stage
    run: Run
    back: Screen
    auto_solve: Callable[[States], Destination]
    like: "MazeView | None" = None  # Whose zoom and style to take over.
    verdict: "Verdict | None" = None
