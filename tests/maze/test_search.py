from heapq import heappop, heappush
from itertools import count, pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.maze.boards import new_board
from game.maze.faults import InputError
from game.maze.grid import EIGHT_WAYS, FOUR_WAYS, Cell
from game.maze.level import Level
from game.maze.result import solve
from game.maze.search.kinds import SEARCHES
from game.maze.tiles import WALL
from tests.mazes import all_steps, drawn, fewest_moves, levels

any_level = levels() | levels(mechanics=True)


def steps(level, **options):
    return ", ".join(map(str, solve(level, **options).steps()))


def test_robot_backs_out_of_a_dead_end():
    level = drawn("""
        #####
        #S..#
        #G###
    """)
    assert steps(level) == "push 1 1, push 1 2, push 1 3, pop 1 3, pop 1 2, push 2 1"
    assert steps(level, order="s, e, w, n") == "push 1 1, push 2 1"


def test_with_no_path_the_stack_empties():
    result = solve(drawn("S.#G"))
    assert steps(drawn("S.#G")) == "push 0 0, push 0 1, pop 0 1, pop 0 0"
    assert (result.solved, result.path, result.moves, result.max_depth) == (False, [], 0, 2)


def test_the_queue_takes_the_oldest_state():
    assert steps(drawn("GS."), search="queue") == (
        "enqueue 0 1, dequeue 0 1, enqueue 0 2, enqueue 0 0, dequeue 0 2, dequeue 0 0"
    )


def test_a_key_reopens_old_ground():
    assert solve(drawn("GAS.a")).path == [(0, 2), (0, 3), (0, 4), (0, 3), (0, 2), (0, 1), (0, 0)]


@pytest.mark.parametrize(
    ("row", "columns"),
    [("S~~.G", [0, 3, 4]), ("S1#1G", [0, 3, 4]), ("S~~1#1G", [0, 5, 6]), ("S>G", [0, 1, 2]), ("S<G", [])],
)
def test_a_path_entry_is_where_a_move_ends(row, columns):
    assert [cell.col for cell in solve(drawn(row)).path] == columns


@pytest.mark.parametrize("options", [{"search": "heap"}, {"order": "EEWN"}, {"order": ""}])
def test_bad_options_are_refused(options):
    with pytest.raises(InputError):
        solve(drawn("SG"), **options)


@given(levels())
def test_the_stack_is_always_a_path_from_the_start(level):
    result, stack, deepest = solve(level), [], 0
    for action, cell in result.steps():
        if action == "push":
            assert level.tile(cell) != WALL
            assert cell not in stack
            stack.append(cell)
        else:
            assert stack.pop() == cell
        assert stack[:1] in ([], [level.start])
        assert all(abs(a.row - b.row) + abs(a.col - b.col) == 1 for a, b in pairwise(stack))
        deepest = max(deepest, len(stack))
    assert result.cells.tolist() == [list(cell) for cell in stack]
    assert (result.path, result.pushes - result.pops, result.max_depth) == (stack, len(stack), deepest)


@given(any_level, st.sampled_from(["queue", "astar"]))
def test_the_searches_agree_with_an_independent_check(level, name):
    fewest, result = fewest_moves(level), solve(level, name)
    assert solve(level).solved == result.solved == (fewest is not None)
    assert result.moves == (fewest or 0)
    assert len(result.search.board.moves_along(result.states)) == result.moves


def test_a_star_heads_for_the_goal():
    assert steps(drawn(".S.G"), search="astar") == (
        "open 0 1, close 0 1, open 0 2, open 0 0, close 0 2, open 0 3, close 0 3"
    )


def textbook_a_star(level):
    """With a heap and whole costs. Of equal totals, the newest comes first."""
    goal, combine, age = level.goals[0], sum if level.ways == FOUR_WAYS else max, count(0, -1)
    heap, costs, closed = [(0, 0, level.start)], {level.start: 0}, set()
    yield "open", level.start
    while heap and goal not in closed:
        cell = heappop(heap)[-1]
        yield "close", cell
        for ahead in () if cell in closed or cell == goal else map(cell.step, level.order):
            if level.tile(ahead) != WALL and costs[cell] + 1 < costs.get(ahead, np.inf):
                costs[ahead] = costs[cell] + 1
                estimate = combine((abs(goal.row - ahead.row), abs(goal.col - ahead.col)))
                heappush(heap, (costs[ahead] + estimate, next(age), ahead))
                yield "open", ahead
        closed.add(cell)


