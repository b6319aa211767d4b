"""What shows for the frame or two in which a place is still being painted."""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import pygame

from game.maze.tiles import WALL, Tiles
from game.view.maze import dots
from game.view.maze.camera import Camera
from game.view.maze.looks import VOID
from game.view.places import svg
from game.view.shapes import BLEND
from game.view.theme import Palette, mix

if TYPE_CHECKING:
    from game.view.places.place import PlaceStyle

LARGEST_STRETCH = 3


class OldChunks(NamedTuple):
    """The chunks of the last finished picture, by the cell at whose centre each begins."""

    chunks: dict[tuple[int, int], pygame.Surface]
    size: int  # Of a cell.
    span: int  # Of a chunk, in cells.


def draw_stand_in(
    surface: pygame.Surface,
    camera: Camera,
    tiles: Tiles,
    palette: Palette,
    place: "PlaceStyle",
    last: OldChunks | None,
) -> None:
    """The last picture stretched to the new zoom, and flat blocks wherever that does not reach."""
    patch, stretch = camera.patch, camera.cell / last.size if last else 0
    chunks = last.chunks if last and stretch <= LARGEST_STRETCH else {}
    cells, span = tiles[patch.slices], last.span if last else 0
    shades = (cells != VOID).astype(np.uint8) + (cells == WALL)
    for row, col in chunks:
        top, left = row - patch.top, col - patch.left
        shades[max(0, top + 1) : max(0, top + span + 1), max(0, left + 1) : max(0, left + span + 1)] = 0
    if shades.any():
        colours = svg.colour(place.ground, palette.is_light), mix(palette.wall, palette.edge, 0.35)
        surface.blit(*dots.stretched(dots.keyed(shades, colours), camera))
    for at, chunk in chunks.items():
        area = pygame.Rect(camera.pixel(at), (round(chunk.width * stretch), round(chunk.height * stretch)))
        if area.colliderect(camera.viewport):
            if chunk.get_flags() & pygame.RLEACCELOK:  # Or it would be unpacked and packed at every frame.
                chunk.set_alpha(255)
            surface.blit(pygame.transform.scale(chunk, area.size), area, special_flags=BLEND)
