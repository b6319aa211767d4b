"""`backtrack generate`: write a new maze as a level file."""

import argparse
import random
import sys

from game.cli.output import Output, add_output_options
from game.cli.progress import show_progress
from game.cli.terminal import DONE, tell
from game.files.writer import level_text
from game.maze.faults import InputError
from game.maze.generators import DEFAULT_ALGORITHM, GENERATORS, MIN_SIDE, Carving
from game.maze.level import MAX_SIDE
from game.play.quick_maze.recipe import RANDOM_SEEDS

PICTURES = (".png", ".svg", ".gif", ".jpg", ".jpeg", ".bmp", ".webp", ".pdf")


def configure(parser: argparse.ArgumentParser) -> None:
    sides = f"walls included, from {MIN_SIDE} to {MAX_SIDE} (default: %(default)s)"
    parser.add_argument("--width", metavar="W", type=int, default=41, help=f"columns, {sides}")
    parser.add_argument("--height", metavar="H", type=int, default=21, help=f"rows, {sides}")
    parser.add_argument(
        "--algorithm", metavar="NAME", default=DEFAULT_ALGORITHM, help="see below (default: %(default)s)"
    )
    parser.add_argument(
        "--seed", metavar="N", type=int, help="the same seed gives the same maze (default: a random one)"
    )
    parser.add_argument(
        "--loops",
        metavar="0..1",
        type=float,
        default=0.0,
        help="the share of dead ends to open up (default: 0, a perfect maze)",
    )
    add_output_options(parser, "write the level here, and not to standard output")
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.epilog = "algorithms:" + "".join(
        f"\n  {name:15}{style.description}" for name, style in GENERATORS.items()
    )


def run(args: argparse.Namespace) -> int:
    destination = None if args.output in (None, "-") else Output(args.output, args.force)
    if destination and destination.path.suffix.lower() in PICTURES:
        advice = "a level is text; write it to a .txt file, then make a picture of that with backtrack render"
        raise InputError(advice, source=destination.name)
    seed = random.randrange(RANDOM_SEEDS) if args.seed is None else args.seed
    carving = Carving(args.width, args.height, args.algorithm, seed, args.loops)
    show_progress("Carving", carving.slices())
    text = level_text(carving.level())
    if destination:
        destination.write(text.encode())
        tell(f"{destination.name}: {carving.title}")
    else:
        sys.stdout.write(text)
    return DONE
