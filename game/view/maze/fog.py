"""The dark: a pool of light round the player, and a dim memory of what was seen."""

from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.play.sight import Sight
from game.view import shapes
from game.view.canvas import Canvas
from game.view.maze.camera import Camera, Position
from game.view.places.scenery import scenery_of

REMEMBERED = 0.7  # How much of what was seen the dark still hides.
REMEMBERED_IN_A_PLACE = 0.55  # Its walls do not shine.
BEYOND = 3  # Cells of dark past the patch, to cover a frame and its glow.
SOFT_EDGE = 1.3  # Cells.
LAMP_PIXELS = 96  # The light is soft enough to be drawn small and stretched.
WHITE = (255, 255, 255)


@lru_cache(maxsize=2)
def _lamp(radius: int, edge: int) -> pygame.Surface:
    across = np.linspace(-radius, radius, min(2 * radius, LAMP_PIXELS * max(1, radius // edge // 4)))
    dark = np.clip((np.hypot(across, across[:, np.newaxis]) - radius) / edge + 1, 0, 1)
    return pygame.transform.smoothscale(shapes.tinted(WHITE, dark * dark * (3 - 2 * dark)), (2 * radius,) * 2)


def _padding(camera: Camera) -> tuple[tuple[int, int], tuple[int, int]]:
    """Cells of dark to add above, below, left and right of the patch: as many of BEYOND as are in view."""
    patch, view, step = camera.patch, camera.viewport, camera.cell * camera.patch.stride
    (left, top), (rows, cols) = camera.pixel((patch.top, patch.left)), patch.shape
    right, bottom = left + (cols - 1) * step, top + (rows - 1) * step
    above, below, before, after = (
        BEYOND if gap > -step / 2 else 0
        for gap in (top - view.top, view.bottom - bottom, left - view.left, view.right - right)
    )
    return (above, below), (before, after)


def _round_about(hole: pygame.Rect, whole: pygame.Rect) -> list[pygame.Rect]:
    if not hole:
        return [whole]
    parts = (
        (0, 0, whole.w, hole.top),
        (0, hole.bottom, whole.w, whole.h - hole.bottom),
        (0, hole.top, hole.left, hole.h),
        (hole.right, hole.top, whole.w - hole.right, hole.h),
    )
    return [pygame.Rect(part) for part in parts if min(part[2:]) > 0]


class Fog:
    """What has not been seen shows the backdrop, where there is one, and so gives nothing away."""

    def __init__(self) -> None:
        self._drawn_as: object = None
        self._dark, self._corner = pygame.Surface((0, 0)), (0, 0)
        self._seen: NDArray[np.bool_] = np.zeros((0, 0), bool)
        self._known = pygame.Rect()  # The part of the dark image that holds all that was seen.

    def draw(self, canvas: Canvas, camera: Camera, sight: Sight, lamp: Position) -> None:
        patch, padding, scenery = camera.patch, _padding(camera), scenery_of(camera)
        x, y = camera.pixel(
            (patch.top - padding[0][0] * patch.stride, patch.left - padding[1][0] * patch.stride)
        )
        corner = round(x), round(y)
        seen = np.pad(sight.seen[patch.slices], padding)
        backdrop = scenery and scenery.backdrop
        if (drawn_as := (patch, padding, camera.cell, canvas.palette, backdrop)) != self._drawn_as:
            size = [max(1, round((side - 1) * patch.stride * camera.cell)) for side in seen.shape[::-1]]
            if list(self._dark.size) != size:
                self._dark = pygame.Surface(size, pygame.SRCALPHA)
            self._drawn_as, self._seen, self._known = drawn_as, np.zeros_like(seen), pygame.Rect()
            self._cover(canvas, camera, self._dark.get_rect(), corner)
        elif scenery and corner != self._corner:
            # The maze has scrolled and the backdrop has not. Change the colours, and keep the opacity.
            area = scenery.area.move(-corner[0], -corner[1])
            self._dark.fill(0, area, pygame.BLEND_RGB_MIN)
            self._dark.blit(scenery.backdrop, area, special_flags=pygame.BLEND_RGB_MAX)
        self._corner = corner
        if (changed := seen != self._seen).any():
            self._seen = seen
            self._uncover(canvas, camera, changed, corner)
        self._draw_lit(canvas, camera, sight, lamp, corner)
        if scenery:
            scenery.draw_weather()

    def _cover(self, canvas: Canvas, camera: Camera, area: pygame.Rect, corner: tuple[int, int]) -> None:
        """Make an area wholly dark."""
        dark = self._dark
        dark.set_clip(area)
        dark.fill(canvas.palette.background)
        if scenery := scenery_of(camera):
            dark.blit(scenery.backdrop, scenery.area.move(-corner[0], -corner[1]))
        else:  # The extent of the level, faintly, so that the dark has a shape.
            extent = pygame.Rect(camera.origin, (camera.cols * camera.cell, camera.rows * camera.cell))
            extent.move_ip(-corner[0], -corner[1])
            pygame.draw.rect(dark, canvas.palette.raised, extent, canvas.pixels(1), round(camera.cell / 2))
        dark.set_clip(None)

    def _uncover(
        self, canvas: Canvas, camera: Camera, changed: NDArray[np.bool_], corner: tuple[int, int]
    ) -> None:
        """Shade again only the cells round those that have changed."""
        rows, cols = (np.flatnonzero(changed.any(axis)).tolist() for axis in (1, 0))
        top, left = max(0, rows[0] - 1), max(0, cols[0] - 1)
        seen, step = self._seen[top : rows[-1] + 2, left : cols[-1] + 2], camera.cell * camera.patch.stride
        # Smooth scaling stretches from the first cell's centre to the last one's.
        x, y = round(left * step), round(top * step)
        area = pygame.Rect(
            x, y, round((left + seen.shape[1] - 1) * step) - x, round((top + seen.shape[0] - 1) * step) - y
        )
        if self._known:  # Otherwise it is all covered still.
            self._cover(canvas, camera, area, corner)
        self._known = area.union(self._known or area)
        remembered = REMEMBERED_IN_A_PLACE if scenery_of(camera) else REMEMBERED
        shade = pygame.transform.smoothscale(shapes.tinted(WHITE, np.where(seen, remembered, 1.0)), area.size)
        self._dark.blit(shade, area, special_flags=pygame.BLEND_RGBA_MULT)

    def _draw_lit(
        self, canvas: Canvas, camera: Camera, sight: Sight, lamp: Position, corner: tuple[int, int]
    ) -> None:
        dark = self._dark
        radius = min(round((sight.radius + 1) * camera.cell), max(camera.viewport.size))
        light = _lamp(max(1, radius), max(1, round(SOFT_EDGE * camera.cell)))
        pool = light.get_rect(center=pygame.Vector2(camera.pixel(lamp)) - corner)
        # Cutting the light out of the kept image and mending it afterwards is cheaper than a copy of it all.
        covered = pool.clip(dark.get_rect())
        unlit = dark.subsurface(covered).copy() if covered else None
        dark.blit(light, pool, special_flags=pygame.BLEND_RGBA_MULT)
        # Only where something shows through is blending needed, and copying is eight times as fast.
        blended, whole = (self._known or covered).union(covered or self._known), dark.get_rect()
        canvas.surface.blit(dark, blended.move(corner), blended)
        dark.set_alpha(None)
        for part in _round_about(blended, whole):
            canvas.surface.blit(dark, part.move(corner), part)
        dark.set_alpha(255)
        if unlit:
            dark.blit(unlit, covered, special_flags=pygame.BLEND_RGBA_MAX)
