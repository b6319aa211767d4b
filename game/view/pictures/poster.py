"""A whole level under its title, as a PNG."""

import io
import math

import pygame
from PIL import Image
from pygame import FRect, Rect

from game.maze.grid import Cell
from game.maze.level import Level
from game.maze.words import tr, trn
from game.play.handout.figure import Figure, Solution
from game.play.handout.legibility import Legibility
from game.play.handout.still import Still
from game.play.lesson.playhead import Moment
from game.view import theme
from game.view.canvas import Canvas
from game.view.maze import rulers, search_view, thread
from game.view.maze.maze_view import MazeView
from game.view.pictures import mosaic, slide_panels
from game.view.theme import Palette

# In pixels.
USUAL_SIDE = 2000
READABLE_CELL = 16  # A big maze outgrows the usual side to keep its cells this large...
NUMBERED_CELL = 40  # ...or this large, if they are numbered...
LONGEST_SIDE = 16_000  # ...until it meets these limits, which give way only to a cell of one pixel.
MOST_PIXELS = 4100 * 4100
LARGEST_SLIDE = 2200  # A larger picture is for zooming into.

# In points.
NARROWEST, NARROWEST_WITH_SEARCH = 560, 900
USUAL_MAZE, MAZE_ON_A_SLIDE = 1000, 560  # The side of a square as large. Past it, the words grow too.
HEADING_HEIGHT = 92
HEADING_SHADES = 128

LIMITS = Legibility(cells=101, table=(rulers.LONGEST_RULED_SIDE, rulers.LONGEST_RULED_SIDE))


