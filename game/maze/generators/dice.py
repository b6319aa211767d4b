"""The generators' randomness, which is also their measure of work: one die for each step."""

import numpy as np
from numpy.typing import NDArray

Rolls = NDArray[np.uint32]

FACES = 1 << 32
MOST_AT_ONCE = 1 << 16  # Few enough to stay in the processor's cache.


class Dice:
    """The same seed gives the same rolls, however many are taken at a time.

    They are PCG64's raw output, which numpy promises never to change. It makes no such promise for
    `integers` or `shuffle`.
    """

    def __init__(self, seed: int) -> None:
        self.budget = 0
        self._seed = seed
        self._rounds = 0
        self.renew()

    def renew(self) -> None:
        """Begin a fresh run of rolls, which does not depend on how many the last job left unused."""
        self._bits = np.random.PCG64([self._rounds, self._seed])
        self._rounds += 1

    @property
    def allowance(self) -> int:
        """How many steps to take before the next pause."""
        return max(1, min(self.budget, MOST_AT_ONCE))

    def roll(self, count: int) -> Rolls:
        self.budget -= count
        return self._bits.random_raw(count).astype(np.uint32)

    def handful(self, most: int) -> memoryview:
        """A die for each step up to the next pause."""
        return self.roll(min(self.allowance, most)).data


def happens(rolls: Rolls, chance: float) -> NDArray[np.bool_]:
    return rolls.astype(np.int64) < int(chance * FACES)
