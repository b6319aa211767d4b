import time
from threading import Event

import pygame
import pytest

from game.view import music
from game.view.music import LAYERS, MUSIC, PIECES
from game.view.music_layers import LayeredPiece
from game.view.music_stream import seconds_in
from game.view.sound import Speaker
from tests.driver import launch

FRAME = 1 / 60


@pytest.fixture
def speaker():
    pygame.mixer.quit()
    yield Speaker()
    pygame.mixer.quit()


@pytest.fixture
def loaded(monkeypatch):
    """The name of each piece that is streamed."""
    names, load = [], pygame.mixer.music.load
    monkeypatch.setattr(pygame.mixer.music, "load", lambda path: (names.append(path.stem), load(path)))
    return names


def settle(speaker, tune, watch=pygame.mixer.music.get_volume):
    """Returns what `watch` gave at each frame of the change."""
    seen = []
    speaker.set_tune(tune)
    while speaker.is_fading:
        speaker.update(FRAME)
        seen.append(watch())
        time.sleep(0.0005)
    return seen


def layer_volumes():
    return [pygame.mixer.Channel(number).get_volume() for number in range(LAYERS)]


def layers_playing():
    return sum(pygame.mixer.Channel(number).get_busy() for number in range(LAYERS))


def test_a_change_of_tune_fades_out_and_then_in(speaker, loaded):
    settle(speaker, "title")
    volumes = settle(speaker, "cave")
    out, back = volumes[: volumes.index(0)], volumes[volumes.index(0) :]
    assert out == sorted(out, reverse=True) and back == sorted(back)
    assert min(len(out), len(back)) > 10
    assert (loaded, volumes[-1], pygame.mixer.music.get_busy()) == (["title", "cave"], 1, True)


def test_a_piece_carries_on_through_the_looks_that_share_it_and_a_change_of_mind(speaker, loaded):
    settle(speaker, "circuit")
    assert settle(speaker, "circuit") == settle(speaker, "neon") == settle(speaker, "no such look") == []
    speaker.set_tune("title")
    speaker.update(0.1)
    assert settle(speaker, "circuit")[-1] == 1
    assert loaded == ["circuit"]


def test_every_tune_plays(speaker):
    for tune in PIECES:
        settle(speaker, tune)
        assert (pygame.mixer.music.get_busy(), layers_playing()) == (
            (False, LAYERS) if tune == "arcade" else (True, 0)
        )


def test_a_piece_resumes_where_it_stopped_however_often_it_has_looped(speaker, monkeypatch):
    starts = []
    monkeypatch.setattr(pygame.mixer.music, "play", lambda loops, start: starts.append(start))
    monkeypatch.setattr(
        pygame.mixer.music, "get_pos", lambda: 1000 * (2 * seconds_in(MUSIC / "wool.ogg") + 7)
    )
    for tune in ("wool", "lesson", "wool"):
        settle(speaker, tune)
    assert starts == pytest.approx([0, 0, 7])


def test_intensity_brings_in_the_layers_by_turns_and_gradually(speaker):
    settle(speaker, "arcade")
    assert layer_volumes() == [1, 0, 0, 0]
    speaker.set_intensity(0.5)
    second = settle(speaker, "arcade", lambda: layer_volumes()[1])
    assert len(set(second)) > 10 and layer_volumes() == [1, 1, 0.5, 0]
    speaker.set_intensity(9)
    settle(speaker, "arcade")
    assert layer_volumes() == [1, 1, 1, 1]


def test_muting_stops_the_effects_but_leaves_the_layers_running(speaker):
    settle(speaker, "arcade")
    speaker.play("finale")
    speaker.muted = True
    assert (layer_volumes(), layers_playing()) == ([0] * LAYERS, LAYERS)
    assert speaker._sound("finale", 0).get_num_channels() == 0
    speaker.set_volumes(1, 0.5)
    speaker.muted = False
    assert layer_volumes() == [0.5, 0, 0, 0]


def test_the_layers_are_decoded_in_silence(speaker, monkeypatch):
    finish = Event()
    monkeypatch.setattr(LayeredPiece, "_decode", lambda _: finish.wait(60))
    speaker.play("finale")
    speaker.set_tune("arcade")
    speaker.update(FRAME)
    assert not speaker._music.holds_mixer
    pygame.mixer.stop()
    speaker.update(FRAME)
    speaker.play("world")
    held, heard = speaker._music.holds_mixer, pygame.mixer.get_busy()
    finish.set()
    assert held and not heard


def test_layers_that_start_out_of_step_are_started_again(speaker):
    piece = LayeredPiece([MUSIC / "arcade-2.ogg", MUSIC / "arcade-3.ogg"])
    while not piece.start():
        time.sleep(0.001)

    class LateChannel(pygame.mixer.Channel):
        def play(self, *args, **options):
            while piece._probe.get_busy():
                time.sleep(0.001)
            super().play(*args, **options)

    piece._channels[1] = LateChannel(1)
    assert not piece.start() and layers_playing() == 0


def test_missing_and_damaged_music_is_silent(speaker, monkeypatch, tmp_path):
    (tmp_path / "cave.ogg").write_bytes(bytes(100_000))
    (tmp_path / "arcade-1.ogg").write_bytes(b"OggS")
    monkeypatch.setattr(music, "MUSIC", tmp_path)
    speaker = Speaker()
    for tune in ("title", "cave", "arcade"):
        settle(speaker, tune)
        assert not pygame.mixer.music.get_busy() and layers_playing() == 0


def test_a_card_has_the_tune_of_the_screen_beneath():
    game = launch()
    assert game.screen.tune == "title"
    game.press("return", "h")
    assert game.screen.tune == "lesson"
    game.press("f1")
    assert (type(game.screen).__name__, game.screen.tune) == ("Help", "lesson")


def test_the_arcades_tune_is_loaded_in_the_lobby_before_any_maze():
    game = launch()
    game.click("Arcade")
    assert (type(game.screen).__name__, game.screen.tune) == ("Lobby", "arcade")


def test_a_fade_is_finished_while_the_window_sleeps(monkeypatch, loaded):
    game = launch()
    game.press("return", "escape")
    game.wait(0.5)
    assert game.app._is_idle

    def wait(milliseconds):
        time.sleep(0.01)
        return pygame.Event(pygame.NOEVENT if game.app.context.speaker.is_fading else pygame.QUIT)

    monkeypatch.setattr(pygame.event, "wait", wait)
    game.app.run()
    assert (len(loaded), pygame.mixer.music.get_volume()) == (1, 1)
