"""`backtrack`, `backtrack FILE`, `backtrack FOLDER` and `backtrack FILE --trace TRACE`."""

import argparse
import gc
from pathlib import Path

from game import app
from game.cli.options import Once, add_reading_options
from game.cli.terminal import DONE, report
from game.files.folder_or_zip import is_folder
from game.files.saved.settings import SettingsStore
from game.maze.faults import InputError, attempt
from game.maze.words import tr
from game.screens import language
from game.screens.screen import Context, Destination
from game.screens.stage import Stage
from game.screens.title import Title


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help=tr("a maze, or a folder or zip of them"))
    parser.add_argument(
        "--trace", metavar="TRACE", action=Once, help=tr("watch the steps that another program printed")
    )
    parser.add_argument(
        "--present",
        action="store_true",
        help=tr("show the walkthrough paused, in large type for a projector"),
    )
    add_reading_options(parser)


def run(args: argparse.Namespace) -> int:
    gc.disable()  # Until the loop is running. Most of what a launch makes lives for ever.
    try:
        app.play(first_screen(args))
    finally:
        gc.enable()
    return DONE


def first_screen(args: argparse.Namespace) -> app.FirstScreen:
    """Files are read before the window opens, so that a fault ends the command with its message."""
    first = _named_screen(args)

    def presenting(context: Context) -> Destination:
        from game.screens.campaign.playing import watching  # The title screen is quicker without it.

        context.is_presenting = True
        return watching(first(context))

    return presenting if args.present else first


def _named_screen(args: argparse.Namespace) -> app.FirstScreen:
    if args.file is None or is_folder(Path(args.file)):
        if any(option is not None for option in (args.trace, args.wall, args.start, args.goal, args.moves)):
            raise InputError(tr("--trace, --wall, --start, --goal and --moves need one maze; name its file"))
        if args.file is None:
            return Title
        return _pack_screen(Path(args.file))
    return _trace_screen(args) if args.trace else _maze_screen(args)


def _pack_screen(folder: Path) -> app.FirstScreen:
    from game.screens.campaign import worlds  # The title screen is quicker without it.

    pack = worlds.read_pack(folder)
    return lambda context: worlds.open_pack(context, pack, Title(context))


def _maze_screen(args: argparse.Namespace) -> app.FirstScreen:
    from game.cli.reading import choices_from, read_maze
    from game.files.loading import Doubt
    from game.screens import opening

    outcome = attempt(lambda: read_maze(args))
    if isinstance(outcome, Doubt):
        report(outcome)
    elif isinstance(outcome, InputError):
        raise outcome
    path = None if args.file == "-" else Path(args.file)
    return lambda context: opening.open_outcome(context, outcome, Title(context), path, choices_from(args))


def _trace_screen(args: argparse.Namespace) -> app.FirstScreen:
    from game.cli.reading import read_maze
    from game.files.trace import judge_trace
    from game.screens.campaign.playing import Playing

    level = read_maze(args).level
    language.speak(SettingsStore().value.language)  # The verdict is for the window.
    verdict = judge_trace(level, args.trace)

    def watch(context: Context) -> Destination:
        playing = Playing(context, Stage(level, Title(context)))
        return playing.walkthrough(playing, verdict)

    return watch
