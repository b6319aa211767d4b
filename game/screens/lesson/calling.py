"""In Predict, the keys by which the player calls a direction."""

from game.maze.grid import FOUR_WAYS, Direction, Order
from game.play.chords import Chords
from game.play.commands import KeyDown, RunCommand


class Calling:
    """With eight directions two arrows at once are one call, so a press has to wait for its partner."""

    def __init__(self, ways: Order) -> None:
        self._chords = None if ways == FOUR_WAYS else Chords()
        self._is_owed = False  # An arrow that is merely still held makes no second call.

    def press(self, way: Direction) -> Direction | None:
        if self._chords is None:
            return way
        self._is_owed = True
        return self._called(self._chords.press(way))

    def release(self, way: Direction) -> Direction | None:
        return self._called(self._chords.release(way)) if self._chords else None

    def update(self, seconds: float) -> Direction | None:
        return self._called(self._chords.update(seconds)) if self._chords else None

    def _called(self, commands: list[RunCommand]) -> Direction | None:
        ways = [each.way for each in commands if isinstance(each, KeyDown) and self._is_owed]
        self._is_owed &= not ways
        return ways[0] if ways else None
