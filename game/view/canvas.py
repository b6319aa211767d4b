"""A surface to draw on in points, sharp at any window size."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

import pygame
from pygame import FRect, Rect
from pygame.typing import Point

from game.maze.words import catalogue_in_use
from game.view import shapes, text, theme
from game.view.caching import Cache
from game.view.text import Face
from game.view.theme import Colour, Palette

USUAL_SIZES = {Face.SANS: (14, 15, 16, 17, 20, 21, 24, 28), Face.MONO: (13, 14, 15, 16, 17)}

_remembered = Cache[tuple[pygame.Surface, list[tuple[FRect, object]]]](12)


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
        self.is_busy = False  # Something slow has been drawn anew, so whatever can wait a frame should.
        self.caret: Rect | None = None  # In pixels, where text is being typed.

    def pixels(self, points: float) -> int:
        return round(points * self.scale) or 1

    def preload_letters(self) -> None:
        """A font shapes each letter once for each size, which would be half of a screen's first frame."""
        for face, sizes in USUAL_SIZES.items():
            for size in sizes:
                text.preload(face, self.pixels(size))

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
        limit, pixels = None if width is None else self.pixels(width), self._text_pixels(size)
        if limit is not None and face is not Face.MONO:
            pixels = text.line_size(words, face, self._shrinking(size), limit)
        return self.place(text.line(words, face, pixels, colour or self.palette.text, limit), **anchor)

    def _text_pixels(self, size: float) -> int:
        return self.pixels(max(size, self.smallest_text))

    def _shrinking(self, size: float) -> range:
        """The sizes in pixels that text may take to fit its room, from the largest."""
        least = min(size, max(theme.SMALLEST_TEXT, size * theme.MOST_SHRINKING))
        return range(self._text_pixels(size), self._text_pixels(least) - 1, -1)

    def text_width(self, words: str, size: float = theme.BODY, face: Face = Face.SANS) -> float:
        return text.line(words, face, self._text_pixels(size), self.palette.text).width / self.scale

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
            self._text_pixels(size),
            None if height is None else self.pixels(height),
        )
        if tallest is not None:
            pixels = text.paragraph_size(words, Face.SANS, self._shrinking(size), limit, tallest)
        image = text.paragraph(
            words, Face.SANS, pixels, colour or self.palette.text, limit, tallest, is_centred
        )
        return self.place(image, **anchor)

    def paragraph_height(self, words: str, width: float, size: float = theme.BODY) -> float:
        pixels, limit = self._text_pixels(size), self.pixels(width)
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
        wide, tall = area.inflate(0, -2 * corner), area.inflate(-2 * corner, 0)
        if outline:
            self._fill_pixels(outline, wide, tall)
        self._fill_pixels(fill, wide.inflate(-2 * weight, 0), tall.inflate(0, -2 * weight))
        circle = shapes.disc(2 * corner, fill, outline, weight)
        for x, part_x in ((area.left, 0), (area.right - corner, corner)):
            for y, part_y in ((area.top, 0), (area.bottom - corner, corner)):
                self.surface.blit(circle, (x, y), (part_x, part_y, corner, corner))

    def fill(self, rect: FRect, colour: Colour) -> None:
        self._fill_pixels(colour, self.pixel_rect(rect))

    def _fill_pixels(self, colour: Colour, *areas: Rect) -> None:
        for area in areas:
            self.surface.fill(colour, area.clip(self.surface.get_rect()))

    def sprite(self, name: str, size: float, opacity: int = 255, **anchor: Point) -> FRect:
        return self.place(shapes.sprite(name, self.pixels(size), opacity=opacity), **anchor)

    def veil(self, opacity: float) -> None:
        """Dim all that has been drawn, and put it out of the mouse's reach."""
        veil = pygame.Surface(self.surface.get_size(), 0, self.surface)
        veil.fill(self.palette.background)
        veil.set_alpha(round(255 * opacity))
        self.surface.blit(veil)
        self.hotspots.clear()

    def remembered(self, rect: FRect, look: Hashable, draw: Callable[[], None]) -> None:
        """Draw on the bare background, or copy what was drawn there the last time that it had this look."""
        area = self.pixel_rect(rect).clip(self.surface.get_rect())
        key = (tuple(area), self.scale, self.palette, catalogue_in_use(), look)
        if key in _remembered:
            image, hotspots = _remembered[key]
            self.surface.blit(image, area)
            self.hotspots += hotspots
            return
        before, self.is_busy = len(self.hotspots), True
        draw()
        _remembered[key] = self.surface.subsurface(area).copy(), self.hotspots[before:]

    @contextmanager
    def projected(self) -> Iterator["Canvas"]:
        """The same surface in larger points, for the back row. Its hotspots become ours."""
        width, height = self.surface.get_size()
        scale = min(width / theme.PROJECTED_LAYOUT[0], height / theme.PROJECTED_LAYOUT[1])
        large = Canvas(self.surface, self.palette, self.time, self.calm, scale)
        large.hovered, large.smallest_text = self.hovered, theme.SMALL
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
