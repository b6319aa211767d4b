"""Reading what somebody else's solver printed."""

import sys
from pathlib import Path

from game.files.decoding import decode
from game.files.trace_text import find_calls
from game.maze.faults import InputError
from game.maze.level import Level
from game.maze.referee import Verdict, judge
from game.maze.referee.calls import Call

MAX_BYTES = 64 * 1024 * 1024
TOO_BIG = "this trace is over the limit of 64 MB; see that the solver ends, or try it on a smaller maze"
NO_STEPS = "there are no steps in this trace; print `push ROW COL` or `pop ROW COL` for each one"


def trace_name(path: str) -> str:
    return "<stdin>" if path == "-" else path


def read_trace(path: str) -> list[Call]:
    """`-` reads standard input."""
    data = _read(path)
    try:
        calls = find_calls(decode(data).text)
    except InputError:  # It is not text.
        calls = []
    if not any(call.cell for call in calls):
        raise InputError(NO_STEPS, source=trace_name(path))
    return calls


def judge_trace(level: Level, path: str) -> Verdict:
    """Read and judge, naming the file in any error."""
    try:
        return judge(level, read_trace(path))
    except InputError as error:
        error.source = trace_name(path)
        raise


def _read(path: str) -> bytes:
    source = trace_name(path)
    if path == "-" and sys.stdin is None:
        raise InputError("standard input is closed; pipe a trace in, or name a file", source=source)
    try:
        if path == "-":
            data = sys.stdin.buffer.read(MAX_BYTES + 1)
        else:
            with Path(path).open("rb") as file:
                data = file.read(MAX_BYTES + 1)
    except OSError as error:
        message = f"this trace cannot be read ({error.strerror}); check its name and permissions"
        raise InputError(message, source=source) from error
    if len(data) > MAX_BYTES:
        raise InputError(TOO_BIG, source=source)
    return data
