import io
import json
import os
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import game
from game.cli import COMMANDS, main
from game.cli.formats import as_json, as_path, as_stack, as_trace
from game.files.loading import Reading
from game.maze.grid import Direction, spell_order
from tests.mazes import ROOT, levels

FORK = "#####\n#S..#\n#G###\n"


@pytest.fixture
def solve(tmp_path, capsys):
    def run(text, *options):
        (tmp_path / "maze.txt").write_text(text, "utf-8")
        return main(["solve", str(tmp_path / "maze.txt"), *options]), *capsys.readouterr()

    return run


def backtrack(*words, **options):
    return subprocess.Popen(
        [sys.executable, *words], cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **options
    )


@pytest.mark.parametrize(
    ("options", "printed"),
    [
        ("--format path", "[1, 1]->[2, 1]\n"),
        ("--format stack", "2 1 E\n1 1 S\n"),
        ("--format stack --order NWSE", "2 1 N\n1 1 S\n"),
        ("--format trace", "push 1 1\npush 1 2\npush 1 3\npop 1 3\npop 1 2\npush 2 1\n"),
        (
            "--format trace --search queue --order SENW",
            "enqueue 1 1\ndequeue 1 1\nenqueue 2 1\nenqueue 1 2\ndequeue 2 1\n",
        ),
        ("--start 1,3", "#####\n#**S#\n#G###\n\nSolved in 3 moves: 4 pushes, 0 pops, max depth 4\n"),
    ],
)
def test_only_the_result_goes_to_standard_output(solve, options, printed):
    status, out, err = solve(FORK, *options.split())
    assert (status, out) == (0, printed)
    assert "3x5 level" in err and err.count("\n") == 1


def test_json(solve):
    assert json.loads(solve("G#S.G", "--format", "json")[1]) == {
        **{"solved": True, "rows": 1, "cols": 5, "start": [0, 2], "goal": [0, 4]},
        **{"path": [[0, 2], [0, 3], [0, 4]], "moves": 2, "pushes": 3, "pops": 0, "max_depth": 3},
    }


def test_the_order_is_the_levels_unless_given(solve):
    level = "order: WENS\nG.S.G"
    assert solve(level, "--format", "path")[1] == "[0, 2]->[0, 1]->[0, 0]\n"
    assert solve(level, "--format", "path", "--order", "eswn")[1] == "[0, 2]->[0, 3]->[0, 4]\n"


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("1 0 1 1\n1 0 0 1\n1 0 1 1", "1 2 1 1\n1 2 0 1\n1 2 1 1\n"),
        ("0100\n0110\n0100", "0200\n0210\n0200\n"),
        ("#S~~.aAG", "#S***aAG\n"),
    ],
)
def test_the_path_is_drawn_in(solve, text, drawn):
    assert solve(text)[1].startswith(drawn + "\nSolved")


@pytest.mark.parametrize(
    ("form", "printed"),
    [
        ("path", ""),
        ("stack", ""),
        ("trace", "push 0 0\npop 0 0\n"),
        ("grid", "S#G\n\nNo path: 1 push, 1 pop, max depth 1\n"),
    ],
)
def test_no_path(solve, form, printed):
    status, out, err = solve("S#G", "--format", form)
    assert (status, out) == (1, printed)
    assert "no path" in err


@given(levels(mechanics=True), st.sampled_from(["stack", "queue"]))
def test_every_format_agrees_with_the_python_api(level, search):
    result, reading = game.solve(level, search), Reading(level, "", None, True, "#")
    assert "".join(as_trace(reading, result)).splitlines() == [str(step) for step in result.steps()]
    assert "".join(as_path(reading, result)).strip() == "->".join(str(list(cell)) for cell in result.path)
    assert json.loads("".join(as_json(reading, result)))["path"] == [list(cell) for cell in result.path]
    ways = [Direction[line[-1]] for line in "".join(as_stack(reading, result)).splitlines()[::-1]]
    states, board = result.states.tolist(), result.search.board
    assert [board.end_of(state, way) for state, way in zip(states, ways[:-1], strict=False)] == states[1:]
    assert not ways or ways[-1].name == spell_order(level.order)[0]


def test_a_path_longer_than_a_batch_is_printed_whole(solve):
    rows = ["." * 400, "#" * 399 + ".", "." * 400, "." + "#" * 399] * 100
    out = solve("\n".join(rows), "--format", "json", "--start", "0,0", "--goal", "399,0")[1]
    assert len(json.loads(out)["path"]) == 200 * 401


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--search queue --format stack", "no stack"),
        ("--order EEEE", "once each"),
        ("--start here", "not a cell"),
        ("--start 0,0", "maze.txt:1:1: the start 0,0 is inside a wall"),
        ("--format yaml", "invalid choice"),
    ],
)
def test_bad_usage(solve, options, words):
    status, out, err = solve(FORK, *options.split())
    assert (status, out) == (2, "")
    assert words in err


def test_a_dash_reads_standard_input(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(FORK.encode("utf-16"))))
    assert main(["solve", "--format", "path", "-"]) == 0
    assert capsys.readouterr().out == "[1, 1]->[2, 1]\n"


def test_help_version_and_a_mistyped_command(capsys):
    assert (main(["--help"]), main(["--version"]), main(["solve", "--help"]), main(["slove", "x"])) == (
        0,
        0,
        0,
        2,
    )
    out, err = capsys.readouterr()
    assert all(word in out for word in (*COMMANDS, f"backtrack {game.__version__}", "--format"))
    assert "did you mean solve?" in err


def test_ctrl_c_is_quiet(monkeypatch, solve):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("game.cli.solve.read_maze", interrupt)
    assert solve(FORK) == (130, "", "")


def test_ctrl_c_is_quiet_while_the_libraries_are_still_loading():
    program = """
import runpy, sys
def interrupt(event, details):
    if event == "import" and details[0] == "numpy":
        raise KeyboardInterrupt
sys.addaudithook(interrupt)
runpy.run_module("game", run_name="__main__")
"""
    process = backtrack("-c", program, "solve", "maze.txt")
    assert (*process.communicate(), process.returncode) == (b"", b"", 130)


def test_a_pipe_closed_as_on_windows_is_quiet():
    program = """
import errno, sys, game.cli.solve
def write(_):
    raise OSError(errno.EINVAL, "Invalid argument")
game.cli.solve.run = write
sys.exit(game.cli.main())
"""
    process = backtrack("-c", program, "solve", "maze.txt")
    assert (*process.communicate(), process.returncode) == (b"", b"", 141)


def test_solving_imports_nothing_heavy():
    process = backtrack("-X", "importtime", "-m", "game", "solve", "-", stdin=subprocess.PIPE)
    out, err = process.communicate(FORK.encode())
    assert b"Solved" in out
    assert not [name for name in (b"pygame", b"PIL", b"chardet", b"numba") if name in err]


def test_a_closed_pipe_is_quiet(tmp_path):
    (tmp_path / "field.txt").write_text(("0" * 300 + "\n") * 300)
    with backtrack(
        "-m", "game", "solve", tmp_path / "field.txt", "--format", "trace", "--order", "EWSN"
    ) as process:
        assert process.stdout.readline().strip() == b"push 0 0"
        process.stdout.close()
        assert process.stderr.read().count(b"\n") == 1


def test_a_terminal_that_cannot_show_the_title():
    process = backtrack(
        "-m", "game", "check", "-", stdin=subprocess.PIPE, env=os.environ | {"PYTHONIOENCODING": "ascii"}
    )
    assert b"ok: ??" in process.communicate(f"title: 迷宫\n{FORK}".encode())[0]
