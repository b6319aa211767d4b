"""The robot as a rival: in the maze, on its way to the finish, and in the result."""

from copy import copy
from dataclasses import replace

import numpy as np
from pygame import FRect

from game.maze.level import Level
from game.maze.moves import State, States
from game.maze.words import tr
from game.play.lesson.playhead import Moment
from game.play.race.race import Outcome, Race
from game.play.race.speed import Speed
from game.play.run import Run
from game.view import theme, widgets
from game.view.canvas import Canvas
from game.view.maze import search_view, thread
from game.view.maze.maze_view import MazeView
from game.view.theme import Colour, mix

SPEED_WIDTH = 84
TRACK_WIDTH = 520
FIGURES_HEIGHT = 62
TITLE_HEIGHT = 48


def _with_thread(canvas: Canvas, colour: Colour) -> Canvas:
    """The same canvas, on which every thread has that colour, whatever keys are held."""
    tinted = copy(canvas)
    tinted.palette = replace(canvas.palette, thread=colour, keys=(colour,) * len(canvas.palette.keys))
    return tinted


def draw_rival(canvas: Canvas, maze: MazeView, race: Race) -> None:
    """In the dark it leaves no marks, which would draw the maze for the player."""
    if not race.started:
        row, col = race.run.level.start
        maze.draw_actor(canvas, "robot-s", (row - 0.4, col - 0.4), canvas.palette.robot)
        return
    if race.run.sight is None:
        camera, colour = maze.camera, mix(canvas.palette.background, canvas.palette.robot, 0.75)
        origin, aside = camera.origin, round(thread.LANE * camera.cell)
        camera.origin = origin[0] - aside, origin[1] - aside  # Its own lane, so that both threads show.
        search_view.draw_marks(_with_thread(canvas, colour), maze, race.pane, race.robot)
        camera.origin = origin
    search_view.draw_searcher(canvas, maze, race.pane, race.robot)


def draw_speeds(canvas: Canvas, race: Race, strip: FRect) -> None:
    words = tr("The robot sets off on your first move. Its speed:")
    width = canvas.text_width(words, theme.BODY + 1) + theme.GAP + len(Speed) * SPEED_WIDTH
    said = canvas.text(
        words, theme.BODY + 1, canvas.palette.dim, midleft=(strip.centerx - width / 2, strip.centery)
    )
    row = FRect(said.right + theme.GAP, strip.y, len(Speed) * SPEED_WIDTH, strip.h)
    for speed, place in zip(Speed, widgets.columns(row, len(Speed), 6), strict=True):
        widgets.button(canvas, place, tr(speed.label), speed, speed is race.speed)


def draw_track(canvas: Canvas, progress: float, strip: FRect) -> None:
    """How near the robot is to the end of its search."""
    track = FRect(0, 0, TRACK_WIDTH, 8).move_to(center=strip.center)
    colour = canvas.palette.dead_end if progress > 0.8 else canvas.palette.robot
    widgets.progress_bar(canvas, track, progress, colour)
    canvas.sprite("goal", 24, center=(track.right + 16, track.centery))
    canvas.sprite("robot-e", 28, center=(track.x + track.w * progress, track.centery - 2))


