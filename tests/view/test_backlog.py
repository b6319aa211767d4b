"""Painting between frames, and the window's use of it."""

from dataclasses import replace
from unittest.mock import patch

import pygame
import pytest

from game.app import FRAMES_PER_SECOND, MOST_HELD_FRAMES
from game.files.writer import level_text
from game.maze.generators import generate
from game.screens.title import Title
from game.view.backlog import SHORT, Backlog, finish, rehearse
from game.view.campaign import world_map
from tests.driver import Driver, key_event, launch, level_file


def counting(done, name, slices):
    for index in range(slices):
        done.append(f"{name}{index}")
        yield SHORT


@pytest.fixture
def game(tmp_path):
    return launch(level_file(tmp_path, level_text(replace(generate(21, 15, seed=1), look="castle"))))


def tap(game, key):
    """One frame, with no wait after it."""
    events = [key_event(kind, key) for kind in (pygame.KEYDOWN, pygame.KEYUP)] if key else []
    game.app.frame(1 / FRAMES_PER_SECOND, events)


def picture(game):
    return pygame.image.tobytes(game.app.window.surface, "RGB")


def test_a_job_carries_on_if_the_next_frame_asks_for_it_and_is_dropped_if_not():
    done, first = [], Backlog()
    first.add("a", counting(done, "a", 2))
    first.add("b", counting(done, "b", 2))
    first.work()
    second = Backlog(first)
    second.add("a", counting(done, "a", 2), is_missed=False)
    while second.work():
        pass
    assert (done, first.is_incomplete, second.is_incomplete) == (["a0", "a1"], True, False)


def test_a_rehearsal_that_is_itself_a_job_goes_on_until_nothing_is_left_out():
    done, outer = [], Backlog()

    def draw(backlog):
        done.append("draw")
        for name in "ab":
            if f"{name}0" not in done:
                backlog.add(name, counting(done, name, 1))

    outer.add("rehearsal", rehearse(draw))
    while outer.work():
        pass
    assert done == ["draw", "a0", "b0", "draw"]
    finish(rehearse(draw))
    assert done.count("draw") == 3


def test_a_new_screen_is_shown_soon_even_if_there_is_never_time_to_rehearse_it(game):
    tap(game, "h")
    for _ in range(MOST_HELD_FRAMES):
        assert game.app.is_holding
        tap(game, "")
    assert not game.app.is_holding and game.app.canvas.hotspots


def test_a_zoom_is_painted_even_if_the_flip_leaves_no_wait(game):
    tap(game, "+")
    assert game.app.is_incomplete
    for _ in range(1000):
        game.app.work(until=0)
        tap(game, "")
        if not game.app.is_incomplete:
            return
    raise AssertionError("it was never finished")


def test_the_fade_begins_from_what_was_shown_and_never_from_a_rehearsal(game):
    shown = pygame.surfarray.array3d(game.app.window.surface).astype(int)
    tap(game, "h")
    game.app.paint(until=float("inf"))
    tap(game, "v")
    game.app.paint(until=float("inf"))
    game.app.frame(0)
    assert abs(pygame.surfarray.array3d(game.app.window.surface) - shown).max() < 20


def test_a_card_does_not_keep_an_unfinished_picture_under_it(game):
    game.press("escape")
    game.wait(0.5)
    game.app.context.change_settings(light_theme=True)
    game.send()
    kept = picture(game)
    game.screen.redraw_backdrop()
    game.send(seconds=0)
    assert picture(game) == kept


def test_thumbnails_painted_between_frames_equal_those_painted_at_once():
    game = Driver(Title)
    game.click("Levels")
    game.wait(0.5)
    painted, canvas = picture(game), game.app.canvas.unseen()
    with patch.dict("game.view.maze.thumbnails._made", clear=True):
        game.screen.draw(canvas)
    assert pygame.image.tobytes(canvas.surface, "RGB") == painted


def test_the_map_s_emblems_are_made_one_to_a_slice():
    game, made = Driver(Title), []
    game.press("right")
    world_map._rehearsed.clear()
    tap(game, "return")
    with (
        patch.dict("game.view.canvas._remembered", clear=True),
        patch.object(world_map, "_draw_stop", lambda *_: made.append(slices)),
    ):
        slices = 0
        while game.app._backlog.work():
            slices += 1
    assert len(set(made[: len(world_map.STOPS)])) == len(world_map.STOPS)
