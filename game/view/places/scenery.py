"""What surrounds a maze: its place's backdrop, and whatever moves there."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

import numpy as np
import pygame

from game.view import shapes, theme
from game.view.canvas import Canvas
from game.view.maze.camera import Camera
from game.view.places import load_place
from game.view.places.place import PlaceStyle
from game.view.places.sketch import Sketch
from game.view.theme import Colour, Palette

LARGEST_THUMBNAIL = 560  # Pixels.
WIDEST_MARGINS = 100  # Points. With more beside it, a maze is sharing the screen.


@lru_cache(maxsize=3)
def _painted(place: PlaceStyle, size: tuple[int, int], palette: Palette) -> pygame.Surface:
    picture = pygame.Surface(size)
    if place.backdrop:
        place.backdrop(Sketch(picture, palette))
    return picture


def _backdrop(place: PlaceStyle, size: tuple[int, int], palette: Palette) -> pygame.Surface:
    """Thumbnails come in many sizes of one shape, so they are all scaled from one picture."""
    if max(size) > LARGEST_THUMBNAIL:
        return _painted(place, size, palette)
    width, height = (max(1, round(30 * side / max(size))) * 14 for side in size)
    return pygame.transform.scale(_painted(place, (width, height), palette), size)


@lru_cache(maxsize=4)
def _corners(radius: int, colour: Colour) -> pygame.Surface:
    across = np.arange(-radius, radius) + 0.5
    return shapes.tinted(colour, np.clip(np.hypot(across, across[:, np.newaxis]) - radius + 0.5, 0, 1))


class Scenery:
    """One frame's worth. The area is in pixels, and inside the canvas."""

    def __init__(self, place: PlaceStyle, canvas: Canvas, area: pygame.Rect) -> None:
        self.place, self.area, self._canvas = place, area, canvas
        self.backdrop = _backdrop(place, area.size, canvas.palette)
        self._sketch = Sketch(canvas.surface.subsurface(area), canvas.palette)

    def draw_behind(self, with_motion: bool) -> None:
        self._canvas.surface.blit(self.backdrop, self.area)
        if with_motion and self.place.motion:
            self.place.motion(self._sketch, self._canvas.time)

    def draw_weather(self) -> None:
        """Hanging still, it would look like something to pick up, so reduced motion has none."""
        if self.place.weather and self._canvas.time:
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


def place_to_show(look: str | None, canvas: Canvas, camera: Camera) -> PlaceStyle | None:
    """Beside panels, as in the walkthrough and the editor, a place is quiet and has no backdrop."""
    if look is None:
        return None
    is_alone = canvas.rect.w - camera.viewport.w / canvas.scale <= WIDEST_MARGINS
    return load_place(look) if is_alone else load_place(look).quiet


@contextmanager
def surrounded(
    canvas: Canvas, camera: Camera, place: PlaceStyle | None, is_dark: bool
) -> Iterator[Scenery | None]:
    """Draw the backdrop, if there is one, and afterwards round its corners."""
    area = camera.viewport.clip(canvas.surface.get_clip())
    if not (place and place.backdrop and area):
        yield None
        return
    _showing[camera] = scenery = Scenery(place, canvas, area)
    try:
        scenery.draw_behind(with_motion=not is_dark)  # The fog is a still copy of the backdrop.
        yield scenery
        scenery.round_corners()
    finally:
        del _showing[camera]
