"""Two arrows at once, as one diagonal. Fingers never land together, so each press waits a moment."""

from game.maze.grid import OFFSETS, Direction
from game.play.commands import KeyDown, KeyUp, RunCommand

PRESS_SECONDS = 0.06
RELEASE_SECONDS = 0.18  # Nor do they lift together.


class Chords:
    def __init__(self) -> None:
        self._held: list[Direction] = []
        self._active: Direction | None = None
        self._wait: float | None = None
        self._is_fresh = self._dash = False

    def press(self, way: Direction, dash: bool = False) -> list[RunCommand]:
        self._held = [*(each for each in self._held if each is not way), way]
        self._wait, self._is_fresh, self._dash = PRESS_SECONDS, True, dash
        return self._let_go()

    def release(self, way: Direction) -> list[RunCommand]:
        commands = (self._begin() if self._is_fresh else []) + self._let_go()
        self._held = [each for each in self._held if each is not way]
        self._wait, self._dash = RELEASE_SECONDS, False
        return commands

    def update(self, seconds: float) -> list[RunCommand]:
        if self._wait is None:
            return []
        self._wait -= seconds
        return self._begin() if self._wait <= 0 else []

    def _begin(self) -> list[RunCommand]:
        self._wait, self._is_fresh = None, False
        if not self._held:
            return []
        offset = tuple(map(sum, zip(*(each.offset for each in self._held[-2:]), strict=True)))
        self._active = Direction(OFFSETS.index(offset)) if offset in OFFSETS else self._held[-1]
        return [KeyDown(self._active, self._dash)]

    def _let_go(self) -> list[RunCommand]:
        active, self._active = self._active, None
        return [] if active is None else [KeyUp(active)]
