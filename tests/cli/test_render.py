import io
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageSequence

from game import solve
from game.cli import main
from game.files.writer import level_text
from game.maze.generators import generate
from game.maze.tiles import WALL
from game.play.handout.figure import Figure, Solution
from game.rendering import PictureOptions, draw_picture
from game.view.pictures import film, mosaic, poster
from game.view.pictures.gif import Gif
from game.view.theme import NIGHT
from tests.mazes import ROOT, drawn

OPEN = "title: Nook\n#####\n#S..#\n#G###\n"
SEALED = "#####\n#S#G#\n#####\n"


@pytest.fixture
def render(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(maze, options):
        Path("maze.txt").write_text(maze, encoding="utf-8")
        return main(["render", "maze.txt", *options.split()]), *capsys.readouterr()

    return run


def where(picture, colour):
    return (np.asarray(picture.convert("RGB")) == colour).all(axis=-1)


def test_a_png_has_the_thread_only_with_solution(render):
    maze = level_text(generate(31, 9, seed=1))
    assert render(maze, "-o plain.png")[:2] == render(maze, "-o solved.PNG --solution")[:2] == (0, "")
    with Image.open("plain.png") as plain, Image.open("solved.PNG") as solved:
        assert plain.size == solved.size and plain.width > 2 * plain.height
        assert where(plain, NIGHT.edge).any()
        assert where(plain, NIGHT.thread).sum() < 100 < 5000 < where(solved, NIGHT.thread).sum()


@pytest.mark.parametrize("name", ["out.png", "out.svg", "out.gif"])
def test_with_no_path_it_writes_the_picture_and_says_so(render, name):
    status, out, err = render(SEALED, f"-o {name} --solution")
    assert (status, out) == (1, "") and "no path" in err and Path(name).stat().st_size > 500
    assert "\r" not in err


def test_a_picture_without_a_solution_needs_no_path(render):
    assert render(SEALED, "-o out.png")[0] == render(SEALED, "-o out.svg")[0] == 0


def test_the_reading_can_be_overruled(render):
    assert (
        render(
            SEALED.replace("#S#G#", "#S.#G#").replace("#####", "######"), "-o a.svg --solution --goal 1,2"
        )[0]
        == 0
    )


def test_a_file_is_replaced_only_by_force(render):
    Path("out.svg").write_text("mine")
    status, _, err = render(OPEN, "-o out.svg")
    assert status == 2 and "--force" in err and Path("out.svg").read_text() == "mine"
    assert render(OPEN, "-o out.svg --force")[0] == 0 and "Nook" in Path("out.svg").read_text("utf-8")


@pytest.mark.parametrize(
    ("maze", "options", "advice"),
    [(OPEN, "-o out.jpg", ".png, .svg or .gif"), (OPEN, "", "--output"), ("", "-o out.png", "maze.txt:1:1")],
)
def test_a_mistake_gets_advice_and_writes_nothing(render, tmp_path, maze, options, advice):
    status, _, err = render(maze, options)
    assert status == 2 and advice in err and not list(tmp_path.glob("out*"))


def test_it_needs_no_display_and_an_svg_needs_no_pygame(tmp_path):
    (tmp_path / "maze.txt").write_text(OPEN)
    script = (
        "import sys; from game.cli import main\n"
        "assert main('render maze.txt -o a.svg'.split()) == 0 and 'pygame' not in sys.modules\n"
        "sys.exit(main('render maze.txt -o a.png'.split()))"
    )
    broken = os.environ | {"SDL_VIDEODRIVER": "nonesuch", "PYTHONPATH": str(ROOT)}
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=broken, capture_output=True)
    assert (done.returncode, done.stdout) == (0, b""), done.stderr


def test_a_huge_maze_shows_every_cell(monkeypatch):
    monkeypatch.setattr(poster, "MOST_PIXELS", 100_000)
    level = generate(601, 301, "binary-tree", seed=1)
    result = solve(level, "queue")
    picture = Image.open(io.BytesIO(draw_picture(level, PictureOptions("a.png", True), None).data))
    cells = picture.crop((24, 92, 24 + 601, 92 + 301))
    shades = mosaic.WALL_SHADE, mosaic.START_HALO + 1, mosaic.GOAL_HALO + 1
    walls = sum(where(cells, mosaic.colours(NIGHT)[shade]) for shade in shades)
    assert np.array_equal(walls, level.tiles == WALL)
    assert set(map(tuple, np.argwhere(where(cells, NIGHT.thread)).tolist())) == set(result.path[1:-1])


def test_a_slide_is_unbroken_from_afar():
    level = drawn("S~~~.G")
    result = solve(level)
    assert (
        mosaic.shades(Figure(level, Solution(result.search.board, result.states)))[0, 1:5]
        == mosaic.PATH_SHADE
    ).all()


def test_a_gif_loops_walks_and_holds_its_ending(render):
    assert render(OPEN, "-o out.gif")[:2] == (0, "")
    with Image.open("out.gif") as gif:
        assert gif.info["loop"] == 0
        durations = [frame.info["duration"] for frame in ImageSequence.Iterator(gif)]
        assert len(durations) > 30 and durations[-1] >= 3000
        assert where(gif, NIGHT.panel)[-20].any() and where(gif, NIGHT.thread).any()


@pytest.mark.parametrize("side", [5, 21, 41, 61, 201])
def test_a_film_keeps_to_half_a_minute(side, monkeypatch):
    durations = []
    monkeypatch.setattr(film.Film, "_frame", lambda *_: np.zeros((1, 1), np.uint32))
    monkeypatch.setattr(Gif, "add", lambda _, __, milliseconds: durations.append(milliseconds))
    walkthrough = film.Film(generate(side, side, "prim", seed=2))
    assert list(walkthrough.search()) and list(walkthrough.shoot(walkthrough.history.steps))[-1] == 1
    assert 5000 < sum(durations) <= 30_000


@pytest.mark.parametrize(
    ("search", "words"), [("stack", "pops back"), ("all", "every path is found"), ("queue", "spreads out")]
)
def test_a_fast_film_says_one_steady_sentence_about_its_search(search, words):
    walkthrough = film.Film(generate(9, 9, seed=2), search=search)
    walkthrough.lesson.playhead.speed = 32
    assert words in walkthrough.lesson.remark().sentence


def test_frames_come_back_as_they_went_in():
    chance = np.random.default_rng(1)
    frames = [chance.choice(np.array([0x0B0E1E, 0xFFC440, 0x54F0BE], np.uint32), (9, 14))]
    frames += [frames[0].copy(), frames[0].copy(), frames[0]]
    frames[2][3:5, 6:9] = 0xFFC440
    gif = Gif(frames)
    for frame in frames:
        gif.add(frame, 40)
    read = ImageSequence.Iterator(Image.open(io.BytesIO(gif.finish())))
    for frame, shown in zip(frames, read, strict=True):
        assert np.array_equal(np.asarray(shown.convert("RGB")) @ (1 << 16, 1 << 8, 1), frame)
