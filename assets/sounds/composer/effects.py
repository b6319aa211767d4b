"""Every sound effect.

All are in the pentatonic scale of C, where no two notes clash. The sounds that the game raises
in pitch end on a C, so that they stay in the scale.
"""

from .signals import Samples
from .tones import (
    BELL,
    PURE,
    REED,
    WARM,
    WOOD,
    chord,
    crack,
    fanfare,
    growl,
    mix,
    squashed,
    swish,
    tone,
    tune,
)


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
        "peg": (0.30, mix((0, tone("C4", 0.34, WARM, 0.002)), (0, 0.6 * tone("C5", 0.2, WOOD)))),
        "opened": (
            0.38,
            mix((0, tune("C5 D5 E5 G5 A5", 0.04, 0.2, WOOD)), (0.2, 0.6 * chord("C5 G5 D6", 0.6, 0.02, 3))),
        ),
        "shut": (0.28, mix((0, tone("A3>E3", 0.1, WOOD)), (0.08, 0.5 * chord("D4 E4", 0.16, 0.004, 5)))),
        "taut": (0.26, mix((0, growl("D4>A4", 0.22, 30)), (0, 0.8 * crack(0.03)))),
        # The two blades of a pair of shears.
        "prune": (0.30, mix((0, crack(0.04)), (0.06, crack(0.05)), (0.06, 0.6 * tone("A5>D5", 0.12, WOOD)))),
        "wake": (0.24, mix((0, tone("A3>E4", 0.08, REED)), (0.06, tone("E4>A5", 0.14, REED, decay=2)))),
        "snap": (0.49, squashed(_snap(), 2.2)),
        "catch": (0.30, mix((0, tone("G4>C5", 0.05, REED, 0.002)), (0.015, tone("C5", 0.16, BELL)))),
        "danger": (0.34, mix((0, tone("A4>A2", 0.6, WARM, 0.03, 2)), (0.2, tune("A2 A2", 0.17, 0.15, REED)))),
        "boon": (
            0.36,
            mix((0, chord("C4 G4", 0.7, 0.08, 2) / 2), (0, tune("G4 D5 A5 E6 G6 C6", 0.06, 0.4, BELL))),
        ),
        "roar": (
            0.46,
            squashed(
                mix((0, growl("E3>A2", 1.0, 27)), (0.03, growl("D3>G2", 0.9, 34)), (0, 1.5 * swish(0.9))), 2.5
            ),
        ),
        "hit": (
            0.48,
            squashed(
                mix((0, 2 * crack(0.12)), (0, 2 * tone("A3>A2", 0.3, WARM)), (0.08, growl("A3>D3", 0.4, 31))),
                2.5,
            ),
        ),
        "world": (0.46, _world()),
        "finale": (0.48, squashed(_finale(), 1.3)),
    }


def _snap() -> Samples:
    """The thread zips in, cracks and thumps, and a chord rings out. The zip is too short to seem late."""
    return mix(
        (0, 0.5 * tone("C4>C6", 0.05, REED, 0.01, 0)),
        (0.035, 1.6 * crack(0.09)),
        (0.035, 1.5 * tone("C4>C2", 0.3, WARM, 0.002, 3)),
        (0.05, 0.3 * fanfare("C4 G4 C5 E5", 0.45, decay=3)),
        (0.09, 0.5 * tune("G5 C6 E6 G6 C7", 0.035, 0.45, BELL)),
    )


def _world() -> Samples:
    return mix(
        *((0.13 * at, fanfare(notes, 0.14)) for at, notes in enumerate(["E4 G4", "E4 G4", "G4 C5"])),
        (0.39, fanfare("A3 C5 E5", 0.26)),
        (0.65, fanfare("G3 G4 D5", 0.26)),
        (0.91, fanfare("C3 G4 E5 G5", 1.09, decay=2)),
        (0.91, tune("C5 E5 G5 C6 E6 G6", 0.07, 0.7, BELL)),
    )


def _finale() -> Samples:
    """A call, the call a step higher, and a climb to the last chord."""
    calls = (
        (0.00, "E4 G4", 0.15),
        (0.15, "G4 C5", 0.15),
        (0.30, "G4 D5", 0.15),
        (0.45, "C3 G4 E5", 0.45),
        (0.90, "E4 A4", 0.15),
        (1.05, "A4 C5", 0.15),
        (1.20, "C5 E5", 0.15),
        (1.35, "A2 C5 G5", 0.45),
        (1.80, "D3 D5 A5", 0.3),
        (2.10, "E3 C5 G5", 0.3),
        (2.40, "G3 D5 A5", 0.3),
        (2.70, "C3 C4 G4 E5 C6", 2.3),
    )
    return mix(
        *((start, fanfare(notes, seconds)) for start, notes, seconds in calls),
        *((start, 2 * tone("G3>C3", 0.3, WOOD)) for start in (0.45, 1.35, 2.4, 2.55, 2.7)),
        (2.7, 1.2 * tune("C5 E5 G5 C6 D6 E6 G6 A6 C7 . G6 . E6 . C7", 0.09, 0.9, BELL)),
    )
