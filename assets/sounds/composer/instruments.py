"""The pitched instruments. Each turns a pitch in hertz and the seconds it is held into a mono note."""

from collections.abc import Callable

import numpy as np

from .signals import Samples, clock, decay, gate, harmonics, modes, noise, phase, saw

Instrument = Callable[[float, float], Samples]


# Struck: these ring for as long as they will, however the note is written.


def marimba(hertz: float, held: float) -> Samples:
    time = clock(1.0)
    return gate(time, 0.002, 0.3) * modes(hertz, time, [(1, 1, 0.24), (4, 0.35, 0.06), (9.9, 0.1, 0.02)])


def kalimba(hertz: float, held: float) -> Samples:
    time = clock(1.4)
    return gate(time, 0.003, 0.5) * modes(hertz, time, [(1, 1, 0.4), (2, 0.12, 0.2), (6.1, 0.2, 0.035)])


def music_box(hertz: float, held: float) -> Samples:
    time = clock(1.5)
    partials = [(1, 1, 0.42), (2, 0.25, 0.25), (3, 0.12, 0.12), (6.27, 0.2, 0.05)]
    return gate(time, 0.001, 0.5) * modes(hertz, time, partials)


def glass(hertz: float, held: float) -> Samples:
    """Two partials a hair apart make it shimmer."""
    time = clock(2.6)
    partials = [(1, 1, 0.8), (1.003, 0.35, 0.9), (3, 0.22, 0.35), (4, 0.1, 0.25), (7.1, 0.07, 0.08)]
    return gate(time, 0.002, 1) * modes(hertz, time, partials)


def droplet(hertz: float, held: float) -> Samples:
    time = clock(0.25)
    bent = time - 0.008 * (1 - decay(time, 0.02))  # It starts flat and rises, as a bubble does.
    return gate(time, 0.002, 0.1) * decay(time, 0.05) * np.sin(2 * np.pi * hertz * bent)


# Keys and strings: these are damped when the note ends.


def vibraphone(hertz: float, held: float) -> Samples:
    time = clock(held + 0.5)
    tremolo = 1 + 0.2 * np.sin(2 * np.pi * 4.5 * time)
    return gate(time, 0.004, 0.5) * tremolo * modes(hertz, time, [(1, 1, 1.2), (4, 0.18, 0.2)])


def electric_piano(hertz: float, held: float) -> Samples:
    time = clock(held + 0.2)
    angle = phase(hertz, time)
    tine = np.sin(angle + (0.5 + 1.4 * decay(time, 0.3)) * np.sin(angle))
    return gate(time, 0.003, 0.2) * (tine * decay(time, 1.1) + modes(hertz, time, [(7, 0.06, 0.06)]))


def felt_piano(hertz: float, held: float) -> Samples:
    time = clock(held + 0.4)
    partials = [(n * (1 + 0.0002 * n * n), n**-1.7, 1.3 / n**0.8) for n in range(1, 9)]
    strings = modes(hertz, time, partials) + 0.4 * modes(hertz * 1.0015, time, partials)
    return gate(time, 0.006, 0.4) * strings


def _string(hertz: float, time: Samples, plucked_at: float, tilt: float, ring: float) -> Samples:
    """Plucking near the end is bright. High harmonics die first."""
    partials = [(n, np.sin(n * np.pi * plucked_at) / n**tilt, ring / n**0.75) for n in range(1, 25)]
    return modes(hertz, time, partials)


def guitar(hertz: float, held: float) -> Samples:
    time = clock(held + 0.25)
    return gate(time, 0.003, 0.25) * _string(hertz, time, 0.19, 1.5, 0.8)


def lute(hertz: float, held: float) -> Samples:
    time = clock(held + 0.25)
    pair = _string(hertz, time, 0.13, 1.3, 0.5) + 0.6 * _string(hertz * 1.002, time, 0.16, 1.3, 0.5)
    return gate(time, 0.002, 0.25) * pair


def harp(hertz: float, held: float) -> Samples:
    time = clock(held + 0.8)
    return gate(time, 0.003, 0.8) * _string(hertz, time, 0.3, 1.7, 0.9)


