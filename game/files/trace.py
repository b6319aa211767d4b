"""Marking the file that somebody else's solver printed."""

import sys
from pathlib import Path

from game.files.loading import STDIN
from game.files.traces.text import TraceText
from game.maze.faults import InputError
from game.maze.level import Level
from game.maze.referee import Verdict
from game.maze.referee.judging import judge
from game.maze.referee.verdict import ANYTHING, Requirements
from game.maze.words import tr, tr_later

MAX_BYTES = 64 * 1024 * 1024
LAST_WORDS = 4096  # Bytes.
TOO_BIG = tr_later(
    "this trace is over the limit of 64 MB; see that the solver ends, or try it on a smaller maze"
)


def trace_name(path: str) -> str:
    return STDIN if path == "-" else path


def judge_trace(level: Level, path: str, required: Requirements = ANYTHING, is_shown: bool = True) -> Verdict:
    """`-` reads standard input. Any error names the file."""
    try:
        return judge(level, TraceText(_read(path)), required, is_shown)
    except InputError as error:
        error.source = trace_name(path)
        raise


def judge_output(
    level: Level, output: bytes, required: Requirements = ANYTHING, is_shown: bool = True
) -> Verdict:
    return judge(level, TraceText(output), required, is_shown)


def says_no_path(output: bytes) -> bool:
    start = output.rfind(b"\n", 0, -LAST_WORDS) + 1  # A cut in a line could split a character.
    claim = TraceText(output[start:]).words_after(0).claim
    return claim is not None and not claim.has_path


def _read(path: str) -> bytes:
    if path == "-" and sys.stdin is None:
        raise InputError(tr("standard input is closed; pipe a trace in, or name a file"))
    try:
        if path == "-":
            data = sys.stdin.buffer.read(MAX_BYTES + 1)
        elif Path(path).stat().st_size > MAX_BYTES:
            raise InputError(tr(TOO_BIG))
        else:
            with Path(path).open("rb") as file:
                data = file.read(MAX_BYTES + 1)
    except OSError as error:
        message = tr("this trace cannot be read ({why}); check its name and permissions", why=error.strerror)
        raise InputError(message) from error
    if len(data) > MAX_BYTES:
        raise InputError(tr(TOO_BIG))
    return data
