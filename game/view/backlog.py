"""Slow painting that a frame leaves for the wait before the next one."""

from collections.abc import Callable, Generator, Hashable
from typing import TypeVar

Made = TypeVar("Made")
# It pauses between slices, saying how long the next may be, and returns what it has made.
Job = Generator[float, None, Made]
SHORT, MIDDLING, LONG = 0.001, 0.004, 0.006  # Seconds.
FIRST_DRAWING_SECONDS = 0.008  # Of a screen, with none of its words or sprites in the caches.


def finish(job: Job[Made]) -> Made:
    """Do all of it now."""
    while True:
        try:
            next(job)
        except StopIteration as end:
            made: Made = end.value
            return made


class Backlog:
    """One frame's jobs. One that the `earlier` frame began carries on, if it is asked for again."""

    def __init__(self, earlier: "Backlog | None" = None, is_rehearsal: bool = False) -> None:
        self.is_rehearsal = is_rehearsal  # Nobody will see this frame, so anything may be left out of it.
        self.is_incomplete = False  # The picture lacks something, so it has to be drawn again.
        self.is_overdue = False  # A job has been through a wait without being finished.
        self.next_slice = SHORT
        self._jobs: dict[Hashable, Job[None]] = {}
        self._earlier_jobs = earlier._jobs if earlier else {}

    @property
    def is_done(self) -> bool:
        return not self._jobs

    def add(self, key: Hashable, job: Job[None], is_missed: bool = True) -> None:
        """The key must hold everything on which the job depends. One that is not missed is for later."""
        self._jobs[key] = self._earlier_jobs.get(key, job)
        self.is_overdue |= key in self._earlier_jobs
        self.is_incomplete |= is_missed

    def work(self) -> bool:
        """Do a slice of the first job, and say whether there is more to do."""
        for key, job in self._jobs.items():
            try:
                self.next_slice = next(job)
            except StopIteration:
                self.next_slice = SHORT
                del self._jobs[key]
            break
        return not self.is_done


def rehearse(draw: Callable[[Backlog], None]) -> Job[None]:
    """Draw, paint whatever that left out, and draw again, until nothing is left out."""
    while True:
        draw(backlog := Backlog(is_rehearsal=True))
        if not backlog.is_incomplete:
            return
        while not backlog.is_done:
            yield backlog.next_slice
            backlog.work()
        yield MIDDLING
