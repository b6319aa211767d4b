"""What surrounds a maze: its place's backdrop, and whatever moves there."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np
import pygame
from pygame import FRect

from game.view import shapes, theme
from game.view.backlog import LONG, Job, finish
from game.view.caching import Cache
from game.view.canvas import Canvas
from game.view.maze.camera import Camera
from game.view.places import load_place
from game.view.places.sketch import Sketch
from game.view.theme import Colour, Palette

if TYPE_CHECKING:
    from game.view.places.place import PlaceStyle

LARGEST_THUMBNAIL = 560  # Pixels.
WIDEST_MARGINS = 100  # Points. With more beside it, a maze is sharing the screen.


_backdrops = Cache[pygame.Surface](3)


def _paint(place: "PlaceStyle", size: tuple[int, int], palette: Palette) -> Job[None]:
    picture = pygame.Surface(size)
    picture.fill(palette.background)  # New memory is slow to touch, so that gets a slice of its own.
    yield LONG
    if place.backdrop:
        place.backdrop(Sketch(picture, palette))
    _backdrops[place, size, palette] = picture


def _backdrop(place: "PlaceStyle", size: tuple[int, int], canvas: Canvas) -> pygame.Surface | None:
    """None in a rehearsal, until it has been painted."""
    width, height = size
    if max(size) <= LARGEST_THUMBNAIL:  # They come in many sizes of one shape, so all share one picture.
        width, height = (max(1, round(30 * side / max(size))) * 14 for side in size)
    key = place, (width, height), canvas.palette
    if key not in _backdrops:
        if canvas.backlog and canvas.backlog.is_rehearsal:
            canvas.backlog.add(key, _paint(*key))
            return None
        finish(_paint(*key))
    picture = _backdrops[key]
    return picture if picture.size == size else pygame.transform.scale(picture, size)


@lru_cache(maxsize=4)
def _corners(radius: int, colour: Colour) -> pygame.Surface:
    across = np.arange(-radius, radius) + 0.5
    return shapes.tinted(colour, np.clip(np.hypot(across, across[:, np.newaxis]) - radius + 0.5, 0, 1))


class Scenery:
    """One frame's worth. The area is in pixels, and inside the canvas."""

    def __init__(
        self, place: "PlaceStyle", canvas: Canvas, area: pygame.Rect, backdrop: pygame.Surface
    ) -> None:
        self.place, self.area, self.backdrop, self._canvas = place, area, backdrop, canvas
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


def place_to_show(look: str | None, canvas: Canvas, rect: FRect) -> "PlaceStyle | None":
    """Beside panels, as in the walkthrough and the editor, a place is quiet and has no backdrop."""
    if look is None:
        return None
    is_alone = canvas.rect.w - rect.w <= WIDEST_MARGINS
    return load_place(look) if is_alone else load_place(look).quiet


@contextmanager
def surrounded(
    canvas: Canvas, camera: Camera, place: "PlaceStyle | None", is_dark: bool
) -> Iterator[Scenery | None]:
    """Draw the backdrop, if there is one, over the clipped area, and afterwards round its corners."""
    area = canvas.surface.get_clip()
    if not (place and place.backdrop and area and (backdrop := _backdrop(place, area.size, canvas))):
        yield None
        return
    _showing[camera] = scenery = Scenery(place, canvas, area, backdrop)
    try:
        scenery.draw_behind(with_motion=not is_dark)  # The fog is a still copy of the backdrop.
        yield scenery
        scenery.round_corners()
    finally:
        del _showing[camera]
