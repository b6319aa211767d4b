"""A surface to draw on in points, sharp at any window size."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from functools import lru_cache

import pygame
from pygame import FRect, Rect
from pygame.typing import Point

from game.maze import line_breaks
from game.maze.words import catalogue_in_use
from game.view import shapes, text, theme
from game.view.backlog import SHORT, Backlog, Job
from game.view.caching import Cache
from game.view.text import Face
from game.view.theme import Colour, Palette

LEAST_COPIED_FILL = 200_000  # Pixels. Copying a strip over and over is twice as fast as filling.
STRIP_HEIGHT = 8

Remembered = tuple[pygame.Surface, list[tuple[FRect, object]]]  # A picture and its hotspots.

_remembered = Cache[Remembered](16)
_spare_surface = lru_cache(maxsize=1)(pygame.Surface)


@lru_cache(maxsize=16)
def _strip(width: int, colour: Colour) -> pygame.Surface:
    strip = pygame.Surface((width, STRIP_HEIGHT))
    strip.fill(colour)
    return strip


@lru_cache(maxsize=256)
def _text_sizes(size: float, smallest: float, scale: float) -> range:
    """The sizes in pixels that text may take to fit its room, from the largest."""
    least = min(size, max(theme.SMALLEST_TEXT, size * theme.MOST_SHRINKING))
    first, last = (round(max(each, smallest) * scale) or 1 for each in (size, least))
    return range(first, last - 1, -1)


class Canvas:
    """One frame. Keywords such as `center=` or `topleft=` place a thing as they place a pygame rect."""

    def __init__(
        self,
        surface: pygame.Surface,
        palette: Palette = theme.NIGHT,
        time: float = 0.0,
        calm: bool = False,
        scale: float | None = None,
    ) -> None:
        self.surface = surface
        self.palette = palette
        self.calm = calm  # Reduced motion: leave out whatever moves only to decorate.
        self.time = 0.0 if calm else time
        width, height = surface.get_size()
        roomy = min(width / theme.WINDOW_SIZE[0], height / theme.WINDOW_SIZE[1])
        tight = min(width / theme.SMALLEST_LAYOUT[0], height / theme.SMALLEST_LAYOUT[1], 1)
        self.scale = scale or max(roomy, tight)
        self.rect = FRect(0, 0, width / self.scale, height / self.scale)
        self.hotspots: list[tuple[FRect, object]] = []
        self.hovered: object = None
        self.smallest_text = 0.0  # Any text that is smaller is drawn at this size.
        self.backlog: Backlog | None = None  # Without one there is no later frame, so nothing can wait.
        self.caret: Rect | None = None  # In pixels, where text is being typed.

    def pixels(self, points: float) -> int:
        return round(points * self.scale) or 1

    def preload_letters(self, sizes: Mapping[Face, Iterable[int]]) -> Job[None]:
        """A font shapes each letter once for each size, which would be half of a screen's first frame."""
        for face, of_face in sizes.items():
            for size in of_face:
                yield 2 * SHORT
                text.preload(face, self.pixels(size))
        yield 2 * SHORT
        line_breaks.wrapped("Its pattern is compiled at its first use.", 0, len)

    def pixel_rect(self, rect: FRect) -> Rect:
        scale = self.scale
        return Rect(round(rect.x * scale), round(rect.y * scale), self.pixels(rect.w), self.pixels(rect.h))

    def hotspot(self, rect: FRect, tag: object) -> None:
        """Make an area clickable: pointer events over it carry the tag."""
        self.hotspots.append((rect, tag))

    def tag_at(self, position: Point) -> object:
        return next((tag for rect, tag in reversed(self.hotspots) if rect.collidepoint(position)), None)

    def place(self, image: pygame.Surface, **anchor: Point) -> FRect:
        scale = self.scale
        rect = FRect(0, 0, image.width / scale, image.height / scale).move_to(**anchor)
        self.surface.blit(image, (round(rect.x * scale), round(rect.y * scale)))
        return rect

    def text(
        self,
        words: str,
        size: float = theme.BODY,
        colour: Colour | None = None,
        face: Face = Face.SANS,
        width: float | None = None,
        **anchor: Point,
    ) -> FRect:
        """Words wider than `width` shrink, and only then are cut short. Monospace keeps to its columns."""
        sizes = self._sizes(size)
        limit, pixels = None if width is None else self.pixels(width), sizes[0]
        if limit is not None and face is not Face.MONO:
            pixels = text.line_size(words, face, sizes, limit)
        return self.place(text.line(words, face, pixels, colour or self.palette.text, limit), **anchor)

    def _sizes(self, size: float) -> range:
        return _text_sizes(size, self.smallest_text, self.scale)

    def text_width(self, words: str, size: float = theme.BODY, face: Face = Face.SANS) -> float:
        return text.line_width(words, face, self._sizes(size)[0]) / self.scale

    def paragraph(
        self,
        words: str,
        width: float,
        size: float = theme.BODY,
        colour: Colour | None = None,
        height: float | None = None,
        is_centred: bool = False,
        **anchor: Point,
    ) -> FRect:
        """Words that would be taller than `height` shrink, and only then are cut short."""
        limit, pixels, tallest = (
            self.pixels(width),
            self._sizes(size)[0],
            None if height is None else self.pixels(height),
        )
        if tallest is not None:
            pixels = text.paragraph_size(words, Face.SANS, self._sizes(size), limit, tallest)
        image = text.paragraph(
            words, Face.SANS, pixels, colour or self.palette.text, limit, tallest, is_centred
        )
        return self.place(image, **anchor)

    def paragraph_height(self, words: str, width: float, size: float = theme.BODY) -> float:
        pixels, limit = self._sizes(size)[0], self.pixels(width)
        return (
            text.paragraph(words, Face.SANS, pixels, self.palette.text, limit, None, False).height
            / self.scale
        )

    def box(
        self, rect: FRect, fill: Colour | None, radius: float = theme.RADIUS, outline: Colour | None = None
    ) -> None:
        area = self.pixel_rect(rect)
        if rect.w <= 0 or rect.h <= 0:
            return
        corner = min(self.pixels(radius), area.w // 2, area.h // 2)
        weight = self.pixels(2) if outline else 0
        if min(area.size) <= 4 * corner or not corner or fill is None:
            self.surface.blit(shapes.rounded(*area.size, corner, fill, outline, weight), area)
            return
        # A large box is plain fills and four corners: blending all of it would cost a millisecond.
        (left, top, width, height), surface = area, self.surface
        right, bottom = left + width - corner, top + height - corner
        if outline:
            self._fill_pixels(outline, Rect(left, top + corner, weight, height - 2 * corner))
            self._fill_pixels(outline, Rect(left + width - weight, top + corner, weight, height - 2 * corner))
            self._fill_pixels(outline, Rect(left + corner, top, width - 2 * corner, weight))
            self._fill_pixels(outline, Rect(left + corner, top + height - weight, width - 2 * corner, weight))
        self._fill_pixels(fill, area.inflate(-2 * weight, -2 * corner))
        for y in (top + weight, bottom):
            self._fill_pixels(fill, Rect(left + corner, y, width - 2 * corner, corner - weight))
        corners = ((left, top), (right, top), (left, bottom), (right, bottom))
        surface.fblits(zip(shapes.quarters(corner, fill, outline, weight), corners, strict=True))

    def fill(self, rect: FRect, colour: Colour) -> None:
        self._fill_pixels(colour, self.pixel_rect(rect))

    def _fill_pixels(self, colour: Colour, area: Rect) -> None:
        area = area.clip(self.surface.get_rect())
        if area.w * area.h < LEAST_COPIED_FILL or area.h < STRIP_HEIGHT:
            self.surface.fill(colour, area)
            return
        strip = _strip(area.w, colour)
        tops = [*range(area.top, area.bottom - strip.height, strip.height), area.bottom - strip.height]
        self.surface.fblits([(strip, (area.left, top)) for top in tops])

    def sprite(self, name: str, size: float, opacity: int = 255, **anchor: Point) -> FRect:
        return self.place(shapes.sprite(name, self.pixels(size), opacity=opacity), **anchor)

    def veil(self, opacity: float) -> None:
        """Dim all that has been drawn, and put it out of the mouse's reach."""
        # A product and a sum take a third of the time of blending. The background comes out unchanged.
        kept = round(255 * (1 - opacity))
        self.surface.fill((kept,) * 3, special_flags=pygame.BLEND_RGB_MULT)
        rest = [part - (part * kept + 255) // 256 for part in self.palette.background]
        self.surface.fill(rest, special_flags=pygame.BLEND_RGB_ADD)
        self.hotspots.clear()

    def remembered(
        self, rect: FRect, look: Hashable, draw: Callable[[], None], cache: Cache[Remembered] = _remembered
    ) -> None:
        """Draw on the bare background, or copy what was drawn there the last time that it had this look."""
        area = self.pixel_rect(rect).clip(self.surface.get_rect())
        key = (tuple(area), self.scale, self.palette, catalogue_in_use(), look)
        if key in cache:
            image, hotspots = cache[key]
            self.surface.blit(image, area)
            self.hotspots += hotspots
            return
        before = len(self.hotspots)
        draw()
        cache[key] = self.surface.subsurface(area).copy(), self.hotspots[before:]

    def unseen(self) -> "Canvas":
        """One like this whose picture nobody sees. Drawing on it fills the caches."""
        canvas = copy(self)
        canvas.surface, canvas.hotspots, canvas.backlog = _spare_surface(self.surface.size), [], None
        canvas.fill(canvas.rect, self.palette.background)
        return canvas

    @contextmanager
    def projected(self) -> Iterator["Canvas"]:
        """The same surface in larger points, for the back row. Its hotspots become ours."""
        width, height = self.surface.get_size()
        scale = min(width / theme.PROJECTED_LAYOUT[0], height / theme.PROJECTED_LAYOUT[1])
        large = Canvas(self.surface, self.palette, self.time, self.calm, scale)
        large.hovered, large.backlog, large.smallest_text = self.hovered, self.backlog, theme.SMALL
        yield large
        ratio = scale / self.scale
        self.hotspots += [(FRect([side * ratio for side in rect]), tag) for rect, tag in large.hotspots]

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.pixel_rect(rect).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)
