"""`backtrack render`: a maze as a picture, or its walkthrough as a film."""

import argparse
from collections.abc import Callable
from typing import NamedTuple

from game.cli.options import add_maze_argument, add_reading_options, read_maze, tell_no_path
from game.cli.output import Output, add_output_options
from game.cli.progress import show_progress
from game.cli.terminal import DONE, NO_PATH, tell
from game.files.worksheet import worksheet_svg
from game.maze.faults import InputError
from game.maze.level import Level
from game.maze.result import solve, solve_shortest


class Picture(NamedTuple):
    data: bytes
    lacks_path: bool  # It was to show a path, and there is none.


def configure(parser: argparse.ArgumentParser) -> None:
    add_maze_argument(parser)
    add_output_options(
        parser,
        "a .png in the game's look, a black-on-white .svg to print, or a .gif of the walkthrough",
        metavar="OUT",
        required=True,
    )
    parser.add_argument(
        "--solution", action="store_true", help="draw in a shortest path (a GIF always ends with one)"
    )
    add_reading_options(parser)


def run(args: argparse.Namespace) -> int:
    destination = Output(args.output, args.force)
    draw = KINDS.get(destination.path.suffix.lower())
    if draw is None:
        advice = "the name does not say what kind of picture to make; end it in .png, .svg or .gif"
        raise InputError(advice, source=destination.name)
    reading = read_maze(args)
    picture = draw(reading.level, args.solution)
    destination.write(picture.data)
    tell(f"{destination.name}: written, {_size(len(picture.data))}")
    if picture.lacks_path:
        tell_no_path(reading)
    return NO_PATH if picture.lacks_path else DONE


def _svg(level: Level, solution: bool) -> Picture:
    return Picture(worksheet_svg(level, solution).encode(), solution and not solve(level).solved)


def _png(level: Level, solution: bool) -> Picture:
    from game.view.pictures import poster, start_offscreen  # Here, so that an SVG needs no pygame.

    start_offscreen()
    result = solve_shortest(level) if solution else None
    return Picture(poster.poster_png(level, result), result is not None and not result.solved)


def _gif(level: Level, _: bool) -> Picture:
    from game.view.pictures import film, start_offscreen

    start_offscreen()
    walkthrough = film.Film(level)
    show_progress("Searching", walkthrough.search())
    show_progress("Drawing", walkthrough.shoot())
    return Picture(walkthrough.data, not walkthrough.solved)


def _size(length: int) -> str:
    return f"{length / 1e6:.1f} MB" if length >= 1e6 else f"{length / 1e3:.0f} kB"


KINDS: dict[str, Callable[[Level, bool], Picture]] = {".png": _png, ".svg": _svg, ".gif": _gif}