def poster_png(figure: Figure, palette: Palette = theme.NIGHT) -> bytes:
    level = figure.level
    maze, cell = MazeView(level), cell_size(level)
    is_detailed = cell >= theme.SMALLEST_DETAILED_CELL
    border = 2 * maze.camera.border * is_detailed
    area = Rect(0, 0, math.ceil((level.cols + border) * cell), math.ceil((level.rows + border) * cell))
    is_slide = figure.still and not figure.table and max(area.size) <= LARGEST_SLIDE
    scale = max(1, math.sqrt(area.w * area.h) / (MAZE_ON_A_SLIDE if is_slide else USUAL_MAZE))
    if is_detailed:
        picture = _image(_in_detail(figure, palette, maze, area, scale))
    else:
        margin = round(theme.MARGIN * scale)
        width = max(area.w + 2 * margin, round(NARROWEST * scale))
        heading = Canvas(pygame.Surface((width, round(HEADING_HEIGHT * scale))), palette, scale=scale)
        heading.surface.fill(palette.background)
        _draw_heading(heading, figure)
        area.midtop = (width // 2, heading.surface.height)
        picture = _in_dots(figure, palette, (width, area.bottom + margin), area, heading.surface)
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


def cell_size(level: Level) -> int:
    """Whole pixels, so that every cell shows and all are alike."""
    side = max(level.rows, level.cols)
    least = NUMBERED_CELL if level.prefers_cells and side <= LIMITS.cells else READABLE_CELL
    wanted = min(max(USUAL_SIDE // side, least), theme.LARGEST_FITTED_CELL)
    return max(1, min(wanted, LONGEST_SIDE // side, math.isqrt(MOST_PIXELS // level.tiles.size)))


def _draw_heading(canvas: Canvas, figure: Figure) -> None:
    palette, solution = canvas.palette, figure.solution
    left, room = theme.MARGIN + 4, canvas.rect.w - 2 * theme.MARGIN - 8
    right, used = left + room, 0.0
    if topic := figure.table or figure.still:
        used = canvas.text(topic.caption, theme.HEADING, palette.robot, midright=(right, 38)).w + theme.GAP
    canvas.text(figure.title, theme.TITLE, width=room - used, midleft=(left, 36))
    if solution:
        colour = palette.thread if solution.is_found else palette.dead_end
        room -= canvas.text(_verdict(figure, solution), colour=colour, midright=(right, 68)).w + theme.GAP
    canvas.text(" · ".join(figure.facts), colour=palette.dim, width=room, midleft=(left, 68))


def _verdict(figure: Figure, solution: Solution) -> str:
    if not solution.is_found:
        return tr("no path")
    if figure.still:
        return trn("its path: {n:,} move", "its path: {n:,} moves", solution.moves)
    return trn("shortest path: {n:,} move", "shortest path: {n:,} moves", solution.moves)


def _in_detail(figure: Figure, palette: Palette, maze: MazeView, area: Rect, scale: float) -> pygame.Surface:
    """The maze is measured in pixels, and all round it in points of that scale."""
    (side_width, side_height), foot_height = slide_panels.side_size(figure), slide_panels.foot_height(figure)
    ruler = rulers.ROOM if side_width else 0
    stage = FRect(theme.MARGIN, HEADING_HEIGHT, area.w / scale + ruler, area.h / scale + ruler)
    beside = side_width and side_width + theme.MARGIN
    width = max(stage.w + beside + 2 * theme.MARGIN, NARROWEST_WITH_SEARCH if side_width else NARROWEST)
    stage.size = width - beside - 2 * theme.MARGIN, max(stage.h, side_height)
    foot = FRect(stage.x, stage.bottom + theme.GAP * bool(foot_height), width - 2 * theme.MARGIN, foot_height)
    surface = pygame.Surface((round(width * scale), round((foot.bottom + theme.MARGIN) * scale)))
    surface.fill(palette.background)
    canvas = Canvas(surface, palette, calm=True, scale=scale)
    area.center = round((stage.centerx + ruler / 2) * scale), round((stage.centery + ruler / 2) * scale)
    _draw_maze(Canvas(surface, palette, calm=True, scale=1), maze, figure, FRect(area))
    if ruler:
        _draw_rulers(canvas, maze, figure.still, stage)
    _draw_heading(canvas, figure)
    slide_panels.draw_side(canvas, FRect(foot.right - side_width, stage.y, side_width, stage.h), figure)
    slide_panels.draw_foot(canvas, foot, figure)
    return surface


def _draw_maze(canvas: Canvas, maze: MazeView, figure: Figure, area: FRect) -> None:
    still, path, palette = figure.still, figure.path_apart, canvas.palette
    maze.camera.zoom = 0
    with maze.showing(canvas, area):
        if still:
            search_view.draw_marks(canvas, maze, still.pane, Moment(still.step))
        if path and still and not still.is_last:
            thread.draw_path(canvas, maze.camera, *path, palette.text, lane=-1)
        elif path:
            thread.draw_path(canvas, maze.camera, *path, palette.goal if still else None)
    if still:
        _draw_searcher(canvas, maze, still)
    else:
        maze.draw_things(canvas)
        maze.draw_actor(canvas, "player-s", maze.level.start, palette.thread)


def _draw_rulers(canvas: Canvas, maze: MazeView, still: Still | None, stage: FRect) -> None:
    row, col = search_view.whereabouts(still.history, Moment(still.step)) if still else maze.level.start
    maze.camera.scale = canvas.scale  # The maze has been drawn, in pixels.
    rulers.draw_rulers(
        canvas, maze.camera, rulers.leave_room(stage, maze.level), Cell(round(row), round(col))
    )


def _draw_searcher(canvas: Canvas, maze: MazeView, still: Still) -> None:
    moment = Moment(still.step)
    maze.draw_things(canvas, search_view.standing_of(still.history, moment), gems=())
    search_view.draw_searcher(canvas, maze, still.pane, moment, is_wrong=bool(still.shown_mistake))
    if still.blamed_cell:
        maze.draw_ring(canvas, still.blamed_cell, canvas.palette.dead_end)


def _in_dots(
    figure: Figure, palette: Palette, size: tuple[int, int], area: Rect, heading: pygame.Surface
) -> Image.Image:
    """With a palette, a pixel takes one byte and not four. The heading's colours come first in it."""
    top = _image(heading).quantize(HEADING_SHADES)
    colours = bytes(top.getpalette() or ()).ljust(3 * HEADING_SHADES, b"\0")
    shades = mosaic.shades(figure)
    shades += HEADING_SHADES
    picture = Image.new("P", size, HEADING_SHADES + mosaic.FLOOR_SHADE)
    picture.putpalette(colours + b"".join(map(bytes, mosaic.colours(palette))))
    picture.paste(top)
    cells = Image.frombuffer("P", (figure.level.cols, figure.level.rows), shades, "raw", "P", 0, 1)
    picture.paste(cells.resize(area.size, Image.Resampling.NEAREST), area.topleft)
    return picture


def _image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
