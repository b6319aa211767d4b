"""Finding your way in a maze that does not fit: a map of all of it, and a pointer to an unseen goal."""

import math
from collections.abc import Callable

import pygame
from pygame import FRect, Vector2

from game.maze.level import Level
from game.view import shapes, theme
from game.view.canvas import Canvas
from game.view.maze import dots
from game.view.maze.camera import Patch, Position
from game.view.maze.maze_view import MOST_DISTANT_GOALS, MazeView

SIDE = 132
POINTER_INSET = 26

Marks = Callable[[Patch], list[dots.Layer]]


class Minimap:
    def __init__(self) -> None:
        self._look: object = None
        self._image = pygame.Surface((1, 1))

    def draw(
        self,
        canvas: Canvas,
        view: MazeView,
        area: FRect,
        subject: Position,
        walls: bool = True,
        marks: Marks | None = None,
    ) -> None:
        if view.camera.shows_all:
            return
        level, palette = view.level, canvas.palette
        unit = min(SIDE, area.h * 0.3) / max(level.rows, level.cols)
        rect = FRect(0, 0, max(8, level.cols * unit), max(8, level.rows * unit))
        rect.bottomright = (area.right - 18, area.bottom - 18)
        if rect.inflate(60, 60).collidepoint(view.camera.point(subject)):
            rect.topleft = (area.x + 18, area.y + 18)
        canvas.box(rect.inflate(16, 16), palette.panel, 8, palette.raised)
        size = canvas.pixel_rect(rect).size
        if walls:
            canvas.place(self._walls(canvas, view, size), topleft=rect.topleft)
        if marks:
            canvas.place(
                pygame.transform.scale(dots.layered(marks(_whole(level))), size), topleft=rect.topleft
            )

        def spot(position: Position) -> Vector2:
            return Vector2(
                rect.x + rect.w * position[1] / level.cols, rect.y + rect.h * position[0] / level.rows
            )

        patch = view.camera.patch
        corner = spot((patch.top, patch.left))
        seen = FRect(corner, spot((patch.bottom, patch.right)) - corner)
        pygame.draw.rect(canvas.surface, palette.text, canvas.pixel_rect(seen), canvas.pixels(1))
        goals = level.goals[:MOST_DISTANT_GOALS]
        for goal in goals:
            canvas.sprite("goal", 12, center=spot(goal))
        canvas.place(shapes.disc(canvas.pixels(7), palette.thread), center=spot(subject))
        nearest = min(goals, key=lambda goal: math.dist(goal, subject))
        _draw_pointer(canvas, area, Vector2(view.camera.point(nearest)))

    def _walls(self, canvas: Canvas, view: MazeView, size: tuple[int, int]) -> pygame.Surface:
        if self._look != (size, canvas.palette):
            self._look = (size, canvas.palette)
            walls = dots.wall_dots(
                view.level.tiles, _whole(view.level), theme.in_world(canvas.palette, view.world)
            )
            self._image = pygame.transform.smoothscale(walls.convert(32), size)
        return self._image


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
