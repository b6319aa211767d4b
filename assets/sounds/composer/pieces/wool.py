"""Puzzles by the fire: a lazy swing in C major, for felt piano, kalimba and brushes."""

from .. import drums, instruments
from ..notation import OCTAVE, Harmony, beat, moved, tune
from ..score import Layer, Score, Voice

MOTIF = ". E4 G4 A4 C5 - A4 G4 | E4 - - G4 - - . . | . F4 A4 C5 D5 - C5 A4 | G4 - - - - - . ."
ANSWER = ". G4 B4 D5 E5 - D5 B4 | C5 - - A4 - - G4 E4 | F4 - A4 C5 - - A4 F4 | D4 - - - - - . ."
CADENCE = ". G4 B4 D5 E5 - G5 E5 | C5 - - A4 - - C5 E5 | D5 - C5 A4 G4 - E4 D4 | C4 - - - - - . ."
MIDDLE = (
    "A5 - E5 - . C5 D5 E5 | G5 - D5 - . . . . | F5 - C5 - . A4 C5 D5 | E5 - G4 - . . . ."
    "| A5 - E5 - . C5 D5 E5 | G5 - A5 - E5 - C5 - | D5 - F5 - A5 - F5 - | D5 - - - . . . ."
)
OPEN, CLOSED = "C Am7 Dm7 G Em7 Am7 Dm7 G7", "C Am7 Dm7 G Em7 Am7 Dm7,G C"


def score() -> Score:
    chords = Harmony(OPEN, CLOSED, "Fmaj7 Em7 Dm7 C Fmaj7 Am7 Dm7 G7", CLOSED)
    verses, middle = [*range(16), *range(24, 32)], range(16, 24)
    reprise = tune(24, MOTIF, CADENCE)
    bass = chords.bass(verses, "1 - - . 1 - 5 . | 1 - - . 5 - - 3") + chords.bass(middle, "1 3 5 3 | 1 5 8 5")
    comping = chords.figure(verses, "x - - . . x - . | x - - x - - . .", "E3")
    voices = [
        Voice(instruments.felt_piano, tune(0, MOTIF, ANSWER, MOTIF, CADENCE) + reprise, 0, pan=0.15),
        Voice(instruments.kalimba, tune(16, MIDDLE), -1, pan=0.3, echo=0.15),
        Voice(instruments.vibraphone, moved(reprise, OCTAVE), -8, pan=0.5),
        Voice(instruments.guitar, comping, -6, pan=-0.5),
        Voice(instruments.electric_piano, chords.held(middle, "G3"), -6, wide=True),
        Voice(instruments.upright_bass, bass, -3, reverb=0.05),
        Voice(drums.soft_kick, beat(range(8, 32), "x....o.."), -12, reverb=0),
        Voice(drums.brush, beat(range(32), "o.Xoo.Xo"), -18, pan=-0.25),
    ]
    return Score(chords, [Layer(voices)], tempo=92, swing=0.14, room=1.2, looseness=0.008)
