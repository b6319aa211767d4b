"""The worlds strung along a thread, which forks after the first."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

import numpy as np
from pygame import FRect

from game.files.campaign import World
from game.files.saved.progress import Record
from game.files.worlds import CHAPTERS
from game.maze.words import trn
from game.play.campaign.medals import Medal
from game.view import shapes, theme, widgets
from game.view.backlog import SHORT, Job, finish
from game.view.caching import Cache
from game.view.canvas import Canvas
from game.view.theme import mix

Point = tuple[float, float]

# For each world, its emblem and its place: a column, and a road from -1 at the top to 1. World 0 is My
# Levels.
STOPS = {
    1: ("robot-s", 0, 0),
    2: ("key-a", 1, -1),
    3: ("ice", 2, -1),
    4: ("portal-1", 3, -1),
    5: ("chaser-e", 4, -1),
    6: ("player-s", 5, -1),
    7: ("peg", 1, 1),
    8: ("peg-wound", 2, 1),
    9: ("door-b", 3, 1),
    10: ("spool", 4, 1),
    11: ("hat-crown", 5, 1),
    0: ("folder", 6, 0),
}
COLUMNS = 7
NODE = 54

_rehearsed = Cache[None](1)


@dataclass(frozen=True)
class WorldTag:
    index: int


@dataclass(frozen=True)
class Stop:
    """A world as the map shows it."""

    world: World
    is_open: bool
    records: Sequence[Record]


def draw_map(canvas: Canvas, rect: FRect, stops: Sequence[Stop], selected: int) -> None:
    states = tuple(
        (stop.is_open, len(stop.world.entries), *((each.finished, each.medals) for each in stop.records))
        for stop in stops
    )
    look = states, tuple(rect), canvas.scale, canvas.palette
    if canvas.backlog and canvas.backlog.is_rehearsal and look not in _rehearsed:
        canvas.backlog.add(look, _rehearse(look, _draw_map(canvas.unseen(), rect, stops, selected)))
        return
    canvas.remembered(
        rect, (states, selected, canvas.hovered), lambda: finish(_draw_map(canvas, rect, stops, selected))
    )


def _rehearse(look: Hashable, drawing: Job[None]) -> Job[None]:
    """With every world open, making the emblems and rings would take half a frame."""
    yield from drawing
    _rehearsed[look] = None


def _draw_map(canvas: Canvas, rect: FRect, stops: Sequence[Stop], selected: int) -> Job[None]:
    canvas.box(rect, canvas.palette.panel)
    columns, swing = widgets.columns(rect.inflate(-theme.GAP, 0), COLUMNS, 0), rect.h / 4 - 2
    places = {
        number: (columns[col].centerx, rect.centery - 17 + swing * road)
        for number, (_, col, road) in STOPS.items()
    }
    for stop in stops:
        if (number := stop.world.number) > 1:
            _draw_road(canvas, places[CHAPTERS[number].after or number - 1], places[number], stop.is_open)
    for index, stop in enumerate(stops):
        yield 2 * SHORT
        x, y = place = places[stop.world.number]
        _draw_stop(canvas, place, stop, index == selected, canvas.hovered == WorldTag(index), columns[0].w)
        canvas.hotspot(FRect(0, 0, columns[0].w, 2 * swing).move_to(center=(x, y + 17)), WorldTag(index))


def _draw_road(canvas: Canvas, start: Point, end: Point, is_open: bool) -> None:
    beads = round(math.dist(start, end)) if is_open else 14
    bead = shapes.disc(canvas.pixels(5), canvas.palette.thread if is_open else canvas.palette.raised)
    along = np.arange(beads) / beads
    rise = (1 - np.cos(np.pi * np.clip(2 * along - 0.6, 0, 1))) / 2
    centres = np.add(start, np.column_stack((along, rise)) * np.subtract(end, start))
    corners = (centres * canvas.scale - bead.width / 2).round().astype(int)
    canvas.surface.fblits([(bead, corner) for corner in corners.tolist()])


def _draw_stop(canvas: Canvas, place: Point, stop: Stop, selected: bool, hovered: bool, width: float) -> None:
    palette, (x, y), number = canvas.palette, place, stop.world.number
    edge = theme.in_world(palette, number).edge if stop.is_open or hovered else palette.raised
    if selected:
        canvas.place(shapes.glow(canvas.pixels(NODE * 1.7), palette.thread, 2 * palette.glow), center=place)
        canvas.place(
            shapes.disc(canvas.pixels(NODE + 12), palette.panel, palette.thread, canvas.pixels(3)),
            center=place,
        )
    canvas.place(
        shapes.disc(canvas.pixels(NODE), mix(palette.background, edge, 0.2), edge, canvas.pixels(3)),
        center=place,
    )
    canvas.sprite(STOPS[number][0] if stop.is_open else "lock", 34 if stop.is_open else 26, center=place)
    colour = palette.thread if selected else palette.text if stop.is_open or hovered else palette.dim
    widgets.label(
        canvas,
        stop.world.title,
        width - 10,
        widgets.TWO_LINES,
        theme.SMALL + 1,
        colour,
        center=(x, y + NODE / 2 + 17),
    )
    y += NODE / 2 + 35
    if not number:
        canvas.text(
            trn("{n:,} level", "{n:,} levels", len(stop.world.entries)),
            theme.SMALL,
            palette.dim,
            center=(x, y + 2),
        )
    for index, record in enumerate(stop.records):
        # Empty, filled when finished, and a diamond with all three medals.
        if len(record.medals) == len(Medal):
            mark = shapes.strokes(
                canvas.pixels(15), "M.5 .05L.9 .5L.5 .95L.1 .5Z", palette.thread, 0.05, True
            )
        else:
            fill = palette.goal if record.finished else None
            mark = shapes.disc(canvas.pixels(9), fill, fill or palette.dim, canvas.scale * 1.5)
        canvas.place(mark, center=(x + (index - (len(stop.records) - 1) / 2) * 16, y))
