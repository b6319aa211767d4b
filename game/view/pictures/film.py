"""The walkthrough from start to end, as a GIF."""

import math
from collections.abc import Iterator

import numpy as np
import pygame

from game.maze import compiled
from game.maze.history.base import History
from game.maze.level import Level
from game.maze.referee import Verdict
from game.maze.words import tr
from game.play.handout.figure import Figure
from game.play.handout.legibility import Legibility
from game.play.lesson.code import Part
from game.play.lesson.lesson import Lesson
from game.play.lesson.narration import Remark
from game.play.lesson.playhead import SLOW_SPEED, USUAL_SPEED, WALKING_SPEED, Playhead
from game.play.run import Run
from game.view import theme
from game.view.canvas import Canvas
from game.view.lesson.lesson_view import LessonView
from game.view.maze import rulers
from game.view.pictures.gif import Gif, Pixels
from game.view.theme import Palette

SCALE = 0.8  # Of the usual window.
FOOT = 16  # Points left under the panels, where the window has its keys.
LONGEST_SEARCH = 25  # Seconds.
UNHURRIED_SEARCH = 10  # A search that would be over sooner than this is slowed down.
OPENING, ENDING = 800, 4000  # Milliseconds, as are the frames. A GIF counts in tens of them.
WALKING_FRAME, RUSHING_FRAME = 40, 100
CELLS_TO_A_BORDER = 50  # In a big maze the robot is many cells wide, and needs room at the edge.
PALETTE_SAMPLES = 12
STEPS_AT_A_TIME = 1 << 18

LIMITS = Legibility(cells=rulers.LONGEST_RULED_SIDE)


class FilmedLesson(Lesson):
    def remark(self) -> Remark:
        """A film cannot be paused, so words that would flash by give way to one steady sentence."""
        playhead, method = self.playhead, self.methods[0]
        if playhead.speed <= USUAL_SPEED or playhead.at_end or not playhead.playing:
            return super().remark()
        part = super().remark().part if playhead.speed <= WALKING_SPEED else Part.LOOP
        return Remark(part, tr(method.gist or method.habit))


class Film:
    """Go through `search` and then `shoot`; each pauses now and then, for a progress bar to move."""

    def __init__(
        self,
        level: Level,
        palette: Palette = theme.NIGHT,
        search: str | None = None,
        verdict: Verdict | None = None,
    ) -> None:
        self.lesson = FilmedLesson(Run(level), verdict, compiled.is_worthwhile(2 * level.tiles.size))
        if search:
            self.lesson.watch([each for each in self.lesson.study.methods if each.name == search])
        self.history = self.lesson.histories[0]
        self.data = b""
        self._palette = palette
        self._view = LessonView(self.lesson, Figure(level).title)
        camera = self._view.mazes[0].camera
        camera.zoom = 0
        camera.border = max(camera.border, level.rows // CELLS_TO_A_BORDER, level.cols // CELLS_TO_A_BORDER)
        size = [round(side * SCALE) for side in theme.WINDOW_SIZE]
        self._surface = pygame.Surface(size, 0, 32, (0xFF0000, 0xFF00, 0xFF, 0))

    def search(self) -> Iterator[float]:
        """Run the searches to their ends, giving the share of the floor that they have covered."""
        study = self.lesson.study
        while study.work(self.lesson.panes, STEPS_AT_A_TIME, and_ending=True):
            yield min(1, study.steps / (len(study.methods) * study.board.level.tiles.size))

    def shoot(self, last: int) -> Iterator[float]:
        """Fill `data` as far as that step, giving the share of the frames that are done."""
        playhead = self.lesson.playhead
        playhead.speed = _fitting_speed(self.history, last)
        gif = Gif(map(self._frame, np.linspace(1, last, PALETTE_SAMPLES).tolist()))
        interval = WALKING_FRAME if playhead.speed <= WALKING_SPEED else RUSHING_FRAME
        playhead.position = 1
        while playhead.position < last:
            gif.add(self._frame(playhead.position), OPENING if playhead.position == 1 else interval)
            playhead.update(interval / 1000)
            yield min(1, playhead.position / last)
        if not playhead.at_end:
            playhead.seek(last)
        gif.add(self._frame(last), ENDING)
        self.data = gif.finish()

    def _frame(self, position: float) -> Pixels:
        self.lesson.playhead.position = position
        # Calm, because whatever moves only to decorate costs bytes in every frame.
        canvas = Canvas(self._surface, self._palette, calm=True, scale=SCALE)
        canvas.surface.fill(canvas.palette.background)
        self._view.draw(canvas)
        height = canvas.pixels(canvas.rect.h - theme.FOOTER_HEIGHT + FOOT)
        frame: Pixels = pygame.surfarray.pixels2d(canvas.surface).T[:height] & 0xFFFFFF
        return frame


def _fitting_speed(history: History, last: int) -> int:
    if last <= WALKING_SPEED * LONGEST_SEARCH:
        beats = _beats(history, last)
        unhurried = min(max(beats // UNHURRIED_SEARCH, SLOW_SPEED + 1), USUAL_SPEED)
        if beats <= WALKING_SPEED * LONGEST_SEARCH:
            return max(unhurried, math.ceil(beats / LONGEST_SEARCH))
    return max(WALKING_SPEED + 1, math.ceil(last / LONGEST_SEARCH))


def _beats(history: History, last: int) -> int:
    """Dead ends, slides and portals take longer than a plain step, so time a rehearsal."""
    rehearsal, beats = Playhead([history]), 0
    while rehearsal.position < last and beats <= WALKING_SPEED * LONGEST_SEARCH:
        rehearsal.update(1 / rehearsal.speed)
        beats += 1
    return beats
