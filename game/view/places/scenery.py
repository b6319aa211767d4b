"""What surrounds a maze: its place's backdrop, and whatever moves there."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

import numpy as np
import pygame

from game.view import shapes, theme
from game.view.canvas import Canvas
from game.view.maze.camera import Camera
from game.view.places.place import Place
from game.view.places.sketch import Sketch
from game.view.theme import Colour, Palette

WIDEST_MARGINS = 100  # Points. With more beside it, a maze is sharing the screen.


class Backdrop:
    """A picture that is painted a step at a time."""

    def __init__(self, place: Place, size: tuple[int, int], palette: Palette) -> None:
        self.picture = pygame.Surface(size)
        self.steps_done = 0
        self._steps: Iterator[None] | None = place.backdrop(Sketch(self.picture, palette))

    @property
    def is_finished(self) -> bool:
        return self._steps is None

    def advance(self) -> None:
        if self._steps is not None:
            self.steps_done += 1
            if next(self._steps, StopIteration):
                self._steps = None


_backdrop = lru_cache(maxsize=3)(Backdrop)


@lru_cache(maxsize=4)
def _corners(radius: int, colour: Colour) -> pygame.Surface:
    across = np.arange(-radius, radius) + 0.5
    return shapes.tinted(colour, np.clip(np.hypot(across, across[:, np.newaxis]) - radius + 0.5, 0, 1))


class Scenery:
    """One frame's worth. The area is in pixels, and inside the canvas."""

    def __init__(self, place: Place, canvas: Canvas, area: pygame.Rect) -> None:
        self.place, self.area, self._canvas = place, area, canvas
        self.backdrop = _backdrop(place, area.size, canvas.palette)
        self._sketch = Sketch(canvas.surface.subsurface(area), canvas.palette)

    def draw_behind(self, with_motion: bool) -> None:
        canvas, backdrop = self._canvas, self.backdrop
        was_finished = backdrop.is_finished
        backdrop.advance()
        # With a clock running, the steps are spread over the frames in which a screen fades in.
        # A still picture has no later frame, and under reduced motion nothing may be seen to arrive.
        while not (canvas.time or backdrop.is_finished):
            backdrop.advance()
        canvas.surface.blit(backdrop.picture, self.area)
        if with_motion and self.place.motion and (was_finished or not canvas.time):
            self.place.motion(self._sketch, canvas.time)

    def draw_weather(self) -> None:
        """Hanging still, it would look like something to pick up, so reduced motion has none."""
        if self.place.weather and self._canvas.time and self.backdrop.is_finished:
            self.place.weather(self._sketch, self._canvas.time)

    def round_corners(self) -> None:
        canvas, area = self._canvas, self.area
        radius = min(canvas.pixels(theme.RADIUS), area.w // 2, area.h // 2)
        image = _corners(radius, canvas.palette.background)
        for x, part_x in ((area.left, 0), (area.right - radius, radius)):
            for y, part_y in ((area.top, 0), (area.bottom - radius, radius)):
                canvas.surface.blit(image, (x, y), (part_x, part_y, radius, radius))


_showing: dict[Camera, Scenery] = {}


def scenery_of(camera: Camera) -> Scenery | None:
    """What is round the maze that this camera is showing right now."""
    return _showing.get(camera)


@contextmanager
def surrounded(canvas: Canvas, camera: Camera, place: Place | None, is_dark: bool) -> Iterator[Scenery | None]:
    """Draw the backdrop, if the maze has the screen to itself.

    Beside panels, as in the walkthrough and the editor, it keeps its walls and floor but stays quiet.
    """
    area = camera.viewport.clip(canvas.surface.get_clip())
    is_alone = canvas.rect.w - area.w / canvas.scale <= WIDEST_MARGINS
    # The fog is a copy of the backdrop, so nothing may move behind it, and it cannot scroll.
    if not (place and area and is_alone) or (is_dark and not camera.shows_all):
        yield None
        return
    _showing[camera] = scenery = Scenery(place, canvas, area)
    try:
        scenery.draw_behind(with_motion=not is_dark)
        yield scenery
        scenery.round_corners()
    finally:
        del _showing[camera]
