"""`backtrack arcade`: start an arcade run."""

import argparse

from game import app
from game.cli.terminal import DONE
from game.maze.faults import InputError
from game.maze.generators.carving import seed_faults
from game.maze.words import tr
from game.screens.arcade.lobby import Lobby
from game.screens.screen import Context, Destination
from game.screens.title import Title


def configure(parser: argparse.ArgumentParser) -> None:
    which = parser.add_mutually_exclusive_group()
    which.add_argument(
        "--seed", metavar="N", type=int, help=tr("the same seed gives the same mazes (default: a random one)")
    )
    which.add_argument(
        "--daily", action="store_true", help=tr("play today's run, which is the same for everyone")
    )


def run(args: argparse.Namespace) -> int:
    app.play(first_screen(args))
    return DONE


def first_screen(args: argparse.Namespace) -> app.FirstScreen:
    if args.seed is not None and (faults := seed_faults(args.seed)):
        raise InputError(*faults)

    def start(context: Context) -> Destination:
        lobby = Lobby(context, Title(context))
        return lobby.start_daily() if args.daily else lobby.start(args.seed)

    return start
