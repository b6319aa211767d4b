"""How long a route takes a brisk player. The robot's speed in a race is set by it."""

from game.maze.board import Board
from game.maze.moves import States
from game.maze.tiles import HAZARDS
from game.play.glide import Glide
from game.play.run import SLIDE, WALK

TURN_TICKS = 10
PORTAL_TICKS = 30  # The eye has to find the other side.
HAZARD_DELAY = 1.25  # Waiting and dodging.
DARK_DELAY = 1.6  # Wrong turns that nobody could have avoided.


def arrivals(board: Board, path: States) -> list[int]:
    """The tick at which each state of the path is reached, with nothing in the way."""
    ticks, heading = [0], None
    for glide in map(Glide, board.moves_along(path)):
        travel = glide.length // (SLIDE if glide.slides else WALK)
        ticks.append(ticks[-1] + travel + TURN_TICKS * (glide.way != heading) + PORTAL_TICKS * glide.warps)
        heading = glide.way
    return ticks


def brisk_ticks(board: Board, path: States) -> int:
    level = board.level
    hazards = 1 if level.kinds.isdisjoint(HAZARDS) else HAZARD_DELAY
    return round(arrivals(board, path)[-1] * (hazards if level.dark is None else DARK_DELAY))
