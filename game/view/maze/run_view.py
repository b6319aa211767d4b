"""A run on screen: the player, their thread, the hazards, and how each happening looks and sounds."""

import math
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np
from pygame import FRect

from game.maze.grid import Cell, Direction
from game.maze.moves import Moved
from game.maze.tiles import PEG
from game.play.campaign.wardrobe import Outfit
from game.play.events import Event, Happening
from game.play.lasso.lasso import Snap
from game.play.run import Run
from game.view import shapes
from game.view.canvas import Canvas
from game.view.lasso import lasso_view, stack_gauge
from game.view.maze import effects, player, thread
from game.view.maze.camera import Position
from game.view.maze.fog import Fog
from game.view.maze.maze_view import MazeView, Standing
from game.view.maze.minimap import Marks, Minimap
from game.view.sound import Speaker
from game.view.theme import Colour

# The colour, number and speed of the sparks.
BURSTS = {
    Happening.GEM: [("gem", 14, 5), ("text", 6, 3)],
    Happening.KEY: [("thread", 22, 7)],
    Happening.PEG: [("goal", 12, 4), ("thread", 8, 3)],
    Happening.OPENED: [("goal", 44, 9), ("text", 14, 5)],
    Happening.SHIELDED: [("text", 30, 8)],
    Happening.WAKE: [("text", 3, 3)],
    Happening.DOOR: [("text", 14, 5)],
    Happening.PORTAL: [("queue", 16, 6)],
    Happening.SLIDE: [("robot", 4, 3)],
    Happening.BUMP: [("dim", 3, 3)],
    Happening.LOCKED: [("dead_end", 6, 4)],
    Happening.CAUGHT: [("danger", 34, 9), ("thread", 16, 6)],
    Happening.CLEARED: [("goal", 60, 18), ("thread", 50, 14), ("text", 25, 10)],
}
BUMPS = (Happening.BUMP, Happening.LOCKED, Happening.SHUT, Happening.TAUT)
SOUNDS = {Happening.SHIELDED: "boon"}  # The others are named as their happenings are.
CATCHES_TO_THE_TOP_NOTE = 11
WISH_SECONDS = 1.4
ASIDE_SPEED = 20  # Shares of the remaining way, in a second.
FULL_BALL, EMPTY_BALL = 1.1, 0.55  # In cells.
SCALE_STEPS = 48  # Steps of thread over which the footsteps' pitch rises.
CHEVRON = "M.42 .3L.62 .5L.42 .7"


class Wish(NamedTuple):
    """What a door or a goal that was bumped wants."""

    cell: Cell
    sprite: str
    buried_under: str | None = None  # The top key's sprite, if the wanted one is carried beneath it.


def _is_lit(run: Run, position: Position) -> bool:
    return run.sight is None or math.dist(position, run.position) <= run.sight.radius + 1


def _ball_size(run: Run) -> float:
    left = run.board.thread_left(run.state)
    share = 1 if left is None or not isinstance(run.level.thread, int) else left / run.level.thread
    return round(EMPTY_BALL + (FULL_BALL - EMPTY_BALL) * share, 2) * (0.9 if run.level.is_puzzle else 1)


