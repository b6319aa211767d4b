"""Keeping the C library from holding on to memory that a reading of a long trace has given back."""

import ctypes
import sys

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3  # As malloc.h has them.
LARGE_BLOCK, MOST_KEPT = 4 << 20, 16 << 20  # Bytes.


def keep_large_blocks_apart() -> None:
    """Once a large block is freed, glibc puts the next in its heap, where each that grows leaves holes."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK)
        mallopt(M_TRIM_THRESHOLD, MOST_KEPT)