class Routes:
    """Three copies of the maze: the player's route, the robot's and the shortest."""

    def __init__(self, race: Race, level: Level, world: int) -> None:
        self.race, self.study = race, race.course.study
        self.maze = MazeView(level, world)
        self.maze.camera.zoom = 0
        self._stretches = [stretch for attempt in race.attempts for stretch in _abandoned(attempt)]

    def height(self, width: float) -> float:
        level = self.maze.level
        across = width / 3 - 2 * theme.GAP
        return max(120, across * level.rows / level.cols) + TITLE_HEIGHT + FIGURES_HEIGHT + 2 * theme.GAP

    def draw(self, canvas: Canvas, area: FRect) -> None:
        yours, robots, shortest = widgets.columns(area, 3)
        self._draw_yours(canvas, yours)
        self._draw_robots(canvas, robots)
        self._draw_shortest(canvas, shortest)

    def _panel(
        self, canvas: Canvas, rect: FRect, title: str, won: bool, figures: list[tuple[str, str, Colour]]
    ) -> FRect:
        """Returns the room for the maze."""
        widgets.panel(canvas, rect, title)
        if won:
            widgets.pill(
                canvas, tr("WINNER"), canvas.palette.goal, midright=(rect.right - theme.GAP, rect.y + 25)
            )
        strip = FRect(rect.x, rect.bottom - FIGURES_HEIGHT - 4, rect.w, FIGURES_HEIGHT)
        widgets.figures(canvas, strip, figures)
        room = FRect(rect.x + 8, rect.y + TITLE_HEIGHT, rect.w - 16, strip.y - rect.y - TITLE_HEIGHT - 6)
        canvas.box(room, canvas.palette.background, 8)
        return room.inflate(-6, -6)

    def _draw_yours(self, canvas: Canvas, rect: FRect) -> None:
        race, maze, palette = self.race, self.maze, canvas.palette
        run, won = race.run, race.outcome is Outcome.WON
        figures = [
            (widgets.clock_text(race.seconds) if won else "–", tr("time"), palette.text),
            (f"{race.moves:,}", tr("moves"), palette.thread),
        ]
        if caught := sum(attempt.caught for attempt in race.attempts):
            figures.append((str(caught), tr("times caught"), palette.dead_end))
        with maze.showing(canvas, self._panel(canvas, rect, tr("You"), won, figures)):
            strayed = mix(palette.background, palette.thread, 0.4)
            for stretch in self._stretches:
                thread.draw_path(canvas, maze.camera, run.board, stretch, strayed)
            thread.draw_path(canvas, maze.camera, run.board, np.array(run.trail, np.int32), palette.thread)
            self._draw_things(canvas)
            maze.draw_actor(canvas, "player-happy" if won else "player-s", run.position, palette.thread)

    def _draw_robots(self, canvas: Canvas, rect: FRect) -> None:
        race, maze, search, palette = self.race, self.maze, self.race.search, canvas.palette
        known, lost = search.done, race.outcome is Outcome.LOST
        figures = [
            (f"{search.steps - 1:,}" if known else "…", tr("steps"), palette.text),
            (f"{len(search.dead_ends):,}" if known else "…", tr("dead ends"), palette.dead_end),
            (_moves(len(search.search.path())) if known else "…", tr("path length"), palette.robot),
        ]
        with maze.showing(canvas, self._panel(canvas, rect, tr("The robot"), lost, figures)):
            moment = Moment(search.steps) if known else race.robot
            search_view.draw_marks(_with_thread(canvas, palette.robot), maze, race.pane, moment)
            self._draw_things(canvas)
            place = search_view.whereabouts(search, race.robot)
            maze.draw_actor(canvas, "robot-happy" if lost else "robot-sad", place, palette.robot)

    def _draw_shortest(self, canvas: Canvas, rect: FRect) -> None:
        maze, study, known = self.maze, self.study, self.study.is_settled
        figures = [(_moves(len(study.shortest)) if known else "…", tr("moves"), canvas.palette.goal)]
        with maze.showing(canvas, self._panel(canvas, rect, tr("The shortest path"), False, figures)):
            if known:
                thread.draw_path(canvas, maze.camera, study.board, study.shortest, canvas.palette.goal)
            self._draw_things(canvas)

    def _draw_things(self, canvas: Canvas) -> None:
        self.maze.draw_sprite(canvas, "start", self.maze.level.start, 0.9)
        self.maze.draw_things(canvas, hazards=False)


def _abandoned(run: Run) -> list[States]:
    """The stretches of thread that the player laid and then reeled in, or lost by being caught."""
    stretches, trail, reeled = [], [run.walked[0]], list[State]()
    for state in run.walked[1:]:
        if len(trail) > 1 and trail[-2] == state:
            reeled.append(trail.pop())
            continue
        stretches.append([trail[-1], *reversed(reeled)])
        reeled = []
        trail.append(state)
    stretches += [trail[-1], *reversed(reeled)], trail
    return [np.array(stretch, np.int32) for stretch in stretches if len(stretch) > 1]


def _moves(states: int) -> str:
    return f"{states - 1:,}" if states else tr("no path")
