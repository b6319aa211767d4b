"""Parts of a picture that take turns to be drawn, while all of them change faster than anybody can read."""

from collections import defaultdict
from collections.abc import Callable, Container
from functools import partial

from pygame import FRect

from game.view.caching import Cache
from game.view.canvas import Canvas, Remembered

ROUND = 4  # Frames.
# The frames of a round in which a part is drawn.
LEFT_MAZE, SIDEBAR, RIGHT_MAZE, DECK = ((frame,) for frame in range(ROUND))
ONLY_MAZE = LEFT_MAZE + RIGHT_MAZE


class Turns:
    def __init__(self) -> None:
        self._frame = 0
        self._frames_left = 0
        self._pictures = defaultdict[object, Cache[Remembered]](partial(Cache, 1))

    def begin_frame(self, canvas: Canvas, is_hurried: bool, may_linger: bool) -> None:
        """To linger is to go on for a round after the hurry, so that no one frame draws all that is new."""
        backlog = canvas.backlog
        if backlog is None or backlog.is_rehearsal:  # Nothing follows this frame.
            self._frames_left = 0
        elif is_hurried:
            self._frames_left = ROUND + 1
        else:
            self._frames_left = max(0, self._frames_left - 1) * may_linger
            backlog.is_incomplete |= self._frames_left > 0
        self._frame = (self._frame + 1) % ROUND
        if not self._frames_left:
            self._pictures.clear()

    def draw(self, canvas: Canvas, rect: FRect, turn: Container[int], draw: Callable[[], None]) -> None:
        """Draw it, or copy what was drawn there last."""
        if not self._frames_left:
            draw()
            return
        picture = self._pictures[tuple(rect)]
        if self._frame in turn:
            picture.clear()
        canvas.remembered(rect, None, draw, picture)
