"""`backtrack render`: a maze or a search as a picture, a handout or a film."""

import argparse

from game.cli.options import Once, add_maze_argument, add_reading_options
from game.cli.output import Output, add_output_options
from game.cli.progress import show_progress
from game.cli.reading import read_maze, refuse_two_pipes, tell_no_path
from game.cli.terminal import DONE, NO_PATH, tell
from game.files.trace import trace_name
from game.maze.faults import Fault
from game.maze.grid import parse_any_order
from game.maze.search.kinds import SEARCHES
from game.maze.words import tr
from game.rendering import STYLES, PictureOptions, draw_picture


def configure(parser: argparse.ArgumentParser) -> None:
    add_maze_argument(parser)
    add_output_options(
        parser,
        tr("a .png in the game's look, a black-on-white .svg to print, or a .gif of the walkthrough"),
        metavar="OUT",
        required=True,
    )
    parser.add_argument(
        "--solution",
        action="store_true",
        help=tr("draw in a shortest path; with a search, the path that it finds; with --table, the answers"),
    )
    parser.add_argument(
        "--style",
        choices=STYLES,
        help=tr("cells are numbered squares, as in a textbook (the default with --table, or eight moves)"),
    )
    parser.add_argument(
        "--light", action="store_true", help=tr("use the light theme (an SVG is always light)")
    )
    group = parser.add_argument_group(tr("to draw a search"))
    group.add_argument("--search", choices=SEARCHES, help=tr("which one (default: stack)"))
    group.add_argument(
        "--order",
        metavar="ESWN",
        help=tr(
            "the order in which to try directions, with commas if there are eight (default: the level's)"
        ),
    )
    group.add_argument(
        "--step", metavar="N", type=int, help=tr("stop after this many pushes and pops (default: at the end)")
    )
    group.add_argument(
        "--trace", metavar="TRACE", action=Once, help=tr("draw the steps that another program printed")
    )
    group.add_argument("--table", action="store_true", help=tr("add a blank table of the steps, to fill in"))
    add_reading_options(parser)


def run(args: argparse.Namespace) -> int:
    destination = Output(args.output, args.force)
    options = PictureOptions(
        destination.name,
        solution=args.solution,
        style=args.style,
        search=args.search,
        order=args.order,
        step=args.step,
        trace=args.trace,
        light=args.light,
        table=args.table,
    )
    if args.order is not None:
        parse_any_order(args.order)  # A slip here should not wait for a huge maze to load.
    refuse_two_pipes(args.file, args.trace)
    if options.kind != ".svg":  # Whatever shows an SVG brings its own fonts.
        from game.screens.language import speak  # It needs pygame.

        if notice := speak(""):
            tell(notice)
    reading = read_maze(args)
    picture = draw_picture(reading.level, options, show_progress)
    destination.write(picture.data)
    tell(_written(destination.name, len(picture.data)))
    if picture.verdict and (mistake := picture.verdict.mistake):
        tell(Fault(mistake.message, mistake.line).located(trace_name(args.trace)))
        return NO_PATH
    if picture.lacks_path:
        tell_no_path(reading)
    return NO_PATH if picture.lacks_path else DONE


def _written(name: str, length: int) -> str:
    size = f"{length / 1e6:.1f} MB" if length >= 1e6 else f"{length / 1e3:.0f} kB"
    return tr("{name}: written, {size}", name=name, size=size)
