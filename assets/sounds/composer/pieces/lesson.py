"""The walkthrough: slow, low and sparse, in C major. The robot's pushes and pops sing above it."""

from .. import drums, instruments
from ..notation import Harmony, beat, tune
from ..score import LOUDNESS, Layer, Score, Voice

MOTIF = "E4 - G4 - | C4 - - - | . A3 C4 E4 | D4 - - -"
ANSWER = "E4 - G4 - | A4 - - - | . F4 E4 C4 | D4 - - -"
CADENCE = "E4 - G4 - | A4 - - G4 | F4 - D4 - | C4 - - -"
MIDDLE = ". . A4 G4 | E4 - - - | . . G4 E4 | C4 - - - | . . F4 E4 | D4 - - - | C4 - A3 - | D4 - - -"


def score() -> Score:
    chords = Harmony(
        "C Am7 Fmaj7 Gsus C Fmaj7 Dm7 Gsus", "Fmaj7 Am Em7 Am Dm7 Dm7 F Gsus", "C Am7 Fmaj7 Gsus C F Dm7,G C"
    )
    verses, middle = [*range(8), *range(16, 24)], range(8, 16)
    melody = tune(0, MOTIF, ANSWER) + tune(16, MOTIF, CADENCE)
    bass = chords.bass(verses, "1 - - - - - 5 - | 1 - - - - - - .") + chords.bass(middle, "1")
    voices = [
        Voice(instruments.electric_piano, melody, 0, pan=0.1, reverb=0.4, echo=0.2),
        Voice(instruments.vibraphone, tune(8, MIDDLE), -1, pan=-0.1, reverb=0.4, echo=0.2),
        Voice(instruments.warm_pad, chords.held(range(24), "E3"), -4, wide=True, reverb=0.4),
        Voice(instruments.harp, chords.figure(middle, "1 2 3 . . . . .", "E3"), -6, pan=0.4),
        Voice(instruments.round_bass, bass, -3, reverb=0),
        Voice(drums.brush, beat(verses, "..o."), -24, pan=-0.3),
    ]
    return Score(chords, [Layer(voices)], tempo=72, room=2.6, echo_beats=1, loudness=LOUDNESS - 2)
