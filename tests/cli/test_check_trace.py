import io
import json
import random
import re
import subprocess
import sys
from itertools import product

import pytest
from hypothesis import given, settings

from game.cli import main
from game.files import trace as trace_file
from game.files.writer import level_text
from game.maze.grid import spell_order
from tests.marking import KINDS, random_level
from tests.mazes import ORDERS, ROOT, levels

CASES = ROOT / "tests" / "files" / "cases" / "traces"
ROOM = "title: Room\n\n#######\n#.S...#\n#..#.##\n##...G#\n#######\n"
SEALED = ROOM.replace("##...G#", "##..#G#")
FORK = "#####\n#S..#\n#.###\n#.G##\n#####\n"


@pytest.fixture
def backtrack(tmp_path, monkeypatch, capsys):
    def run(*words):
        return main(list(words)), *capsys.readouterr()

    monkeypatch.chdir(tmp_path)
    return run


@pytest.fixture
def check(backtrack, tmp_path):
    def run(maze, trace):
        (tmp_path / "maze.txt").write_text(maze)
        (tmp_path / "t.txt").write_bytes(trace if isinstance(trace, bytes) else trace.encode())
        return backtrack("check", "maze.txt", "--trace", "t.txt")

    return run


@pytest.fixture
def own_trace(backtrack, tmp_path):
    def run(maze, *options):
        (tmp_path / "maze.txt").write_text(maze)
        return backtrack("solve", "maze.txt", "--format", "trace", *options)[1]

    return run


@pytest.mark.parametrize(
    ("maze", "outcome"), [(ROOM, "finds a path"), (SEALED, "proves that there is no path")]
)
def test_our_own_trace_passes_in_all_24_orders(check, own_trace, maze, outcome):
    for order in ORDERS:
        status, out, _ = check(maze, own_trace(maze, "--order", spell_order(order)))
        assert (status, out.count("\n")) == (0, 1)
        assert outcome in out


@settings(max_examples=60)
@given(levels(mechanics=True).filter(lambda level: level.start not in level.goals))
def test_our_own_trace_passes_with_every_mechanic(check, own_trace, level):
    maze = level_text(level)
    assert check(maze, own_trace(maze))[0] == 0


@pytest.mark.parametrize(
    ("steps", "line", "words"),
    [
        ("push 0 2", 4, "wall"),
        ("push 2 1", 4, "not adjacent"),
        ("push 1 1", 4, "already visited"),
        ("push 1 3\npop 1 2", 5, "on top"),
        ("pop", 4, "untried"),
        ("push 1 3\npop\nbye", 5, "stops early"),
    ],
)
def test_each_illegal_step_is_caught_at_its_line(check, steps, line, words):
    status, out, _ = check(FORK, f"My solver\npush 1 1\npush 1 2\n{steps}\n")
    assert status == 1
    assert out.startswith(f"t.txt:{line}:1: ")
    assert words in out


def test_a_queue_s_trace_is_named_and_marked(check, own_trace, backtrack):
    trace = own_trace(ROOM, "--search", "queue")
    for text in (trace, trace.replace("enqueue", "push").replace("dequeue", "pop")):
        status, out, _ = check(ROOM, text)
        assert (status, out.endswith("(read as a queue)\n")) == (0, True)
        assert backtrack("check", "maze.txt", "--trace", "t.txt", "--search", "stack")[0] == 1
        assert backtrack("check", "maze.txt", "--trace", "t.txt", "--order", "nwse")[0] == 1
        assert backtrack("check", "maze.txt", "--trace", "t.txt", "--order", "NW")[0] == 2
    assert backtrack("check", "maze.txt", "--order", "NWSE")[0] == 2


@pytest.mark.parametrize(
    "case", json.loads((CASES / "expected.json").read_bytes()), ids=lambda case: case["trace"]
)
def test_students_output_gets_its_verdict(backtrack, case):
    status, out, _ = backtrack("check", str(CASES / case["maze"]), "--trace", str(CASES / case["trace"]))
    assert status == case["status"]
    assert f".log:{case['line']}:1: " in out if status else ": correct: " in out


