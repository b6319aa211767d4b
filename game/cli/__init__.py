"""The `backtrack` command: picks a command's module, runs it, and turns what goes wrong into a status."""

import argparse
import errno
import gc
import io
import os
import sys
from importlib import import_module
from types import ModuleType

from game.cli.parser import Parser
from game.cli.terminal import BAD_INPUT, DONE, report
from game.files.languages import choose_language, use_language
from game.maze.faults import InputError
from game.maze.words import tr, tr_later
from game.version import __version__

# Each is a module in this folder with `configure(parser)` and `run(args)`, imported only when it is run.
COMMANDS = {
    "solve": tr_later("Solve a maze with no window, and print the path, the stack or every step"),
    "check": tr_later("Say how levels read, list their faults, or check your own solver's trace"),
    "mark": tr_later("Mark a whole class's solvers on a set of mazes, and print the table"),
    "homework": tr_later("Copy out the homework pack: small mazes that expose the classic bugs"),
    "generate": tr_later("Write a new maze"),
    "render": tr_later("Draw a maze as a PNG or SVG, or its walkthrough as a GIF"),
    "pack": tr_later("Save a folder of mazes as a zip file, to hand out"),
    "edit": tr_later("Open the level editor"),
    "arcade": tr_later("Start an arcade run"),
    "race": tr_later("Race the robot through a maze"),
}

USAGE = tr_later("""\
backtrack [FILE | FOLDER] [--present] [--trace TRACE] [--wall SYMBOL] [--start R,C] [--goal R,C]
       backtrack COMMAND ...""")

DESCRIPTION = tr_later("""\
An arcade maze game. Press H, and a robot shows you how a stack finds the way.

play:
  backtrack                     Open the title screen
  backtrack FILE                Play a level, or anybody's maze: text, CSV, code or a picture
  backtrack FOLDER              Play a folder, or a zip file, as a level pack
  backtrack FILE --present      Step through the search in large type, for a projector
  backtrack FILE --trace TRACE  Watch the steps that another program printed""")

EPILOG = tr_later("""\
--wall SYMBOL, --start R,C and --goal R,C overrule how a maze is read; 0,0 is the top left cell.
--moves 8 allows diagonal moves.
After a command, --help shows that command's options.

Exit status: 0 done, 1 no path or a wrong trace, 2 bad input or usage.""")

INTERRUPTED, PIPE_CLOSED = 130, 141  # What a shell reports for SIGINT and SIGPIPE.
# numpy would start a thread for each core, to spin while it waits for algebra that never comes.
NUMPY_SETTINGS = {"OPENBLAS_NUM_THREADS": "1"}
# A long search would stall for half a frame whenever its arrays each reached a new huge page.
NUMPY_SETTINGS_FOR_A_WINDOW = NUMPY_SETTINGS | {"NUMPY_MADVISE_HUGEPAGE": "0"}
WINDOW_COMMANDS = ("play", "edit", "arcade", "race")
CLOSED_PIPE_ERRORS = (errno.EPIPE, errno.EINVAL)  # Windows gives the second.


def main(argv: list[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # Standard output is for results alone.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # Not every terminal can show every title.
    try:
        use_language(choose_language())
        status = _run(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
    except InputError as error:
        report(error)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if error.errno in CLOSED_PIPE_ERRORS and error.filename is None:
            _abandon_output()
            return PIPE_CLOSED
        report(InputError(error.strerror or str(error), source=str(error.filename or "")))
        return BAD_INPUT
    except MemoryError:
        report(
            InputError(tr("there is not enough memory for this; close other programs, or try a smaller maze"))
        )
        return BAD_INPUT
    return status


def _run(words: list[str]) -> int:
    try:
        command, args = _parse(words)
    except SystemExit as stop:
        return BAD_INPUT if stop.code else DONE
    return int(command.run(args))


def _parse(words: list[str]) -> tuple[ModuleType, argparse.Namespace]:
    """argparse cannot mix options among files through a subparser, so the chosen one is asked directly."""
    top = Parser("backtrack", tr(USAGE), tr(DESCRIPTION), tr(EPILOG))
    top.add_argument(
        "--version",
        action="version",
        version=f"backtrack {__version__}",
        help=tr("show program's version number and exit"),
    )
    commands = top.add_subparsers(title=tr("commands"), metavar="COMMAND", prog="backtrack")
    name = words[0] if words and words[0] in COMMANDS else None
    top_help = [word for word in words if word in ("-h", "--help") and not name]
    parsers = {
        each: commands.add_parser(each, help=tr(does), description=tr(does))
        for each, does in COMMANDS.items()
        if top_help or each == name  # The others would only slow the launch.
    }
    top.parse_args(top_help + ["--version"] * ("--version" in words))
    if name is None and words:
        _refuse_mistyped_command(words[0])
    command, parser = _load(name or "play"), parsers[name] if name else Parser("backtrack")
    command.configure(parser)
    return command, parser.read(words[1:] if name else words)


def _load(name: str) -> ModuleType:
    """Modules live for ever, and looking through them for garbage would add a tenth to the launch."""
    gc.disable()
    settings = NUMPY_SETTINGS_FOR_A_WINDOW if name in WINDOW_COMMANDS else NUMPY_SETTINGS
    ours = {key: value for key, value in settings.items() if key not in os.environ}
    os.environ.update(ours)
    try:
        return import_module(f"game.cli.{name}")
    finally:
        for key in ours:  # Students' programs inherit the environment.
            del os.environ[key]
        gc.freeze()
        gc.enable()


def _refuse_mistyped_command(word: str) -> None:
    from difflib import get_close_matches

    if word.isalpha() and not os.path.lexists(word):
        for command in get_close_matches(word.lower(), COMMANDS, n=1, cutoff=0.75):
            raise InputError(
                tr("there is no such file or command; did you mean {command}?", command=command), source=word
            )


def _abandon_output() -> None:
    """Python flushes standard output as it exits, which would meet the closed pipe again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
