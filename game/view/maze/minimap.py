"""Finding your way in a maze that does not fit: a map of all of it, and a pointer to an unseen goal."""

import math
from collections.abc import Callable, Hashable
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2
from pygame.transform import scale, smoothscale

from game.maze.level import Level
from game.view import shapes, theme
from game.view.caching import Cache
from game.view.canvas import Canvas
from game.view.maze import dots
from game.view.maze.camera import Patch, Position
from game.view.maze.maze_view import MazeView
from game.view.places import look_name, world_of

SIDE = 132
INSET = 18
POINTER_INSET = 26


class Marks(NamedTuple):
    """What to colour on the map. They are made again only when their look changes."""

    look: Hashable
    layers: Callable[[Patch], list[dots.Layer]]


class Minimap:
    def __init__(self) -> None:
        self._walls, self._marks = Cache[pygame.Surface](1), Cache[pygame.Surface](1)

    def draw(
        self,
        canvas: Canvas,
        view: MazeView,
        area: FRect,
        subject: Position,
        walls: bool = True,
        marks: Marks | None = None,
        rival: Position | None = None,
    ) -> None:
        if view.camera.shows_all:
            return
        level, palette = (
            view.level,
            theme.in_world(canvas.palette, world_of(look_name(view.level, view.world))),
        )
        unit = min(SIDE, area.h * 0.3) / max(level.rows, level.cols)
        rect = FRect(0, 0, max(8, level.cols * unit), max(8, level.rows * unit))
        rect.bottomright = (area.right - INSET, area.bottom - INSET)
        if rect.inflate(60, 60).collidepoint(view.camera.point(subject)):
            rect.topleft = (area.x + INSET, area.y + INSET)
        canvas.box(rect.inflate(16, 16), palette.panel, 8, palette.raised)
        size, whole = canvas.pixel_rect(rect).size, _whole(level)
        if walls:
            image = self._walls.made(
                (size, palette),
                lambda: smoothscale(dots.wall_dots(level.tiles, whole, palette).convert(32), size),
            )
            canvas.place(image, topleft=rect.topleft)
        if marks:
            image = self._marks.made(
                (size, palette, marks.look), lambda: scale(dots.layered(marks.layers(whole)), size)
            )
            canvas.place(image, topleft=rect.topleft)
        _draw_places(canvas, view, rect, subject, rival)
        nearest = min(level.shown_goals, key=lambda goal: math.dist(goal, subject))
        _draw_pointer(canvas, area, Vector2(view.camera.point(nearest)))


def _draw_places(
    canvas: Canvas, view: MazeView, rect: FRect, subject: Position, rival: Position | None
) -> None:
    """What is in view, the goals, and who is in the maze."""
    level, patch = view.level, view.camera.patch

    def spot(position: Position) -> Vector2:
        return Vector2(rect.x + rect.w * position[1] / level.cols, rect.y + rect.h * position[0] / level.rows)

    corner = spot((patch.top, patch.left))
    seen = FRect(corner, spot((patch.bottom, patch.right)) - corner)
    pygame.draw.rect(canvas.surface, canvas.palette.text, canvas.pixel_rect(seen), canvas.pixels(1))
    for goal in level.shown_goals:
        canvas.sprite("goal", 12, center=spot(goal))
    if rival:
        canvas.sprite("robot-s", 14, center=spot(rival))
    canvas.place(shapes.disc(canvas.pixels(7), canvas.palette.thread), center=spot(subject))


def _whole(level: Level) -> Patch:
    stride = 2 * math.ceil(max(level.rows, level.cols) / (2 * SIDE))
    if max(level.rows, level.cols) <= SIDE or min(level.rows, level.cols) == 1:
        return Patch(0, 0, level.rows, level.cols)
    return Patch(1, 1, level.rows, level.cols, stride)


def _draw_pointer(canvas: Canvas, area: FRect, goal: Vector2) -> None:
    if area.collidepoint(goal):
        return
    away = goal - area.center
    shrink = max(abs(away.x) / (area.w / 2 - POINTER_INSET), abs(away.y) / (area.h / 2 - POINTER_INSET))
    place = area.center + away / shrink
    turn = round(away.as_polar()[1] / 3) * 3
    arrow = shapes.strokes(
        canvas.pixels(48), "M.76 .38L.94 .5L.76 .62Z", canvas.palette.goal, 0.05, True, turn
    )
    canvas.place(shapes.disc(canvas.pixels(26), canvas.palette.background), center=place)
    canvas.place(arrow, center=place)
    canvas.sprite("goal", 20, center=place)
