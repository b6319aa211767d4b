"""`backtrack edit [FILE]`."""

import argparse
from pathlib import Path

from game import app
from game.cli.options import add_reading_options
from game.cli.reading import choices_from, read_maze
from game.cli.terminal import DONE, tell
from game.files.folder_or_zip import zip_of
from game.files.loading import AS_IT_LOOKS
from game.files.saving import Opening, Place, open_draft, refuse_other_kind, stamp_of
from game.maze.faults import InputError
from game.maze.words import tr
from game.play.editor.draft import Details, Draft, starter
from game.screens.destinations import ToDraft, ToEditor
from game.screens.title import Title


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", metavar="FILE", help=tr("a maze to edit, or the name of a new level file")
    )
    add_reading_options(parser)


def run(args: argparse.Namespace) -> int:
    app.play(first_screen(args))
    return DONE


def first_screen(args: argparse.Namespace) -> app.FirstScreen:
    """The file is read before the window opens, so that a fault ends the command with its message."""
    is_new = args.file is None or (args.file != "-" and _is_blank(Path(args.file)))
    if is_new and choices_from(args) != AS_IT_LOOKS:
        raise InputError(tr("--wall, --start and --goal need a maze to read; name a file that holds one"))
    if args.file is None:
        return lambda context: ToEditor(Title(context))
    opening = _begin(Path(args.file)) if is_new else _open(args)
    return lambda context: ToDraft(opening, Title(context))


def _is_blank(path: Path) -> bool:
    return not zip_of(path) and (not path.exists() or (path.is_file() and path.stat().st_size == 0))


def _begin(path: Path) -> Opening:
    refuse_other_kind(path)
    if not path.parent.is_dir():
        raise InputError(
            tr("there is no such folder; make it first, or check its name"), source=str(path.parent)
        )
    tell(tr("{path}: a new level, written when you save it", path=path))
    return Opening(Draft(starter().tiles, Details(path.stem)), Place(path.absolute(), stamp_of(path)))


def _open(args: argparse.Namespace) -> Opening:
    if args.file == "-":
        return Opening(Draft.of(read_maze(args).level))
    opening = open_draft(Path(args.file), choices_from(args))
    copied = tr("{summary}; it will be saved as a copy in My Levels", summary=opening.summary)
    tell(f"{args.file}: {opening.summary if opening.place else copied}")
    return opening
