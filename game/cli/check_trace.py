"""`backtrack check FILE --trace TRACE`: marks the steps that another program printed."""

import numpy as np

from game.cli.terminal import DONE, NO_PATH, printable
from game.files.trace import judge_trace, trace_name
from game.maze.faults import Fault
from game.maze.level import Level
from game.maze.referee import Verdict
from game.maze.words import counted_plainly


def run(level: Level, trace_path: str) -> int:
    verdict, source = judge_trace(level, trace_path), trace_name(trace_path)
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
