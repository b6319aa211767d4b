"""A moment of a search, drawn in its maze."""

from functools import partial

import numpy as np
from pygame import FRect

from game.maze.history.base import History
from game.maze.history.walks import StackHistory
from game.maze.moves import State
from game.maze.words import tr
from game.play.lesson.frames import is_dead_end
from game.play.lesson.methods import Pane
from game.play.lesson.narration import pruned_at
from game.play.lesson.playhead import Moment
from game.play.lesson.pose import Doing, Pose, pose, standing
from game.view import shapes, widgets
from game.view.canvas import Canvas
from game.view.lesson.tones import colour_of
from game.view.maze import dots, effects, frontier_view, player, search_dots, thread
from game.view.maze.camera import Position
from game.view.maze.maze_view import MazeView, Standing
from game.view.theme import mix

MOODS = {Doing.STUCK: "oops", Doing.ARRIVED: "happy", Doing.DEFEATED: "sad"}
FACES = tuple(f"robot-{name}" for name in (*"eswn", *MOODS.values()))
ROBOT_SIZE = 1.15  # In cells.
REWIND = "M.48 .3L.2 .5L.48 .7ZM.8 .3L.52 .5L.8 .7Z"


def whereabouts(history: History, moment: Moment) -> Position:
    """The place that the camera should keep in view."""
    if isinstance(history, StackHistory):
        return pose(history, moment).position
    return history.board.cell(history.focus(moment.step))


def standing_of(history: History, moment: Moment) -> Standing:
    step = history.last_move(max(1, moment.step - (moment.travel < 1)))
    return Standing(history.board, history.focus(step) or history.focus(1))


def draw_marks(canvas: Canvas, maze: MazeView, pane: Pane, moment: Moment) -> None:
    """What the search has left on the floor."""
    history, camera = pane.history, maze.camera
    if not camera.is_detailed:
        look = (history, moment.step, canvas.palette, camera.patch, camera.cell, camera.origin)
        layers = partial(search_dots.layers, canvas.palette, pane, moment.step, camera.patch)
        canvas.surface.blit(*maze.marks.made(look, lambda: dots.stretched(dots.layered(layers()), camera)))
    elif isinstance(history, StackHistory):
        if not history.unmarks:
            _draw_crosses(canvas, maze, history, moment)
        if pruned := pruned_at(history, moment):
            _draw_lost_ground(canvas, maze, history, pruned)
        _draw_stack_thread(canvas, maze, history, moment)
    else:
        frontier_view.draw_frontier(
            canvas, maze, history, moment.step, colour_of(canvas.palette, pane.method.tone)
        )


def _draw_crosses(canvas: Canvas, maze: MazeView, history: StackHistory, moment: Moment) -> None:
    """Bright for the retreat under way, and faint where they were made with other keys."""
    palette, size = canvas.palette, int(maze.camera.cell)
    selection, _, popped = history.snapshot(moment.step, maze.camera.patch.slices)
    if not popped.any():
        return
    same = popped & selection.with_keys(history.board.keys(standing_of(history, moment).state))
    dead_ends = history.dead_ends_by(moment.step)
    is_retreating = dead_ends and not history.is_put(history.last_move(moment.step))
    since = int(history.dead_ends[dead_ends - 1]) if is_retreating else moment.step + 1
    every, own, recent = map(
        selection.cells, (popped, same, same & (selection.read(history.taken_at) >= since))
    )
    for mask, strength in ((every & ~own, 0.2), (own & ~recent, 0.55), (recent, 1)):
        maze.stamp(canvas, mask, shapes.cross(size, mix(palette.background, palette.dead_end, strength)))


def _draw_lost_ground(canvas: Canvas, maze: MazeView, history: StackHistory, state: State) -> None:
    if why := history.board.why_hopeless(state):
        hatching = shapes.hatching(int(maze.camera.cell), canvas.palette.dead_end, 1.7)
        maze.stamp(canvas, why.lost[maze.camera.patch.slices], hatching)
        maze.draw_ring(canvas, why.victim, canvas.palette.dead_end)


def _draw_stack_thread(canvas: Canvas, maze: MazeView, history: StackHistory, moment: Moment) -> None:
    robot = pose(history, moment)
    parents, states = frontier_view.reached(maze, history, moment.step, with_finished=False)
    laid = states != robot.loose if robot.anchor else np.ones(len(states), bool)
    thread.draw_links(canvas, maze.camera, history.board, parents[laid], states[laid])
    if robot.anchor:
        thread.draw_tip_from(canvas, maze.camera, history.board, robot.anchor, robot.position)


