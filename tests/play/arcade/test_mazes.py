import hashlib
from dataclasses import replace
from functools import cache
from random import Random

import numpy as np
import pytest

from game.maze.boards import new_board
from game.maze.tiles import ARROWS, CHASER, DOORS, FLOOR, GEM, ICE, KEYS, PORTALS, WALL
from game.play.arcade.mazes import Building
from game.play.arcade.plot import shortest_path
from game.play.run import Run
from tests import runners
from tests.planner import moves_to_go, routes_from

MECHANICS = {"key": b"a", "ice": b"~", "patrol": b"-|", "arrow": ARROWS, "portal": PORTALS, "chaser": b"M"}


@cache
def maze(seed, number):
    return Building(seed, number).finish()


def replaced(level, tiles, by):
    return new_board(
        replace(level, tiles=np.where(np.isin(level.tiles, tiles), by, level.tiles).astype(np.uint8))
    )


@pytest.mark.parametrize("seed", range(10))
def test_each_of_twenty_mazes_is_finished_at_a_walk_in_its_own_time_with_the_hazards_moving(seed):
    for number in range(1, 21):
        run = Run(maze(seed, number).level)
        playing = runners.quick(run, Random(0))
        for _ in range(maze(seed, number).allowance):
            next(playing, None)
            run.tick()
        assert run.cleared, f"maze {number}"


@pytest.mark.parametrize("number", range(1, 21))
def test_nothing_traps_the_player_and_every_gem_is_within_reach(number):
    board = maze(number % 10, number).board
    reach = routes_from(board, board.start)
    assert {state for state, _ in moves_to_go(board, frozenset())} == set(reach)
    assert set(map(board.cell, reach)) >= set(board.level.find(GEM)) != set()


@pytest.mark.parametrize("seed", range(10))
def test_mazes_grow_and_bring_in_the_mechanics_one_by_one(seed):
    levels = [maze(seed, number).level for number in range(1, 21)]
    firsts = {
        name: next(number for number, level in enumerate(levels, 1) if level.kinds & set(tiles))
        for name, tiles in MECHANICS.items()
    }
    assert firsts == {"key": 3, "ice": 4, "patrol": 5, "arrow": 6, "portal": 7, "chaser": 8}
    assert [level.dark for level in levels[:11]] == [None] * 10 + [5]
    areas = [level.tiles.size for level in levels]
    assert areas == sorted(areas)
    assert areas[-1] > 4 * areas[0]


@pytest.mark.parametrize("seed", range(10))
def test_every_door_bars_the_way_and_portals_shorten_it(seed):
    for number in range(1, 21):
        level = maze(seed, number).level
        for key, door in zip(KEYS, DOORS, strict=True):
            assert door not in level.kinds or not len(shortest_path(replaced(level, key, FLOOR)))
    portals = maze(seed, 7)
    assert len(shortest_path(portals.board)) < len(shortest_path(replaced(portals.level, PORTALS, FLOOR)))


def test_ice_lies_on_the_way_and_a_chaser_has_hardly_a_dead_end_to_corner_anybody_in():
    for seed in range(10):
        assert not len(shortest_path(replaced(maze(seed, 4).level, ICE, WALL)))
        level = maze(seed, 8).level
        floor = level.tiles != WALL
        exits = sum(np.roll(floor, by, axis).astype(int) for by in (1, -1) for axis in (0, 1))
        assert CHASER in level.kinds
        assert np.count_nonzero(floor & (exits == 1)) <= 3  # The start, the goal, and beyond the goal.


def test_a_maze_is_the_same_however_its_making_is_sliced_and_on_every_machine():
    sliced = Building(4, 14)
    for _ in range(5):
        sliced.advance()
    assert sliced.finish().level.tiles.tobytes() == maze(4, 14).level.tiles.tobytes()
    assert maze(4, 14).level.tiles.tobytes() != maze(5, 14).level.tiles.tobytes()
    # A change here gives two versions of the game different daily runs.
    digest = hashlib.sha256(b"".join(maze(0, number).level.tiles.tobytes() for number in range(1, 21)))
    assert digest.hexdigest()[:12] == "b3c71af70c3e"
