"""A grade for each student and maze. Nothing that a student hands in can cost more than its own cell."""

import re
import signal
import sys
from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from typing import NamedTuple

from game.files.folder_or_zip import file_bytes, zip_of
from game.files.limits import MAX_BYTES
from game.files.marking.programs import CommandLine, Ending, Limits, ProgramRun, run_program
from game.files.marking.roster import SetMaze, Student, output_for, outputs_of
from game.files.trace import LAST_WORDS, judge_output, judge_trace, says_no_path
from game.maze.faults import InputError
from game.maze.referee import Verdict
from game.maze.referee.outcome import outcome
from game.maze.referee.verdict import Mistake, Requirements
from game.maze.words import tr, tr_later

RIGHT, WRONG, UNREADABLE = tr_later("right"), tr_later("wrong"), tr_later("unreadable")
MISSING, FAILED = tr_later("missing"), tr_later("failed")
LONGEST_QUOTE = 160
STOPPED = (Ending.TOO_SLOW, Ending.TOO_MUCH, Ending.OUT_OF_MEMORY)
SWITCH_SECONDS = 0.0002
_CRASH = re.compile(rb"Traceback \(most|Exception in thread|panicked at|^panic:|Error\b", re.MULTILINE)


class StudentGrade(NamedTuple):
    student: str
    maze: str
    verdict: str
    convention: str | None = None
    line: int | None = None
    reason: str = ""
    is_answer: bool = False  # It is right, but the search was not checked.
    is_swapped: bool = False  # The reason names cells as x,y.


class Task(NamedTuple):
    maze: SetMaze
    required: Requirements


def grade_outputs(students: list[Student], tasks: list[Task]) -> Generator[StudentGrade, None, None]:
    for student in students:
        try:
            outputs = outputs_of(student)
        except OSError as error:
            why = tr("The folder cannot be read ({why}).", why=error.strerror)
            yield from (StudentGrade(student.name, maze.name, UNREADABLE, reason=why) for maze, _ in tasks)
            continue
        for maze, required in tasks:
            if file := output_for(outputs, maze):
                yield _grade(student, maze, partial(judge_trace, maze.level, str(file.absolute()), required))[
                    0
                ]
            else:
                why = tr("There is no file named {name}, with any extension.", name=maze.name)
                yield StudentGrade(student.name, maze.name, MISSING, reason=why)


def grade_programs(
    students: list[Student], tasks: list[Task], command: CommandLine, limits: Limits, jobs: int
) -> Generator[StudentGrade, None, None]:
    """In the same order. Closing the iterator ends every program that is still running."""
    cancelled = Event()
    given = {maze.name: file_bytes(maze.path, MAX_BYTES) or b"" for maze, _ in tasks}

    def grade(student: Student, task: Task) -> StudentGrade:
        maze = task.maze
        try:
            run = run_program(
                command.words(student.path, files[maze.name]), given[maze.name], limits, cancelled
            )
        except OSError as error:
            return StudentGrade(
                student.name,
                maze.name,
                FAILED,
                reason=tr("It could not be started ({why}).", why=error.strerror),
            )
        return _grade_run(student, task, run, limits)

    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        files = {maze.name: _on_disk(maze.path, given[maze.name], Path(scratch)) for maze, _ in tasks}
        pool, usual_switch = ThreadPoolExecutor(jobs), sys.getswitchinterval()
        # While one thread marks, another that measures memory waits this long after each call to the system.
        sys.setswitchinterval(SWITCH_SECONDS)
        try:
            for future in [pool.submit(grade, *pair) for pair in product(students, tasks)]:
                yield future.result()
        finally:
            cancelled.set()
            pool.shutdown(cancel_futures=True)
            sys.setswitchinterval(usual_switch)


def _on_disk(maze: Path, data: bytes, scratch: Path) -> Path:
    """A program cannot open a path that leads into a zip, so it is given a copy."""
    if not zip_of(maze):
        return maze
    copy = scratch / maze.name
    copy.write_bytes(data)
    return copy


def _grade(
    student: Student, maze: SetMaze, judge: Callable[..., Verdict]
) -> tuple[StudentGrade, Verdict | None]:
    try:
        verdict = judge(is_shown=False)
    except InputError as error:
        return StudentGrade(student.name, maze.name, UNREADABLE, reason=error.faults[0].message), None
    except MemoryError:
        return StudentGrade(
            student.name, maze.name, UNREADABLE, reason=tr("There is not enough memory to mark it.")
        ), None
    name, mistake = verdict.convention.name, verdict.mistake
    if mistake:
        grade = StudentGrade(student.name, maze.name, WRONG, name, mistake.line, mistake.message)
        return grade._replace(is_swapped=verdict.convention.numbering.column_first), verdict
    return StudentGrade(
        student.name, maze.name, RIGHT, name, None, outcome(verdict), verdict.convention.is_answer
    ), verdict


def _grade_run(student: Student, task: Task, run: ProgramRun, limits: Limits) -> StudentGrade:
    maze, required = task
    if run.ending is Ending.EXITED and (
        run.status == 0 or (run.status > 0 and not _CRASH.search(run.errors[-LAST_WORDS:]))
    ):
        grade, verdict = _grade(student, maze, partial(judge_output, maze.level, run.output, required))
        # Many programs, like `backtrack solve`, exit with a status to say that there is no path.
        if run.status == 0 or (
            verdict and (says_no_path(run.output) or not (verdict.mistake or verdict.paths))
        ):
            return grade
    why = _why_failed(run, limits)
    if run.ending in STOPPED and (mistake := _early_mistake(task, run.output)):
        why = tr(
            "{why} It went wrong on line {line}: {mistake}",
            why=why,
            line=mistake.line,
            mistake=mistake.message,
        )
    return StudentGrade(student.name, maze.name, FAILED, reason=why)


def _early_mistake(task: Task, output: bytes) -> Mistake | None:
    """Of a program that was stopped. A mistake near the end of its output may be only the cut."""
    whole_lines = output[: output.rfind(b"\n") + 1]
    try:
        verdict = judge_output(task.maze.level, whole_lines, task.required, is_shown=False)
    except (InputError, MemoryError):
        return None
    mistake = None if verdict.convention.is_answer else verdict.mistake
    return mistake if mistake and 2 * mistake.line <= whole_lines.count(b"\n") else None


def _why_failed(run: ProgramRun, limits: Limits) -> str:
    if run.ending is Ending.TOO_SLOW:
        return tr("It was still running at the time limit of {seconds:g} s.", seconds=limits.seconds)
    if run.ending is Ending.TOO_MUCH:
        return tr("It printed more than the limit of {megabytes} MB.", megabytes=limits.megabytes)
    if run.ending is Ending.OUT_OF_MEMORY:
        return tr("It used more than the limit of {megabytes} MB of memory.", megabytes=limits.memory)
    if run.ending is Ending.LEFT_CHILDREN:
        return tr("It ended, but left another process running.")
    if run.status < 0:
        name = signal.Signals(-run.status).name if -run.status in set(signal.Signals) else -run.status
        return tr("It crashed, with the signal {signal}.", signal=name)
    # A stack trace's frames are indented, and the line that says what happened is not.
    lines = [line for line in run.errors.decode(errors="replace").splitlines() if line[:1].strip()]
    if not lines:
        return tr("It exited with status {status}.", status=run.status)
    return tr(
        "It exited with status {status}, saying: {words}", status=run.status, words=lines[-1][:LONGEST_QUOTE]
    )
