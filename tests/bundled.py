"""`python tests/bundled.py dist/Backtrack` uses a copy of the bundle as its recipient would.

It needs Linux with Xvfb and xdotool, and imports nothing of the game.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

PATIENCE = 60  # Seconds.
CHINESE = re.compile("[\u4e00-\u9fff]")
ARROWS = {(0, 1): "Right", (1, 0): "Down", (0, -1): "Left", (-1, 0): "Up"}
DEVELOPERS_PACKAGES = ("numba", "llvmlite", "pytest", "hypothesis", "mypy", "setuptools", "matplotlib")
TERMS = re.compile(
    "permission (is hereby granted|is granted|to use)|redistribution and use|general public license"
    "|mozilla public license|apache license|royalty.free|permitted",
    re.IGNORECASE,
)
# Words that show a text to be the library's own, where pygame-ce has none for it.
HOLDERS = {"SDL_ttf": "SDL_ttf", "HarfBuzz": "HarfBuzz", "Brotli": "Brotli Authors", "libsndfile": "LESSER"}
HOLDERS |= {"WavPack": "David Bryant", "libxmp": "Claudio Matsuoka", "libwebp": "Google"}
PROGRAM = "Backtrack/backtrack"
FIRST_LEVEL = "Backtrack/_internal/game/levels/1-1-first-steps.txt"


def environment(**more):
    """Nothing in it leads to the checkout, or to the Python that built the bundle."""
    return {"PATH": "/usr/bin:/bin", "HOME": str(Path.cwd()), "BACKTRACK_HOME": "home", **more}


def backtrack(*words, status=0, **variables):
    done = subprocess.run(
        [PROGRAM, *words], env=environment(**variables), capture_output=True, encoding="utf-8"
    )
    assert done.returncode == status, (words, done)
    return done


def wait_for(condition, complaint):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, complaint()
        time.sleep(0.1)


@contextmanager
def running(*words, **options):
    with subprocess.Popen(words, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Desktop:
    """The game's window, on a display of its own."""

    def __init__(self, game, variables):
        self.game, self._variables = game, variables

    def xdotool(self, *words):
        assert self.game.poll() is None, f"the game ended with status {self.game.returncode}"
        done = subprocess.run(["xdotool", *words], env=self._variables, capture_output=True, encoding="utf-8")
        return done.stdout.strip()

    def on_window(self, *words):
        return self.xdotool("search", "--onlyvisible", "--class", ".", *words)

    def until(self, pattern):
        def title():
            return self.on_window("getwindowname")

        wait_for(lambda: re.search(pattern, title()), lambda: f"the title is {title()!r}, not {pattern!r}")

    def press(self, key):
        self.xdotool("key", "--delay", "0", key, "sleep", "0.2")


