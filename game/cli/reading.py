"""Reading the maze that a command names."""

import argparse
import sys

from game.cli.terminal import tell
from game.files.loading import MAX_BYTES, STDIN, Choices, Reading, read_bytes, read_file
from game.maze.faults import InputError
from game.maze.words import tr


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


def refuse_two_pipes(maze: str, trace: str | None) -> None:
    if maze == trace == "-":
        raise InputError(
            tr("the maze and the trace cannot both come from standard input; name a file for one")
        )


def tell_no_path(reading: Reading, may_be_misread: bool = False) -> None:
    from game.maze.result import has_diagonal_path  # The window is quicker without it.

    if has_diagonal_path(reading.level):
        why = tr(
            "no path leads from the start to a goal in four directions, but one does in eight; give --moves 8"
        )
    elif may_be_misread:
        why = tr("no path leads from the start to a goal; if the wall was misread, give --wall")
    else:
        why = tr("no path leads from the start to a goal")
    tell(f"{reading.sheet.source}: {why}")
