"""Sparks and bumps: motion that only decorates."""

import math
import random
from dataclasses import dataclass

import pygame

from game.maze.grid import Direction
from game.view import shapes
from game.view.canvas import Canvas
from game.view.maze.camera import Position
from game.view.maze.maze_view import MazeView

DRAG = 3.5
BUMP_SECONDS = 0.18
BUMP_REACH = 0.24  # Cells.
MOST_SPARKS = 400
RIPPLE_SECONDS = 0.55


def bumped(position: Position, way: Direction, progress: float) -> Position:
    """Lean into a wall and back."""
    reach = BUMP_REACH * math.sin(math.pi * min(progress, 1))
    return position[0] + way.offset[0] * reach, position[1] + way.offset[1] * reach


@dataclass
class Spark:
    origin: Position
    angle: float
    speed: float
    colour: str  # A field of the palette.
    life: float
    age: float = 0.0


class Sparks:
    def __init__(self, chance: random.Random) -> None:
        self._chance = chance
        self._sparks: list[Spark] = []

    def clear(self) -> None:
        self._sparks.clear()

    def burst(self, origin: Position, colour: str, count: int, speed: float = 5) -> None:
        uniform = self._chance.uniform
        for _ in range(min(count, MOST_SPARKS - len(self._sparks))):
            self._sparks.append(
                Spark(
                    origin,
                    uniform(0, math.tau),
                    speed * uniform(0.3, 1),
                    colour,
                    uniform(0.3, 0.45 + speed / 20),
                )
            )

    def update(self, seconds: float) -> None:
        for spark in self._sparks:
            spark.age += seconds
        self._sparks = [spark for spark in self._sparks if spark.age < spark.life]

    def draw(self, canvas: Canvas, view: MazeView) -> None:
        if canvas.calm:
            return
        for spark in self._sparks:
            reach = spark.speed * (1 - math.exp(-DRAG * spark.age)) / DRAG
            position = (
                spark.origin[0] + reach * math.sin(spark.angle),
                spark.origin[1] + reach * math.cos(spark.angle),
            )
            size = view.pixels(0.24 * (1 - spark.age / spark.life))
            view.draw_image(canvas, shapes.disc(size, getattr(canvas.palette, spark.colour)), position)


class Ripples:
    """Rings that spread from a cell, to draw the eye there."""

    def __init__(self) -> None:
        self._rings: list[tuple[Position, str, float, float]] = []  # With its colour, its reach and its age.

    def add(self, origin: Position, colour: str, reach: float) -> None:
        self._rings.append((origin, colour, reach, 0))

    def update(self, seconds: float) -> None:
        self._rings = [
            (at, colour, reach, age + seconds)
            for at, colour, reach, age in self._rings
            if age < RIPPLE_SECONDS
        ]

    def draw(self, canvas: Canvas, view: MazeView) -> None:
        for origin, colour, reach, age in self._rings:
            spread = 0.2 if canvas.calm else min(1, age / RIPPLE_SECONDS) ** 0.6
            radius, width = (
                view.camera.cell * (0.4 + (reach / 2 - 0.4) * spread),
                view.pixels(0.14 * (1 - spread)),
            )
            pygame.draw.aacircle(
                canvas.surface, getattr(canvas.palette, colour), view.camera.pixel(origin), radius, width
            )


class Spring:
    """It wobbles when pushed, and settles."""

    def __init__(self) -> None:
        self.place = self._speed = 0.0

    def push(self, strength: float) -> None:
        self._speed = 4 * strength

    def update(self, seconds: float) -> None:
        seconds = min(seconds, 1 / 30)
        self._speed -= (170 * self.place + 7 * self._speed) * seconds
        self.place += self._speed * seconds
