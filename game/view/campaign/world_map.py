"""The worlds strung along a thread."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import pygame
from pygame import FRect

from game.files.campaign import World
from game.files.saved.progress import Record
from game.maze.words import counted
from game.play.campaign.medals import Medal
from game.view import shapes, theme, widgets
from game.view.canvas import Canvas
from game.view.theme import mix

EMBLEMS = ("folder", "robot-s", "key-a", "ice", "portal-1", "chaser-e", "player-s")
NODE = 68
SWING = 20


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
    canvas.box(rect, canvas.palette.panel)
    columns = widgets.columns(rect.inflate(-theme.GAP, 0), len(stops), 0)
    places = [
        (each.centerx, rect.centery - 22 + SWING * (1 if n % 2 else -1)) for n, each in enumerate(columns)
    ]
    for (start, end), stop in zip(pairwise(places), stops[1:], strict=True):
        if stop.world.number:
            _draw_road(canvas, start, end, stop.is_open)
    for index, stop in enumerate(stops):
        _draw_stop(canvas, places[index], stop, index == selected, canvas.hovered == WorldTag(index))
        canvas.hotspot(columns[index], WorldTag(index))


def _draw_road(canvas: Canvas, start: tuple[float, float], end: tuple[float, float], is_open: bool) -> None:
    beads = round(end[0] - start[0]) if is_open else 14
    bead = shapes.disc(canvas.pixels(5), canvas.palette.thread if is_open else canvas.palette.raised)
    for share in (index / beads for index in range(beads)):
        rise = (1 - math.cos(math.pi * share)) / 2
        canvas.place(
            bead, center=(pygame.math.lerp(start[0], end[0], share), pygame.math.lerp(start[1], end[1], rise))
        )


def _draw_stop(canvas: Canvas, place: tuple[float, float], stop: Stop, selected: bool, hovered: bool) -> None:
    palette, (x, y), number = canvas.palette, place, stop.world.number
    edge = theme.in_world(palette, number).edge if stop.is_open or hovered else palette.raised
    if selected:
        canvas.place(shapes.glow(canvas.pixels(NODE * 2.1), palette.thread, 2 * palette.glow), center=place)
        canvas.place(
            shapes.disc(canvas.pixels(NODE + 14), palette.panel, palette.thread, canvas.pixels(3)),
            center=place,
        )
    canvas.place(
        shapes.disc(canvas.pixels(NODE), mix(palette.background, edge, 0.2), edge, canvas.pixels(3)),
        center=place,
    )
    canvas.sprite(EMBLEMS[number] if stop.is_open else "lock", 40 if stop.is_open else 30, center=place)
    colour = palette.thread if selected else palette.text if stop.is_open or hovered else palette.dim
    canvas.text(stop.world.name, theme.SMALL + 1, colour, center=(x, y + NODE / 2 + 22))
    if not number:
        canvas.text(
            counted(len(stop.world.entries), "level"), theme.SMALL, palette.dim, center=(x, y + NODE / 2 + 43)
        )
    for index, record in enumerate(stop.records):
        # Empty, filled when finished, and a diamond with all three medals.
        middle = (x + (index - (len(stop.records) - 1) / 2) * 17, y + NODE / 2 + 43)
        if len(record.medals) == len(Medal):
            mark = shapes.strokes(
                canvas.pixels(16), "M.5 .05L.9 .5L.5 .95L.1 .5Z", palette.thread, 0.05, True
            )
        else:
            fill = palette.goal if record.finished else None
            mark = shapes.disc(canvas.pixels(10), fill, fill or palette.dim, canvas.scale * 1.5)
        canvas.place(mark, center=middle)