class RunView:
    def __init__(self, maze: MazeView, speaker: Speaker, chance: Random, outfit: Outfit) -> None:
        self.maze, self.outfit = maze, outfit
        self._ripples = effects.Ripples()
        self._wish: Wish | None = None
        self._aside = self._aside_wanted = 0.0  # How far the carried keys have made way, from 0 to 1.
        self._sway = effects.Spring()
        self._snap_age, self._is_calm = math.inf, False
        self.speaker = speaker
        self.sparks = effects.Sparks(chance)
        self._fog, self._minimap = Fog(), Minimap()
        self._bump, self._bump_age = Direction.E, math.inf

    def react(self, run: Run, event: Event) -> None:
        kind, board = event.kind, run.board
        if kind is Happening.SNAP:
            self._snap_age = 0
        if (
            kind in (Happening.SNAP, Happening.CATCH, Happening.HIT)
            and run.lasso
            and (snap := run.lasso.snap)
        ):
            self._react_to_snap(snap, event)
            return
        if kind is Happening.PEG:
            self.speaker.play_note("peg", run.level.count(PEG) - board.pegs_left(run.state) - 1)
        else:
            is_footstep = kind in (Happening.STEP, Happening.UNDO)
            self.speaker.play(
                SOUNDS.get(kind, kind.name.lower()),
                min(1, len(run.trail) / SCALE_STEPS) if is_footstep else None,
            )
        for colour, count, speed in BURSTS.get(kind, ()):
            self.sparks.burst(event.cell, colour, count, speed)
        if kind in (Happening.PEG, Happening.OPENED):
            self._ripples.add(event.cell, "goal", 2 if kind is Happening.PEG else 5)
        if event.way is not None:
            self._sway.push(-event.way.offset[1] or 0.4)
        if kind in BUMPS and event.way is not None:
            self._react_to_bump(run, kind, event.cell.step(event.way), event.way)

    def _react_to_snap(self, snap: Snap, event: Event) -> None:
        if event.kind is Happening.SNAP:
            self.speaker.play("snap" if snap.length else "gem" if snap.gems else "undo")
            return
        place = self.place_of_catch(snap, event.cell)
        if event.kind is Happening.HIT:
            self.speaker.play("hit")
            self.sparks.burst(place, "thread", 70, 14)
            self._ripples.add(place, "text", 9)
            return
        self.speaker.play("catch", snap.counted / max(len(snap.caught), CATCHES_TO_THE_TOP_NOTE))
        self.sparks.burst(place, "thread", 5, 7)
        self.sparks.burst(place, "text", 3, 4)
        if snap.counted == len(snap.caught):
            self._ripples.add(lasso_view.middle_of(snap), "thread", min(4 + len(snap.caught) / 3, 12))

    def place_of_catch(self, snap: Snap, spot: Position) -> Position:
        return lasso_view.place_of_catch(snap, spot, self._snap_age, self._is_calm)

    def _react_to_bump(self, run: Run, kind: Happening, ahead: Cell, way: Direction) -> None:
        self._bump, self._bump_age = way, 0
        wanted = {
            Happening.LOCKED: f"key-{chr(run.level.tile(ahead)).lower()}",
            Happening.SHUT: "peg",
            Happening.TAUT: "spool",
        }
        carried = [f"key-{chr(key)}" for key in run.board.carried(run.state)]
        on_top = carried[-1] if wanted.get(kind) in carried else None
        self._wish = Wish(ahead, wanted[kind], on_top) if kind in wanted else None
        for peg in run.level.find(PEG) if kind is Happening.SHUT else ():
            if not run.board.is_used(run.state, peg):
                self._ripples.add(peg, "text", 2)

    def update(self, seconds: float) -> None:
        self.sparks.update(seconds)
        self._ripples.update(seconds)
        self._sway.update(seconds)
        self._aside += (self._aside_wanted - self._aside) * min(1, ASIDE_SPEED * seconds)
        self._bump_age += seconds
        self._snap_age += seconds

    def draw_level(self, canvas: Canvas, run: Run, position: Position) -> None:
        """All that lies under the player."""
        maze = self.maze
        self._draw_thread(canvas, run, position)
        maze.draw_sprite(canvas, "start", run.level.start, 0.9)
        maze.draw_things(canvas, Standing(run.board, run.shown), run.gems, hazards=False)
        maze.draw_hazards(canvas, (each for each in run.hazards if _is_lit(run, each.position)))
        if run.lasso:
            lasso_view.draw_chasers(canvas, maze, run.lasso)
        if run.sight:
            self._fog.draw(canvas, maze.camera, run.sight, position)
            sprite = "goal-shut" if run.board.pegs_left(run.shown) else "goal"
            for goal in run.level.shown_goals:
                maze.draw_sprite(canvas, sprite, goal, opacity=110)

    def draw_player(self, canvas: Canvas, run: Run, position: Position) -> None:
        mood = "happy" if run.cleared else "caught" if run.caught else shapes.facing_name(run.facing)
        if not canvas.calm:
            position = effects.bumped(position, self._bump, self._bump_age / effects.BUMP_SECONDS)
        if not run.started:
            self._draw_beacon(canvas, position)
        self._is_calm = canvas.calm
        if run.lasso and (snap := run.lasso.snap) and not lasso_view.is_over(snap, self._snap_age):
            lasso_view.draw_snap(canvas, self.maze, snap, self._snap_age, position, self._colour(canvas))
        if run.lasso and run.lasso.is_slow:
            self.maze.draw_image(
                canvas,
                shapes.disc(self.maze.pixels(3), None, canvas.palette.danger, canvas.scale * 3),
                position,
            )
        self._ripples.draw(canvas, self.maze)
        player.draw_ball(canvas, self.maze, position, mood, self.outfit, _ball_size(run))
        if run.level.keys:
            self._aside_wanted = player.keys_would_hide_something(run)
            aside = self._aside_wanted if canvas.calm else self._aside
            keys = run.board.carried(run.shown)
            player.draw_key_stack(canvas, self.maze, position, keys, self._sway.place, aside)
        if self._wish and self._bump_age < WISH_SECONDS:
            self._draw_wish(canvas, *self._wish)
        self.sparks.draw(canvas, self.maze)

    def _draw_wish(self, canvas: Canvas, cell: Cell, sprite: str, buried_under: str | None) -> None:
        """A bubble that shows what is lacking. It goes on the side away from the player."""
        down, right = self._bump.offset
        gap = 1 if buried_under else 0.8
        place = (cell.row + 0.9 * down - gap * abs(right), cell.col + 0.5 * right + gap * abs(down))
        size, palette = self.maze.pixels(1.4 if buried_under else 1.1), canvas.palette
        tail = ((place[0] + cell.row) / 2, (place[1] + cell.col) / 2)
        self.maze.draw_image(canvas, shapes.disc(size // 4, palette.text), tail)
        self.maze.draw_image(canvas, shapes.disc(size, palette.panel, palette.text, size / 16), place)
        if buried_under is None:
            self.maze.draw_sprite(canvas, sprite, place, 0.75)
            return
        top = (place[0] - 0.24, place[1])
        self.maze.draw_sprite(canvas, sprite, (place[0] + 0.26, place[1]), 0.8, turn=270)
        self.maze.draw_sprite(canvas, buried_under, top, 0.8, turn=270)
        self.maze.draw_image(canvas, shapes.cross(self.maze.pixels(1.15), palette.dead_end), top)

    def _colour(self, canvas: Canvas) -> Colour:
        return next(iter(player.thread_colours(self.outfit, canvas.palette)), canvas.palette.thread)

    def draw_gauges(self, canvas: Canvas, run: Run, area: FRect) -> None:
        if run.lasso:
            stack_gauge.draw_stack(canvas, area, run.lasso, self._snap_age, self._colour(canvas))

    def draw_minimap(
        self, canvas: Canvas, run: Run, area: FRect, position: Position, rival: Position | None = None
    ) -> None:
        trail = partial(
            thread.distant_path, run.board, np.frombuffer(run.trail, np.int32), canvas.palette.thread
        )
        self._minimap.draw(
            canvas, self.maze, area, position, run.sight is None, Marks((run, run.moves), trail), rival
        )

    def draw_ghost(self, canvas: Canvas, ghost: Run, run: Run) -> None:
        """It would give the way away in the dark, so there it shows only in the light."""
        if not ghost.cleared and _is_lit(run, ghost.position):
            self.maze.draw_sprite(
                canvas, f"player-{shapes.facing_name(ghost.facing)}", ghost.position, 1.1, opacity=90
            )

    def draw_nudge(self, canvas: Canvas, moves: list[Moved]) -> None:
        size = max(self.maze.pixels(1.3), canvas.pixels(14))
        for _, route, _ in moves:
            chevron = shapes.strokes(size, CHEVRON, canvas.palette.robot, 0.11, turn=route.way.degrees)
            for cell in route.cells[1:]:
                self.maze.draw_glow(canvas, cell, canvas.palette.robot, 1.5)
                self.maze.draw_image(canvas, chevron, cell)

    def _draw_beacon(self, canvas: Canvas, position: Position) -> None:
        """A ripple that says "you are here" until the first move."""
        spread = round(canvas.time % 1.2 / 1.2 * 24) / 24
        size = max(self.maze.pixels(1 + 1.4 * spread), canvas.pixels(16 + 30 * spread))
        ring = shapes.disc(size, None, canvas.palette.thread, canvas.scale * 3 * (1 - spread))
        self.maze.draw_image(canvas, ring, position)

    def _draw_thread(self, canvas: Canvas, run: Run, position: Position) -> None:
        if run.lasso and not run.following:
            lasso_view.draw_thread(canvas, self.maze, run.lasso, position, self._colour(canvas))
            return
        trail, camera = np.frombuffer(run.trail, np.int32), self.maze.camera
        laid = trail[:-1] if run.is_paying_out else trail
        colours = player.thread_colours(self.outfit, canvas.palette)
        if run.level.keys and not run.level.thread and camera.is_detailed:  # Other puzzles' thread is solid.
            thread.draw_dotted_path(canvas, camera, run.board, laid, colours or [canvas.palette.thread])
            return
        if len(colours) > 1 and camera.is_detailed:
            thread.draw_striped_path(canvas, camera, run.board, laid, colours)
        else:
            thread.draw_path(canvas, camera, run.board, laid, next(iter(colours), None))
        tip = [colours[(len(laid) - 1) // thread.STRIPE % len(colours)]] if colours else []
        thread.draw_tip_from(canvas, camera, run.board, int(laid[-1]), position, *tip)
