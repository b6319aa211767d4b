import math
from itertools import pairwise

import numpy as np
import pytest

from game.maze.generators import GENERATORS, generate
from game.maze.tiles import WALL
from game.play.quick_maze.digging import Digging
from game.play.quick_maze.recipe import SIZES, Recipe


def frames(digging):
    while not digging.done:
        digging.update(1 / 60)
        if digging.is_behind:
            while digging.is_behind:
                digging.work(100)
            digging.look()
        yield


@pytest.mark.parametrize("algorithm", GENERATORS)
def test_watching_takes_a_while_and_makes_the_same_maze(algorithm):
    digging = Digging(Recipe(algorithm=algorithm, loops=0.25, seed=7))
    assert 60 < len(list(frames(digging))) < 15 * 60
    assert np.array_equal(digging.level.tiles, generate(29, 19, algorithm, 7, 0.25).tiles)


def test_the_robot_walks_and_never_through_a_wall():
    digging = Digging(Recipe(SIZES[1], seed=3))
    places = [digging.robot[1] for _ in frames(digging) if len(digging.stack)]
    assert max(math.dist(*pair) for pair in pairwise(places)) < 1
    assert all(digging.level.tiles[round(row), round(col)] != WALL for row, col in places)
