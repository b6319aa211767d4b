"""How many states are waiting at each moment of a search, in little more than a byte a step."""

from typing import overload

import numpy as np
from numpy.typing import NDArray

from game.maze.tiles import Mask

# The size changes by one at each step, so within a block it differs from the block's first by an int8.
BLOCK_BITS = 7


class Sizes:
    """Indexed by moment, from 0. `capacity` is the most steps that there can be."""

    def __init__(self, capacity: int) -> None:
        self.steps = 0
        self.peak = 0
        self._firsts = np.zeros((capacity >> BLOCK_BITS) + 1, np.int32)
        self._peaks = np.zeros_like(self._firsts)  # Up to the first moment of each block.
        self._changes = np.zeros(capacity + 1, np.int8)

    def extend(self, is_put: Mask) -> None:
        """Take in the next steps of a search."""
        if not len(is_put):
            return
        first, end = self.steps + 1, self.steps + 1 + len(is_put)
        sizes = np.cumsum(2 * is_put.view(np.int8) - 1, dtype=np.int32) + self[self.steps]
        peaks = np.maximum(self.peak, np.maximum.accumulate(sizes))
        blocks = np.arange(first, end) >> BLOCK_BITS
        openers = slice(-first % (1 << BLOCK_BITS), None, 1 << BLOCK_BITS)
        self._firsts[blocks[openers]], self._peaks[blocks[openers]] = sizes[openers], peaks[openers]
        self._changes[first:end] = sizes - self._firsts[blocks]
        self.steps, self.peak = end - 1, int(peaks[-1])

    @overload
    def __getitem__(self, moments: int) -> int: ...
    @overload
    def __getitem__(self, moments: NDArray[np.integer]) -> NDArray[np.integer]: ...
    def __getitem__(self, moments: int | NDArray[np.integer]) -> int | NDArray[np.integer]:
        sizes = self._firsts[moments >> BLOCK_BITS] + self._changes[moments]
        return sizes if isinstance(sizes, np.ndarray) else int(sizes)

    def peak_by(self, step: int) -> int:
        block = step >> BLOCK_BITS
        return max(int(self._peaks[block]), int(self[np.arange(block << BLOCK_BITS, step + 1)].max()))

    def counts(self, step: int) -> tuple[int, int]:
        """How many states have been put in, and taken out."""
        puts = (step + self[step]) // 2
        return puts, step - puts
