"""A castle: a stately march in D dorian, for horn, lute and drums."""

from .. import drums, instruments
from ..notation import OCTAVE, Harmony, beat, moved, tune
from ..score import Layer, Score, Voice

MOTIF = "D4 - - D4 A4 - - - | G4 - A4 B4 G4 - D4 - | F4 - - F4 C5 - A4 - | G4 - - E4 C4 - - ."
ANSWER = "D4 - - D4 A4 - - - | B4 - C5 D5 B4 - G4 - | A4 - G4 F4 G4 - E4 - | A4 - - - - - . ."
CADENCE = "D4 - - D4 A4 - - - | B4 - C5 D5 B4 - G4 - | A4 - G4 F4 E4 - C4 - | D4 - - - - - . ."
MIDDLE = (
    "C5 D5 F5 - A5 - G5 F5 | E5 F5 G5 - E5 - C5 - | D5 E5 F5 - A5 - F5 D5 | E5 - - - A4 - . ."
    "| C5 D5 F5 - A5 - G5 F5 | G5 A5 B5 - G5 - D5 - | E5 F5 G5 - E5 - D5 C5 | E5 - - - - - . ."
)
OPEN, CLOSED = "Dm G F C Dm G F,C Am", "Dm G F C Dm G F,C Dm"


def score() -> Score:
    chords = Harmony(OPEN, CLOSED, "F C Dm Am F G C Am", CLOSED)
    verses, middle = [*range(16), *range(24, 32)], range(16, 24)
    reprise = tune(24, MOTIF, CADENCE)
    bass = chords.bass(verses, "1 - . 1 1 - 5 -") + chords.bass(middle, "1 - 5 3")
    plucks = chords.figure(verses, "x - 1 3 x - 2 3", "A3") + chords.figure(middle, "1 3 2 4 1 3 2 3", "F3")
    march = beat([*range(8, 16), *range(24, 32)], "X...x.ooX...x... | X...x.ooX.oox.x.")
    voices = [
        Voice(instruments.horn, tune(0, MOTIF, ANSWER, MOTIF, CADENCE) + reprise, 0, pan=-0.1, reverb=0.4),
        Voice(instruments.flute, tune(16, MIDDLE) + moved(reprise, OCTAVE), -2, pan=0.25, reverb=0.4),
        Voice(instruments.lute, plucks, -5, pan=0.45),
        Voice(instruments.strings, chords.held([*range(8, 16), *range(20, 32)], "D3"), -8, wide=True),
        Voice(instruments.upright_bass, bass, -3, reverb=0.1),
        Voice(drums.deep_drum, beat(verses, "X...x... | X...x.oo"), -8, reverb=0.4),
        Voice(drums.snare, march, -14, pan=-0.4, reverb=0.4),
        Voice(drums.tambourine, beat(middle, "..x...xo"), -17, pan=-0.5),
    ]
    return Score(chords, [Layer(voices)], tempo=104, room=2.4)
