"""`backtrack mark`: a table of students by mazes."""

import argparse
import math
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from threading import current_thread, main_thread

from game.cli.grade_formats import GRADE_FORMATS
from game.cli.options import Once, add_reading_options
from game.cli.progress import show_progress
from game.cli.reading import choices_from
from game.cli.requirements import add_requirement_options, requirements_from
from game.cli.terminal import DONE, tell
from game.files.allocator import keep_large_blocks_apart
from game.files.marking.grading import StudentGrade, Task, grade_outputs, grade_programs
from game.files.marking.memory import machine_megabytes
from game.files.marking.programs import CommandLine, Limits
from game.files.marking.roster import set_mazes, students_in
from game.files.trace import MAX_BYTES
from game.maze.faults import InputError
from game.maze.words import in_english, tr

USUAL_LIMITS = Limits(seconds=10, megabytes=16, memory=1024)
MOST_JOBS = 64
LEAST_MEMORY = 16  # Megabytes.


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("mazes", metavar="MAZES", help=tr("a maze, or a folder or zip of them"))
    parser.add_argument(
        "submissions",
        metavar="SUBMISSIONS",
        help=tr("a folder that holds a folder for each student, with a file named after each maze"),
    )
    parser.add_argument("--format", choices=GRADE_FORMATS, default="table", help=tr("default: table"))
    group = parser.add_argument_group(
        tr("to run programs (this is no sandbox: they can do whatever you can)")
    )
    group.add_argument(
        "--run",
        metavar="COMMAND",
        action=Once,
        help=tr(
            "run this, with no shell, for each entry of SUBMISSIONS and each maze, as in {example}",
            example='"python3 {student} {maze}"',
        ),
    )
    group.add_argument(
        "--timeout",
        metavar="SECONDS",
        type=float,
        help=tr("for each run (default: {seconds:g})", seconds=USUAL_LIMITS.seconds),
    )
    group.add_argument(
        "--max-output",
        metavar="MB",
        type=int,
        help=tr("for each run (default: {megabytes})", megabytes=USUAL_LIMITS.megabytes),
    )
    group.add_argument(
        "--max-memory",
        metavar="MB",
        type=int,
        help=tr("for each run (default: {megabytes})", megabytes=USUAL_LIMITS.memory),
    )
    group.add_argument(
        "--jobs", metavar="N", type=int, help=tr("how many to run at once (default: one for each core)")
    )
    add_requirement_options(parser)
    add_reading_options(parser)


def run(args: argparse.Namespace) -> int:
    command, (limits, jobs) = None if args.run is None else CommandLine(args.run), _limits(args)
    mazes = set_mazes(Path(args.mazes), choices_from(args))
    keep_large_blocks_apart()
    tasks = [Task(maze, requirements_from(args, maze.level)) for maze in mazes]
    students = students_in(Path(args.submissions), has_programs=command is not None)
    for maze in mazes:
        if maze.guesses:
            tell(f"{maze.path}: {maze.guesses}")
    doing = tr("Marking")
    work = (
        grade_programs(students, tasks, command, limits, jobs) if command else grade_outputs(students, tasks)
    )
    grades: list[StudentGrade] = []

    def shares() -> Iterator[float]:
        for grade in work:
            grades.append(grade)
            yield len(grades) / (len(students) * len(tasks))

    language = nullcontext() if args.format == "table" else in_english()
    with language, _stopped_by_signals(), closing(work):
        show_progress(doing, shares())
    sys.stdout.write(GRADE_FORMATS[args.format](grades))
    return DONE


def _limits(args: argparse.Namespace) -> tuple[Limits, int]:
    given = args.timeout, args.max_output, args.max_memory
    if args.run is None and any(each is not None for each in (*given, args.jobs)):
        raise InputError(
            tr("--timeout, --max-output, --max-memory and --jobs are for running programs; add --run")
        )
    seconds, megabytes, memory = (
        usual if value is None else value for value, usual in zip(given, USUAL_LIMITS, strict=True)
    )
    if not 0 < seconds < math.inf:
        raise InputError(tr("--timeout must be a number of seconds above 0"))
    if not 1 <= megabytes <= MAX_BYTES >> 20:
        raise InputError(tr("--max-output must be from 1 to {most}", most=MAX_BYTES >> 20))
    if memory < LEAST_MEMORY:
        raise InputError(tr("--max-memory must be at least {least}", least=LEAST_MEMORY))
    jobs = usual_jobs(int(memory)) if args.jobs is None else args.jobs
    if not 1 <= jobs <= MOST_JOBS:
        raise InputError(tr("--jobs must be from 1 to {most}", most=MOST_JOBS))
    return Limits(seconds, int(megabytes), int(memory)), jobs


def usual_jobs(memory: int) -> int:
    """One student's runs start together, so all may reach the limit at once. They get half of the machine."""
    return max(min(max(os.cpu_count() or 1, 2), MOST_JOBS, machine_megabytes() // 2 // memory), 1)


@contextmanager
def _stopped_by_signals() -> Iterator[None]:
    """As by Ctrl+C. Each program has a session of its own, so a closed terminal would leave it running."""
    names = ("SIGTERM", "SIGHUP") if current_thread() is main_thread() else ()
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    fatal = [number for number in numbers if signal.getsignal(number) is signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, signal.default_int_handler)
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)
