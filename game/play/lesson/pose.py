"""Where the robot is at a moment of the stack search, and what it is doing."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from game.maze.grid import Direction
from game.maze.history.walks import StackHistory
from game.maze.moves import State
from game.play.glide import Glide, in_cells
from game.play.lesson.frames import is_dead_end, is_pruning, link_of
from game.play.lesson.playhead import Moment

WARP_SHARE = 0.6  # Of a move through a portal, the part spent shrinking into it and growing out.


class Doing(Enum):
    WALKING = auto()
    STUCK = auto()
    RETREATING = auto()
    REWINDING = auto()  # Retreating where it could not walk: over ice, against an arrow, or giving up a key.
    ARRIVED = auto()
    DEFEATED = auto()


@dataclass(frozen=True)
class Pose:
    position: tuple[float, float]
    facing: Direction
    doing: Doing
    size: float = 1.0
    anchor: State | None = None  # While it walks, the state at which the loose end of its thread is tied.
    loose: State | None = None  # And the state that it is walking to, or back from.


def pose(history: StackHistory, moment: Moment) -> Pose:
    board, step = history.board, moment.step
    if (moved := history.last_move(step)) != step:
        return replace(pose(history, Moment(moved)), doing=standing(history, moment))
    link, pushed = link_of(history, step), history.is_put(step)
    if link is None or moment.travel == 1:
        facing = history.search.order[0] if link is None else link.way if pushed else link.way.opposite
        cell = board.cell(history.focus(step) or history.focus(1))
        return Pose(cell, moment.refused[-1] if moment.refused else facing, standing(history, moment))
    glide = Glide(link.move, backwards=not pushed)
    progress, size, position = moment.travel, 1.0, None
    if glide.warps:
        forwards = progress if pushed else 1 - progress
        walked = min(1, forwards / (1 - WARP_SHARE))
        warp = max(0, forwards - (1 - WARP_SHARE)) / WARP_SHARE
        progress, size = walked if pushed else 1 - walked, abs(1 - 2 * warp)
        position = board.cell(link.end) if warp > 0.5 else None
    glide.travelled = round(glide.length * progress)
    can_walk_back = not glide.slides and (
        board.level.thread or board.end_of(link.end, link.way.opposite) == link.origin
    )
    doing = Doing.WALKING if pushed else Doing.RETREATING if can_walk_back else Doing.REWINDING
    facing = link.way if doing is Doing.REWINDING else glide.heading
    return Pose(
        position or in_cells(glide.spot), facing, doing, size, None if position else link.origin, link.end
    )


def standing(history: StackHistory, moment: Moment) -> Doing:
    step = moment.step
    if history.done and step == history.steps:
        return Doing.ARRIVED if history.search.solved else Doing.DEFEATED
    if is_pruning(history, step + 1) or (moment.refused and is_dead_end(history, step + 1)):
        return Doing.STUCK
    return Doing.WALKING if history.is_put(history.last_move(step)) else Doing.RETREATING