@pytest.mark.parametrize("kind", [*KINDS, "digits"])
def test_all_that_solve_prints_is_right(backtrack, tmp_path, kind):
    for seed in range(8):
        level = random_level(random.Random(seed), kind.replace("digits", "plain"))
        maze, ends = level_text(level), ()
        if kind == "digits":
            maze = "\n".join(" ".join("01"[int(tile == ord("#"))] for tile in row) for row in level.tiles)
            ends = "--wall", "1", "--start", str(level.start), "--goal", str(level.goals[0])
        (tmp_path / "maze.txt").write_text(maze)
        if backtrack("check", "maze.txt", *ends)[0] == 2:
            continue  # A file has rules that a random level may break.
        for search, form in product(("stack", "queue"), ("trace", "path", "grid", "stack", "json")):
            out = backtrack("solve", "maze.txt", "--search", search, "--format", form, *ends)[1]
            (tmp_path / "t.txt").write_text(out)
            for required in ((), ("--search", search, "--order", spell_order(level.order))) if out else ():
                if kind != "digits" or "--order" not in required:
                    status, said, _ = backtrack("check", "maze.txt", "--trace", "t.txt", *ends, *required)
                    assert status == 0, (maze, out, said)
                    assert ("the search was not" in said) == (form != "trace")


@pytest.mark.parametrize("kind", KINDS)
def test_our_search_for_all_paths_is_right(backtrack, tmp_path, kind):
    for seed, form in product(range(12), ("trace", "path", "grid")):
        (tmp_path / "maze.txt").write_text(level_text(random_level(random.Random(seed), kind, most=3)))
        if out := backtrack("solve", "maze.txt", "--search", "all", "--format", form)[1]:
            (tmp_path / "t.txt").write_text(out)
            assert backtrack("check", "maze.txt", "--trace", "t.txt", "--search", "stack")[0] == 0, (
                seed,
                out,
            )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_a_trace_may_be_in_any_encoding(check, own_trace, encoding):
    trace = own_trace(ROOM).replace("\n", "\r\n") + "找到了一条从起点到终点的路径\r\n"
    assert check(ROOM, trace.encode(encoding))[0] == 0


@pytest.mark.parametrize("trace", [b"", b"pushes: 24\n", b"push 7\npop\n", bytes(range(256)) * 4])
def test_a_file_with_no_steps_is_bad_input(check, trace):
    status, _, err = check(ROOM, trace)
    assert status == 2
    assert "t.txt:1:1: there are no steps" in err


def test_a_missing_or_huge_trace_is_bad_input(check, backtrack, monkeypatch):
    monkeypatch.setattr(trace_file, "MAX_BYTES", 20)
    status, _, err = check(ROOM, "push 1 2\n" * 3)
    assert (status, "over the limit" in err) == (2, True)
    status, _, err = backtrack("check", "maze.txt", "--trace", "gone.txt")
    assert (status, "gone.txt:1:1: this trace cannot be read" in err) == (2, True)


@pytest.mark.parametrize("maze", [ROOM, SEALED])
def test_the_sample_solver_can_be_piped_in(backtrack, own_trace, monkeypatch, maze):
    ours = own_trace(maze)
    printed = subprocess.check_output([sys.executable, ROOT / "docs" / "solver.py", "maze.txt"])
    assert printed.decode().splitlines()[:-1] == ours.splitlines()
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(printed)))
    status, out, _ = backtrack("check", "maze.txt", "--trace", "-")
    assert (status, out.startswith("<stdin>: correct")) == (0, True)


def test_the_example_in_the_manual_is_correct(check):
    page = (ROOT / "docs" / "traces.md").read_text(encoding="utf-8")
    example = re.search(r"```\n(#####.*?)```", page, re.DOTALL)[1].splitlines()
    maze, trace = "\n".join(line[:5] for line in example), "\n".join(line[5:] for line in example)
    assert check(maze, trace)[:2] == (
        0,
        "t.txt: correct: it finds a path of 1 move, in 4 pushes and 2 pops\n",
    )
