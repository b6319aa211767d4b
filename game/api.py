"""What `import game` offers."""

from collections.abc import Iterable
from pathlib import Path

from game.files.loading import Choices, read_file, read_text
from game.maze.faults import InputError
from game.maze.grid import Cell
from game.maze.level import Level
from game.maze.result import Result, Step, solve

__all__ = ["Cell", "InputError", "Level", "Result", "Step", "load", "parse", "solve"]

_Place = tuple[int, int] | None
_Walls = str | int | Iterable[str | int] | None


def load(path: Path | str, *, wall: _Walls = None, start: _Place = None, goal: _Place = None) -> Level:
    """Read a level, or anybody's maze. The keywords overrule what the file seems to say."""
    return read_file(path, _choices(wall, start, goal)).level


def parse(text: str, *, wall: _Walls = None, start: _Place = None, goal: _Place = None) -> Level:
    """Like `load`, for the text of a file."""
    return read_text(text, "<text>", _choices(wall, start, goal)).level


def _choices(wall: _Walls, start: _Place, goal: _Place) -> Choices:
    walls = (
        () if wall is None else wall if isinstance(wall, Iterable) and not isinstance(wall, str) else [wall]
    )
    return Choices(
        walls=tuple(map(str, walls)),
        start=None if start is None else Cell(*start),
        goal=None if goal is None else Cell(*goal),
    )
