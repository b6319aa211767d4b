"""The Python API, as a script or a notebook uses it."""

import os
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

from game import InputError, generate, load, parse, render, solve
from game.cli import main
from game.files.writer import level_text
from tests.mazes import ROOT

GRID = [[1, 1, 1, 1], [0, 0, 1, 1], [1, 0, 0, 0], [1, 1, 1, 1]]
DRAWN = ["#####", "#S..#", "#G###"]


def run_script(script, folder):
    plain = {name: value for name, value in os.environ.items() if not name.startswith(("SDL_", "PYGAME_"))}
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=folder, env=plain | {"PYTHONPATH": str(ROOT)}, capture_output=True
    )
    assert (done.returncode, done.stdout) == (0, b""), done.stderr


@pytest.mark.parametrize(
    "grid",
    [
        GRID,
        tuple(map(tuple, GRID)),
        list(np.array(GRID)),
        np.asfortranarray(GRID),
        *(np.array(GRID).astype(kind) for kind in (np.uint8, float, np.float32, bool, str, bytes, object)),
        [[bool(cell) for cell in row] for row in GRID],
        ["".join(map(str, row)) + "\n" for row in GRID],
    ],
)
def test_lists_and_arrays_read_as_their_text_does(grid):
    assert solve(parse(grid)).path == solve(parse(str(GRID))).path == [(1, 0), (1, 1), (2, 1), (2, 2), (2, 3)]


@pytest.mark.parametrize(
    "grid", [DRAWN, list(map(list, DRAWN)), np.array(DRAWN), np.array(list(map(list, DRAWN)))]
)
def test_a_drawn_maze_may_be_in_lists(grid):
    assert solve(parse(grid)).path == [(1, 1), (2, 1)]


def test_a_level_does_not_share_the_callers_array():
    grid = np.array(GRID, np.uint8)
    level = parse(grid, wall=1.0, start=np.array([1, 1]), goal=(2, 2))
    grid[:] = 1
    assert solve(level).moves == 2 and type(level.start.row) is int


@pytest.mark.parametrize(
    ("grid", "message"),
    [
        ([], "empty"),
        ([[]], "no grid"),
        ([1, 0, 1], "each row"),
        ([[1, 1, 1], [0, 0], [1, 1, 1]], "<array>:2:3: this row is too short"),
        ([[1, 1], [0, None]], "<array>:2:2: a cell must be"),
        ([[1, [1]], [0, 0]], "<array>:1:2: a cell must be"),
        (np.array([[1, 0], [np.nan, 0]]), "<array>:2:1: a cell must be"),
        (np.zeros((3, 3), complex), "a cell must be"),
        (np.zeros((3, 3, 3)), "(3, 3, 3)"),
        (np.zeros(3), "shape"),
        (np.arange(900).reshape(30, 30), "symbols"),
        (np.broadcast_to(0, (10**5, 10**5)), "8,192"),
    ],
)
def test_a_bad_array_gets_an_input_error(grid, message):
    with pytest.raises(InputError, match=re.escape(message)):
        parse(grid)


@pytest.mark.parametrize("thing", [None, 7, b"#SG#", {1: 2}, Path("maze.txt"), iter(GRID)])
def test_anything_else_gets_a_type_error(thing):
    with pytest.raises(TypeError, match="a list of rows or a numpy array"):
        parse(thing)


def test_a_wrong_argument_is_explained(tmp_path):
    for call in (lambda: solve(GRID), lambda: render(GRID, tmp_path / "a.svg")):
        with pytest.raises(TypeError, match="takes a Level, not list"):
            call()
    with pytest.raises(TypeError, match="not a cell"):
        parse(GRID, start="1,1")
    with pytest.raises(InputError, match="4 or 8"):
        parse(GRID, moves=6)
    for options in ({"style": "neon"}, {"search": "dfs"}, {"step": 1.5}):
        with pytest.raises(InputError):
            render(parse(GRID), tmp_path / "a.svg", **options)
    with pytest.raises(InputError, match="no such folder"):
        render(parse(GRID), tmp_path / "none" / "a.svg")
    assert not list(tmp_path.iterdir())


def test_eight_moves(tmp_path):
    (tmp_path / "maze.txt").write_text(str(GRID))
    for level in (parse(GRID, moves=8), load(tmp_path / "maze.txt", moves=8)):
        assert solve(level, "queue").moves == 3


def test_generate_and_render_do_what_their_commands_do(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    main(["generate", "--seed", "7", "-o", "maze.txt"])
    main(["render", "maze.txt", "-o", "a.svg", "--search", "queue", "--step", "9"])
    assert level_text(generate(seed=7)) == Path("maze.txt").read_text()
    Path("b.svg").write_text("from the last run")
    render(generate(seed=7), "b.svg", search="queue", step=9)
    assert Path("a.svg").read_bytes() == Path("b.svg").read_bytes()


def test_a_random_maze_can_be_made_again_from_its_title():
    level = generate(9, 9)
    assert np.array_equal(level.tiles, generate(9, 9, seed=int(level.title.split()[-1])).tiles)


@pytest.mark.parametrize("size", [(5, 5), (51, 51), (99, 25), (401, 401), (1501, 1501), (8191, 5)])
def test_a_notebook_gets_a_small_picture_of_any_maze(size):
    level = generate(*size, "sidewinder", seed=1)
    pictures = [each._repr_svg_() for each in (level, solve(level), solve(level, "queue"))]
    assert len(set(pictures)) == 3 and max(map(len, pictures)) < 100_000
    assert all(int(ElementTree.fromstring(svg).get("width")) < 700 for svg in pictures)


@pytest.mark.parametrize("search", ["stack", "queue", "astar", "all"])
@pytest.mark.parametrize(("maze", "caption"), [("S.G", "2 moves"), ("S#G", "no path")])
def test_a_result_says_what_was_found_and_is_unchanged_by_it(search, maze, caption):
    result = solve(parse(f"thread: solid\n{maze}"), search)
    steps = list(result.steps())
    assert caption in result._repr_svg_() and list(result.steps()) == steps


def test_a_title_stays_text_in_a_notebook():
    assert "<script>" not in parse("title: <script>\nS.G")._repr_svg_()


def test_only_a_png_or_a_gif_imports_pygame_and_it_leaves_no_trace(tmp_path):
    script = """
import os, sys, game
level = game.generate(9, 9)
game.solve(level)._repr_svg_(), game.render(level, "a.svg", table=True)
assert "pygame" not in sys.modules
game.render(level, "a.png"), game.render(level, "b.png", step=2)
assert "SDL_VIDEODRIVER" not in os.environ and not sys.modules["pygame"].display.get_init()
"""
    run_script(script, tmp_path)


def test_rendering_leaves_a_programs_own_display_alone(tmp_path):
    script = """
import os, game
os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
import pygame
pygame.display.set_mode((320, 200))
game.render(game.generate(9, 9), "a.png")
assert pygame.display.get_surface().size == (320, 200)
"""
    run_script(script, tmp_path)
