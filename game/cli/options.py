"""The options of every command that reads a maze."""

import argparse
import sys

from game.cli.terminal import tell
from game.files.loading import MAX_BYTES, STDIN, Choices, Reading, read_bytes, read_file
from game.maze.faults import InputError
from game.maze.grid import Cell, parse_cell
from game.maze.result import has_diagonal_path
from game.maze.words import tr


class Once(argparse.Action):
    """For an option that names a file or a cell, where a second one would silently replace the first."""

    def __call__(
        self, parser: argparse.ArgumentParser, args: argparse.Namespace, value: object, _: str | None = None
    ) -> None:
        if getattr(args, self.dest) is not None:
            parser.error(
                tr(
                    "{option} is given twice; it takes only one {what}",
                    option=self.option_strings[-1],
                    what=self.metavar,
                )
            )
        setattr(args, self.dest, value)


def add_maze_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help=tr("a level or any other maze; - reads standard input"))


def add_reading_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group(tr("to overrule how the maze is read (0,0 is the top left cell)"))
    group.add_argument(
        "--wall",
        metavar="SYMBOL",
        action="append",
        help=tr("a symbol that is wall, once for each; the others are floor"),
    )
    group.add_argument(
        "--start", metavar="R,C", type=_cell, action=Once, help=tr("the row and column of the start")
    )
    group.add_argument(
        "--goal", metavar="R,C", type=_cell, action=Once, help=tr("the row and column of the goal")
    )
    group.add_argument(
        "--moves", type=int, choices=(4, 8), help=tr("8 allows diagonal moves, as in some textbooks")
    )


def choices_from(args: argparse.Namespace) -> Choices:
    return Choices(tuple(args.wall or ()), args.start, args.goal, args.moves)


def read_maze(args: argparse.Namespace) -> Reading:
    """Read `args.file`, and say how it was read."""
    reading = read_named(str(args.file), choices_from(args))
    tell(f"{reading.sheet.source}: {reading.summary}")
    return reading


def read_named(name: str, choices: Choices) -> Reading:
    if name != "-":
        return read_file(name, choices)
    if sys.stdin is None:
        raise InputError(tr("standard input is closed; pipe a maze in, or name a file"), source=STDIN)
    return read_bytes(sys.stdin.buffer.read(MAX_BYTES + 1), STDIN, choices)


def _cell(text: str) -> Cell:
    if not (cell := parse_cell(text)):
        raise argparse.ArgumentTypeError(
            tr("{text!r} is not a cell; give a row and a column from 0, as in 1,0", text=text)
        )
    return cell


def tell_no_path(reading: Reading, may_be_misread: bool = False) -> None:
    if has_diagonal_path(reading.level):
        why = tr(
            "no path leads from the start to a goal in four directions, but one does in eight; give --moves 8"
        )
    elif may_be_misread:
        why = tr("no path leads from the start to a goal; if the wall was misread, give --wall")
    else:
        why = tr("no path leads from the start to a goal")
    tell(f"{reading.sheet.source}: {why}")
