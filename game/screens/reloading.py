"""Keeping a level in step with its file while somebody edits that in a text editor."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.maze.faults import InputError
from game.screens.loading import in_background
from game.screens.stage import Stage

if TYPE_CHECKING:
    from concurrent.futures import Future

POLL_SECONDS = 0.05


class Reloader:
    def __init__(self, path: Path, reload: Callable[[], Stage]) -> None:
        self._path, self._reload = path, reload
        self._stamp = self._look()
        self._waited = 0.0
        self._reading: Future[Stage] | None = None
        self.fault: InputError | None = None  # Of the file as it now stands.

    def _look(self) -> tuple[int, int] | None:
        try:
            status = self._path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size

    def has_news(self) -> bool:
        return self._reading is not None or self._look() != self._stamp

    def update(self, seconds: float) -> Stage | None:
        """The new version, once there is a good one."""
        self._waited += seconds
        if self._reading is None and self._waited >= POLL_SECONDS:
            self._waited, stamp = 0, self._look()
            if stamp != self._stamp:
                self._stamp, self._reading = stamp, in_background(self._reload)
        if self._reading is None or not self._reading.done():
            return None
        reading, self._reading, self.fault = self._reading, None, None
        try:
            return reading.result()
        except InputError as error:
            self.fault = error
            return None
