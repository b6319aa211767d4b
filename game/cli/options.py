"""The options of every command that reads a maze."""

import argparse

from game.maze.grid import Cell, parse_cell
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


def _cell(text: str) -> Cell:
    if not (cell := parse_cell(text)):
        raise argparse.ArgumentTypeError(
            tr("{text!r} is not a cell; give a row and a column from 0, as in 1,0", text=text)
        )
    return cell
