"""A maze as numbered square cells, like a textbook's figure."""

from functools import lru_cache

import numpy as np
import pygame

from game.maze.tiles import WALL, Tiles
from game.view import shapes, text
from game.view.caching import Cache
from game.view.canvas import Canvas
from game.view.maze import dots
from game.view.maze.camera import Camera, Patch
from game.view.maze.looks import LOOKS
from game.view.text import Face
from game.view.theme import Colour, Palette, mix

SMALLEST_NUMBER, LARGEST_NUMBER = 10, 17  # Points.
NUMBER_SHARE = 0.26  # Of a cell.

_drawn = Cache[pygame.Surface](3)


def draw_squares(canvas: Canvas, camera: Camera, tiles: Tiles) -> None:
    """The camera must be near enough for detail."""
    patch, size, palette = camera.patch, int(camera.cell), canvas.palette
    part = tiles[patch.slices]
    letters = min(round(size * NUMBER_SHARE), canvas.pixels(LARGEST_NUMBER))
    letters *= letters >= canvas.pixels(max(SMALLEST_NUMBER, canvas.smallest_text))
    if part.size:
        image = _drawn.made(
            (patch, size, letters, palette, part.tobytes()),
            lambda: _squares(part, patch, size, letters, palette),
        )
        canvas.surface.blit(
            image, (camera.origin[0] + patch.left * size, camera.origin[1] + patch.top * size)
        )


def _squares(part: Tiles, patch: Patch, size: int, letters: int, palette: Palette) -> pygame.Surface:
    rows, cols = part.shape
    wall, rule = mix(palette.wall, palette.edge, 0.35), mix(palette.panel, palette.dim, 0.7)
    image = pygame.Surface((cols * size + 1, rows * size + 1))
    shades = dots.dotted((part == WALL).view(np.uint8), (palette.panel, wall))
    image.blit(pygame.transform.scale(shades.convert(image), (cols * size, rows * size)))
    for tile, look in LOOKS.items():
        for row, col in np.argwhere(part == tile).tolist() if look.is_ground else ():
            image.blit(shapes.sprite(look.sprite, size, look.turn), (col * size, row * size))
    for row in range(rows + 1):
        image.fill(rule, (0, row * size, image.width, 1))
    for col in range(cols + 1):
        image.fill(rule, (col * size, 0, 1, image.height))
    numbered = np.argwhere(part != WALL).tolist() if letters else []
    image.fblits(
        (_number(patch.top + row, patch.left + col, letters, size, palette.dim), (col * size + 3, row * size))
        for row, col in numbered
    )
    return image


@lru_cache(maxsize=2048)
def _number(row: int, col: int, letters: int, size: int, colour: Colour) -> pygame.Surface:
    return text.line(f"{row},{col}", Face.SANS, letters, colour, size - 3)
