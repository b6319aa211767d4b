"""How many states are waiting at each moment of a search, in two bits a step."""

from typing import overload

import numpy as np
from numpy.typing import NDArray

from game.maze.tiles import Mask

BLOCK_BITS = 6
BLOCK = 1 << BLOCK_BITS  # Steps, each with a bit of one word.

_LOW_BITS = np.array([(1 << count) - 1 for count in range(BLOCK)], np.uint64)


class Sizes:
    """Indexed by moment, from 0. `capacity` is the most steps that there can be.

    A size is the puts less the takes, so it keeps which steps were puts, and the size before each block.
    """

    def __init__(self, capacity: int) -> None:
        self.steps = 0
        self.peak = 0
        self._puts = np.zeros(capacity // BLOCK + 1, "<u8")
        self._firsts = np.zeros(len(self._puts), np.int32)
        self._peaks = np.zeros(len(self._puts), np.int32)  # Up to the first moment of each block.

    def extend(self, is_put: Mask) -> None:
        """Take in the next steps of a search."""
        if not len(is_put):
            return
        block, filled = divmod(self.steps, BLOCK)
        packed = np.packbits(np.concatenate((np.zeros(filled, np.bool_), is_put)), bitorder="little")
        self._puts[block:].view(np.uint8)[: len(packed)] |= packed
        sizes = np.cumsum(2 * is_put.view(np.int8) - 1, dtype=np.int32) + self[self.steps]
        peaks = np.maximum(self.peak, np.maximum.accumulate(sizes))
        self.steps, self.peak = self.steps + len(is_put), int(peaks[-1])
        begun, openers = slice(block + 1, self.steps // BLOCK + 1), slice(BLOCK - 1 - filled, None, BLOCK)
        self._firsts[begun], self._peaks[begun] = sizes[openers], peaks[openers]

    @overload
    def __getitem__(self, moments: int) -> int: ...
    @overload
    def __getitem__(self, moments: NDArray[np.integer]) -> NDArray[np.integer]: ...
    def __getitem__(self, moments: int | NDArray[np.integer]) -> int | NDArray[np.integer]:
        if not isinstance(moments, np.ndarray):  # Python's own numbers are far quicker, one at a time.
            block, steps = divmod(int(moments), BLOCK)
            puts = (int(self._puts[block]) % (1 << steps)).bit_count()
            return int(self._firsts[block]) + 2 * puts - steps
        blocks, within = moments >> BLOCK_BITS, moments & BLOCK - 1
        sizes: NDArray[np.integer] = self._firsts[blocks] - within
        sizes += 2 * np.bitwise_count(self._puts[blocks] & _LOW_BITS[within])
        return sizes

    def peak_by(self, step: int) -> int:
        block = step // BLOCK
        return max(int(self._peaks[block]), int(self[np.arange(block * BLOCK, step + 1)].max()))

    def counts(self, step: int) -> tuple[int, int]:
        """How many states have been put in, and taken out."""
        puts = (step + self[step]) // 2
        return puts, step - puts
