"""The options that say what a marked solver must do."""

import argparse

from game.maze.grid import parse_order
from game.maze.level import Level
from game.maze.referee.verdict import SEARCH_NAMES, Requirements
from game.maze.words import tr


def add_requirement_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group(tr("to require more than a right search"))
    group.add_argument("--search", choices=SEARCH_NAMES, help=tr("the solver must use this"))
    group.add_argument("--order", metavar="ESWN", help=tr("the solver must try directions in this order"))


def requirements_from(args: argparse.Namespace, level: Level) -> Requirements:
    return Requirements(args.search, None if args.order is None else parse_order(args.order, level.ways))