def harpsichord(hertz: float, held: float) -> Samples:
    time = clock(held + 0.07)
    return gate(time, 0.002, 0.07) * _string(hertz, time, 0.09, 1.15, 0.9)


def bouzouki(hertz: float, held: float) -> Samples:
    """A long note is picked again and again."""
    time = clock(held + 0.2)
    stroke = _string(hertz, time, 0.11, 1.25, 0.45) + 0.7 * _string(hertz * 1.003, time, 0.14, 1.25, 0.45)
    if held < 0.7:
        return gate(time, 0.002, 0.2) * stroke
    picking = 0.45 + 0.55 * decay(time % 0.083, 0.04) * np.minimum(time % 0.083 / 0.004, 1)
    sustained = _string(hertz, time, 0.11, 1.25, 4) + 0.7 * _string(hertz * 1.003, time, 0.14, 1.25, 4)
    return gate(time, 0.002, 0.2) * picking * sustained


def pizzicato(hertz: float, held: float) -> Samples:
    time = clock(0.5)
    return gate(time, 0.004, 0.2) * _string(hertz, time, 0.24, 1.4, 0.16)


def upright_bass(hertz: float, held: float) -> Samples:
    time = clock(held + 0.08)
    return gate(time, 0.006, 0.1) * _string(hertz, time, 0.22, 1.6, 0.7)


# Blown and bowed.


def _wind(hertz: float, held: float, strengths: list[float], breath: float, vibrato: float) -> Samples:
    time = clock(held + 0.07)
    angle = phase(hertz, time, vibrato)
    wave = sum(strength * np.sin(n * angle) for n, strength in enumerate(strengths, 1))
    air = breath * noise(time, hertz, 3 * hertz) * (0.3 + decay(time, 0.06))
    return gate(time, 0.035, 0.12) * (wave + air) * (0.7 + 0.3 * decay(time, 0.5))


def flute(hertz: float, held: float) -> Samples:
    return _wind(hertz, held, [1, 0.35, 0.14, 0.05], breath=0.05, vibrato=13)


def ocarina(hertz: float, held: float) -> Samples:
    return _wind(hertz, held, [1, 0.06, 0.1], breath=0.07, vibrato=18)


def clarinet(hertz: float, held: float) -> Samples:
    return _wind(hertz, held, [1, 0.05, 0.5, 0.06, 0.22, 0.04, 0.08], breath=0.02, vibrato=4)


def oboe(hertz: float, held: float) -> Samples:
    return _wind(hertz, held, [0.7, 1, 0.7, 0.3, 0.2, 0.1, 0.05], breath=0.02, vibrato=11)


def horn(hertz: float, held: float) -> Samples:
    time = clock(held + 0.08)
    cutoff = hertz * (1 + 2.8 * (1 - decay(time, 0.04)) * (0.65 + 0.35 * decay(time, 0.3)))
    return gate(time, 0.025, 0.14) * saw(hertz, phase(hertz, time, 7), cutoff)


def _ensemble(hertz: float, time: Samples, cents: float, cutoff: float | Samples) -> Samples:
    """Three players, not quite in tune. The middle one leads, so that they never cancel out."""
    wave = saw(hertz, phase(hertz, time, 5), cutoff)
    for side in (-1, 1.3):
        wave += 0.45 * saw(hertz, phase(hertz * 2 ** (side * cents / 1200), time) + 2 * side, cutoff)
    return wave


def strings(hertz: float, held: float) -> Samples:
    time = clock(held + 0.4)
    return gate(time, 0.22, 0.5) * _ensemble(hertz, time, 8, 1900)


def choir(hertz: float, held: float) -> Samples:
    """The peaks are those of the vowel "ah"."""

    def vowel(number: int) -> float:
        peaks = ((650, 160, 1), (1080, 180, 0.5), (2650, 300, 0.15))
        shape = sum(size / (1 + ((number * hertz - at) / width) ** 2) for at, width, size in peaks)
        return (0.25 / number + shape) / number

    time = clock(held + 0.6)
    first, second = (harmonics(hertz, phase(hertz * off, time, 12), vowel) for off in (0.999, 1.004))
    return gate(time, 0.35, 0.7) * (first + 0.5 * second)


