"""The `backtrack` command: picks a command's module, runs it, and turns what goes wrong into a status."""

import argparse
import errno
import gc
import io
import os
import sys
from importlib import import_module
from types import ModuleType
from typing import NoReturn

from game.cli.terminal import BAD_INPUT, DONE, printable, report
from game.files.languages import choose_language, use_language
from game.maze.faults import InputError
from game.version import __version__

# Each is a module in this folder with `configure(parser)` and `run(args)`, imported only when it is run.
COMMANDS = {
    "solve": "Solve a maze with no window, and print the path, the stack or every step",
    "check": "Say how levels read, list their faults, or check your own solver's trace",
    "mark": "Mark a whole class's solvers on a set of mazes, and print the table",
    "homework": "Copy out the homework pack: small mazes that expose the classic bugs",
    "generate": "Write a new maze",
    "render": "Draw a maze as a PNG or SVG, or its walkthrough as a GIF",
    "pack": "Save a folder of mazes as a zip file, to hand out",
    "edit": "Open the level editor",
    "arcade": "Start an arcade run",
    "race": "Race the robot through a maze",
}

USAGE = """\
backtrack [FILE | FOLDER] [--trace TRACE] [--wall SYMBOL] [--start R,C] [--goal R,C]
       backtrack COMMAND ..."""

DESCRIPTION = """\
An arcade maze game. Press H, and a robot shows you how a stack finds the way.

play:
  backtrack                     Open the title screen
  backtrack FILE                Play a level, or anybody's maze: text, CSV, code or a picture
  backtrack FOLDER              Play a folder, or a zip file, as a level pack
  backtrack FILE --trace TRACE  Watch the steps that another program printed"""

EPILOG = """\
--wall SYMBOL, --start R,C and --goal R,C overrule how a maze is read; 0,0 is the top left cell.
After a command, --help shows that command's options.

Exit status: 0 done, 1 no path or a wrong trace, 2 bad input or usage."""

INTERRUPTED, PIPE_CLOSED = 130, 141  # What a shell reports for SIGINT and SIGPIPE.
CLOSED_PIPE_ERRORS = (errno.EPIPE, errno.EINVAL)  # Windows gives the second.


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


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
        report(InputError("there is not enough memory for this; close other programs, or try a smaller maze"))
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
    top = _Parser(
        "backtrack", USAGE, DESCRIPTION, EPILOG, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    top.add_argument("--version", action="version", version=f"backtrack {__version__}")
    commands = top.add_subparsers(title="commands", metavar="COMMAND", prog="backtrack")
    parsers = {
        name: commands.add_parser(name, help=does, description=does) for name, does in COMMANDS.items()
    }
    name = words[0] if words and words[0] in COMMANDS else None
    top.parse_args([word for word in words if word == "--version" or (word in ("-h", "--help") and not name)])
    if name is None and words:
        _refuse_mistyped_command(words[0])
    command, parser = _load(name or "play"), parsers[name] if name else _Parser("backtrack")
    command.configure(parser)
    return command, parser.parse_intermixed_args(words[1:] if name else words)


def _load(name: str) -> ModuleType:
    """Modules live for ever, and looking through them for garbage would add a tenth to the launch."""
    gc.disable()
    try:
        return import_module(f"game.cli.{name}")
    finally:
        gc.freeze()
        gc.enable()


def _refuse_mistyped_command(word: str) -> None:
    from difflib import get_close_matches

    if word.isalpha() and not os.path.lexists(word):
        for command in get_close_matches(word.lower(), COMMANDS, n=1, cutoff=0.75):
            raise InputError(f"there is no such file or command; did you mean {command}?", source=word)


def _abandon_output() -> None:
    """Python flushes standard output as it exits, which would meet the closed pipe again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
