"""A maze as numbered square cells, like a textbook's figure."""

from functools import lru_cache
from itertools import product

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
    letters = _letters(canvas, size)
    if part.size:
        image = _drawn.made(
            (patch, size, letters, palette, part.tobytes()),
            lambda: _squares(part, patch, size, letters, palette),
        )
        canvas.surface.blit(
            image, (camera.origin[0] + patch.left * size, camera.origin[1] + patch.top * size)
        )


def uncover_numbers(canvas: Canvas, camera: Camera, tiles: Tiles, covered: pygame.Rect) -> None:
    """Draw again, each on a little plate, the numbers that lie under those pixels."""
    size, palette, (x, y) = int(camera.cell), canvas.palette, camera.origin
    if not (letters := _letters(canvas, size)):
        return
    rows = range(max(0, (covered.top - y) // size), min(tiles.shape[0], (covered.bottom - y) // size + 1))
    cols = range(max(0, (covered.left - x) // size), min(tiles.shape[1], (covered.right - x) // size + 1))
    for row, col in product(rows, cols):
        number = _number(row, col, letters, size, palette.dim)
        place = x + col * size + 3, y + row * size
        plate = number.get_bounding_rect().move(place).inflate(4, 4)
        if tiles[row, col] != WALL and plate.colliderect(covered):
            canvas.surface.blit(shapes.rounded(*plate.size, 3, palette.panel), plate)
            canvas.surface.blit(number, place)


def _letters(canvas: Canvas, size: int) -> int:
    """The size of the numbers in cells of that many pixels, or 0 if they would be too small to read."""
    letters = min(round(size * NUMBER_SHARE), canvas.pixels(LARGEST_NUMBER))
    return letters if letters >= canvas.pixels(max(SMALLEST_NUMBER, canvas.smallest_text)) else 0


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
