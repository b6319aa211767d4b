"""Turns a score into stereo loops.

Time is a circle here. Notes, echoes and reverberation that run past the end are laid over the beginning,
so a loop has no seam.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from .loudness import gain_to
from .notation import hertz_of
from .score import Layer, Score, Voice
from .signals import RATE, Samples, clock, frequencies, gate, noise, passband

DETUNING = 1.002  # Of the two sides of a wide voice.
ECHOES = 5


def render(score: Score) -> list[Samples]:
    """A loop for each layer."""
    layers = [_mix(score, layer) for layer in score.layers]
    length = layers[0].shape[1]
    together = np.sum([np.tile(layer, length // layer.shape[1]) for layer in layers], axis=0)
    gain = gain_to(score.loudness, together)
    return [gain * layer for layer in layers]


def _mix(score: Score, layer: Layer) -> Samples:
    length = round((layer.bars or len(score.harmony.bars)) * score.bar_seconds * RATE)
    hertz = frequencies(length)
    room = np.fft.rfft(_room(score.room), length)
    echoes = _echoes(score.echo_beats * 60 / score.tempo, hertz)
    mixed = np.zeros((2, length))
    for seed, voice in enumerate(layer.voices):
        dry = np.fft.rfft(_perform(score, voice, length, seed))
        centre = dry.mean(axis=0)
        spectrum = dry + centre * (voice.echo * echoes + voice.reverb * room)
        wet = np.fft.irfft(spectrum * passband(hertz, 30, 13000), length)
        wet *= 1 - voice.pump * _dips(60 / score.tempo, length)
        mixed += wet * gain_to(voice.level, wet)
    return mixed


def _perform(score: Score, voice: Voice, length: int, seed: int) -> Samples:
    chance = np.random.default_rng(seed)
    play = cache(voice.instrument)
    angle = (voice.pan + 1) * np.pi / 4
    track = np.zeros((2, 2 * length))
    for note in voice.notes:
        start, end = _seconds(score, note.start), _seconds(score, note.start + note.length)
        hertz, held = hertz_of(note.pitch), round(end - start, 3)
        at = round((start + score.looseness * chance.uniform(-1, 1)) * RATE) % length
        is_on_beat = round(note.start * score.beats, 6).is_integer()
        force = note.force * chance.uniform(0.88, 1) * (1 if is_on_beat else 0.88)
        for side, (share, detuning) in enumerate(((np.cos(angle), 1 / DETUNING), (np.sin(angle), DETUNING))):
            samples = play(hertz * detuning if voice.wide else hertz, held)
            track[side, at : at + len(samples)] += force * share * samples
    return track[:, :length] + track[:, length:]


def _seconds(score: Score, bars: float) -> float:
    whole, part = divmod(bars * score.beats, 1)
    return (whole + float(np.interp(part, [0, 0.5, 1], [0, 0.5 + score.swing, 1]))) * 60 / score.tempo


def _room(seconds: float) -> Samples:
    """What each ear hears after a click. The highs die first, and the lows are left out as mud."""
    time = clock(seconds)
    bands = ((220, 1200, 1, 1), (1200, 3500, 0.7, 0.9), (3500, 8000, 0.35, 0.6))
    ears = np.zeros((2, len(time)))
    for ear in range(2):
        for band, (low, high, life, size) in enumerate(bands):
            ears[ear] += size * noise(time, low, high, 3 * ear + band) * 1000 ** (-time / (life * seconds))
    ears *= gate(time, 0.04, 0.1)
    # Scaled so that a reverb of 1 is as loud as the dry sound, in the range where tunes lie.
    middle = np.abs(np.fft.rfft(ears, RATE)[:, 300:1200])
    return ears / float(np.sqrt((middle**2).mean()))


def _echoes(seconds: float, hertz: Samples) -> NDArray[np.complex128]:
    """The spectrum of echoes that bounce from side to side, each duller than the last."""
    bounce = np.exp(-2j * np.pi * hertz * seconds) * passband(hertz, 200, 4000)
    sides = np.zeros((2, len(hertz)), np.complex128)
    for number in range(ECHOES):
        sides[number % 2] += 0.5**number * bounce ** (number + 1)
    return sides


def _dips(beat_seconds: float, length: int) -> Samples:
    """1 just after each beat, and 0 well before the next."""
    along = np.arange(length) / (RATE * beat_seconds) % 1
    return np.asarray(np.interp(along, [0, 0.03, 0.15, 0.6, 1], [0, 1, 0.85, 0, 0]))
