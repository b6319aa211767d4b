"""Synthesises every sound in this folder: `python assets/sounds/compose.py`.

All of it is in the pentatonic scale of C, where no two notes clash. The sounds that the game raises
in pitch end on a C, so that they stay in the scale.
"""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]
Timbre = dict[int, float]  # The strength of each harmonic.

RATE = 22050
SEMITONES = {"C": -9, "D": -7, "E": -5, "G": -2, "A": 0}  # From A.

PURE: Timbre = {1: 1}
WOOD: Timbre = {1: 1, 4: 0.25}
BELL: Timbre = {1: 1, 2: 0.35, 3: 0.12}
REED: Timbre = {1: 1, 3: 0.3, 5: 0.12}
WARM: Timbre = {1: 1, 2: 0.5, 3: 0.3, 4: 0.15}

BEAT = 25 / 32  # Eight bars of four beats in 25 seconds.
BARS = (  # The bass, the chord, and the tune in half beats.
    ("C3", "G3 C4 E4", "E5 . . G5 . . D5 ."),
    ("A2", "A3 C4 E4", "C5 . . . . . A4 C5"),
    ("D3", "A3 C4 G4", "D5 . . E5 . . A4 ."),
    ("G2", "G3 D4 A4", "G4 . . . . . . ."),
    ("C3", "G3 C4 E4", "E5 . . G5 . . A5 ."),
    ("A2", "A3 E4 G4", "G5 . E5 . . . C5 ."),
    ("D3", "A3 D4 G4", "D5 . . C5 . . A4 ."),
    ("G2", "G3 D4 G4", "D5 . . . . . . ."),
)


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


def effects() -> dict[str, tuple[float, Samples]]:
    """Each with its peak. The more often a sound is heard, the quieter it is."""
    return {
        "step": (0.12, tone("C4", 0.05, WOOD)),
        "bump": (0.30, tone("G3>C3", 0.10, WARM)),
        "locked": (0.28, tune("D3 D3", 0.09, 0.08, REED)),
        "undo": (0.18, tone("G4>C4", 0.09, PURE, attack=0.03, decay=1)),
        "slide": (0.16, swish(0.24) + 0.3 * tone("G5>C6", 0.24, PURE, attack=0.05)),
        "gem": (0.30, tune("G5 C6", 0.055, 0.22, BELL)),
        "key": (0.34, tune("E5 A5 D6 E6", 0.06, 0.25, BELL)),
        "door": (0.34, mix((0, tone("C3", 0.08, WOOD)), (0.07, tune("G3 C4", 0.08, 0.22, WARM)))),
        "portal": (0.28, mix((0, tone("C4>C6", 0.3, PURE, 0.04)), (0.06, tone("G3>G5", 0.3, PURE, 0.04)))),
        "caught": (0.40, tune("E5>A4 A4>D4 D4>A2", 0.08, 0.26, REED)),
        "cleared": (
            0.45,
            mix((0, tune("C5 E5 G5 A5", 0.09, 0.3, BELL)), (0.36, 0.5 * chord("C4 E5 G5 C6", 0.7, 0.01, 3))),
        ),
        "medal": (0.34, tune("C5 G5 C6", 0.04, 0.36, BELL)),
        # A push is a bright, struck note. A pop is a low, hollow one that falls.
        "push": (0.22, tone("C5", 0.10, WOOD)),
        "pop": (0.22, tone("C5>C4", 0.12, PURE, attack=0.012, decay=2.5)),
        "dead-end": (0.30, tune("E3 C3", 0.07, 0.14, WARM)),
        "found": (0.40, tune("G4 C5 E5 G5 C6", 0.07, 0.4, WOOD)),
        "no-path": (0.34, tune("E4 D4 A3", 0.17, 0.36, WARM)),
        "right": (0.28, tune("G4 C5", 0.06, 0.16, BELL)),
        "wrong": (0.26, tune("A3 E3", 0.10, 0.16, REED)),
        "nudge": (0.22, tune("G5 A5 D6", 0.07, 0.18, PURE)),
        "menu-move": (0.14, tone("G4", 0.05, WOOD)),
        "menu-select": (0.24, tune("C5 G5", 0.05, 0.13, WOOD)),
        "menu-back": (0.20, tune("G4 C4", 0.05, 0.13, WOOD)),
        "tick": (0.20, tone("C6", 0.04, WOOD, attack=0.002)),
        "game-over": (
            0.40,
            mix((0, tune("A4 G4 E4", 0.17, 0.3, WARM)), (0.51, 0.5 * chord("A2 A3 C4", 0.6, 0.01, 3))),
        ),
    }


def bar(bass: str, harmony: str, melody: str) -> Samples:
    low, middle, high = harmony.split()
    ripple = tune(" ".join([low, middle, high, middle] * 2), BEAT / 2, BEAT, WOOD)
    singing = tune(melody, BEAT / 2, 2.5 * BEAT, BELL)
    return mix(
        (0, 0.6 * tone(bass, 5 * BEAT, WARM, attack=0.06, decay=2)),
        (0, 0.16 * chord(harmony, 5.5 * BEAT, attack=1.5 * BEAT, decay=0.5)),
        (0, 0.18 * ripple),
        (0, 0.4 * singing),
        (0.75 * BEAT, 0.12 * singing),  # An echo.
    )


def music() -> Samples:
    """What rings on past the end is laid over the beginning, so the loop has no seam."""
    played = mix(*((4 * BEAT * number, bar(*parts)) for number, parts in enumerate(BARS)))
    loop, tail = np.split(played, [count(4 * BEAT * len(BARS))])
    loop[: len(tail)] += tail
    return loop


def compose(folder: Path) -> None:
    for name, (peak, samples) in {**effects(), "music": (0.25, music())}.items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(
                np.rint(samples * (32767 * peak / np.abs(samples).max())).astype(np.int16).tobytes()
            )


if __name__ == "__main__":
    compose(Path(__file__).parent)
