"""A circuit board: chip funk in D dorian, with a rubbery bass and a broken beat."""

from .. import drums, instruments
from ..notation import Harmony, beat, tune
from ..score import Layer, Score, Voice

MOTIF = "D5 . F5 . A5 - . G5 - . F5 . D5 . C5 D5 | - - . . . . B4 . D5 . B4 . G4 - . ."
ANSWER = "D5 . F5 . A5 - . C6 - . A5 . G5 . F5 G5 | - - - - . . . . B5 . A5 . G5 - . ."
TURN = "F5 . A5 . C6 - . A5 - . G5 . F5 . E5 F5 | E5 - - - . . C5 . E5 . G5 . A5 - . ."
CADENCE = "A5 . G5 . F5 - . E5 - . C5 . A4 . C5 D5 | - - - - - - . . . . . . . . . ."
VERSE = (MOTIF, ANSWER, MOTIF, CADENCE)
MIDDLE = (
    "C5 - - - A4 - C5 E5 | - - - - D5 - B4 - | A4 - - - F4 - A4 C5 | - - - - B4 - G4 -"
    "| A4 - - - C5 - F5 A5 | - - G5 - E5 - G5 - | E5 - - - C5 - E5 - | A4 - - - - - . ."
)
CLOSED = "Dm7 G Dm7 G Dm7 G F,Am Dm7"


def score() -> Score:
    chords = Harmony("Dm7 G Dm7 G Dm7 G F Am7", CLOSED, "Fmaj7 Em7 Dm7 C,G Fmaj7 Em7 Am7 Am7", CLOSED)
    verses, middle = [*range(16), *range(24, 32)], range(16, 24)
    melody = tune(0, MOTIF, ANSWER, MOTIF, TURN, *VERSE) + tune(24, *VERSE)
    funk = "1 - . 1 . . 8 . . 1 . 5 8 . 5 . | 1 - . 1 . . 8 . . 1 . 1 3 . 5 ."
    bass = chords.bass(verses, funk) + chords.bass(middle, "1 - - 1 1 - 5 8")
    stabs = chords.figure(verses, ". . x . . x . . . . x . . . . .", "A3")
    data = chords.figure(range(16, 32), "1 2 3 4 1 2 3 5 1 2 3 4 5 4 3 2", "A4")
    backbeat = beat(verses, "....X..o....X... | ....X....o..X.oo") + beat(middle, "..X.")
    voices = [
        Voice(instruments.chip_lead, melody, 0, pan=0.1, reverb=0.15, echo=0.25),
        Voice(instruments.soft_lead, tune(16, MIDDLE), 0, wide=True, echo=0.3),
        Voice(instruments.synth_pluck, stabs, -6, pan=-0.45, echo=0.2),
        Voice(instruments.blip, data, -10, pan=0.55, echo=0.3),
        Voice(instruments.warm_pad, chords.held(middle, "F3"), -8, wide=True, pump=0.5),
        Voice(instruments.rubber_bass, bass, -1.5, reverb=0),
        Voice(drums.kick, beat(verses, "X.....x...X.....") + beat(middle, "X..x...."), -5, reverb=0),
        Voice(drums.snare, backbeat, -9, reverb=0.15),
        Voice(drums.hat, beat(range(32), "Xoxo" * 3 + "X.xx"), -16, pan=-0.3, reverb=0.1),
    ]
    return Score(chords, [Layer(voices)], tempo=116, room=1.0, looseness=0)
