"""The dark: a pool of light round the player, and a dim memory of what was seen."""

from functools import lru_cache

import numpy as np
import pygame

from game.play.sight import Sight
from game.view import shapes
from game.view.canvas import Canvas
from game.view.maze.camera import Camera, Position

REMEMBERED = 0.7  # How much of what was seen the dark still hides.
BEYOND = 3  # Cells of dark past the patch, to cover a frame and its glow.
SOFT_EDGE = 1.3  # Cells.


@lru_cache(maxsize=2)
def _lamp(radius: int, edge: int) -> pygame.Surface:
    across = np.arange(-radius, radius, dtype=np.float32) + 0.5
    dark = np.clip((np.hypot(across, across[:, np.newaxis]) - radius) / edge + 1, 0, 1)
    return shapes.tinted((255, 255, 255), dark * dark * (3 - 2 * dark))


class Fog:
    def __init__(self) -> None:
        self._look: object = None
        self._image = pygame.Surface((1, 1))

    def draw(self, canvas: Canvas, camera: Camera, sight: Sight, lamp: Position) -> None:
        patch = camera.patch
        look = (sight, sight.centre, patch, camera.cell, canvas.palette)
        if look != self._look:
            dark = np.pad(np.where(sight.seen[patch.slices], REMEMBERED, 1.0), BEYOND, constant_values=1)
            # Smooth scaling stretches from the first cell's centre to the last one's.
            size = [round((side - 1) * patch.stride * camera.cell) for side in dark.shape[::-1]]
            self._image = pygame.transform.smoothscale(shapes.tinted(canvas.palette.background, dark), size)
            self._outline(canvas, camera)
            self._look = look
        corner = camera.pixel((patch.top - BEYOND * patch.stride, patch.left - BEYOND * patch.stride))
        radius = min(round((sight.radius + 1) * camera.cell), max(camera.viewport.size))
        light = _lamp(max(1, radius), max(1, round(SOFT_EDGE * camera.cell)))
        pool = light.get_rect(center=pygame.Vector2(camera.pixel(lamp)) - corner)
        covered = pool.clip(self._image.get_rect())
        unlit = self._image.subsurface(covered).copy() if covered else None
        self._image.blit(light, pool, special_flags=pygame.BLEND_RGBA_MULT)
        canvas.surface.blit(self._image, corner)
        if unlit:
            self._image.fill(0, covered)
            self._image.blit(unlit, covered, special_flags=pygame.BLEND_RGBA_MAX)

    def _outline(self, canvas: Canvas, camera: Camera) -> None:
        """The extent of the level, faintly, so that the dark has a shape."""
        patch, cell = camera.patch, camera.cell
        corner = [(BEYOND * patch.stride - edge - 0.5) * cell for edge in (patch.left, patch.top)]
        extent = pygame.Rect(corner, ((camera.cols) * cell, (camera.rows) * cell))
        pygame.draw.rect(self._image, canvas.palette.panel, extent, canvas.pixels(2), round(cell / 2))
