"""Arrays with room for the worst case, which cost nothing until they are written to."""

import mmap
import weakref
from collections import deque
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Number = TypeVar("Number", bound=np.generic)

HUGE_PAGE = 1 << 21  # Bytes. numpy asks for them in any array that is the size of two.
SHORT_RECORD = 1 << 15  # Bytes.
MOST_SPARES = 5  # Records kept for the next search: as many as A* uses.
LARGEST_SPARE = 1 << 25  # Bytes.

_spares: deque[NDArray[np.int32]] = deque(maxlen=MOST_SPARES)


def empty_record(count: int) -> NDArray[np.int32]:
    """To be filled from the front.

    Memory is several times as quick to get in huge pages as in small ones, but each is cleared whole. So the
    record begins just before a huge page: a short search never gets there, and a long one soon does.
    """
    if 4 * count < HUGE_PAGE:
        return np.empty(count, np.int32)
    room = _room(count + HUGE_PAGE // 4)
    skipped = max(0, -room.ctypes.data % HUGE_PAGE - SHORT_RECORD)
    return room[skipped // 4 :][:count]


def _room(count: int) -> NDArray[np.int32]:
    """The system clears all new memory, which can be a fifth of a search. So the next one gets this again."""
    if 4 * count > LARGEST_SPARE:
        return np.empty(count, np.int32)
    try:
        spare = _spares.pop()
    except IndexError:
        spare = None
    room = spare if spare is not None and len(spare) >= count else np.empty(count, np.int32)
    lent = np.frombuffer(room.data, np.int32, count)  # Every view of it keeps it alive.
    weakref.finalize(lent, _spares.append, room)
    return lent


def sparse_zeros(count: int, kind: type[Number]) -> NDArray[Number]:
    """numpy asks for huge pages, and a search that wanders over a large maze would stall on clearing each."""
    return np.frombuffer(mmap.mmap(-1, np.dtype(kind).itemsize * count, access=mmap.ACCESS_COPY), kind)
