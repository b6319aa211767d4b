"""`backtrack homework`: copies out the small mazes that expose the classic bugs."""

import argparse
from pathlib import Path

from game.cli.output import Output
from game.cli.terminal import DONE, tell
from game.files.folders import ASSETS
from game.files.packs import pack_files
from game.maze.faults import InputError
from game.maze.words import tr, trn

HOMEWORK = ASSETS / "homework"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", help=tr("where to put the mazes; it is made if need be"))
    parser.add_argument(
        "--digits", action="store_true", help=tr("write 1 for wall and 0 for floor, with spaces between")
    )
    parser.add_argument("--force", action="store_true", help=tr("replace files of the same names"))


def run(args: argparse.Namespace) -> int:
    folder, sources = Path(args.folder), pack_files(HOMEWORK)
    if not args.folder or (folder.exists() and not folder.is_dir()):
        raise InputError(tr("this is not a folder; name a new one"), source=args.folder)
    folder.mkdir(parents=True, exist_ok=True)
    outputs = [
        Output(str(folder / source.name), args.force) for source in sources
    ]  # Refuses before any write.
    for source, output in zip(sources, outputs, strict=True):
        rows = source.read_text("ascii").split()
        output.write("".join(f"{_in_digits(row) if args.digits else row}\n" for row in rows).encode())
    tell(trn("{folder}: {n} maze", "{folder}: {n} mazes", len(sources), folder=args.folder))
    return DONE


def _in_digits(row: str) -> str:
    """No digit marks the ends, because every maze runs from its top left cell to its bottom right."""
    return " ".join("1" if symbol == "#" else "0" for symbol in row)
