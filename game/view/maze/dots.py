"""A maze from afar, when a cell is too small to be more than a dot."""

from collections.abc import Sequence

import numpy as np
import pygame
from numpy.typing import NDArray

from game.maze.tiles import WALL, Tiles
from game.view.maze.camera import Camera, Patch
from game.view.theme import Colour, Palette, mix

Layer = tuple[NDArray[np.bool_], Colour]


def dotted(shades: NDArray[np.uint8], colours: Sequence[Colour]) -> pygame.Surface:
    """A pixel for each entry, in the colour that it indexes."""
    image = pygame.image.frombuffer(np.ascontiguousarray(shades).data, shades.shape[::-1], "P")
    image.set_palette(colours)
    return image


def keyed(shades: NDArray[np.uint8], colours: Sequence[Colour]) -> pygame.Surface:
    """As `dotted`, but shade 0 is clear and the colours begin at shade 1."""
    image = dotted(shades, [(1, 2, 3), *colours])
    image.set_colorkey(0)
    return image


def wall_dots(tiles: Tiles, patch: Patch, palette: Palette) -> pygame.Surface:
    walls = (tiles[patch.slices] == WALL).view(np.uint8)
    strongest = mix(palette.wall, palette.edge, 0.35)
    if patch.stride == 1 or min(tiles.shape) == 1:
        return dotted(walls, (palette.background, strongest))
    # One cell in many would be all wall or all floor by chance, so shade by four.
    top, left, bottom, right, stride = patch
    for up, back in ((0, 1), (1, 0), (1, 1)):
        walls += tiles[top - up : bottom - up : stride, left - back : right - back : stride] == WALL
    return dotted(walls, [mix(palette.background, strongest, count / 4) for count in range(5)])


def stretched(
    image: pygame.Surface, camera: Camera, smooth: bool = False
) -> tuple[pygame.Surface, tuple[int, int]]:
    """An image of the camera's patch at its size on screen, and where it goes."""
    patch = camera.patch
    size = [max(1, round(side * patch.stride * camera.cell)) for side in image.get_size()]
    x, y = camera.pixel((patch.top - 0.5, patch.left - 0.5))
    return (pygame.transform.smoothscale if smooth else pygame.transform.scale)(image, size), (
        round(x),
        round(y),
    )


def layered(layers: Sequence[Layer]) -> pygame.Surface:
    """Later layers lie on top."""
    shades = np.zeros(layers[0][0].shape, np.uint8)
    for shade, (mask, _) in enumerate(layers, 1):
        np.maximum(shades, mask.view(np.uint8) * np.uint8(shade), out=shades)
    return keyed(shades, [colour for _, colour in layers])


def draw_masks(surface: pygame.Surface, camera: Camera, *layers: Layer) -> None:
    """Colour the cells of the camera's patch."""
    surface.blit(*stretched(layered(layers), camera))
