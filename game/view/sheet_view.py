"""Somebody's maze while its reading is being settled: its cells, and its symbols with their counts."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from pygame import FRect

from game.files.readers.sheet import BLANK, Sheet
from game.maze.words import tr, trn
from game.view import shapes, theme, widgets
from game.view.canvas import Canvas
from game.view.maze import dots
from game.view.maze.maze_view import MazeView
from game.view.text import Face
from game.view.theme import Colour, Palette, mix

SMALLEST_LETTERED_CELL = 15
ROW_PITCH = 36


@dataclass(frozen=True)
class SymbolTag:
    symbol: str


def _swatch(palette: Palette, sheet: Sheet, symbol: str) -> Colour:
    if sheet.colours:
        red, green, blue = sheet.colours[symbol]
        return red, green, blue
    colours = (palette.panel, palette.edge, palette.thread, palette.goal, palette.dead_end, palette.queue)
    rank = sheet.commonest().index(symbol)
    return mix(palette.panel, colours[min(rank, len(colours) - 1)], 0.36)


def draw_cells(canvas: Canvas, maze: MazeView, sheet: Sheet, walls: Sequence[str]) -> None:
    """With no wall known, each symbol has a colour. Otherwise the rare symbols are written on the floor."""
    camera, ranked = maze.camera, sheet.commonest()
    cells = sheet.cells[camera.patch.slices]
    if not walls:
        colours = [_swatch(canvas.palette, sheet, symbol) for symbol in sheet.symbols]
        canvas.surface.blit(*dots.stretched(dots.dotted(cells, colours), camera))
    size = camera.cell / canvas.scale
    if size < SMALLEST_LETTERED_CELL or (sheet.colours and not walls):
        return
    for symbol in [each for each in ranked if each not in walls][bool(walls) :]:
        mask = cells == sheet.symbols.index(symbol)
        if sheet.colours:
            maze.stamp(canvas, mask, shapes.disc(maze.pixels(0.5), _swatch(canvas.palette, sheet, symbol)))
            continue
        for row, col in np.argwhere(mask).tolist():
            place = camera.point((camera.patch.top + row, camera.patch.left + col))
            canvas.text(symbol[:2], size * 0.55, face=Face.MONO, center=place)


def draw_symbols(canvas: Canvas, room: FRect, sheet: Sheet, walls: Sequence[str]) -> None:
    palette, slots = canvas.palette, max(1, int(room.h // ROW_PITCH))
    shown = sheet.commonest(slots if len(sheet.symbols) <= slots else slots - 1)
    for rank, symbol in enumerate(shown):
        row, tag = FRect(room.x, room.y + rank * ROW_PITCH, room.w, ROW_PITCH - 4), SymbolTag(symbol)
        widgets.plate(canvas, row, palette.raised, symbol in walls, canvas.hovered == tag, 8)
        if symbol not in walls and (sheet.colours or not walls):
            canvas.box(
                FRect(row.right - 26, row.y + 7, 18, 18), _swatch(palette, sheet, symbol), 4, palette.dim
            )
        name = tr("(a space)") if symbol == BLANK else symbol
        canvas.text(name, face=Face.MONO, width=100, midleft=(row.x + theme.GAP, row.centery))
        canvas.text(f"× {sheet.count(symbol):,}", colour=palette.dim, midright=(row.right - 74, row.centery))
        canvas.text(
            tr("wall") if symbol in walls else "",
            colour=palette.thread,
            width=56,
            midright=(row.right - theme.GAP, row.centery),
        )
        canvas.hotspot(row, tag)
    if len(shown) < len(sheet.symbols):
        place = (room.x + theme.GAP, room.y + (len(shown) + 0.4) * ROW_PITCH)
        rest = trn("… and {n:,} rarer symbol", "… and {n:,} rarer symbols", len(sheet.symbols) - len(shown))
        canvas.text(rest, theme.SMALL, palette.dim, midleft=place)
