"""Running a student's program within limits. This is no sandbox: it guards against bugs, not malice."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from threading import Event, Thread
from typing import IO, NamedTuple

from game.files.marking.memory import MemoryGauge
from game.maze.faults import InputError
from game.maze.words import tr

GRACE_SECONDS = 0.5  # For a program's helpers to end after it has.
LONGEST_WAIT = 0.02
KEPT_OF_ERRORS = 1 << 17  # Java says what happened first, and then lists 1,024 frames.
KEPT_OF_ENDLESS = 1 << 18
_SLOT = re.compile(r"\{(student|maze)\}")


class Limits(NamedTuple):
    seconds: float
    megabytes: int  # Of output.
    memory: int  # In megabytes.


class Ending(Enum):
    EXITED = auto()
    TOO_SLOW = auto()
    TOO_MUCH = auto()
    OUT_OF_MEMORY = auto()
    LEFT_CHILDREN = auto()


class ProgramRun(NamedTuple):
    ending: Ending
    status: int  # Negative for a signal.
    output: bytes  # Only the first of it, if the program had to be stopped.
    errors: bytes  # The last of them.


class CommandLine:
    """It is split into words before any path is put in, so a path stays one word whatever is in it."""

    def __init__(self, text: str) -> None:
        try:
            # A backslash is a part of a Windows path, and no escape.
            self._words = shlex.split(text.replace("\\", "\\\\") if sys.platform == "win32" else text)
        except ValueError as error:
            raise InputError(tr("--run has a quotation mark that is never closed; close it")) from error
        if not any("{student}" in word for word in self._words):
            raise InputError(
                tr("--run must name the program, as in {example}", example='"python3 {student} {maze}"')
            )
        if not (_SLOT.search(self._words[0]) or shutil.which(self._words[0])):
            raise InputError(
                tr("there is no program {name}, which --run begins with; check its name", name=self._words[0])
            )

    def words(self, student: Path, maze: Path) -> list[str]:
        """The paths are absolute, so none can be taken for an option."""
        paths = {"student": str(student.absolute()), "maze": str(maze.absolute())}
        return [_SLOT.sub(lambda slot: paths[slot[1]], word) for word in self._words]


class _Drain(Thread):
    """Empties a pipe. A child that outlives its parent may hold it open for ever, so nobody waits long."""

    def __init__(self, pipe: IO[bytes], limit: int, kept: int) -> None:
        super().__init__(daemon=True)
        self._pipe, self._limit, self._kept = pipe, limit, kept
        self.data, self.size = bytearray(), 0
        self.start()

    @property
    def overflowed(self) -> bool:
        return self.size > self._limit

    def run(self) -> None:
        with self._pipe, suppress(OSError):
            while not self.overflowed and (chunk := self._pipe.read(1 << 16)):
                self.data += chunk
                self.size += len(chunk)
                del self.data[: -self._kept]


def run_program(words: list[str], given: bytes, limits: Limits, cancelled: Event) -> ProgramRun:
    """Raises OSError if it cannot be started."""
    with tempfile.TemporaryFile() as stdin:  # Writing to a pipe would wait for a program that never reads.
        stdin.write(given)
        stdin.seek(0)
        pipe = subprocess.PIPE
        process = subprocess.Popen(
            words, bufsize=0, stdin=stdin, stdout=pipe, stderr=pipe, start_new_session=True
        )
    assert process.stdout and process.stderr
    try:
        most = limits.megabytes << 20
        drains = _Drain(process.stdout, most, 2 * most), _Drain(process.stderr, most, KEPT_OF_ERRORS)
        ending = _watch(process, drains, limits, cancelled)
    finally:
        _kill_group(process)
    output = bytes(drains[0].data if ending is Ending.EXITED else drains[0].data[:KEPT_OF_ENDLESS])
    return ProgramRun(ending, process.returncode, output, bytes(drains[1].data))


def _watch(
    process: subprocess.Popen[bytes], drains: tuple[_Drain, ...], limits: Limits, cancelled: Event
) -> Ending:
    deadline, gauge = time.monotonic() + limits.seconds, MemoryGauge(process.pid)
    while process.poll() is None and not any(drain.overflowed for drain in drains):
        if cancelled.is_set() or time.monotonic() > deadline:
            return Ending.TOO_SLOW
        if gauge.megabytes() > limits.memory:
            return Ending.OUT_OF_MEMORY
        with suppress(subprocess.TimeoutExpired):
            process.wait(LONGEST_WAIT)
    size = -1
    # On a busy machine the last of the output may still be on its way.
    while size != (size := sum(drain.size for drain in drains)) and any(drain.is_alive() for drain in drains):
        if any(drain.overflowed for drain in drains) or time.monotonic() > deadline + GRACE_SECONDS:
            break
        for drain in drains:
            drain.join(GRACE_SECONDS / len(drains))
    if any(drain.overflowed for drain in drains):
        return Ending.TOO_MUCH
    return Ending.LEFT_CHILDREN if any(drain.is_alive() for drain in drains) else Ending.EXITED


def _kill_group(process: subprocess.Popen[bytes]) -> None:
    """The program and all that it started."""
    with suppress(OSError):
        if sys.platform != "win32":
            os.killpg(process.pid, signal.SIGKILL)
        elif process.poll() is None:
            subprocess.run(
                ["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True, check=False
            )
    with suppress(OSError):
        process.kill()
    process.wait()
