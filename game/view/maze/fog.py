"""The dark: a pool of light round the player, and a dim memory of what was seen."""

from functools import lru_cache

import numpy as np
import pygame

from game.play.sight import Sight
from game.view import shapes
from game.view.caching import Cache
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


def _darkness(canvas: Canvas, camera: Camera, sight: Sight) -> pygame.Surface:
    patch, cell = camera.patch, camera.cell
    dark = np.pad(np.where(sight.seen[patch.slices], REMEMBERED, 1.0), BEYOND, constant_values=1)
    # Smooth scaling stretches from the first cell's centre to the last one's.
    size = [round((side - 1) * patch.stride * cell) for side in dark.shape[::-1]]
    image = pygame.transform.smoothscale(shapes.tinted(canvas.palette.background, dark), size)
    # The extent of the level, faintly, so that the dark has a shape.
    corner = [(BEYOND * patch.stride - edge - 0.5) * cell for edge in (patch.left, patch.top)]
    extent = pygame.Rect(corner, (camera.cols * cell, camera.rows * cell))
    pygame.draw.rect(image, canvas.palette.raised, extent, canvas.pixels(1), round(cell / 2))
    return image


class Fog:
    def __init__(self) -> None:
        self._darkness = Cache[pygame.Surface](1)

    def draw(self, canvas: Canvas, camera: Camera, sight: Sight, lamp: Position) -> None:
        patch = camera.patch
        look = (sight, sight.centre, patch, camera.cell, canvas.palette)
        dark = self._darkness.made(look, lambda: _darkness(canvas, camera, sight))
        corner = camera.pixel((patch.top - BEYOND * patch.stride, patch.left - BEYOND * patch.stride))
        radius = min(round((sight.radius + 1) * camera.cell), max(camera.viewport.size))
        light = _lamp(max(1, radius), max(1, round(SOFT_EDGE * camera.cell)))
        pool = light.get_rect(center=pygame.Vector2(camera.pixel(lamp)) - corner)
        # Cutting the light out of the kept image and mending it afterwards is cheaper than a copy of it all.
        covered = pool.clip(dark.get_rect())
        unlit = dark.subsurface(covered).copy() if covered else None
        dark.blit(light, pool, special_flags=pygame.BLEND_RGBA_MULT)
        canvas.surface.blit(dark, corner)
        if unlit:
            dark.blit(unlit, covered, special_flags=pygame.BLEND_RGBA_MAX)
