import runpy
import wave

import numpy as np
import pygame
import pytest

from game.view import sound
from game.view.sound import SOUNDS, Speaker

EFFECTS = [path.stem for path in sorted(SOUNDS.glob("*.wav")) if path.stem != "music"]


def samples(name, folder=SOUNDS):
    with wave.open(str(folder / f"{name}.wav")) as file:
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32767


def pitch(signal, rate):
    return np.abs(np.fft.rfft(signal, rate)).argmax()


@pytest.fixture
def speaker():
    yield Speaker()
    pygame.mixer.quit()


@pytest.fixture
def heard(monkeypatch):
    """Each sound that is played, however short, on a clock that moves only when told to."""

    class Heard(list):
        now = 0.0

    def spy(speaker, *which):
        played.append(load(speaker, *which))
        return played[-1]

    played, load = Heard(), Speaker._sound
    monkeypatch.setattr(Speaker, "_sound", spy)
    monkeypatch.setattr(sound, "monotonic", lambda: played.now)
    return played


def test_the_files_are_what_the_script_makes(tmp_path):
    runpy.run_path(str(SOUNDS / "compose.py"))["compose"](tmp_path)
    assert {path.stem for path in tmp_path.glob("*.wav")} == {*EFFECTS, "music"}
    for name in [*EFFECTS, "music"]:
        np.testing.assert_allclose(samples(name, tmp_path), samples(name), atol=1e-4)
    assert sum(path.stat().st_size for path in SOUNDS.glob("*.wav")) < 1_500_000


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_soft_and_has_no_click_at_either_end(name):
    signal = samples(name)
    assert 0.1 < np.abs(signal).max() < 0.5
    assert signal[0] == signal[-1] == 0
    assert np.abs([signal[:4], signal[-4:]]).max() < 0.005


def test_the_music_is_as_smooth_across_its_seam_as_elsewhere():
    music = samples("music")
    bends = np.abs(np.diff(np.roll(music, 3), 2))
    assert bends[:4].max() <= np.median(bends)
    assert np.abs(music[-500:]).max() > 0.005


def test_a_pop_is_well_below_a_push():
    assert pitch(samples("pop"), 22050) < 0.6 * pitch(samples("push"), 22050)


def test_height_climbs_the_scale(speaker, heard):
    for heard.now, height in enumerate([None, -1, 0.25, 0.6, 1, 9]):
        speaker.play("push", height)
    rate = pygame.mixer.get_init()[0]
    pitches = [pitch(pygame.sndarray.array(played)[:, 0], rate) for played in heard]
    assert pitches == pytest.approx([523, 523, 659, 1047, 1568, 1568], rel=0.01)


def test_a_fast_walkthrough_does_not_buzz_or_drown_other_sounds(speaker, heard):
    for frame in range(1000):
        heard.now = frame / 1000
        speaker.play("push", heard.now)
    assert len(heard) == 17
    speaker.play("found")
    assert len(heard) == 18


def test_muting_silences_everything_and_keeps_the_volumes(speaker, heard):
    speaker.set_volumes(0.5, 0.25)
    speaker.muted = True
    speaker.start_music()
    speaker.play("gem")
    assert (heard, pygame.mixer.music.get_volume()) == ([], 0)
    speaker.muted = False
    speaker.play("gem")
    assert (heard[0].get_volume(), pygame.mixer.music.get_volume()) == (0.5, 0.25)
    assert pygame.mixer.music.get_busy()


def test_with_no_device_the_game_plays_on_in_silence(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    speaker = Speaker()
    speaker.start_music()
    speaker.set_volumes(1, 1)
    speaker.play("push", 0.5)
    speaker.muted = True
    assert pygame.mixer.get_init() is None
