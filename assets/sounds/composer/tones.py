"""The short mono tones from which the effects are made."""

import numpy as np

from .signals import Samples

Timbre = dict[int, float]  # The strength of each harmonic.

RATE = 22050
SEMITONES = {"C": -9, "D": -7, "E": -5, "G": -2, "A": 0}  # From A.

PURE: Timbre = {1: 1}
WOOD: Timbre = {1: 1, 4: 0.25}
BELL: Timbre = {1: 1, 2: 0.35, 3: 0.12}
REED: Timbre = {1: 1, 3: 0.3, 5: 0.12}
WARM: Timbre = {1: 1, 2: 0.5, 3: 0.3, 4: 0.15}
BRASS: Timbre = {1: 1, 2: 0.8, 3: 0.65, 4: 0.5, 5: 0.35, 6: 0.25, 7: 0.15, 8: 0.1}


def hertz(note: str) -> float:
    return 440 * 2 ** (SEMITONES[note[0]] / 12 + int(note[1]) - 4)


def count(seconds: float) -> int:
    return round(seconds * RATE)


def envelope(seconds: float, attack: float, decay: float) -> Samples:
    """It starts and ends at nothing, because a jump in the signal is a click."""
    time = np.linspace(0, seconds, count(seconds))
    rise = np.minimum(time / attack, 1)
    fall = np.minimum((seconds - time) / (0.3 * seconds), 1)
    eased: Samples = (np.sin(rise * np.pi / 2) * np.sin(fall * np.pi / 2)) ** 2
    return eased * np.exp(-decay * time / seconds)


def tone(note: str, seconds: float, timbre: Timbre, attack: float = 0.004, decay: float = 4) -> Samples:
    """One note, or a glide such as "G4>C4". High harmonics die first, as in anything struck."""
    first, _, last = note.partition(">")
    along = np.linspace(0, 1, count(seconds))
    pitch = hertz(last or first) * (hertz(first) / hertz(last or first)) ** np.exp(-7 * along)
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    partials = [size * np.sin(n * phase) * np.exp((1 - n) * along) for n, size in timbre.items()]
    held: Samples = np.sum(partials, axis=0)
    return envelope(seconds, attack, decay) * held


def mix(*parts: tuple[float, Samples]) -> Samples:
    """Each part is the second at which it comes in, and its samples."""
    whole = np.zeros(max(count(start) + len(part) for start, part in parts))
    for start, part in parts:
        whole[count(start) : count(start) + len(part)] += part
    return whole


def tune(notes: str, gap: float, ring: float, timbre: Timbre) -> Samples:
    return mix(
        *((at * gap, tone(note, ring, timbre)) for at, note in enumerate(notes.split()) if note != ".")
    )


def chord(notes: str, seconds: float, attack: float, decay: float) -> Samples:
    return mix(*((0, tone(note, seconds, BELL, attack, decay)) for note in notes.split()))


def swish(seconds: float) -> Samples:
    hiss = np.random.default_rng(0).uniform(-1, 1, count(seconds))
    return envelope(seconds, seconds / 4, 2) * np.convolve(hiss, np.hanning(9) / 4, "same")


def growl(note: str, seconds: float, flutter: float) -> Samples:
    """A rough tone, which shakes `flutter` times a second."""
    shake = np.sin(2 * np.pi * flutter * np.arange(count(seconds)) / RATE)
    return tone(note, seconds, BRASS, attack=seconds / 8, decay=1.2) * (0.6 + 0.4 * shake)


def crack(seconds: float) -> Samples:
    hiss = np.random.default_rng(1).uniform(-1, 1, count(seconds))
    return envelope(seconds, 0.002, 7) * np.convolve(hiss, np.hanning(5) / 2, "same")


def fanfare(notes: str, seconds: float, decay: float = 1.5) -> Samples:
    return mix(*((0, tone(note, seconds, BRASS, 0.02, decay)) for note in notes.split()))


def squashed(samples: Samples, drive: float) -> Samples:
    """With its peaks rounded off, a sound is louder for the same peak, and rougher."""
    return np.tanh(drive * samples / float(np.abs(samples).max()))
