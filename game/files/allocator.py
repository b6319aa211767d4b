"""Keeping glibc from holding on to freed memory. With a long trace or a huge maze, that comes to 100 MB."""

import ctypes
import sys
from functools import cache

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3  # As malloc.h has them.
LARGE_BLOCK, MOST_KEPT = 4 << 20, 16 << 20  # Bytes.


@cache
def _glibc() -> ctypes.CDLL | None:
    library = ctypes.CDLL(None) if sys.platform == "linux" else None
    return library if hasattr(library, "malloc_trim") else None


def give_back_freed_memory() -> None:
    if glibc := _glibc():
        glibc.malloc_trim(0)


def keep_large_blocks_apart() -> None:
    """After freeing one, glibc would let the next ones grow in its heap, where each leaves holes."""
    if glibc := _glibc():
        glibc.mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK)
        glibc.mallopt(M_TRIM_THRESHOLD, MOST_KEPT)
    give_back_freed_memory()
