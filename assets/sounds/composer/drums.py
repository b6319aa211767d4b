"""The drums. They are called as the instruments are, but ignore the pitch. Those with a note play C or A."""

import numpy as np

from .signals import Samples, clock, decay, gate, modes, noise


def _skin(time: Samples, start: float, end: float, drop: float, ring: float) -> Samples:
    """A drumhead's pitch falls from `start` to `end` as it slackens."""
    turns = end * time + (start - end) * drop * (1 - decay(time, drop))
    return np.sin(2 * np.pi * turns) * decay(time, ring)


def kick(hertz: float, held: float) -> Samples:
    time = clock(0.28)
    beater = 0.1 * noise(time, 1000, 4000) * decay(time, 0.005)
    return gate(time, 0.001, 0.1) * (np.tanh(1.6 * _skin(time, 210, 55, 0.022, 0.085)) + beater)


def soft_kick(hertz: float, held: float) -> Samples:
    time = clock(0.3)
    return gate(time, 0.003, 0.1) * _skin(time, 130, 55, 0.025, 0.09)


def deep_drum(hertz: float, held: float) -> Samples:
    time = clock(0.9)
    head = _skin(time, 110, 65.4, 0.03, 0.22) + 0.5 * _skin(time, 190, 131, 0.03, 0.1)
    return gate(time, 0.002, 0.3) * (head + 0.15 * noise(time, 150, 900) * decay(time, 0.04))


def hand_drum(hertz: float, held: float) -> Samples:
    time = clock(0.25)
    slap = 0.25 * noise(time, 600, 3500) * decay(time, 0.012)
    return gate(time, 0.001, 0.1) * (_skin(time, 300, 220, 0.012, 0.055) + slap)


def snare(hertz: float, held: float) -> Samples:
    time = clock(0.25)
    wires = 0.45 * noise(time, 900, 8000) * decay(time, 0.05)
    return gate(time, 0.001, 0.1) * (_skin(time, 280, 190, 0.01, 0.035) + wires)


def clap(hertz: float, held: float) -> Samples:
    time = clock(0.25)
    hands = np.where(time < 0.022, decay(time % 0.011, 0.004), decay(time - 0.022, 0.04))
    return gate(time, 0.001, 0.1) * hands * noise(time, 800, 4000)


def brush(hertz: float, held: float) -> Samples:
    time = clock(0.3)
    return gate(time, 0.012, 0.1) * decay(time, 0.07) * noise(time, 1200, 6000)


def hat(hertz: float, held: float) -> Samples:
    time = clock(0.08)
    return gate(time, 0.001, 0.03) * decay(time, 0.016) * noise(time, 6500, 11000)


def open_hat(hertz: float, held: float) -> Samples:
    time = clock(0.2)
    return gate(time, 0.002, 0.06) * decay(time, 0.07) * noise(time, 6000, 11000, seed=1)


def shaker(hertz: float, held: float) -> Samples:
    time = clock(0.11)
    return gate(time, 0.014, 0.04) * decay(time, 0.025) * noise(time, 4000, 9000)


def tambourine(hertz: float, held: float) -> Samples:
    time = clock(0.25)
    jingles = modes(1000, time, [(5.2, 0.5, 0.06), (6.45, 0.5, 0.08), (7.9, 0.4, 0.07), (9.3, 0.3, 0.05)])
    return gate(time, 0.002, 0.1) * (jingles + noise(time, 5000, 10000) * decay(time, 0.04))


def woodblock(hertz: float, held: float) -> Samples:
    time = clock(0.1)
    return gate(time, 0.001, 0.03) * modes(1047, time, [(1, 1, 0.014), (2.6, 0.4, 0.007)])


def low_woodblock(hertz: float, held: float) -> Samples:
    time = clock(0.12)
    return gate(time, 0.001, 0.03) * modes(523, time, [(1, 1, 0.02), (2.6, 0.5, 0.01)])


def cymbal(hertz: float, held: float) -> Samples:
    time = clock(2)
    return gate(time, 0.002, 0.8) * decay(time, 0.5) * noise(time, 3500, 9000)


def gust(hertz: float, held: float) -> Samples:
    """Wind that swells and dies over the length of the note."""
    time = clock(held)
    return gate(time, 0.6 * held, 0.4 * held) * noise(time, 500, 1600)


def riser(hertz: float, held: float) -> Samples:
    """Hiss that climbs to the end of the note."""
    time = clock(held)
    along = time / held
    hiss = (1 - along) * noise(time, 600, 2000) + along * noise(time, 3000, 8000, seed=1)
    return gate(time, 0.01, 0.03) * along**2 * hiss
