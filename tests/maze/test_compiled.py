import subprocess
import sys
from threading import Event, Thread

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import solve
from game.maze import compiled
from game.maze.board import Board
from game.maze.generators import GENERATORS, Carving, generate
from game.maze.solver import SEARCHES
from tests.mazes import ROOT, all_steps, levels


@pytest.fixture(scope="module")
def machine_code():
    """Everything compiled, and kept from the other tests."""
    pytest.importorskip("numba")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(compiled, "_loaded", {})
        patch.setattr(compiled, "_warm", Event())
        thread = Thread(target=compiled.warm_up)
        thread.start()
        thread.join()
        assert compiled.is_ready()
        yield compiled._loaded


def in_plain_python(job):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(compiled, "_loaded", {})
        return job()


def never_recompiled(machine_code):
    return all(len(function.signatures) == 1 for function in machine_code.values())


def prints(program):
    start = "import sys; from game import solve; from game.maze import compiled, generators as g\n"
    command = [sys.executable, "-c", start + program]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout.split()


@given(levels() | levels(mechanics=True), st.sampled_from(list(SEARCHES)), st.sampled_from([1, 5, 1000]))
def test_compiled_searches_leave_the_same_trace(machine_code, level, name, budget):
    plain = in_plain_python(lambda: solve(level, name))
    board = Board(level)
    search = SEARCHES[name](board, board.start, level.order)
    while not search.done:
        search.advance(budget)
    assert all_steps(search) == all_steps(plain.search)
    assert search.path().tolist() == plain.states.tolist()
    assert never_recompiled(machine_code)


@pytest.mark.parametrize("algorithm", GENERATORS)
@pytest.mark.parametrize("size", [(5, 5), (6, 41), (150, 101)])
def test_compiled_generators_make_the_same_maze(machine_code, algorithm, size):
    plain = in_plain_python(lambda: generate(*size, algorithm, 5, 0.2))
    carving = Carving(*size, algorithm, 5, 0.2)
    carving.advance(1)
    assert (carving.level().tiles == plain.tiles).all()
    assert never_recompiled(machine_code)


def test_only_finishing_a_big_job_loads_numba(machine_code):
    assert prints("""
solve(g.generate(201, 201))
carving = g.Carving(2001, 2001)
carving.advance(1000)
print("numba" in sys.modules)
carving.level()
print("numba" in sys.modules)
""") == ["False", "True"]


def test_without_numba_everything_still_works():
    assert prints("""
sys.modules["numba"] = None
compiled.warm_up()
print(compiled.is_ready(), solve(g.generate(1501, 1501, "binary-tree")).solved)
""") == ["False", "True"]
