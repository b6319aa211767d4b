"""Reading what somebody else's solver printed."""

import sys
from pathlib import Path

from game.files.decoding import decode
from game.files.loading import STDIN
from game.files.trace_text import readings_of
from game.maze.faults import InputError
from game.maze.level import Level
from game.maze.referee import Verdict, judge

MAX_BYTES = 64 * 1024 * 1024
TOO_BIG = "this trace is over the limit of 64 MB; see that the solver ends, or try it on a smaller maze"
NO_STEPS = "there are no steps in this trace; print `push ROW COL` or `pop ROW COL` for each one"


def trace_name(path: str) -> str:
    return STDIN if path == "-" else path


def judge_trace(level: Level, path: str) -> Verdict:
    """`-` reads standard input. Any error names the file."""
    try:
        return _fairest_verdict(level, _text(path))
    except InputError as error:
        error.source = trace_name(path)
        raise


def _fairest_verdict(level: Level, text: str) -> Verdict:
    """Where the text can be read in several ways, the one that is right, or else that gets furthest."""
    verdicts = []
    for calls in readings_of(text):
        if any(call.cell for call in calls):
            verdicts.append(judge(level, calls))
            if verdicts[-1].mistake is None:
                return verdicts[-1]
    if not verdicts:
        raise InputError(NO_STEPS)
    return max(verdicts, key=lambda verdict: len(verdict.lines))


def _text(path: str) -> str:
    data = _read(path)
    try:
        return decode(data).text
    except InputError as error:
        raise InputError(NO_STEPS) from error


def _read(path: str) -> bytes:
    if path == "-" and sys.stdin is None:
        raise InputError("standard input is closed; pipe a trace in, or name a file")
    try:
        if path == "-":
            data = sys.stdin.buffer.read(MAX_BYTES + 1)
        else:
            with Path(path).open("rb") as file:
                data = file.read(MAX_BYTES + 1)
    except OSError as error:
        message = f"this trace cannot be read ({error.strerror}); check its name and permissions"
        raise InputError(message) from error
    if len(data) > MAX_BYTES:
        raise InputError(TOO_BIG)
    return data
