"""A moment of a search, drawn in its maze."""

from functools import partial

import numpy as np
from pygame import FRect

from game.maze.board import NOWHERE, States
from game.maze.grid import Cell
from game.maze.history import History, StackHistory
from game.maze.tiles import ICE, Mask
from game.play.lesson.frames import is_dead_end
from game.play.lesson.playhead import Moment
from game.play.lesson.pose import Doing, Pose, pose, standing
from game.view import shapes, widgets
from game.view.canvas import Canvas
from game.view.maze import dots, effects, thread
from game.view.maze.camera import Patch, Position
from game.view.maze.maze_view import MazeView
from game.view.theme import Palette, mix

MOODS = {Doing.STUCK: "oops", Doing.ARRIVED: "happy", Doing.DEFEATED: "sad"}
SLIDE_MARGIN = 40  # Cells. A slide may cross the view with both of its ends outside.
REWIND = "M.48 .3L.2 .5L.48 .7ZM.8 .3L.52 .5L.8 .7Z"


def whereabouts(history: History, moment: Moment) -> Position:
    """The place that the camera should keep in view."""
    if isinstance(history, StackHistory):
        return pose(history, moment).position
    return history.board.cell(history.focus(moment.step))


def keys_held(history: History, moment: Moment) -> int:
    step = max(1, moment.step - (moment.travel < 1))
    return history.board.keys(history.focus(step) or history.focus(1))


def draw_marks(canvas: Canvas, maze: MazeView, history: History, moment: Moment) -> None:
    """What the search has left on the floor."""
    if not maze.camera.is_detailed:
        camera = maze.camera
        look = (history, moment.step, canvas.palette, camera.patch, camera.cell, camera.origin)
        layers = partial(distant_marks, canvas.palette, history, moment, camera.patch)
        canvas.surface.blit(*maze.marks.get(look, lambda: dots.stretched(dots.layered(layers()), camera)))
        return
    waiting, finished = history.picture(moment.step, maze.camera.patch.slices)
    if isinstance(history, StackHistory):
        _draw_crosses(canvas, maze, history, moment, finished)
        _draw_stack_thread(canvas, maze, history, moment)
    else:
        _draw_wave(canvas, maze, history, moment, waiting)


def distant_marks(palette: Palette, history: History, moment: Moment, patch: Patch) -> list[dots.Layer]:
    waiting, finished = history.picture(moment.step, patch.slices)
    spent, live = (
        (palette.dead_end, palette.thread)
        if isinstance(history, StackHistory)
        else (palette.queue, palette.text)
    )
    return [(_with_any_keys(finished), mix(palette.background, spent, 0.55)), (_with_any_keys(waiting), live)]


def _with_any_keys(states: Mask) -> Mask:
    cells: Mask = states[0] if len(states) == 1 else np.logical_or.reduce(states)
    return cells


def _reached(maze: MazeView, history: History, step: int, with_finished: bool) -> tuple[States, States]:
    """The states in and around the view, with the parent of each."""
    board, patch = history.board, maze.camera.patch
    margin = SLIDE_MARGIN if ICE in board.level.kinds else 0
    top, left = max(0, patch.top - margin), max(0, patch.left - margin)
    region = slice(top, patch.bottom + margin), slice(left, patch.right + margin)
    waiting, finished = history.picture(step, region)
    layers, rows, cols = np.nonzero(waiting | finished if with_finished else waiting)
    states = (board.state(Cell(top, left)) + layers * board.area + rows * board.width + cols).astype(np.int32)
    parents = history.parents(states)
    return parents[parents != NOWHERE], states[parents != NOWHERE]


def _draw_crosses(
    canvas: Canvas, maze: MazeView, history: StackHistory, moment: Moment, popped: Mask
) -> None:
    """Bright for the retreat under way, and faint where they were made with other keys."""
    palette, patch, size = canvas.palette, maze.camera.patch, int(maze.camera.cell)
    keys = keys_held(history, moment)
    dead_ends = history.dead_ends_by(moment.step)
    is_retreating = dead_ends and not history.is_put(moment.step)
    since = int(history.dead_ends[dead_ends - 1]) if is_retreating else moment.step + 1
    recent = popped[keys] & (history.board.by_cell(history.taken_at, patch.slices)[keys] >= since)
    for mask, strength in (
        (_with_any_keys(popped) & ~popped[keys], 0.2),
        (popped[keys] & ~recent, 0.55),
        (recent, 1),
    ):
        maze.stamp(canvas, mask, shapes.cross(size, mix(palette.background, palette.dead_end, strength)))


