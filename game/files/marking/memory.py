"""The memory that a running program uses, with all that it has started.

It is measured, and not capped by the system. A cap counts address space, of which Java, Go, Node and the
sanitizers reserve far more than they use, and macOS does not enforce one.
"""

import time
from contextlib import suppress

import psutil

# Finding a program's children reads the list of all processes, so it is done less often.
SEARCH_SECONDS = 0.1


def machine_megabytes() -> int:
    return psutil.virtual_memory().total >> 20


class MemoryGauge:
    def __init__(self, pid: int) -> None:
        self._pid = pid
        self._family: set[psutil.Process] = set()  # A child stays in it when its parent has gone.
        with suppress(psutil.Error):
            self._family.add(psutil.Process(pid))
        self._searched = time.monotonic()

    def megabytes(self) -> int:
        """Resident memory."""
        if time.monotonic() - self._searched > SEARCH_SECONDS:
            with suppress(psutil.Error):
                self._family.update(psutil.Process(self._pid).children(recursive=True))
            self._searched = time.monotonic()
        used = 0
        for process in list(self._family):
            try:
                used += process.memory_info().rss
            except psutil.Error:
                self._family.remove(process)
        return used >> 20
