"""Clockwork: a music box and a harpsichord in A minor, at two ticks a second."""

from .. import drums, instruments
from ..notation import Harmony, beat, tune
from ..score import Layer, Score, Voice

MOTIF = "A5 E5 A5 B5 C6 . A5 . | F5 D5 F5 G5 A5 . F5 . | G5 D5 G5 A5 B5 . G5 . | E5 C5 E5 F5 G5 . . ."
ANSWER = "A5 F5 C5 F5 A5 . C6 . | A5 F5 D5 F5 A5 . D6 . | B5 A5 G5 F5 E5 . G5 . | B5 . E5 . B4 . . ."
CADENCE = "A5 F5 C5 F5 A5 . C6 . | D6 C6 B5 A5 F5 . D5 . | E5 G5 B5 G5 E5 . B5 . | A5 . E5 . A4 . . ."
MIDDLE = (
    "E4 - - - G4 - C5 - | B4 - - A4 G4 - - . | A4 - - - C5 - E5 - | D5 - - B4 G4 - - ."
    "| A4 - - - F5 - - - | E5 - - D5 C5 - G4 - | F4 - A4 - D5 - C5 - | B4 - - - - - . ."
)
OPEN, CLOSED = "Am Dm G C F Dm Em Em", "Am Dm G C F Dm Em Am"


def score() -> Score:
    chords = Harmony(OPEN, CLOSED, "C G Am Em F C Dm Em", CLOSED)
    verses, middle = [*range(16), *range(24, 32)], range(16, 24)
    melody = tune(0, MOTIF, ANSWER, MOTIF, CADENCE) + tune(24, MOTIF, CADENCE)
    gears = chords.figure([*range(8, 16), *range(24, 32)], "1 3 2 3 " * 4, "A3")
    gears += chords.figure(range(8), "1 3 2 3 " * 2, "A3")
    bass = chords.bass(verses, "1 . 5 . 8 . 5 . | 1 . 5 . 8 . 5 3") + chords.bass(middle, "1 - 3 5")
    voices = [
        Voice(instruments.music_box, melody, 0, pan=0.15),
        Voice(instruments.clarinet, tune(16, MIDDLE), -1, pan=-0.1),
        Voice(instruments.harpsichord, gears, -6, pan=-0.45),
        Voice(instruments.pizzicato, chords.figure(range(16, 32), ". x . x . x . x", "E3"), -7, pan=0.45),
        Voice(instruments.glass, chords.bass(range(0, 32, 8), "1", "A3"), -7, reverb=0.5),
        Voice(instruments.upright_bass, bass, -3, reverb=0.05),
        Voice(drums.woodblock, beat(range(32), "X.X."), -15, pan=-0.65),
        Voice(drums.low_woodblock, beat(range(32), ".X.X"), -15, pan=0.65),
        Voice(drums.hat, beat(range(3, 32, 4), "." * 16 + "oooooooxxxxxxXXX"), -18, pan=0.3),
    ]
    return Score(chords, [Layer(voices)], tempo=120, room=1.3, looseness=0)
