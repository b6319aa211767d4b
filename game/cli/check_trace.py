"""`backtrack check FILE --trace TRACE`: marks the steps that another program printed."""

import argparse

import numpy as np

from game.cli.options import read_maze
from game.cli.terminal import DONE, NO_PATH, printable
from game.files.trace import judge_trace, trace_name
from game.maze.faults import Fault, InputError
from game.maze.referee import Verdict
from game.maze.words import counted_plainly


def check_trace(args: argparse.Namespace) -> int:
    if len(args.files) > 1:
        raise InputError("a trace belongs to one maze; name only that file with --trace")
    if args.files[0] == args.trace == "-":
        raise InputError("the maze and the trace cannot both come from standard input; name a file for one")
    args.file = args.files[0]
    verdict, source = judge_trace(read_maze(args).level, args.trace), trace_name(args.trace)
    if mistake := verdict.mistake:
        print(printable(Fault(mistake.message, mistake.line).located(source)))
        return NO_PATH
    print(printable(f"{source}: correct: {_outcome(verdict)}"))
    return DONE


def _outcome(verdict: Verdict) -> str:
    recording = verdict.recording
    pushes = int(np.count_nonzero(recording.trace > 0))
    counts = f"{counted_plainly(pushes, 'push')} and {counted_plainly(len(recording.trace) - pushes, 'pop')}"
    method = ", clearing the mark at each pop" if verdict.revisits else ""
    if recording.solved:
        return f"it finds a path of {counted_plainly(len(recording.path()) - 1, 'move')}, in {counts}{method}"
    return f"it proves that there is no path, in {counts}{method}"
