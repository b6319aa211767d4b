"""`backtrack check FILE --trace TRACE`: marks what another program printed."""

import argparse

from game.cli.reading import read_maze, refuse_two_pipes
from game.cli.requirements import requirements_from
from game.cli.terminal import DONE, NO_PATH, printable, tell
from game.files.allocator import keep_large_blocks_apart
from game.files.trace import judge_trace, trace_name
from game.maze.faults import Fault, InputError
from game.maze.referee.conventions import OURS, Convention
from game.maze.referee.outcome import outcome
from game.maze.words import tr


def check_trace(args: argparse.Namespace) -> int:
    if len(args.files) > 1:
        raise InputError(tr("a trace belongs to one maze; name only that file with --trace"))
    args.file = args.files[0]
    refuse_two_pipes(args.file, args.trace)
    level, source = read_maze(args).level, trace_name(args.trace)
    keep_large_blocks_apart()
    verdict = judge_trace(level, args.trace, requirements_from(args, level), is_shown=False)
    if mistake := verdict.mistake:
        result = Fault(mistake.message, mistake.line).located(source)
    else:
        result = tr("{trace}: correct: {outcome}", trace=source, outcome=outcome(verdict))
    # The line for the game's own convention is a released output, so that one is named on standard error.
    if verdict.convention == Convention(OURS):
        tell(tr("{trace}: read as {convention}", trace=source, convention=verdict.convention.name))
    else:
        result = tr("{result} (read as {convention})", result=result, convention=verdict.convention.name)
    print(printable(result))
    return NO_PATH if mistake else DONE
