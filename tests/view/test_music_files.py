"""The music as the mixer decodes it."""

from dataclasses import replace

import numpy as np
import pygame
import pytest

from assets.sounds.composer import pieces
from assets.sounds.composer.instruments import glass
from assets.sounds.composer.loudness import loudness
from assets.sounds.composer.mixing import render
from assets.sounds.composer.notation import tune
from assets.sounds.composer.score import LOUDNESS, Layer, Voice
from game.view.music import LAYERS, MUSIC, PIECES
from game.view.music_stream import RATE, seconds_in


@pytest.fixture(autouse=True)
def mixer():
    pygame.mixer.init(RATE, allowedchanges=0)


def layers_of(name):
    paths = sorted(MUSIC.glob(f"{name}*.ogg"))
    return [pygame.sndarray.array(pygame.mixer.Sound(path)).T / 32768 for path in paths]


def test_every_tune_has_a_score_and_all_are_small():
    assert set(PIECES.values()) == set(pieces.PIECES)
    assert len(pieces.PIECES["arcade"]().layers) == LAYERS
    assert sum(path.stat().st_size for path in MUSIC.iterdir()) < 8_000_000


@pytest.mark.parametrize("name", pieces.PIECES)
def test_a_piece_is_a_long_soft_stereo_loop(name):
    score, layers = pieces.PIECES[name](), layers_of(name)
    length = layers[0].shape[1]
    assert len(layers) == len(score.layers)
    assert length == round(len(score.harmony.bars) * score.bar_seconds * RATE) >= 60 * RATE
    assert length / RATE == seconds_in(min(MUSIC.glob(f"{name}*.ogg")))
    assert all(length % layer.shape[1] == 0 for layer in layers)  # Or they would drift apart.

    whole = sum(np.tile(layer, length // layer.shape[1]) for layer in layers)
    assert np.abs(whole).max() < 0.35
    assert np.corrcoef(whole)[0, 1] < 0.97
    assert loudness(whole[:, : 20 * RATE]) == pytest.approx(LOUDNESS, abs=3.5)

    seam = np.hstack([whole[:, -200:], whole[:, :200]])
    assert np.abs(np.diff(seam, 2)[:, 198:200]).max() < 0.01
    assert min(np.abs(seam[:, :200]).max(), np.abs(seam[:, 200:]).max()) > 0.002  # There is no gap.


@pytest.mark.parametrize("name", pieces.PIECES)
def test_every_voice_plays_within_its_loop(name):
    score = pieces.PIECES[name]()
    for layer in score.layers:
        for voice in layer.voices:
            end = max(note.start + note.length for note in voice.notes)
            assert round(end, 6) <= (layer.bars or len(score.harmony.bars))


def test_a_note_that_rings_past_the_end_is_heard_at_the_start():
    score = pieces.PIECES["arcade"]()
    last_beat = Voice(glass, tune(1, ". . . C5"), 0, reverb=0)
    [loop] = render(replace(score, layers=[Layer([last_beat], bars=2)]))
    assert np.abs(loop[:, :1000]).max() > 0.3 * np.abs(loop).max()
