"""Oscillators, envelopes and filters for the music. Time runs along the last axis."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]

RATE = 44100
HIGHEST_PARTIAL = 11000  # Hertz. Anything brighter tires the ear in the course of an evening.


def clock(seconds: float) -> Samples:
    """The time of each sample."""
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def gate(time: Samples, attack: float, release: float) -> Samples:
    """It starts and ends at nothing, because a jump in the signal is a click."""
    rise = np.sin(np.minimum(time / attack, 1) * np.pi / 2)
    fall = np.minimum((time[-1] - time) / release, 1)
    shape: Samples = (rise * fall) ** 2
    return shape


def decay(time: Samples, seconds: float) -> Samples:
    return np.exp(-time / seconds)


def phase(hertz: float, time: Samples, vibrato: float = 0) -> Samples:
    """The vibrato, in cents, grows as the note is held, as a player's does."""
    cents = vibrato * np.clip((time - 0.15) / 0.4, 0, 1) * np.sin(2 * np.pi * 5.2 * time)
    return 2 * np.pi * np.cumsum(hertz * 2 ** (cents / 1200)) / RATE


def harmonics(hertz: float, angle: Samples, strength: Callable[[int], float | Samples]) -> Samples:
    """A wave built one harmonic at a time, so that nothing aliases."""
    wave = np.zeros_like(angle)
    for number in range(1, min(48, int(HIGHEST_PARTIAL / hertz)) + 1):
        wave += strength(number) * np.sin(number * angle)
    return wave


def saw(hertz: float, angle: Samples, cutoff: float | Samples) -> Samples:
    """A sawtooth through a low-pass filter, whose cutoff may move."""
    return harmonics(hertz, angle, lambda n: 1 / n / np.sqrt(1 + (n * hertz / cutoff) ** 4))


def modes(hertz: float, time: Samples, partials: Iterable[tuple[float, float, float]]) -> Samples:
    """Something struck. Each partial is a multiple of the pitch, a strength, and seconds of decay."""
    wave = np.zeros_like(time)
    for ratio, strength, seconds in partials:
        if ratio * hertz < HIGHEST_PARTIAL:
            wave += strength * np.sin(2 * np.pi * ratio * hertz * time) * decay(time, seconds)
    return wave


def frequencies(samples: int) -> Samples:
    """The frequency of each bin of a spectrum, with a stand-in for zero that can be divided by."""
    return np.maximum(np.arange(samples // 2 + 1, dtype=np.float64) * RATE / samples, 1e-3)


def passband(hertz: Samples, low: float, high: float) -> Samples:
    return 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4))


def noise(time: Samples, low: float, high: float, seed: int = 0) -> Samples:
    """Hiss between two frequencies, with a power of one."""
    white = np.fft.rfft(np.random.default_rng(seed).standard_normal(len(time)))
    hiss = np.fft.irfft(white * passband(frequencies(len(time)), low, high) ** 2, len(time))
    return hiss / float(hiss.std())
