"""The code tabs show real programs, which search exactly as the robot does."""

import shutil
import subprocess
import sys
from textwrap import indent

import pytest

from game import load, solve
from game.cli import main
from game.play.lesson.programs import PYTHON, RECURSIVE, C
from game.view.lesson.code_panel import TabTag
from tests.mazes import ROOT

DOCS = ROOT / "docs"
FORK = "#####\n#S.##\n#.###\n#G###\n#####"


@pytest.fixture(scope="module", params=["solver.py", "recursive.py", "solver.c"])
def program(request, tmp_path_factory):
    source = DOCS / request.param
    if source.suffix == ".py":
        return [sys.executable, source]
    if not shutil.which("cc"):
        pytest.skip("there is no C compiler")
    built = tmp_path_factory.mktemp("c") / "solver"
    subprocess.run(["cc", "-Wall", "-Werror", source, "-o", built], check=True)
    return [built]


def mazes(folder):
    for seed in range(3):
        path = folder / f"{seed}.txt"
        assert main(["generate", "--seed", str(seed), "--loops", "0.4", "-o", str(path)]) == 0
        yield path
    (folder / "shut.txt").write_text("title: Shut\n\nS.#G\n..#.\n")
    yield from (folder / "shut.txt", ROOT / "levels" / "lessons" / "9-by-the-book.txt")


def test_each_program_prints_the_games_own_trace_and_is_marked_right(program, tmp_path):
    for maze in mazes(tmp_path):
        printed = subprocess.run([*program, maze], capture_output=True, text=True, check=True).stdout
        steps = printed.replace("enter", "push").replace("leave", "pop").splitlines()[:-1]
        assert steps == list(map(str, solve(load(maze)).steps()))
        (tmp_path / "trace.log").write_text(printed)
        assert main(["check", str(maze), "--trace", str(tmp_path / "trace.log")]) == 0


@pytest.mark.parametrize(
    ("tab", "name", "margin"), [(PYTHON, "solver.py", 4), (C, "solver.c", 2), (RECURSIVE, "recursive.py", 0)]
)
def test_each_tab_is_its_program_line_for_line(tab, name, margin):
    listing = "\n".join(line for _, line in tab.code())
    assert indent(listing, " " * margin) in (DOCS / name).read_text()


def lit(game):
    lesson = game.screen.lesson
    return [line.strip() for part, line in lesson.lead.method.code() if part is lesson.remark().part]


def test_the_live_line_and_di_follow_each_step_in_c(watch):
    game = watch(FORK, "home")
    game.click(TabTag(C))
    seen = []
    for frame in ("(1,1,-1)", "(1,1,0)", "(1,1,0)", "(1,1,1)", "(2,1,1)"):
        game.wait(1.5)
        assert frame in game.words()
        seen.append(lit(game)[-1])
        game.press("right")
    push = "if (is_new(r, c)) push(r, c);"
    assert seen == ["push(start_row, start_col);", push, "} else pop();", push, "return 1;"]


def test_with_recursion_the_stack_is_the_call_stack(watch):
    game = watch(FORK, "v", "down", "down", "left", "return", "home", "right", "right")
    game.wait(2)
    assert {"Call stack", "search(1,1)", "search(1,2)", "returned"} <= set(game.words().splitlines())
    assert lit(game) == ['print("leave", *cell)', "return False"]


def test_a_maze_that_the_programs_cannot_solve_has_no_tabs(watch):
    assert "Python" in watch(FORK).words()
    assert "Python" not in watch("#######\n#GAS.a#\n#######").words()
