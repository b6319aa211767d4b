"""Space: a theremin in A minor, adrift over a sequencer and a half-time beat."""

from .. import drums, instruments
from ..notation import Harmony, beat, tune
from ..score import Layer, Score, Voice

MOTIF = "A4 - E5 - | - - D5 E5 | A5 - - G5 | E5 - - ."
ANSWER = "G4 - E5 - | - - D5 C5 | D5 - - B4 | G4 - - ."
CADENCE = "F5 - A5 - | G5 - E5 B4 | A4 - - - | - - . ."
MIDDLE = (
    "D5 F5 A5 - . A5 G5 F5 | E5 - - B4 - - . . | F5 A5 C6 - . C6 B5 A5 | G5 - - D5 - - . ."
    "| D5 F5 A5 - . A5 G5 F5 | G5 - - E5 - - G5 - | A5 - - C6 - - A5 - | B5 - - - - - . ."
)
CLOSED = "Am Am Fmaj7 Fmaj7 Dm Em Am Am"


def score() -> Score:
    chords = Harmony("Am Am Fmaj7 Fmaj7 C C G G", CLOSED, "Dm7 Em7 F G Dm7 Em7 F G", CLOSED)
    verses, middle = [*range(16), *range(24, 32)], range(16, 24)
    melody = tune(0, MOTIF, ANSWER, MOTIF, CADENCE) + tune(24, MOTIF, CADENCE)
    sequence = chords.figure(verses, "1 3 4 1 3 5 1 3 4 1 3 5 1 4 3 2", "E3")
    bass = chords.bass(verses, "1 - - 1 - - 1 - | 1 - - 1 - - 5 8") + chords.bass(middle, "1 - - 5")
    driven = [*range(8, 16), *range(24, 32)]
    voices = [
        Voice(instruments.theremin, melody, 0, reverb=0.5, echo=0.35),
        Voice(instruments.glass, tune(16, MIDDLE), -1, pan=0.15, reverb=0.5, echo=0.45),
        Voice(instruments.synth_pluck, sequence, -6, pan=-0.3, echo=0.5),
        Voice(instruments.sweep_pad, chords.held(range(32), "G3"), -6, wide=True, reverb=0.5),
        Voice(instruments.blip, chords.figure(range(25, 32, 2), ". . . . 4 . . .", "C5"), -15, echo=0.9),
        Voice(instruments.round_bass, bass, -3, reverb=0),
        Voice(drums.soft_kick, beat(verses, "X.....x. | X..o...."), -8, reverb=0),
        Voice(drums.snare, beat(driven, "..X."), -13, reverb=0.9),
        Voice(drums.hat, beat([*driven, *range(20, 24)], "x.oox.o.x.oox.o."), -20, pan=0.45),
        Voice(drums.riser, beat([7, 23], "x"), -18, reverb=0.6),
    ]
    return Score(chords, [Layer(voices)], tempo=100, room=3.6, looseness=0)
