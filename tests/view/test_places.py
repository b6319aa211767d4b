"""Each look is a place of its own, and none of them gets in the way of play."""

import re
import subprocess
import sys
from dataclasses import fields, replace
from itertools import combinations

import numpy as np
import pygame
import pytest
from pygame import FRect

from game import parse
from game.files.folders import ASSETS
from game.files.writer import level_text
from game.maze.generators import generate
from game.maze.grid import Cell
from game.maze.level import LOOK_NAMES
from game.maze.tiles import FLOOR
from game.play.handout.figure import Figure
from game.play.sight import Sight
from game.view import theme
from game.view.backlog import Backlog, finish
from game.view.canvas import Canvas
from game.view.maze.editable_ground import EditableGround
from game.view.maze.fog import Fog
from game.view.maze.maze_view import MazeView
from game.view.maze.thumbnails import thumbnail
from game.view.pictures.poster import poster_png
from game.view.places import ARCADE_WORLD, look_name
from game.view.places.painter import painter_for
from tests.driver import launch, level_file
from tests.mazes import ROOT
from tests.view.test_contrast import contrast, luminance

ROOM = parse("""
###########
#S..#.....#
#.#...~~~.#
#..#..~~~.#
##....#.>.#
#..##....G#
###########
""")
THEMES = pytest.mark.parametrize("palette", [theme.NIGHT, theme.DAY], ids=["night", "day"])
LOOKS = pytest.mark.parametrize("look", LOOK_NAMES)

pytestmark = pytest.mark.usefixtures("display")


def frame(
    view, size=(900, 500), palette=theme.NIGHT, time=0.0, calm=False, beside=0, draw=None, backlog=None
):
    """The pixels by column and row. `beside` leaves that many points for a panel."""
    canvas = Canvas(pygame.Surface(size), palette, time, calm, scale=1)
    canvas.backlog = backlog
    canvas.surface.fill(palette.background)
    with view.showing(canvas, FRect(0, 0, size[0] - beside, size[1])):
        if draw:
            draw(canvas)
    return pygame.surfarray.array3d(canvas.surface).astype(int)


def view_of(look, level=ROOM):
    return MazeView(replace(level, look=look))


def cell_of(pixels, view, cell, share=0.6):
    (x, y), half = view.camera.pixel(cell), view.camera.cell * share / 2
    return pixels[round(x - half) : round(x + half), round(y - half) : round(y + half)].reshape(-1, 3)


def distance(one, other):
    """In CIELAB, where 2 is just noticeable."""

    def lab(colour):
        shares = np.asarray(colour) / 255
        linear = np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)
        xyz = linear @ [[0.4339, 0.2126, 0.0177], [0.3762, 0.7152, 0.1095], [0.1899, 0.0722, 0.8728]]
        x, y, z = np.moveaxis(np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116), -1, 0)
        return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], -1)

    return np.linalg.norm(lab(one) - lab(other), axis=-1)


def test_a_levels_own_look_comes_before_its_worlds():
    assert [look_name(ROOM, world) for world in range(13)] == [None, *LOOK_NAMES]
    assert look_name(ROOM, ARCADE_WORLD) == look_name(ROOM, 40) == "neon"
    assert {look_name(replace(ROOM, look="wool"), world) for world in (0, 2, 40)} == {"wool"}


def test_any_other_level_is_plain_and_still():
    view = MazeView(ROOM)
    pixels = frame(view, (1200, 500), time=1)
    assert (pixels[:150] == theme.NIGHT.background).all()
    assert (pixels == frame(view, (1200, 500), time=9)).all()


@LOOKS
@THEMES
def test_every_look_draws_at_odd_sizes_and_zooms(look, palette):
    for size in ((1, 1), (3, 700), (1901, 41), (333, 217), (1003, 641)):
        frame(view_of(look), size, palette, time=3.3)
    view = view_of(look, generate(151, 91, seed=1))
    for view.camera.zoom in (0, 9, 15, 17, 41, 95):
        assert frame(view, (701, 433), palette).std(axis=(0, 1)).min() > 4


@LOOKS
@THEMES
def test_walls_floor_and_ice_are_told_apart_and_the_thread_stands_out(look, palette):
    view = view_of(look)
    pixels = frame(view, palette=palette)
    wall, floor, ice = (cell_of(pixels, view, cell) for cell in ((2, 2), (1, 7), (2, 7)))
    for one, other in combinations((wall, floor, ice), 2):
        assert np.mean(distance(one, other.mean(axis=0))) > 12
    for ground in (floor, ice):
        assert contrast(palette.thread, np.median(ground, axis=0)) >= 4.5
    assert distance(pixels, palette.danger).min() > 35
    if not palette.is_light:
        assert np.quantile(luminance(pixels), 0.99) < luminance(palette.thread)


def test_grey_thumbnails_differ_in_shape_and_not_only_in_brightness():
    def pattern(look):
        picture = finish(thumbnail(replace(ROOM, look=look), 0, (200, 130), theme.NIGHT))
        grey = pygame.surfarray.array3d(picture).mean(2)
        return (np.diff(grey, axis=0)[:, 1:] + np.diff(grey, axis=1)[1:]).ravel()

    patterns = {look: pattern(look) for look in LOOK_NAMES}
    for one, other in combinations(LOOK_NAMES, 2):
        assert np.corrcoef(patterns[one], patterns[other])[0, 1] < 0.75, (one, other)


@LOOKS
def test_a_place_moves_but_not_under_reduced_motion_or_beside_panels(look):
    def changes(**options):
        view = view_of(look)
        frame(view, (1200, 500), beside=options.get("beside", 0))
        return (
            frame(view, (1200, 500), time=1, **options) != frame(view, (1200, 500), time=4, **options)
        ).any()

    assert changes()
    assert not changes(calm=True)
    assert not changes(beside=300)


