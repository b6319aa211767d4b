"""A picture of each tile and tool, at any size."""

import pygame

from game.maze.tiles import COLUMN_PATROL, FLOOR, ROW_PATROL, START, WALL
from game.play.editor.tools import Tool
from game.view import shapes
from game.view.maze.looks import look_of
from game.view.theme import Colour, Palette, mix

PATROL_TURNS = {ROW_PATROL: 0, COLUMN_PATROL: 90}

TOOL_PATHS = {
    Tool.PENCIL: "M.16 .84L.21 .63L.68 .16L.84 .32L.37 .79ZM.57 .27L.73 .43",
    Tool.LINE: "M.27 .73L.73 .27M.13 .73H.27V.87H.13ZM.73 .13H.87V.27H.73Z",
    Tool.RECTANGLE: "M.14 .24H.86V.76H.14Z",
    Tool.FILL: "M.42 .2L.72 .5L.42 .8L.12 .5ZM.14 .52H.7M.42 .2L.33 .11M.85 .66L.9 .78L.85 .84L.8 .78Z",
    Tool.ERASE: "M.34 .82L.13 .61L.57 .17L.87 .47L.52 .82M.33 .41L.63 .71M.34 .82H.84",
    Tool.PAN: "M.5 .1V.9M.1 .5H.9M.39 .21L.5 .1L.61 .21M.39 .79L.5 .9L.61 .79"
    "M.21 .39L.1 .5L.21 .61M.79 .39L.9 .5L.79 .61",
}


def tile_icon(tile: int, size: int, palette: Palette, opacity: int = 255) -> pygame.Surface:
    if tile == START:
        return shapes.sprite("player-s", size, opacity=opacity)
    if tile not in (WALL, FLOOR):
        return shapes.sprite(look_of(tile).sprite, size, look_of(tile).turn, opacity)
    fill, edge = (palette.wall, palette.edge) if tile == WALL else (palette.background, palette.dim)
    fill, edge = (mix(palette.background, colour, opacity / 255) for colour in (fill, edge))
    side = max(4, round(0.72 * size))
    return shapes.rounded(side, side, side / 4, fill, edge, max(1, size // (16 if tile == WALL else 32)))


def patrol_arrows(tile: int, size: int, palette: Palette) -> pygame.Surface:
    """The two kinds of patrol look alike until they move."""
    chevrons = "M.13 .39L.04 .5L.13 .61M.87 .39L.96 .5L.87 .61"
    return shapes.strokes(size, chevrons, palette.text, 0.05, turn=PATROL_TURNS[tile])


def tool_icon(tool: Tool, size: int, colour: Colour) -> pygame.Surface:
    return shapes.strokes(size, TOOL_PATHS[tool], colour, 0.075)
