"""One way to press the same controls on the keyboard and on a gamepad."""

from itertools import pairwise

from game.maze.search.frontiers import QueueSearch
from tests.pad import Pad

BUTTONS = {"return": "a", "escape": "b", "h": "y", "shift+h": "lt", "r": "select"}


class PadHands(Pad):
    def press(self, *keys):
        super().press(*(BUTTONS.get(key, key) for key in keys))


DEVICES = {"keyboard": lambda driver: driver, "gamepad": PadHands}


def ways_to_goal(run):
    search = QueueSearch(run.board, run.state, run.level.order)
    search.finish()
    path = search.path().tolist()
    return "".join(run.board.move_between(*move).route.way.name for move in pairwise(path))
