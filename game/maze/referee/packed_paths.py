"""A path that may have 33 million states. Its steps are few kinds over and over, so they compress well."""

import zlib
from collections.abc import Iterator

import numpy as np

from game.maze.moves import NOWHERE, State, States
from game.maze.referee.recordings import Column, viewed

STATES_AT_A_TIME = 1 << 16


class PackedPath:
    def __init__(self, states: Column | States | None = None) -> None:
        self._packed: list[bytes] = []
        self._rest = np.empty(0, np.int32)  # Its unpacked end, which is empty only if the path is.
        if states is not None:
            self.extend(states)

    def __len__(self) -> int:
        return len(self._packed) * STATES_AT_A_TIME + len(self._rest)

    @property
    def last(self) -> State:
        return int(self._rest[-1]) if len(self._rest) else NOWHERE

    def extend(self, states: Column | States) -> None:
        for first in range(0, len(states), STATES_AT_A_TIME):
            self._rest = np.append(self._rest, viewed(states)[first : first + STATES_AT_A_TIME])
            if len(self._rest) > STATES_AT_A_TIME:
                steps = np.diff(self._rest[: STATES_AT_A_TIME + 1], prepend=np.int32(0))
                self._packed.append(zlib.compress(steps.data, zlib.Z_BEST_SPEED))
                self._rest = self._rest[STATES_AT_A_TIME:]

    def take_last(self, count: int) -> States:
        """Takes that many states off its end, or all that it has."""
        while self._packed and len(self._rest) <= count:
            self._rest = np.append(_unpacked(self._packed.pop())[:-1], self._rest)
        self._rest, taken = self._rest[:-count], self._rest[-count:]
        return taken

    def parts(self) -> Iterator[States]:
        """Each begins with the state at which the last one ended, so no move is left out."""
        yield from map(_unpacked, self._packed)
        yield self._rest

    def whole(self) -> States:
        states = np.empty(len(self), np.int32)
        for index, part in enumerate(self.parts()):
            states[index * STATES_AT_A_TIME :][: len(part)] = part
        return states


def _unpacked(steps: bytes) -> States:
    return np.frombuffer(zlib.decompress(steps), np.int32).cumsum(dtype=np.int32)
