"""A whole level under its title, as a PNG."""

import io
import math

import pygame
from PIL import Image
from pygame import FRect, Rect

from game.maze.level import Level
from game.maze.result import Result
from game.maze.words import counted, sized
from game.view import theme
from game.view.canvas import Canvas
from game.view.maze import thread
from game.view.maze.maze_view import MazeView
from game.view.pictures import mosaic

# In pixels.
USUAL_SIDE = 2000
READABLE_CELL = 16  # A big maze outgrows the usual side to keep its cells this large...
LONGEST_SIDE = 16_000  # ...until it meets these limits, which give way only to a cell of one pixel.
MOST_PIXELS = 4100 * 4100

# In points.
NARROWEST = 560
HEADING_HEIGHT = 92
HEADING_SHADES = 128


def poster_png(level: Level, solution: Result | None) -> bytes:
    maze, cell = MazeView(level), cell_size(level)
    is_detailed = cell >= theme.SMALLEST_DETAILED_CELL
    border = 2 * maze.camera.border * is_detailed
    area = Rect(0, 0, math.ceil((level.cols + border) * cell), math.ceil((level.rows + border) * cell))
    scale = max(1, math.sqrt(area.w * area.h) / 1000)
    margin = round(theme.MARGIN * scale)
    heading = _heading(level, solution, max(area.w + 2 * margin, round(NARROWEST * scale)), scale)
    area.midtop = (heading.width // 2, heading.height)
    size = (heading.width, area.bottom + margin)
    if is_detailed:
        picture = _image(_in_neon(maze, solution, size, area))
        picture.paste(_image(heading))
    else:
        picture = _in_dots(level, solution, size, area, heading)
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


def cell_size(level: Level) -> int:
    """Whole pixels, so that every cell shows and all are alike."""
    side = max(level.rows, level.cols)
    wanted = min(max(USUAL_SIDE // side, READABLE_CELL), theme.LARGEST_FITTED_CELL)
    return max(1, min(wanted, LONGEST_SIDE // side, math.isqrt(MOST_PIXELS // level.tiles.size)))


def _heading(level: Level, solution: Result | None, width: int, scale: float) -> pygame.Surface:
    canvas = Canvas(pygame.Surface((width, round(HEADING_HEIGHT * scale))), scale=scale)
    palette, left, room = canvas.palette, theme.MARGIN + 4, canvas.rect.w - 2 * theme.MARGIN - 8
    canvas.surface.fill(palette.background)
    canvas.text(level.title or "Maze", theme.TITLE, width=room, midleft=(left, 36))
    if solution:
        verdict = f"shortest path: {counted(solution.moves, 'move')}" if solution.solved else "no path"
        colour = palette.thread if solution.solved else palette.dead_end
        room -= canvas.text(verdict, colour=colour, midright=(left + room, 68)).w + theme.GAP
    facts = sized(level.rows, level.cols) + f" · by {level.author}" * bool(level.author)
    canvas.text(facts, colour=palette.dim, width=room, midleft=(left, 68))
    return canvas.surface


def _in_neon(maze: MazeView, solution: Result | None, size: tuple[int, int], area: Rect) -> pygame.Surface:
    canvas = Canvas(pygame.Surface(size), calm=True, scale=1)
    canvas.surface.fill(canvas.palette.background)
    maze.camera.zoom = 0
    with maze.showing(canvas, FRect(area)):
        if solution:
            thread.draw_path(canvas, maze.camera, solution.search.board, solution.states)
    maze.draw_things(canvas)
    maze.draw_actor(canvas, "player-s", maze.level.start, canvas.palette.thread)
    return canvas.surface


def _in_dots(
    level: Level, solution: Result | None, size: tuple[int, int], area: Rect, heading: pygame.Surface
) -> Image.Image:
    """With a palette, a pixel takes one byte and not four. The heading's colours come first in it."""
    top = _image(heading).quantize(HEADING_SHADES)
    colours = bytes(top.getpalette() or ()).ljust(3 * HEADING_SHADES, b"\0")
    shades = mosaic.shades(level, solution)
    shades += HEADING_SHADES
    picture = Image.new("P", size, HEADING_SHADES + mosaic.FLOOR_SHADE)
    picture.putpalette(colours + b"".join(map(bytes, mosaic.colours(theme.NIGHT))))
    picture.paste(top)
    cells = Image.frombuffer("P", (level.cols, level.rows), shades, "raw", "P", 0, 1)
    picture.paste(cells.resize(area.size, Image.Resampling.NEAREST), area.topleft)
    return picture


def _image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