# Synthesisers.


def warm_pad(hertz: float, held: float) -> Samples:
    time = clock(held + 0.8)
    return gate(time, 0.5, 1) * _ensemble(hertz, time, 7, 750)


def sweep_pad(hertz: float, held: float) -> Samples:
    time = clock(held + 0.8)
    return gate(time, 0.4, 1) * _ensemble(hertz, time, 11, 500 + 2200 * np.sin(np.pi * time / time[-1]) ** 2)


def frost_pad(hertz: float, held: float) -> Samples:
    time = clock(held + 1)
    partials = [(1, 1, 9), (2.003, 0.4, 9), (1.998, 0.2, 9), (4.005, 0.12, 9), (8, 0.03, 9)]
    return gate(time, 0.7, 1.2) * modes(hertz, time, partials)


def _pulse(hertz: float, angle: Samples, width: float | Samples, cutoff: float) -> Samples:
    return saw(hertz, angle, cutoff) - saw(hertz, angle + 2 * np.pi * width, cutoff)


def soft_lead(hertz: float, held: float) -> Samples:
    time = clock(held + 0.06)
    wave = _pulse(hertz, phase(hertz, time, 12), 0.38 + 0.06 * np.sin(5 * time), 2000)
    return gate(time, 0.012, 0.1) * (0.6 + 0.4 * decay(time, 0.2)) * wave


def chip_lead(hertz: float, held: float) -> Samples:
    time = clock(held)
    wave = _pulse(hertz, phase(hertz, time, 22), 0.25, 3800)
    return gate(time, 0.003, 0.04) * (0.55 + 0.45 * decay(time, 0.1)) * wave


def blip(hertz: float, held: float) -> Samples:
    time = clock(0.14)
    return gate(time, 0.002, 0.04) * decay(time, 0.06) * _pulse(hertz, phase(hertz, time), 0.5, 3500)


def theremin(hertz: float, held: float) -> Samples:
    """It slides up into each note."""
    time = clock(held + 0.2)
    angle = phase(hertz, time, 24) - 2 * np.pi * hertz * 0.003 * (1 - decay(time, 0.05))
    return gate(time, 0.08, 0.3) * saw(hertz, angle, 1.5 * hertz)


def synth_pluck(hertz: float, held: float) -> Samples:
    time = clock(held + 0.12)
    wave = saw(hertz, phase(hertz, time), hertz + 4000 * decay(time, 0.07))
    return gate(time, 0.002, 0.12) * decay(time, 0.4) * wave


def supersaw(hertz: float, held: float) -> Samples:
    time = clock(held + 0.04)
    return gate(time, 0.004, 0.07) * _ensemble(hertz, time, 16, 3200 + 3000 * decay(time, 0.12))


def acid(hertz: float, held: float) -> Samples:
    """A resonant filter that closes on every note."""
    time = clock(held)
    cutoff = 500 + 2600 * decay(time, 0.6 * held)

    def resonance(number: int) -> Samples:
        ratio = number * hertz / cutoff
        return 1 / number / np.hypot(1 - ratio**2, ratio / 4)

    return gate(time, 0.002, 0.03) * harmonics(hertz, phase(hertz, time), resonance)


def round_bass(hertz: float, held: float) -> Samples:
    """It has enough harmonics to be heard on a laptop, which cannot play the note itself."""
    time = clock(held + 0.04)
    wave = saw(hertz, phase(hertz, time), 260 + 350 * decay(time, 0.12))
    return gate(time, 0.008, 0.08) * (0.5 + 0.5 * decay(time, 0.6)) * wave


def saw_bass(hertz: float, held: float) -> Samples:
    time = clock(held)
    return gate(time, 0.003, 0.03) * saw(hertz, phase(hertz, time), 380 + 1700 * decay(time, 0.06))


def rubber_bass(hertz: float, held: float) -> Samples:
    time = clock(held)
    angle = phase(hertz, time)
    wave = np.sin(angle + (0.8 + 2.4 * decay(time, 0.07)) * np.sin(2 * angle))
    return gate(time, 0.003, 0.04) * decay(time, 0.5) * wave
