import zlib
from collections import Counter
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import InputError, solve
from game.maze.generators import GENERATORS, Carving, generate
from game.maze.level import MAX_SIDE
from game.maze.tiles import WALL

sides, seeds = st.integers(5, 36), st.integers(0, 2**64)
every_style = pytest.mark.parametrize("algorithm", GENERATORS)
perfect_styles = pytest.mark.parametrize("algorithm", [name for name in GENERATORS if name != "dungeon"])
a_few = settings(max_examples=30)


def is_connected(level):
    unreached = {tuple(cell) for cell in np.argwhere(level.tiles != WALL).tolist()} - {level.start}
    waiting = [level.start]
    while waiting:
        row, col = waiting.pop()
        found = unreached & {(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)}
        unreached -= found
        waiting += found
    return not unreached


def loops_in(level):
    floor = level.tiles != WALL
    return (floor[1:] & floor[:-1]).sum() + (floor[:, 1:] & floor[:, :-1]).sum() - floor.sum() + 1


def dead_ends_in(level):
    floor = (level.tiles != WALL).astype(int)
    exits = floor[:-2, 1:-1] + floor[2:, 1:-1] + floor[1:-1, :-2] + floor[1:-1, 2:]
    return (floor[1:-1, 1:-1] & (exits == 1)).sum()


@every_style
@a_few
@given(sides, sides, seeds, st.sampled_from([0, 0, 0.3, 1]))
def test_a_maze_is_the_size_asked_for_walled_and_connected(algorithm, width, height, seed, loops):
    level = generate(width, height, algorithm, seed, loops)
    (goal,) = level.goals
    assert (level.cols, level.rows) == (width, height)
    assert (level.tiles[[0, -1]] == WALL).all() and (level.tiles[:, [0, -1]] == WALL).all()
    assert level.tile(level.start) == ord(".") and is_connected(level)
    assert goal.row - level.start.row + goal.col - level.start.col >= (width + height) // 3


@perfect_styles
@a_few
@given(sides, sides, seeds)
def test_with_no_loops_it_is_perfect_and_its_walls_are_thin(algorithm, width, height, seed):
    level = generate(width, height, algorithm, seed)
    walls = level.tiles == WALL
    assert is_connected(level) and loops_in(level) == 0
    blocks = walls[1:, 1:] & walls[1:, :-1] & walls[:-1, 1:] & walls[:-1, :-1]
    assert blocks.sum() == (width % 2 == height % 2 == 0)  # With two even sides, one cannot be avoided.


@perfect_styles
@pytest.mark.parametrize("side", [41, 42])
def test_loops_open_that_share_of_the_dead_ends(algorithm, side):
    none, some, all_ = (generate(side, side, algorithm, 1, loops) for loops in (0, 0.5, 1))
    assert 0 == loops_in(none) < loops_in(some) < loops_in(all_)
    assert 0.25 < dead_ends_in(some) / dead_ends_in(none) < 0.7
    assert dead_ends_in(all_) == 0


def test_loops_give_a_dungeon_more_tunnels():
    few, many = (generate(201, 201, "dungeon", 1, loops) for loops in (0, 1))
    assert (few.tiles != WALL).sum() < (many.tiles != WALL).sum()


@every_style
def test_the_longest_sides_work(algorithm):
    side = 1024 if algorithm == "wilson" else MAX_SIDE  # A random walk is slow to cross a long strip.
    assert solve(generate(5, side, algorithm, 1)).solved and solve(generate(side, 6, algorithm, 1)).solved


@every_style
@settings(max_examples=12)
@given(sides, sides, seeds, st.sampled_from([0, 0.5]), st.sampled_from([1, 7, 100]))
def test_carving_by_any_budget_gives_the_same_maze(algorithm, width, height, seed, loops, budget):
    carving, progress = Carving(width, height, algorithm, seed, loops), [0]
    while not carving.done:
        carving.advance(budget)
        progress.append(carving.progress)
        assert carving.tiles.shape == (height, width)
    assert progress == sorted(progress) and progress[-1] == 1
    assert (carving.level().tiles == generate(width, height, algorithm, seed, loops).tiles).all()


@every_style
def test_a_small_budget_does_a_small_part(algorithm):
    carving = Carving(401, 401, algorithm, 1)
    carving.advance(300)
    assert not carving.done and carving.progress < 0.05


def test_the_backtrackers_stack_is_a_path_from_the_start():
    carving = Carving(15, 12, seed=4)
    carving.advance(1)
    assert len(carving.stack) == 2
    while len(stack := carving.stack):
        assert stack[0].tolist() == [1, 1]
        for below, above in pairwise(stack):
            assert abs(above - below).sum() == 2 and carving.tiles[tuple((above + below) // 2)] != WALL
        carving.advance(1)
    assert Carving(15, 12, "prim").stack.shape == (0, 2)


def test_a_seed_gives_the_same_maze_everywhere():
    sums = {name: zlib.crc32(generate(40, 31, name, 2024, 0.1).tiles.tobytes()) for name in GENERATORS}
    assert sums == {
        "backtracker": 1301881313,
        "prim": 4230511191,
        "kruskal": 664101989,
        "wilson": 1356410650,
        "eller": 3534766677,
        "hunt-and-kill": 2886294143,
        "sidewinder": 1146314808,
        "binary-tree": 2873440487,
        "division": 1485491538,
        "dungeon": 3971040478,
    }


@every_style
def test_other_seeds_give_other_mazes(algorithm):
    assert len({generate(31, 31, algorithm, seed).tiles.tobytes() for seed in range(10)}) == 10


def test_wilson_favours_no_maze():
    counts = Counter(generate(7, 5, "wilson", seed).tiles.tobytes() for seed in range(1500))
    assert len(counts) == 15  # The spanning trees of two rows of three rooms.
    assert min(counts.values()) > 70 and max(counts.values()) < 130


@pytest.mark.parametrize(
    ("algorithm", "share"),
    [
        ("backtracker", 0.1),
        ("hunt-and-kill", 0.09),
        ("binary-tree", 0.25),
        ("wilson", 0.294),
        ("prim", 0.356),
    ],
)
def test_each_style_has_its_own_share_of_dead_ends(algorithm, share):
    assert dead_ends_in(generate(201, 201, algorithm, 1)) / 100**2 == pytest.approx(share, abs=0.015)


def test_the_title_says_how_to_make_it_again():
    assert generate(9, 6, "hunt-and-kill", 12, 0.25).title == "Hunt and kill 9x6, seed 12, loops 0.25"


@pytest.mark.parametrize(
    "wrong",
    [
        {"width": 4},
        {"width": 7.5},
        {"height": MAX_SIDE + 1},
        {"algorithm": "spiral"},
        {"seed": -1},
        {"seed": "7"},
        {"loops": 1.1},
        {"loops": float("nan")},
    ],
)
def test_bad_arguments_are_refused(wrong):
    with pytest.raises(InputError, match=next(iter(wrong)).replace("algorithm", "generator")):
        generate(**{"width": 9, "height": 9, "seed": 1} | wrong)
