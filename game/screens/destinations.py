"""Places that a screen can ask for without importing them. `router.py` builds each one."""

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


@dataclass
class ToWorldMap(Destination):
    back: Screen
    plays_on: bool = False  # Go straight to the first unfinished level.


@dataclass
class ToFolder(Destination):
    folder: Path
    back: Screen


@dataclass
class ToFile(Destination):
    path: Path
    back: Screen


@dataclass
class ToPastedMaze(Destination):
    text: str
    back: Screen


@dataclass
class ToArcade(Destination):
    back: Screen


@dataclass
class ToDailyPuzzle(Destination):
    back: Screen


@dataclass
class ToLessons(Destination):
    back: Screen


@dataclass
class ToBrowser(Destination):
    back: Screen


@dataclass
class ToQuickMaze(Destination):
    back: Screen


@dataclass
class ToSettings(Destination):
    back: Screen


@dataclass
class ToEditor(Destination):
    back: Screen
    level: Level | None = None
    path: Path | None = None
    choices: "Choices | None" = None


@dataclass
class ToDraft(Destination):
    opening: "Opening"
    back: Screen


@dataclass
class ToRace(Destination):
    stage: Stage
    back: Screen


@dataclass
class ToWalkthrough(Destination):
    stage: Stage
    run: Run
    back: Screen
    auto_solve: Callable[[States], Destination]
    like: "MazeView | None" = None  # Whose zoom and style to take over.
    verdict: "Verdict | None" = None
