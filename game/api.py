"""What `import game` offers. Drawing and generating are imported only when they are used."""

import os
from collections import deque
from collections.abc import Iterable, Sequence
from operator import index
from pathlib import Path
from typing import Any, Literal, Protocol

from game.files.grids import read_grid, symbol_of
from game.files.loading import Choices, read_file, read_text
from game.maze import result
from game.maze.faults import InputError
from game.maze.grid import Cell
from game.maze.level import Level
from game.maze.notebooks import notebook_picture
from game.maze.result import Result, Step
from game.maze.words import tr

__all__ = ["Cell", "InputError", "Level", "Result", "Step", "generate", "load", "parse", "render", "solve"]


class _Array(Protocol):
    def __array__(self) -> Any: ...


_File = str | os.PathLike[str]
_Grid = Sequence[Sequence[object]] | _Array
_Place = tuple[int, int] | None
_Walls = str | float | Iterable[str | float] | None


def load(
    path: _File, *, wall: _Walls = None, start: _Place = None, goal: _Place = None, moves: int | None = None
) -> Level:
    """Read a level, or anybody's maze. The keywords overrule what the file seems to say."""
    return read_file(os.fspath(path), _choices(wall, start, goal, moves)).level


def parse(
    text: str | _Grid,
    *,
    wall: _Walls = None,
    start: _Place = None,
    goal: _Place = None,
    moves: int | None = None,
) -> Level:
    """Like `load`, for the text of a file, a list of rows, or a numpy array."""
    choices = _choices(wall, start, goal, moves)
    return (read_text(text, "<text>", choices) if isinstance(text, str) else read_grid(text, choices)).level


def solve(level: Level, search: str = "stack", order: str | None = None) -> Result:
    """Search from the start, trying directions in `order` (such as "ESWN"; by default, the level's).

    `search` is "stack", "queue", "astar" or "all".
    """
    return result.solve(_checked(level), search, order)


def generate(
    width: int = 41,
    height: int = 21,
    algorithm: str = "backtracker",
    seed: int | None = None,
    loops: float = 0.0,
) -> Level:
    """A new maze of that many cells, walls included. Its title shows the seed, by default a random one.

    `loops` is the share of dead ends that are opened up: 0 for a perfect maze, 1 for no dead ends.
    """
    from random import SystemRandom  # The caller's own random numbers are left alone.

    from game.maze import generators
    from game.play.quick_maze.recipe import RANDOM_SEEDS

    seed = SystemRandom().randrange(RANDOM_SEEDS) if seed is None else seed
    return generators.generate(width, height, algorithm, seed, loops)


def render(
    level: Level,
    path: _File,
    *,
    solution: bool = False,
    style: Literal["walls", "cells"] | None = None,
    search: str | None = None,
    order: str | None = None,
    step: int | None = None,
    trace: _File | None = None,
    light: bool = False,
    table: bool = False,
) -> None:
    """Write a .png, .svg or .gif, replacing any file of that name. The keywords are the command's."""
    from game.files.atomic import write_atomically
    from game.rendering import PictureOptions, draw_picture

    name, trace_name = os.fspath(path), None if trace is None else os.fspath(trace)
    options = PictureOptions(name, solution, style, search, order, step, trace_name, light, table)
    if not Path(name).parent.is_dir():
        raise InputError(tr("there is no such folder; make it first, or choose another"), source=name)
    picture = draw_picture(_checked(level), options, lambda _, work: deque(work, 0).clear())
    write_atomically(Path(name), picture.data)


@notebook_picture.register
def _level_picture(level: Level) -> str:
    from game.files.worksheet.notebook import level_svg

    return level_svg(level)


@notebook_picture.register
def _result_picture(solved: Result) -> str:
    from game.files.worksheet.notebook import result_svg

    return result_svg(solved)


def _checked(level: object) -> Level:
    if not isinstance(level, Level):
        message = tr(
            "this takes a Level, not {kind}; make one with load, parse or generate", kind=type(level).__name__
        )
        raise TypeError(message)
    return level


def _choices(wall: _Walls, start: _Place, goal: _Place, moves: int | None) -> Choices:
    if moves not in (None, 4, 8):
        raise InputError(tr("moves cannot be {moves!r}; give 4 or 8", moves=moves))
    walls = (
        () if wall is None else wall if isinstance(wall, Iterable) and not isinstance(wall, str) else [wall]
    )
    return Choices(tuple(map(symbol_of, walls)), _cell(start), _cell(goal), moves)


def _cell(place: _Place) -> Cell | None:
    try:
        return None if place is None else Cell(*map(index, place))
    except TypeError:
        message = tr("{place!r} is not a cell; give a row and a column from 0, as in (1, 0)", place=place)
        raise TypeError(message) from None
