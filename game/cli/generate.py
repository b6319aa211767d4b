"""`backtrack generate`: write a new maze as a level file."""

import argparse
import random
import sys
from datetime import date

from game.cli.output import Output, add_output_options
from game.cli.progress import show_progress
from game.cli.terminal import DONE, tell
from game.files.today import today
from game.files.writer import level_text
from game.maze.faults import InputError
from game.maze.generators import DEFAULT_ALGORITHM, GENERATORS, MIN_SIDE, Carving
from game.maze.generators.carving import seed_faults
from game.maze.level import MAX_SIDE, Level
from game.maze.puzzle.maker import make_puzzle
from game.maze.words import tr, tr_later
from game.play.campaign.daily import daily_puzzle
from game.play.quick_maze.recipe import RANDOM_SEEDS

WIDTH, HEIGHT = 41, 21
PICTURES = (".png", ".svg", ".gif", ".jpg", ".jpeg", ".bmp", ".webp", ".pdf")


def configure(parser: argparse.ArgumentParser) -> None:
    for option, metavar, default, does in (
        (
            "--width",
            "W",
            WIDTH,
            tr_later("columns, walls included, from {least} to {most} (default: {default})"),
        ),
        (
            "--height",
            "H",
            HEIGHT,
            tr_later("rows, walls included, from {least} to {most} (default: {default})"),
        ),
    ):
        words = tr(does, least=MIN_SIDE, most=MAX_SIDE, default=default)
        parser.add_argument(option, metavar=metavar, type=int, default=default, help=words)
    parser.add_argument(
        "--algorithm",
        metavar="NAME",
        default=DEFAULT_ALGORITHM,
        help=tr("see below (default: {default})", default=DEFAULT_ALGORITHM),
    )
    parser.add_argument(
        "--seed", metavar="N", type=int, help=tr("the same seed gives the same maze (default: a random one)")
    )
    parser.add_argument(
        "--loops",
        metavar="0..1",
        type=float,
        default=0.0,
        help=tr("the share of dead ends to open up (default: 0, a perfect maze)"),
    )
    which = parser.add_argument_group(tr("a thread puzzle in place of a maze")).add_mutually_exclusive_group()
    which.add_argument(
        "--puzzle",
        metavar="1..7",
        type=int,
        nargs="?",
        const=4,
        choices=range(1, 8),
        help=tr("of this difficulty (default: 4)"),
    )
    which.add_argument(
        "--daily",
        metavar="YYYY-MM-DD",
        type=_day,
        nargs="?",
        const=today(),
        help=tr("the daily puzzle (default: today's)"),
    )
    add_output_options(parser, tr("write the level here, and not to standard output"))
    parser.epilog = tr("algorithms:") + "".join(
        f"\n  {name:15}{tr(style.description)}" for name, style in GENERATORS.items()
    )


def run(args: argparse.Namespace) -> int:
    destination = None if args.output in (None, "-") else Output(args.output, args.force)
    if destination and destination.path.suffix.lower() in PICTURES:
        advice = tr(
            "a level is text; write it to a .txt file, then make a picture of that with backtrack render"
        )
        raise InputError(advice, source=destination.name)
    seed = random.randrange(RANDOM_SEEDS) if args.seed is None else args.seed
    level = _puzzle(args, seed) if args.puzzle or args.daily else _maze(args, seed)
    text = level_text(level)
    if destination:
        destination.write(text.encode())
        tell(f"{destination.name}: {level.title}")
    else:
        sys.stdout.write(text)
    return DONE


def _maze(args: argparse.Namespace, seed: int) -> Level:
    carving = Carving(args.width, args.height, args.algorithm, seed, args.loops)
    show_progress(tr("Carving"), carving.slices())
    return carving.level()


def _puzzle(args: argparse.Namespace, seed: int) -> Level:
    if (args.width, args.height, args.algorithm, args.loops) != (WIDTH, HEIGHT, DEFAULT_ALGORITHM, 0):
        raise InputError(
            tr("a puzzle's difficulty sets its size; leave out --width, --height, --algorithm and --loops")
        )
    if args.daily and args.seed is not None:
        raise InputError(tr("the date is the daily puzzle's seed; leave out --seed"))
    if faults := seed_faults(seed):
        raise InputError(*faults)
    return daily_puzzle(args.daily) if args.daily else make_puzzle(seed, args.puzzle)


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(
            tr("{text!r} is not a date; give one such as 2027-01-31", text=text)
        ) from None
