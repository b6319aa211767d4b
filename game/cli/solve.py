"""`backtrack solve`: search a maze with no window."""

import argparse
import sys

from game.cli.formats import FORMATS, path_writer
from game.cli.options import add_maze_argument, add_reading_options
from game.cli.reading import read_maze, tell_no_path
from game.cli.terminal import DONE, NO_PATH
from game.maze.faults import InputError
from game.maze.grid import parse_any_order
from game.maze.result import finished, prepared
from game.maze.search.kinds import SEARCHES
from game.maze.search.walks import AllPaths, StackSearch
from game.maze.words import in_english, tr


def configure(parser: argparse.ArgumentParser) -> None:
    add_maze_argument(parser)
    parser.add_argument(
        "--format",
        choices=FORMATS,
        default="grid",
        help=tr(
            "the maze with its path drawn in (the default), the path's cells, the final stack, "
            "every push and pop, or one JSON object"
        ),
    )
    parser.add_argument(
        "--search",
        choices=SEARCHES,
        default="stack",
        help=tr(
            "stack (the default) goes depth first; queue and astar find a shortest path; all finds every path"
        ),
    )
    parser.add_argument(
        "--order",
        metavar="ESWN",
        help=tr(
            "the order in which to try directions, with commas if there are eight (default: the level's)"
        ),
    )
    add_reading_options(parser)


def run(args: argparse.Namespace) -> int:
    if args.format == "stack" and not issubclass(SEARCHES[args.search], StackSearch):
        raise InputError(
            tr(
                "--search {name} has no stack to print; use --format path, or --search stack",
                name=args.search,
            )
        )
    if args.order is not None:
        parse_any_order(args.order)  # A slip here should not wait for a huge maze to load.
    reading = read_maze(args)
    search = prepared(reading.level, args.search, args.order)
    if isinstance(search, AllPaths) and args.format == "path":
        write = path_writer(search.board)
        search.on_path = lambda path: print(*write(path), sep="", end="", flush=True)
    try:
        result = finished(search)
    except InputError as error:
        error.source = reading.sheet.source
        raise
    with in_english():
        sys.stdout.writelines(FORMATS[args.format](reading, result))
    if not result.solved:
        is_open_to_doubt = args.wall is None and not (reading.is_level_file or reading.sheet.walls)
        tell_no_path(reading, is_open_to_doubt and "".join(reading.walls).isdigit())
    return DONE if result.solved else NO_PATH
