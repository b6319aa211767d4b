import errno
import os
import re
import subprocess
import sys

import pytest

from game import load, parse, solve
from game.cli import main
from game.cli.output import Output
from game.maze.faults import InputError
from tests.mazes import ROOT


@pytest.fixture
def generate(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda options="": (main(["generate", *options.split()]), *capsys.readouterr())


def test_it_prints_a_level_and_nothing_else(generate):
    status, out, err = generate("--width 30 --height 9 --algorithm eller --seed 5 --loops 0.5")
    level = parse(out)
    assert (status, err, level.cols, level.rows) == (0, "", 30, 9)
    assert level.title == "Eller 30x9, seed 5, loops 0.5" and solve(level).solved


def test_the_seed_is_random_and_the_title_shows_it(generate):
    mazes = [generate()[1] for _ in range(3)]
    assert len(set(mazes)) > 1
    assert generate("--seed " + re.search(r"seed (\d+)", mazes[0])[1])[1] == mazes[0]


def test_a_terminal_gets_the_same_maze(generate, monkeypatch):
    piped = generate("--seed 1")[1]
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert generate("--seed 1")[1] == piped


def test_a_file_is_replaced_only_by_force(generate):
    assert generate("--seed 1 -o maze.txt")[:2] == (0, "")
    status, _, err = generate("--seed 2 -o maze.txt")
    assert status == 2 and "--force" in err and load("maze.txt").title.endswith("seed 1")
    assert generate("--seed 2 -o maze.txt --force")[0] == 0 and load("maze.txt").title.endswith("seed 2")


def test_a_file_that_appears_during_the_work_is_kept(tmp_path):
    destination = Output(str(tmp_path / "maze.txt"), force=False)
    destination.path.write_text("mine")
    with pytest.raises(InputError, match="already exists"):
        destination.write(b"new")
    assert destination.path.read_text() == "mine"


def test_a_full_disk_leaves_the_old_file(generate, tmp_path, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "maze.txt").write_text("mine")
    monkeypatch.setattr(os, "fsync", fail)
    status, _, err = generate("-o maze.txt --force")
    assert status == 2 and "maze.txt" in err and "No space left" in err
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ("--width 4", "from 5 to 8,192"),
        ("--height 100000", "from 5 to 8,192"),
        ("--width wide", "--width"),
        ("--algorithm spiral", "hunt-and-kill"),
        ("--loops 30", "0 (none) to 1"),
        ("--seed -1", "0 or more"),
        ("-o . --force", "folder"),
        ("-o new/", "folder"),
        ("-o missing/maze.txt", "no such folder"),
        ("-o maze.png", "backtrack render"),
        ("-o " + "x" * 300, ":1:1: this file cannot be written"),
    ],
)
def test_a_mistake_gets_advice_and_writes_nothing(generate, tmp_path, options, advice):
    status, out, err = generate(options)
    assert (status, out, list(tmp_path.iterdir())) == (2, "", [])
    assert advice in err


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no /dev/stdout")
def test_a_pipe_named_as_the_output_is_written_to():
    words = ["generate", "--width", "5", "--height", "5", "-o", "/dev/stdout", "--force"]
    done = subprocess.run([sys.executable, "-m", "game", *words], capture_output=True, text=True, cwd=ROOT)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "#####")
