"""The menus: easy-going synth pop in C major. The motif sets out, and then retraces its steps."""

from .. import drums, instruments
from ..notation import Harmony, beat, tune
from ..score import Layer, Score, Voice

MOTIF = "G4 C5 D5 E5 - - D5 C5 | G5 - - E5 - - . . | A4 C5 D5 F5 - - E5 C5 | D5 - - - - - . ."
ANSWER = "A4 C5 E5 A5 - - G5 E5 | F5 - - A5 - - G5 F5 | E5 - D5 C5 - A4 C5 - | D5 - - - - - . ."
CADENCE = "A4 C5 E5 A5 - - G5 E5 | F5 - - A5 - - C6 A5 | F5 - E5 D5 - B4 D5 - | C5 - - - - - . ."
MIDDLE = (
    "A5 - - - - - G5 A5 | G5 - - - D5 - - - | G5 - - - - - E5 G5 | E5 - - - C5 - - -"
    "| F5 - - - - - E5 F5 | G5 - - - E5 - G5 - | A5 - - - C6 - A5 - | G5 - - - - - . ."
)
COUNTER = "E4 - - - | G4 - B4 - | A4 - - - | B4 - G4 - | C5 - - - | - - A4 - | - - G4 F4 | E4 - - -"
OPEN, CLOSED = "C Em7 F G Am F Dm7 Gsus,G", "C Em7 F G Am F Dm7,G C"


def score() -> Score:
    chords = Harmony(OPEN, CLOSED, "Fmaj7 G Em7 Am Dm7 Em7 F Gsus,G", CLOSED)
    verses, middle = [*range(16), *range(24, 32)], range(16, 24)
    melody = tune(0, MOTIF, ANSWER, MOTIF, CADENCE) + tune(24, MOTIF, CADENCE)
    bass = chords.bass(verses, "1 - . 1 5 - 8 5 | 1 - . 1 1 - 5 .") + chords.bass(middle, "1 - - - 1 - - 5")
    keys = chords.figure(verses, "x - - x - - x . | x - - . x - x .", "G3")
    ripple = chords.figure([*middle, *range(28, 32)], "1 2 3 4 3 2 3 2 1 2 3 4 5 4 3 2", "C4")
    voices = [
        Voice(instruments.soft_lead, melody, 0, echo=0.25),
        Voice(instruments.vibraphone, tune(16, MIDDLE), 0, pan=0.15, reverb=0.4, echo=0.3),
        Voice(instruments.strings, tune(24, COUNTER), -7, pan=-0.35),
        Voice(instruments.electric_piano, keys, -5, wide=True),
        Voice(instruments.warm_pad, chords.held(range(8, 24), "E3"), -9, wide=True),
        Voice(instruments.synth_pluck, ripple, -9, pan=0.45, echo=0.4),
        Voice(instruments.round_bass, bass, -3, reverb=0),
        Voice(drums.soft_kick, beat(verses, "X..xX...") + beat(middle, "X......o"), -7, reverb=0),
        Voice(drums.clap, beat([*range(8, 16), *range(24, 32)], ".x.x"), -13, pan=-0.1),
        Voice(drums.hat, beat(range(32), "oxoxoxox"), -18, pan=0.35),
        Voice(drums.riser, beat([23], "x"), -18),
    ]
    return Score(chords, [Layer(voices)], tempo=108)
