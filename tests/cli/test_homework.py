"""The homework pack: it is copied out, and between them its mazes expose each classic bug."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from itertools import permutations

import pytest

from game import load
from game.cli import main
from game.cli.homework import HOMEWORK
from game.files.campaign import campaign, my_levels_world
from tests.marking import verdict_on
from tests.mazes import ROOT
from tests.students import GRID_BUGS, SOLVERS, Grid, Style, printed

LEVELS = {path.stem: load(path) for path in sorted(HOMEWORK.iterdir())}
STYLES = ["stack", "recursion, unwinding", "push back", "beside", "in hand", "all neighbours", "queue"]


def failures(name, bug=None, order="ESWN", style=None):
    for title, level in LEVELS.items():
        maze = Grid(level, bug)
        maze.order = list(order)
        if verdict_on(level, printed(name, maze, style)).mistake:
            yield title


def test_the_pack_is_copied_out_in_both_forms_and_nothing_is_overwritten(tmp_path, capsys):
    for folder, options in (("letters", ()), ("digits", ("--digits",))):
        assert main(["homework", str(tmp_path / folder), *options]) == 0
        for title, level in LEVELS.items():
            copy = load(tmp_path / folder / f"{title}.txt")
            assert (copy.tiles.tolist(), copy.start) == (level.tiles.tolist(), (0, 0))
            assert copy.goals == [(level.rows - 1, level.cols - 1)]
    assert (tmp_path / "digits" / "1-beside.txt").read_text() == "0 0\n"
    assert main(["homework", str(tmp_path / "digits")]) == 2
    assert "--force" in capsys.readouterr().err
    assert main(["homework", str(tmp_path / "digits"), "--force"]) == 0
    assert main(["homework", str(tmp_path / "digits" / "1-beside.txt")]) == 2


def test_the_pack_is_not_among_the_levels_to_play():
    assert not [
        each
        for world in (*campaign(), my_levels_world())
        for each in world.entries
        if HOMEWORK in each.path.parents
    ]


@pytest.mark.parametrize("name", SOLVERS)
def test_a_right_solver_passes_every_maze(name):
    assert list(failures(name)) == []


@pytest.mark.parametrize("bug", [*GRID_BUGS, "never marks", "misses a goal beside the start"])
def test_each_classic_bug_is_caught_in_any_style_and_order(bug):
    for name in STYLES:
        for order in ("ESWN", "NWSE", "WENS"):
            assert any(failures(name, bug, order)), (name, order)


@pytest.mark.parametrize(
    "bug", [bug for bug in GRID_BUGS if bug.startswith(("never", "no ")) or "swapped" in bug]
)
def test_a_bug_that_changes_the_answer_is_caught_from_the_answer_alone(bug):
    assert any(failures("stack", bug, style=Style("", "")))


@pytest.mark.parametrize("name", ["stack", "beside", "in hand", "all neighbours", "queue"])
def test_the_crossroads_tells_every_order_from_every_other(name):
    level, traces = LEVELS["7-crossroads"], set()
    for order in permutations("ESWN"):
        maze = Grid(level)
        maze.order = list(order)
        traces.add(tuple(lines := printed(name, maze)))
        is_allowed = "".join(order) in ("ESWN", "NWSE" if name == "all neighbours" else "")
        assert bool(verdict_on(level, lines, order="ESWN").mistake) != is_allowed, order
    assert len(traces) == 24


@pytest.mark.parametrize("name", ["stack", "all neighbours", "queue"])
def test_the_loops_tell_a_stack_from_a_queue_by_the_answer_alone_in_any_order(name):
    level = LEVELS["5-loops"]
    for order in permutations("ESWN"):
        maze = Grid(level)
        maze.order = list(order)
        verdict = verdict_on(level, printed(name, maze, Style("", "")), search="queue")
        assert bool(verdict.mistake) == (name != "queue"), order


@pytest.mark.parametrize("name", ["stack", "all neighbours", "queue"])
def test_a_start_that_was_never_marked_is_blamed_where_it_goes_in_again(name):
    blamed = 0
    for level in LEVELS.values():
        lines = printed(name, Grid(level, "start unmarked"), Style("push {r} {c}", "pop {r} {c}"))
        if "push 0 0" in lines[1:] and (mistake := verdict_on(level, lines).mistake):
            assert mistake.line == lines.index("push 0 0", 1) + 1
            blamed += 1
    assert blamed


def test_a_solver_that_always_says_that_it_found_a_path_is_caught():
    assert list(failures("stack", style=Style(none="Found a path!"))) == ["6-no-path"]


@pytest.mark.skipif(not shutil.which("cc"), reason="there is no C compiler")
def test_a_class_of_textbook_programs_in_c(tmp_path, capsys):
    students = {
        f"{style}{bug}": [f"-D{style}", f"-DBUG={bug}"] for style in ("YAN", "LI", "QUEUE") for bug in (0, 1)
    }
    (tmp_path / "class").mkdir()
    for student, options in students.items():
        subprocess.run(
            ["cc", *options, "-o", tmp_path / "class" / student, ROOT / "tests" / "textbook.c"], check=True
        )
    assert main(["homework", str(tmp_path / "mazes"), "--digits"]) == 0
    words = [
        tmp_path / "mazes",
        tmp_path / "class",
        "--run",
        "{student}",
        "--order",
        "ESWN",
        "--format",
        "json",
    ]
    assert main(["mark", *map(str, words)]) == 0
    grades = json.loads(capsys.readouterr().out)
    assert {each["student"] for each in grades if each["verdict"] != "right"} == {"YAN1", "LI1", "QUEUE1"}
    assert {each["verdict"] for each in grades} == {"right", "wrong"}


def test_the_manuals_table_is_what_the_manuals_commands_print(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    solver, page = ((ROOT / "docs" / name).read_text("utf-8") for name in ("solver.py", "traces.md"))
    (tmp_path / "class").mkdir()
    (tmp_path / "class" / "model.py").write_text(solver)
    (tmp_path / "class" / "never-west.py").write_text(solver.replace("(0, -1), ", ""))
    command, table = re.search(r"\$ backtrack (mark .*?)\n(.*?)```", page, re.DOTALL).groups()
    assert main(["homework", "mazes"]) == 0
    assert main([word.replace("python3", shlex.quote(sys.executable)) for word in shlex.split(command)]) == 0
    assert capsys.readouterr().out == table
