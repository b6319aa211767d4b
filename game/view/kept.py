"""Not drawing again what has not changed."""

from collections.abc import Callable
from typing import Generic, TypeVar

Made = TypeVar("Made")


class Kept(Generic[Made]):
    """The last thing that was made, with its look: everything on which it depends."""

    def __init__(self) -> None:
        self._last: tuple[object, Made] | None = None

    def get(self, look: object, make: Callable[[], Made]) -> Made:
        if self._last is None or self._last[0] != look:
            self._last = look, make()
        return self._last[1]
