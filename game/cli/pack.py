"""`backtrack pack`: a folder of mazes as one zip file, to hand out."""

import argparse
from pathlib import Path

from game.cli.output import Output, add_output_options
from game.cli.terminal import DONE, tell
from game.files.folder_or_zip import has_zip_name, is_folder
from game.files.packs import pack_name, required_pack_files
from game.files.zipping import pack_zip
from game.maze.faults import InputError
from game.maze.words import tr, trn


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", help=tr("a folder of mazes"))
    add_output_options(
        parser, tr("the zip file to write (default: the folder's name with .zip)"), metavar="PACK.zip"
    )


def run(args: argparse.Namespace) -> int:
    folder = Path(args.folder)
    if not (args.folder and is_folder(folder)):
        raise InputError(tr("there is no such folder; name one that holds mazes"), source=args.folder)
    destination = Output(
        f"{pack_name(folder) or 'pack'}.zip" if args.output is None else args.output, args.force
    )
    if not has_zip_name(destination.path):
        raise InputError(tr("a pack is a zip file; end its name in .zip"), source=destination.name)
    mazes = required_pack_files(folder, args.folder)
    destination.write(pack_zip(mazes))
    tell(
        trn(
            "{name}: written, with {n:,} maze",
            "{name}: written, with {n:,} mazes",
            len(mazes),
            name=destination.name,
        )
    )
    return DONE