def _draw_stack_thread(canvas: Canvas, maze: MazeView, history: StackHistory, moment: Moment) -> None:
    robot = pose(history, moment)
    parents, states = _reached(maze, history, moment.step, with_finished=False)
    laid = states != robot.loose if robot.anchor else np.ones(len(states), bool)
    thread.draw_links(canvas, maze.camera, history.board, parents[laid], states[laid])
    if robot.anchor:
        thread.draw_tip(canvas, maze.camera, history.board, robot.anchor, robot.position)


def _draw_wave(canvas: Canvas, maze: MazeView, history: History, moment: Moment, waiting: Mask) -> None:
    palette = canvas.palette
    parents, states = _reached(maze, history, moment.step, with_finished=True)
    faded = mix(palette.background, palette.queue, 0.8)
    thread.draw_links(canvas, maze.camera, history.board, parents, states, faded, weight=0.11)
    marker = shapes.disc(maze.pixels(0.5), palette.queue, palette.text, max(1, maze.camera.cell * 0.07))
    maze.stamp(canvas, _with_any_keys(waiting), marker)


def draw_searcher(canvas: Canvas, maze: MazeView, history: History, moment: Moment) -> None:
    """The robot. For the queue it stays at the start, since no walker could follow a queue's leaps."""
    start = history.board.cell(history.focus(1))
    if not isinstance(history, StackHistory):
        is_over = history.done and moment.step == history.steps
        mood = "s" if not is_over else "happy" if history.search.solved else "sad"
        maze.draw_actor(canvas, f"robot-{mood}", start, canvas.palette.queue)
        maze.draw_ring(canvas, whereabouts(history, moment), canvas.palette.queue)
        return
    robot = pose(history, moment)
    maze.draw_sprite(canvas, "start", start, 0.9)
    _draw_refusal(canvas, maze, robot, moment)
    position = effects.bumped(robot.position, robot.facing, moment.lean) if moment.refused else robot.position
    is_stuck = robot.doing is Doing.STUCK and len(moment.refused) > 2
    mood = MOODS[robot.doing] if is_stuck or robot.doing in (Doing.ARRIVED, Doing.DEFEATED) else ""
    retreats = robot.doing in (Doing.STUCK, Doing.RETREATING, Doing.REWINDING)
    glow = canvas.palette.dead_end if retreats else canvas.palette.robot
    size = max(0.1, round(1.15 * robot.size, 1))
    maze.draw_actor(canvas, f"robot-{mood or robot.facing.name.lower()}", position, glow, size)
    if robot.doing is Doing.REWINDING:
        badge = shapes.strokes(
            max(maze.pixels(0.8), canvas.pixels(16)), REWIND, canvas.palette.text, 0.05, True
        )
        maze.draw_image(canvas, badge, (position[0] - 0.85, position[1]))


def _draw_refusal(canvas: Canvas, maze: MazeView, robot: Pose, moment: Moment) -> None:
    for way in moment.refused:
        place = robot.position[0] + 0.78 * way.offset[0], robot.position[1] + 0.78 * way.offset[1]
        bar = shapes.strokes(maze.pixels(1), "M.5 .24V.76", canvas.palette.dead_end, 0.13, turn=90 * way)
        maze.draw_image(canvas, bar, place)


def draw_speech(
    canvas: Canvas, maze: MazeView, history: History, moment: Moment, area: FRect, words: str
) -> None:
    speaker = maze.camera.point(whereabouts(history, moment))
    if words and area.collidepoint(speaker):
        widgets.bubble(canvas, words, speaker, max(10, 0.62 * maze.camera.cell / canvas.scale), area)


def exclamation(history: History, moment: Moment) -> str:
    if not isinstance(history, StackHistory):
        return ""
    doing = standing(history, moment) if moment.travel == 1 else Doing.WALKING
    if doing is Doing.STUCK or (is_dead_end(history, moment.step) and doing is not Doing.DEFEATED):
        return "Dead end!"
    return {Doing.ARRIVED: "Found it!", Doing.DEFEATED: "No path!"}.get(doing, "")
