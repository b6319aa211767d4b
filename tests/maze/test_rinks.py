"""A board with no notes of its slides makes the same moves as one with them."""

import random
from dataclasses import replace

import numpy as np
import pytest

from game import parse, solve
from game.files.writer import level_text
from game.maze import compiled
from game.maze.boards import new_board
from game.maze.grid import Cell
from game.maze.referee import exits
from game.maze.rinks import RinkTerrain
from game.maze.tiles import FLOOR, ICE, WALL
from tests.marking import random_level, verdict_on


@pytest.mark.parametrize(("kind", "fewest_rinks"), [("plain", 50), ("eight", 0), ("mechanics", 25)])
def test_every_slide_on_a_rink_ends_where_it_would_with_notes(kind, fewest_rinks):
    rng, rinks = random.Random(kind), 0
    for _ in range(60):
        small = random_level(rng, kind, most=8)
        tiles = np.pad(np.where(small.tiles == FLOOR, np.uint8(ICE), small.tiles), 5, constant_values=ICE)
        level = replace(small, tiles=tiles)
        noted, bare = new_board(level), new_board(level)
        bare.drop_slide_notes()
        rinks += isinstance(bare.space(level.order).rules, RinkTerrain)
        for cell in rng.sample(np.argwhere(tiles != WALL).tolist(), 30):
            for state in noted.states_at(Cell(*cell)):
                assert [bare.end_of(state, way) for way in level.ways] == [
                    noted.end_of(state, way) for way in level.ways
                ]
    assert rinks >= fewest_rinks


@pytest.mark.parametrize("is_compiled", [False, True])
def test_a_path_on_a_rink_is_held_to_an_order(is_compiled, monkeypatch):
    if is_compiled:
        pytest.importorskip("numba")
    level = parse("title: Rink\nS" + "\n".join(["~" * 9] * 7)[1:-1] + "G")
    paths = {order: [str(cell) for cell in solve(level, "stack", order).path] for order in ("ESWN", "SENW")}
    monkeypatch.setattr(exits, "MOST_NOTED", 0)
    monkeypatch.setattr(compiled, "is_worthwhile", lambda work: is_compiled)
    assert verdict_on(level, paths["ESWN"], "stack", "ESWN").mistake is None
    assert "in the order ESWN" in verdict_on(level, paths["SENW"], "stack", "ESWN").mistake.message


def test_a_level_that_shares_its_tiles_with_a_board_is_the_same_level(monkeypatch):
    level = parse("title: Rink\nS~~.#\n#~~..\n.>~#G")
    text, path = level_text(level), solve(level).path
    monkeypatch.setattr(exits, "MOST_NOTED", 0)
    for _ in range(2):
        assert verdict_on(level, map(str, path)).mistake is None
        assert not level.tiles.flags.c_contiguous
        assert (level_text(level), solve(level).path) == (text, path)