@pytest.mark.parametrize("order", [FOUR_WAYS, EIGHT_WAYS])
@pytest.mark.parametrize(("side", "seed"), [(60, 1), (60, 2), (60, 3), (430, 4)])
def test_a_star_takes_the_steps_of_the_textbook(side, seed, order):
    tiles = np.random.default_rng(seed).choice(list(b".#"), (side, side), p=[0.7, 0.3]).astype(np.uint8)
    tiles[:3, :3], tiles[side // 2, side // 3] = b".G"
    level = Level(tiles, Cell(1, 1), order=order)
    assert list(solve(level, "astar").steps()) == list(textbook_a_star(level))


@given(any_level, st.sampled_from(["stack", "queue", "astar"]), st.integers(1, 7))
def test_stepping_and_solving_at_once_agree(level, kind, budget):
    board = new_board(level)
    search = SEARCHES[kind](board, board.start, level.order)
    while not search.done:
        search.advance(budget)
    at_once = solve(level, kind)
    assert all_steps(search) == all_steps(at_once.search)
    assert search.path().tolist() == at_once.states.tolist()


@pytest.mark.parametrize("seed", range(8))
def test_long_slides_end_where_the_rules_say_however_they_are_entered(seed):
    rng = np.random.default_rng(seed)
    tiles = rng.choice(list(b"~.#a<"), (40, 40), p=[0.8, 0.1, 0.08, 0.01, 0.01]).astype(np.uint8)
    tiles[0, 0], tiles[30, 30] = b".G"
    level = Level(tiles, Cell(0, 0))
    board, cells = new_board(level), np.argwhere(tiles != WALL).tolist()
    states = [state for cell in cells for state in board.states_at(Cell(*cell))]
    for state in rng.permutation(states).tolist()[:400]:
        for way in level.ways:
            assert board.end_of(state, way) == new_board(level).end_of(state, way)
    assert solve(level, "queue").moves == solve(level, "astar").moves == (fewest_moves(level) or 0)


@pytest.mark.parametrize("seed", range(30))
def test_the_queue_takes_the_same_steps_when_it_skips_repeated_slides(seed):
    rng = np.random.default_rng(seed)
    tiles = rng.choice(list(b"~.#aA<v"), (24, 24), p=[0.7, 0.14, 0.1, 0.01, 0.01, 0.02, 0.02]).astype(
        np.uint8
    )
    tiles[0, 0], tiles[20, 20], tiles[3, 9], tiles[15, 2] = b".G11"
    level = Level(tiles, Cell(0, 0))
    board = new_board(level)
    board.notes_slides = True
    every_slide = SEARCHES["queue"](board, board.start, level.order)
    every_slide.finish()
    assert all_steps(solve(level, "queue").search) == all_steps(every_slide)


@pytest.mark.parametrize("shape", [(9, 9), (64, 64), (65, 64), (300, 40), (3, 5000)])
@pytest.mark.parametrize("count", [1, 3, 200])
def test_a_level_finds_its_tiles_wherever_they_lie(shape, count):
    rng = np.random.default_rng([*shape, count])
    tiles = rng.choice(np.frombuffer(b"#.", np.uint8), shape)
    tiles.flat[rng.integers(0, tiles.size, count)] = rng.choice(list(b"G$~"), count)
    level = Level(tiles, Cell(0, 0))
    assert level.kinds == set(tiles.flat) - set(b"#.")
    for tile in b"G$~":
        assert level.find(tile) == [tuple(cell) for cell in np.argwhere(tiles == tile).tolist()]


def test_a_search_never_writes_over_the_records_of_one_that_is_still_held():
    rng = np.random.default_rng(1)
    tiles = np.full((800, 800), WALL, np.uint8)
    tiles[:20, :20] = rng.choice(np.frombuffer(b"#....", np.uint8), (20, 20))
    level = Level(tiles, Cell(10, 10))
    held = solve(level, "astar").search.entries[:50]
    before, steps = held.copy(), list((kept := solve(level, "queue")).steps())
    for order in ("NWSE", "WNES", "SENW"):
        solve(level, "astar", order)
    assert len(steps) > 100 and np.array_equal(held, before) and list(kept.steps()) == steps