@LOOKS
def test_nothing_flashes(look):
    """No patch of the picture brightens and darkens again more than three times in a second."""
    view = view_of(look)
    frame(view)
    greys = np.array([frame(view, time=2 + step / 20).mean(2) for step in range(21)])
    steps = np.diff(greys.reshape(21, 30, 30, 20, 25).mean(axis=(2, 4)), axis=0)
    assert np.minimum((steps > 8).sum(axis=0), (steps < -8).sum(axis=0)).max() <= 3


def test_reduced_motion_gives_identical_frames_from_the_first(tmp_path):
    game = launch(level_file(tmp_path, level_text(replace(ROOM, look="clockwork"))))
    game.app.context.change_settings(reduced_motion=True)
    frames = set()
    for _ in range(20):
        game.send(seconds=0.1)
        frames.add(pygame.image.tobytes(game.app.window.surface, "RGB"))
    assert len(frames) == 1


def test_a_place_that_is_painted_between_frames_equals_one_painted_at_once():
    view, backlog = view_of("castle"), Backlog()
    painter_for.cache_clear()
    first = frame(view, time=1, beside=200, backlog=backlog)
    assert backlog.is_incomplete
    while backlog.is_incomplete:  # A single slice after each frame is enough to get there.
        backlog.work()
        last = frame(view, time=1, beside=200, backlog=(backlog := Backlog(backlog)))
    painter_for.cache_clear()
    assert (first != last).any()
    assert (last == frame(view_of("castle"), beside=200)).all()


def test_under_reduced_motion_nothing_stands_in_for_a_place():
    shown = frame(view_of("castle"), calm=True, backlog=Backlog())
    assert (shown == frame(view_of("castle"), calm=True)).all()


@LOOKS
def test_chunks_meet_without_seams(look, monkeypatch):
    level = generate(25, 15, seed=2, loops=0.5)
    usual = frame(view_of(look, level), beside=101)
    monkeypatch.setattr("game.view.maze.ground.CHUNK_PIXELS", 100)
    assert np.abs(frame(view_of(look, level), beside=101) - usual).max() <= 2


def test_an_edit_leaves_nothing_stale():
    def editing(tiles):
        view = MazeView(replace(level, tiles=tiles), framed=False)
        view.ground = EditableGround(tiles)
        return view

    level = replace(generate(25, 15, seed=2), look="cave")
    tiles = level.tiles.copy()
    view = editing(tiles)
    for col in range(1, 24):
        frame(view, beside=101)
        tiles[6, col] = FLOOR
        view.ground.refresh()
        assert (frame(view, beside=101) == frame(editing(tiles), beside=101)).all()


@pytest.mark.parametrize("zoom", [None, 60])
def test_the_dark_gives_nothing_away_and_keeps_up_with_the_player(zoom):
    def in_the_dark(level, fog, sight):
        view = view_of("cave", replace(level, dark=2))
        view.camera.zoom = zoom
        return frame(view, draw=lambda canvas: fog.draw(canvas, view.camera, sight, sight.centre))

    level = generate(25, 15, seed=2)
    changed = replace(level, tiles=np.where(np.arange(25) > 11, ord("#"), level.tiles).astype(np.uint8))
    fog, sight = Fog(), Sight(level, 2)
    for col in range(1, 6):
        sight.look_from(Cell(1, col))
        walked = in_the_dark(level, fog, sight)
    assert np.abs(walked - in_the_dark(changed, Fog(), sight)).max() <= 2


def test_the_backdrop_stands_still_behind_a_dark_maze_that_scrolls():
    level = replace(generate(101, 61, seed=2), dark=2)
    view, fog, sight = view_of("cave", level), Fog(), Sight(level, 2)
    pictures = []
    for col in (50, 50.1, 50.2, 53):
        view.camera.look_at((30, col))
        pictures.append(frame(view, draw=lambda canvas: fog.draw(canvas, view.camera, sight, level.start)))
    assert pictures[0].std(axis=(0, 1)).min() > 2
    assert all((picture == pictures[0]).all() for picture in pictures)


def test_a_rendered_picture_has_the_levels_look():
    assert len({poster_png(Figure(replace(ROOM, look=look))) for look in (None, "wool", "marble")}) == 3


@THEMES
def test_danger_is_far_from_every_other_colour(palette):
    values = [getattr(palette, field.name) for field in fields(palette) if field.name != "danger"]
    groups = [each if isinstance(each[0], tuple) else [each] for each in values if isinstance(each, tuple)]
    assert min(distance(colour, palette.danger) for group in groups for colour in group) > 40
    assert min(contrast(palette.danger, paper) for paper in (palette.background, palette.panel)) >= 4.5


def test_only_hazards_wear_dangers_colour():
    def nearest(path):
        return min(
            distance(theme.rgb(code), theme.NIGHT.danger)
            for code in re.findall("#[0-9a-f]{6}", path.read_text())
        )

    def sprites(*names):
        return [path for name in names for path in (ASSETS / "sprites").glob(f"{name}*.svg")]

    assert max(map(nearest, sprites("chaser-e", "chaser-w", "patrol"))) < 16
    assert min(map(nearest, sprites("gem", "key", "door", "portal", "player", "robot", "heart", "goal"))) > 30


def test_the_title_screens_first_frame_imports_no_place():
    script = """
import sys
from game.app import App
from game.screens.title import Title
App(Title).frame(0)
sys.exit(any(name.startswith("game.view.places") for name in sys.modules))
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0
