"""`backtrack race FILE`: race the robot through a maze."""

import argparse

from game import app
from game.cli.options import add_maze_argument, add_reading_options
from game.cli.reading import read_maze
from game.cli.terminal import DONE
from game.screens.destinations import ToRace
from game.screens.screen import Context, Destination
from game.screens.stage import Stage
from game.screens.title import Title


def configure(parser: argparse.ArgumentParser) -> None:
    add_maze_argument(parser)
    add_reading_options(parser)


def run(args: argparse.Namespace) -> int:
    app.play(first_screen(args))
    return DONE


def first_screen(args: argparse.Namespace) -> app.FirstScreen:
    level = read_maze(args).level

    def race(context: Context) -> Destination:
        title = Title(context)
        return ToRace(Stage(level, title), title)

    return race
