import wave

import numpy as np
import pygame
import pytest

from assets.sounds.composer.effects import effects
from assets.sounds.composer.wav_file import write_wav
from game.view import sound
from game.view.sound import SCALE, SOUNDS, Speaker

EFFECTS = [path.stem for path in sorted(SOUNDS.glob("*.wav"))]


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
    for name, (peak, made) in effects().items():
        write_wav(tmp_path / f"{name}.wav", made, peak)
    assert {path.stem for path in tmp_path.glob("*.wav")} == set(EFFECTS)
    for name in EFFECTS:
        np.testing.assert_allclose(samples(name, tmp_path), samples(name), atol=1e-4)
    assert sum(path.stat().st_size for path in SOUNDS.glob("*.wav")) < 1_200_000


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_soft_and_has_no_click_at_either_end(name):
    signal = samples(name)
    assert 0.1 < np.abs(signal).max() < 0.5
    assert signal[0] == signal[-1] == 0
    assert np.abs([signal[:4], signal[-4:]]).max() < 0.005


def test_a_pop_is_well_below_a_push():
    assert pitch(samples("pop"), 22050) < 0.6 * pitch(samples("push"), 22050)


def test_height_climbs_the_scale(speaker, heard):
    for heard.now, height in enumerate([None, -1, 0.25, 0.6, 1, 9]):
        speaker.play("push", height)
    rate = pygame.mixer.get_init()[0]
    pitches = [pitch(pygame.sndarray.array(played)[:, 0], rate) for played in heard]
    assert pitches == pytest.approx([523, 523, 784, 1319, 2349, 2349], rel=0.01)


def test_notes_are_exact_steps_and_only_a_repeated_one_has_to_wait(speaker, heard):
    for step in [-1, 0, 1, 2, 5, len(SCALE) - 1, 99]:
        speaker.play_note("push", step)
    pitches = [pitch(pygame.sndarray.array(played)[:, 0], 44100) for played in heard]
    assert pitches == pytest.approx([523, 587, 659, 1047, 2349], rel=0.01)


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
    speaker.set_tune("title")
    while speaker.is_fading:
        speaker.update(1)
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
    speaker.preload()
    speaker.set_tune("arcade")
    speaker.set_intensity(1)
    speaker.update(1)
    speaker.play_note("peg", 3)
    speaker.set_volumes(1, 1)
    speaker.play("push", 0.5)
    speaker.muted = True
    assert pygame.mixer.get_init() is None and not speaker.is_fading