@contextmanager
def window(*words, **more):
    server = ("Xvfb", "-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten", "tcp", "-noreset")
    with running(*server, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as display:
        number = display.stdout.readline().strip()
        variables = environment(DISPLAY=f":{number}", SDL_AUDIODRIVER="dummy", LANG="C.UTF-8", **more)
        with running(PROGRAM, *words, env=variables) as game:
            desktop = Desktop(game, variables)
            desktop.until(".")
            desktop.on_window("windowfocus", "--sync")
            yield desktop
        assert game.returncode == 0  # SDL takes SIGTERM as a click on the window's close button.


def check_the_contents():
    inside = {path.name for path in Path("Backtrack/_internal").iterdir()}
    program = Path(PROGRAM).read_bytes()  # Its table of contents names each module in it.
    assert b"cachetools.keys" in program
    assert not [name for name in DEVELOPERS_PACKAGES if name in inside or f"{name}.".encode() in program]
    assert Path("Backtrack/Backtrack.png").read_bytes().startswith(b"\x89PNG")


def check_that_every_library_and_font_has_its_licence():
    index = Path("Backtrack/licences/README.txt").read_text("utf-8")
    assert "not here" not in index
    lines = re.findall(r"^- ([\w-]+)(.*)", index.replace("\n  ", " "), re.MULTILINE)
    texts = {}
    for name, _ in lines:
        files = filter(Path.is_file, Path("Backtrack/licences", name).rglob("*"))
        texts[name] = " ".join(" ".join(file.read_text("utf-8", "replace").split()) for file in files)
        assert TERMS.search(texts[name]), f"{name} has no terms"
    assert {"Python", "pygame-ce", "numpy", "font-source-sans-pro", "fontpkg-jetbrains-mono"} <= texts.keys()
    covered = {file for _, rest in lines for file in re.findall(r"\w+", rest)}
    natives = {re.split(r"_?[-.]", path.name)[0] for path in Path("Backtrack/_internal").rglob("lib*.so*")}
    assert "libSDL2_ttf" in natives
    assert not natives - covered, natives - covered
    assert not [name for name, holder in HOLDERS.items() if holder not in texts[name]]


def check_the_commands():
    for name in re.findall(r"^    (\w+) ", backtrack("--help").stdout, re.MULTILINE):
        backtrack(name, "--help")
    backtrack("generate", "--seed", "7", "-o", "maze.txt")
    solved = json.loads(backtrack("solve", "maze.txt", "--format", "json").stdout)
    assert len(solved["path"]) > 2
    for name, mark in (("maze.png", b"\x89PNG"), ("maze.svg", b"<svg"), ("maze.gif", b"GIF8")):
        backtrack("render", FIRST_LEVEL, "-o", name)
        assert mark in Path(name).read_bytes()[:200]
    Path("old.txt").write_bytes("title: 没有出口的迷宫\n\n#####\n#S#G#\n#####\n".encode("gbk"))
    backtrack("solve", "old.txt", status=1)  # chardet loads its models only for such a file.


def check_that_marked_programs_get_the_users_library_path():
    backtrack("homework", "mazes")
    Path("class").mkdir()
    solver = f'exec "{Path(PROGRAM).resolve()}" solve "$1" --format trace'
    Path("class/ada.sh").write_text(f'echo "${{LD_LIBRARY_PATH-unset}}" >> seen.txt\n{solver}\n')
    words = ("mark", "mazes/1-beside.txt", "class", "--run", "sh {student} {maze}", "--format", "json")
    for variables in ({}, {"LD_LIBRARY_PATH": "/opt/own"}):
        grades = json.loads(backtrack(*words, "--timeout", str(PATIENCE), **variables).stdout)
        assert [grade["verdict"] for grade in grades] == ["right"], grades
    assert Path("seen.txt").read_text().split() == ["unset", "/opt/own"]


def check_that_the_first_level_is_cleared_with_the_arrow_keys():
    path = json.loads(backtrack("solve", FIRST_LEVEL, "--search", "queue", "--format", "json").stdout)["path"]
    with window() as desktop:
        desktop.press("Return")
        desktop.until("Playing$")
        for (row, col), (next_row, next_col) in pairwise(path):
            desktop.press(ARROWS[next_row - row, next_col - col])
        desktop.until("Cleared$")
        loaded = Path(f"/proc/{desktop.game.pid}/maps").read_text()
        assert all("/Backtrack/" in line for line in loaded.splitlines() if "python" in line)
    (record,) = json.loads(Path("home/progress.json").read_text())["levels"].values()
    assert record["best_moves"] == len(path) - 1


def check_that_it_speaks_chinese():
    assert CHINESE.search(backtrack("solve", "absent.txt", status=2, LANGUAGE="zh_CN", LANG="C.UTF-8").stderr)
    with window(FIRST_LEVEL, LANGUAGE="zh_CN") as desktop:
        desktop.until(CHINESE)


def main(bundle):
    with tempfile.TemporaryDirectory(prefix="a friend's 桌面 ") as away:
        shutil.copytree(bundle, Path(away, "Backtrack"), symlinks=True)
        os.chdir(away)
        for name, check in globals().items():
            if name.startswith("check_"):
                print(name.replace("_", " ").capitalize(), flush=True)
                check()


if __name__ == "__main__":
    main(sys.argv[1])
