"""The player runs a picture in thread, in the world's own place, winding a peg for each level."""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from pygame import FRect

from game.files.campaign import World
from game.files.saved.progress import Record
from game.files.worlds import LAST_WORLD
from game.maze.grid import Cell, Direction
from game.maze.level import Level
from game.maze.tiles import FLOOR, WALL
from game.maze.words import tr
from game.play.campaign.medals import Medal
from game.play.campaign.wardrobe import Outfit
from game.play.run import TICKS_PER_SECOND
from game.view import shapes, theme, widgets
from game.view.canvas import Canvas
from game.view.maze import effects, player, thread
from game.view.maze.maze_view import MazeView
from game.view.sound import Speaker
from game.view.text import Face

# Each is a closed outline: a direction and a number of cells, again and again.
CUP = "W3 N1 E2 N2 W1 N1 W1 N1 W2 N3 E2 N1 E6 S1 E2 S3 W2 S1 W1 S1 W1 S2 E2 S1 W3"
HEART = (
    "W1 N1 W1 N1 W1 N1 W1 N1 W1 N1 W1 N3 E1 N1 E3 S1 E1 S1 E2 N1 E1 N1 E3 S1 E1 S3 W1 S1 W1 S1 W1 S1 "
    "W1 S1 W1 S1 W1"
)
ROOM = (13, 33)
CELLS_A_SECOND = 14
FIREWORK_SECONDS = 0.45
HEADING_HEIGHT, FIGURES_HEIGHT = 104, 76


class Totals(NamedTuple):
    records: Sequence[Record]
    is_all_finished: bool


def _outline(moves: str) -> list[Cell]:
    cells = [Cell(ROOM[0] - 3, ROOM[1] // 2)]
    for word in moves.split():
        for _ in range(int(word[1:])):
            cells.append(cells[-1].step(Direction[word[0]]))
    return cells


class CelebrationView:
    def __init__(
        self, world: World, totals: Totals, speaker: Speaker, chance: Random, outfit: Outfit
    ) -> None:
        self._world, self._totals, self._speaker, self._chance, self._outfit = (
            world,
            totals,
            speaker,
            chance,
            outfit,
        )
        self._is_finale = world.number == LAST_WORLD
        self._cells = _outline(HEART if self._is_finale else CUP)
        count = LAST_WORLD if self._is_finale else len(world.entries)
        self._pegs = [round((index + 0.5) * (len(self._cells) - 1) / count) for index in range(count)]
        tiles = np.pad(np.full(np.subtract(ROOM, 2), FLOOR, np.uint8), 1, constant_values=WALL)
        self._maze = MazeView(Level(tiles, self._cells[0]), world.number, framed=False)
        self._maze.camera.zoom = 0
        self._sparks = effects.Sparks(chance)
        self._run = self._until_firework = 0.0  # How many cells the player has run.

    def update(self, seconds: float, is_calm: bool) -> None:
        last, before = len(self._cells) - 1, self._run
        self._run = last if is_calm else min(self._run + CELLS_A_SECOND * seconds, last)
        for step, peg in enumerate(self._pegs):
            if before < peg <= self._run and not is_calm:
                self._speaker.play_note("peg", step)
                self._sparks.burst(self._cells[peg], "goal", 16)
        self._until_firework -= seconds * (self._run == last)
        if self._until_firework < 0:
            self._until_firework = FIREWORK_SECONDS / (1 + self._is_finale)
            place = self._chance.uniform(2, ROOM[0] - 3), self._chance.uniform(2, ROOM[1] - 3)
            self._sparks.burst(
                place, self._chance.choice(("thread", "goal", "robot", "queue", "text")), 46, 11
            )
        self._sparks.update(seconds)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        palette, (title, line) = canvas.palette, self._words()
        canvas.text(
            title, theme.HUGE + 6, palette.goal, Face.BLACK, rect.w, center=(rect.centerx, rect.y + 34)
        )
        canvas.text(line, theme.HEADING, palette.dim, width=rect.w, center=(rect.centerx, rect.y + 82))
        with self._maze.showing(
            canvas, FRect(rect.x, rect.y + HEADING_HEIGHT, rect.w, rect.h - HEADING_HEIGHT - FIGURES_HEIGHT)
        ):
            self._draw_run(canvas)
        self._draw_figures(canvas, FRect(0, 0, 640, FIGURES_HEIGHT).move_to(midbottom=rect.midbottom))

    def _words(self) -> tuple[str, str]:
        if not self._is_finale:
            return tr("World {number} is finished!", number=self._world.number), self._world.title
        if self._totals.is_all_finished:
            return tr("The stack is empty. The end!"), tr("Every level is finished. Thank you for playing.")
        return tr("You are out of the Labyrinth!"), tr(
            "Thank you for playing. The map shows what is left to finish."
        )

    def _draw_run(self, canvas: Canvas) -> None:
        maze, passed = self._maze, int(self._run)
        here, ahead = self._cells[passed], self._cells[min(passed + 1, len(self._cells) - 1)]
        row, col = (at + (to - at) * (self._run % 1) for at, to in zip(here, ahead, strict=True))
        colour = next(iter(player.thread_colours(self._outfit, canvas.palette)), canvas.palette.thread)
        thread.draw_cells(canvas, maze.camera, np.array(self._cells[: passed + 1], np.int32), colour)
        thread.draw_tip(canvas, maze.camera, here, (row, col), colour)
        for peg in self._pegs:
            maze.draw_sprite(canvas, "peg-wound" if peg <= self._run else "peg", self._cells[peg], 1.15)
        way = next((way for way in Direction if here.step(way) == ahead), None)
        hop = 0.25 * abs(math.sin(5 * canvas.time)) * (way is None)
        player.draw_ball(
            canvas,
            maze,
            (row - hop, col),
            "happy" if way is None else shapes.facing_name(way),
            self._outfit,
            1.5,
        )
        if way is None:
            maze.draw_actor(
                canvas, "robot-happy", (ROOM[0] / 2 - 1.5 + hop, ROOM[1] // 2), canvas.palette.robot, 2.4
            )
        self._sparks.draw(canvas, maze)

    def _draw_figures(self, canvas: Canvas, rect: FRect) -> None:
        palette, records = canvas.palette, self._totals.records
        seconds = sum(record.best_ticks or 0 for record in records) / TICKS_PER_SECOND
        is_timed = all(record.best_ticks for record in records)  # A level finished with help has no time.
        figures = [
            (f"{sum(record.finished for record in records)}/{len(records)}", tr("levels"), palette.goal),
            (
                f"{sum(len(record.medals) for record in records)}/{len(Medal) * len(records)}",
                tr("medals"),
                palette.thread,
            ),
            (widgets.clock_text(seconds) if is_timed else "–", tr("total of best times"), palette.text),
        ]
        widgets.figures(canvas, rect, figures, 28)
