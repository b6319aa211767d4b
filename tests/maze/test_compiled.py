import os
import shutil
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.maze import compiled
from game.maze.boards import new_board
from game.maze.generators import GENERATORS, generate
from game.maze.search.kinds import begin_search
from tests.mazes import ROOT, all_steps, levels

needs_numba = pytest.mark.skipif(not compiled.is_installed(), reason="the extra `fast` is not installed")


def prints(program, folder=ROOT):
    start = "import sys; from game import parse, solve; from game.maze import compiled, generators as g\n"
    command, cache = [sys.executable, "-B", "-c", start + program], {"NUMBA_CACHE_DIR": ""}
    done = subprocess.run(
        command, cwd=folder, env=os.environ | cache, capture_output=True, text=True, check=True
    )
    return done.stdout.split()


@needs_numba
@given(
    levels() | levels(mechanics=True),
    st.sampled_from(["stack", "queue", "astar"]),
    st.sampled_from([1, 5, 1000]),
)
def test_compiled_searches_leave_the_same_trace(level, name, budget):
    board = new_board(level)
    plain, search = (begin_search(name, board, board.start, level.order, fast) for fast in (False, True))
    plain.finish()
    while not search.done:
        search.advance(budget)
    assert all_steps(search) == all_steps(plain)
    assert search.path().tolist() == plain.path().tolist()


@needs_numba
@pytest.mark.parametrize("algorithm", GENERATORS)
@pytest.mark.parametrize("size", [(5, 5), (6, 41), (150, 101)])
def test_compiled_generators_make_the_same_maze(algorithm, size, monkeypatch):
    made = []
    for is_fast in (False, True):
        monkeypatch.setattr(compiled, "is_worthwhile", lambda work, is_fast=is_fast: is_fast)
        made.append(generate(*size, algorithm, 5, 0.2).tiles)
    assert (made[0] == made[1]).all()


@needs_numba
def test_only_finishing_a_big_job_loads_numba():
    assert prints("""
solve(g.generate(201, 201))
carving = g.Carving(2001, 2001)
carving.advance(1000)
print("numba" in sys.modules)
carving.level()
print("numba" in sys.modules)
""") == ["False", "True"]


@needs_numba
@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("tiles.py", "SLIDE = 1\n    JUMP = 2", "SLIDE = 2\n    JUMP = 1"),
        ("rules.py", "BLOCKED = 15", "BLOCKED = 14"),
    ],
)
def test_a_changed_constant_never_meets_stale_machine_code(tmp_path, file, old, new):
    shutil.copytree(ROOT / "game", tmp_path / "game", ignore=shutil.ignore_patterns("__pycache__"))
    program = (
        "compiled.is_worthwhile = lambda work: True; print(solve(parse('title: "
        "T\\n#S~~1#1A#\\n######G##')).moves)"
    )
    assert prints(program, tmp_path) == ["2"]
    source = tmp_path / "game" / "maze" / file
    assert old in source.read_text(encoding="utf-8")
    source.write_text(source.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    assert prints(program, tmp_path) == ["2"]


def test_without_numba_everything_still_works():
    assert prints("""
sys.modules["numba"] = None
print(solve(g.generate(1501, 1501, "binary-tree")).solved)
""") == ["True"]
