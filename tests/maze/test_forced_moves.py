"""A corridor that is followed in bulk gives the path and the verdict that it would a move at a time."""

import random
from dataclasses import replace

import numpy as np
import pytest

from game import parse, solve
from game.files.trace import judge_output
from game.maze.generators import generate
from game.maze.grid import EIGHT_WAYS
from game.maze.referee import forced_moves, own_searches, packed_paths, rings
from game.maze.referee.exits import Exits
from game.maze.referee.outcome import outcome
from game.maze.referee.own_searches import own_path
from game.maze.tiles import FLOOR, ICE, WALL

TILES = ["", "~", "~~~~~~><^v", "~~~aA$", "~~~~1"]


def winding_level(rng, specials):
    """Mostly corridors, with a few more walls knocked out."""
    level = generate(rng.choice([5, 7, 11]), rng.choice([9, 15]), seed=rng.randrange(1 << 30))
    tiles, share = level.tiles.copy(), rng.choice([0.1, 0.4, 0.95])
    for cell in np.ndindex(tiles.shape):
        if tiles[cell] == WALL and rng.random() < 0.03:
            tiles[cell] = FLOOR
        if tiles[cell] == FLOOR and specials and cell != level.start and rng.random() < share:
            tiles[cell] = ord(rng.choice(specials))
    portals = np.argwhere(tiles == ord("1")).tolist()
    for cell in rng.sample(portals, len(portals) - 2 * (len(portals) > 1)):
        tiles[tuple(cell)] = ICE
    ways = EIGHT_WAYS if rng.random() < 0.2 else level.order
    return replace(level, tiles=tiles, order=tuple(rng.sample(ways, len(ways))))


def drawing(level, marked):
    return b"\n".join(
        map(bytes, np.where(marked & np.isin(level.tiles, (FLOOR, ICE)), np.uint8(42), level.tiles))
    )


def look_for_corridors_everywhere(patch):
    patch.setattr(rings, "FIRST_WAIT", 1)
    patch.setattr(rings, "LONGEST_WAIT", 1)
    patch.setattr(forced_moves, "FEWEST_WALKED", 2)
    patch.setattr(forced_moves, "MOST_WALKED", 4)
    patch.setattr(packed_paths, "STATES_AT_A_TIME", 3)
    patch.setattr(own_searches, "STEPS_AT_A_TIME", 2)
    patch.setattr(own_searches, "TOP_OF_STACK", 2)


@pytest.mark.parametrize("search", ["stack", "queue"])
@pytest.mark.parametrize("specials", TILES)
def test_the_path_is_the_games(specials, search, monkeypatch):
    look_for_corridors_everywhere(monkeypatch)
    rng = random.Random(specials)
    for _ in range(60):
        exits = Exits(level := winding_level(rng, specials))
        for _ in range(2):  # The first must leave the marks as they were.
            path = own_path(exits, search, level.order).whole()
            assert exits.board.cells(path).tolist() == solve(level, search).cells.tolist()


@pytest.mark.parametrize("specials", TILES)
def test_a_drawing_gets_the_same_verdict(specials, monkeypatch):
    def all_about(level, text):
        shown, unshown = (judge_output(level, text, is_shown=each) for each in (True, False))
        assert (unshown.mistake or outcome(unshown)) == (shown.mistake or outcome(shown))
        return shown.mistake, shown.recording.trace.tolist(), shown.recording.lines.tolist()

    rng, compared = random.Random(specials), 0
    while compared < 40:
        level = winding_level(rng, specials)
        thawed = replace(level, tiles=np.where(level.tiles == ICE, np.uint8(FLOOR), level.tiles))
        result = solve(rng.choice([level, thawed]), rng.choice(["stack", "queue"]))
        if len(result.path) > 5:
            marked = result.search.board.crossed(result.states)
            for _ in range(rng.randrange(3)):
                marked[rng.randrange(level.rows), rng.randrange(level.cols)] ^= True
            move_by_move, compared = all_about(level, drawing(level, marked)), compared + 1
            with monkeypatch.context() as patch:
                look_for_corridors_everywhere(patch)
                assert all_about(level, drawing(level, marked)) == move_by_move


@pytest.mark.parametrize("floor", ["...", ".~.", "~~~"])
def test_a_long_drawn_path_is_counted_and_its_gap_is_found(floor):
    across = (floor * 134)[:401]
    rows = [across, "#" * 400 + ".", across, "." + "#" * 400] * 100
    level = parse("title: Snake\nS" + "\n".join(rows[:-2])[1:] + "\nG" + across[1:])
    marked, moves = level.tiles != WALL, len(solve(level, "queue").path) - 1
    verdict = judge_output(level, drawing(level, marked), is_shown=False)
    assert outcome(verdict).startswith(f"it gives a path of {moves} moves")
    marked[397, 400] = False
    mistake = judge_output(level, drawing(level, marked), is_shown=False).mistake
    assert (mistake.line, mistake.message) == (397, "The drawn path breaks off at 396,400.")


def test_a_step_back_on_to_a_portal_is_tried(monkeypatch):
    look_for_corridors_everywhere(monkeypatch)
    exits = Exits(level := parse("title: There and back\nS..1G#1......"))
    assert exits.board.cells(own_path(exits, "queue", level.order).whole())[:, 1].tolist() == [
        0,
        1,
        2,
        6,
        7,
        3,
        4,
    ]


def test_the_wall_behind_an_arrow_is_no_way_on(monkeypatch):
    look_for_corridors_everywhere(monkeypatch)
    exits = Exits(level := parse("title: At the edge\nS#G\n.#.\n.#.\n..^"))
    assert len(own_path(exits, "queue", level.order)) == 9
    exits = Exits(level := parse("title: At the edge\nS#G\n.#.\n.#.\n^.."))
    assert not own_path(exits, "queue", level.order)