def draw_searcher(canvas: Canvas, maze: MazeView, pane: Pane, moment: Moment, is_wrong: bool = False) -> None:
    """The robot. With a frontier it stays at the start, since no walker could follow its leaps."""
    history = pane.history
    start = history.board.cell(history.focus(1))
    if not isinstance(history, StackHistory):
        colour = colour_of(canvas.palette, pane.method.tone)
        is_over = history.done and moment.step == history.steps
        mood = "s" if not is_over else "happy" if history.search.solved and not is_wrong else "sad"
        frontier_view.draw_costs(canvas, maze, history, moment.step, colour)
        maze.draw_actor(canvas, f"robot-{mood}", start, colour)
        maze.draw_ring(canvas, whereabouts(history, moment), colour)
        return
    robot = pose(history, moment)
    maze.draw_sprite(canvas, "start", start, 0.9)
    _draw_refusal(canvas, maze, robot, moment)
    position = effects.bumped(robot.position, robot.facing, moment.lean) if moment.refused else robot.position
    is_stuck = robot.doing is Doing.STUCK and len(moment.refused) not in (1, 2)
    doing = Doing.DEFEATED if is_wrong else robot.doing
    mood = MOODS[doing] if is_stuck or doing in (Doing.ARRIVED, Doing.DEFEATED) else ""
    retreats = robot.doing in (Doing.STUCK, Doing.RETREATING, Doing.REWINDING)
    glow = canvas.palette.dead_end if retreats else canvas.palette.robot
    size = max(0.1, round(ROBOT_SIZE * robot.size, 1))
    maze.prepare_actor(canvas, FACES, round(ROBOT_SIZE, 1))
    maze.draw_actor(canvas, f"robot-{mood or shapes.facing_name(robot.facing)}", position, glow, size)
    if history.board.level.keys:
        board, state = standing_of(history, moment)
        player.draw_key_stack(canvas, maze, position, board.carried(state), sway=0)
    if robot.doing is Doing.REWINDING:
        badge = shapes.strokes(
            max(maze.pixels(0.8), canvas.pixels(16)), REWIND, canvas.palette.text, 0.05, True
        )
        maze.draw_image(canvas, badge, (position[0] - 0.85, position[1]))


def _draw_refusal(canvas: Canvas, maze: MazeView, robot: Pose, moment: Moment) -> None:
    for way in moment.refused:
        place = robot.position[0] + 0.78 * way.offset[0], robot.position[1] + 0.78 * way.offset[1]
        bar = shapes.strokes(maze.pixels(1), "M.5 .24V.76", canvas.palette.dead_end, 0.13, turn=way.degrees)
        maze.draw_image(canvas, bar, place)


def draw_speech(
    canvas: Canvas, maze: MazeView, history: History, moment: Moment, area: FRect, words: str
) -> None:
    is_walk = isinstance(history, StackHistory)  # Otherwise the robot stays where it began.
    speaker = maze.camera.point(whereabouts(history, moment if is_walk else Moment(1)))
    if words and area.collidepoint(speaker):
        widgets.bubble(canvas, words, speaker, max(10, 0.62 * maze.camera.cell / canvas.scale), area)


def exclamation(history: History, moment: Moment) -> str:
    if not isinstance(history, StackHistory):
        return ""
    doing = standing(history, moment) if moment.travel == 1 else Doing.WALKING
    if doing is not Doing.DEFEATED and pruned_at(history, moment):
        return tr("That cannot win!")
    if doing is Doing.DEFEATED and history.search.gave_up:
        return tr("I give up!")
    if (
        doing is Doing.ARRIVED
        and not history.sizes[moment.step]
        and history.last_move(moment.step) == moment.step
    ):
        return tr("That is all of them!")
    if (
        moment.travel == 1
        and history.is_put(moment.step)
        and history.board.is_goal(history.focus(moment.step))
    ):
        return tr("Found it!")
    if doing is Doing.STUCK or (is_dead_end(history, moment.step) and doing is not Doing.DEFEATED):
        return tr("Dead end!")
    return {Doing.ARRIVED: tr("Found it!"), Doing.DEFEATED: tr("No path!")}.get(doing, "")
