"""A dark cave: a low clarinet creeps about in A minor, five beats to the bar, while water drips."""

from .. import drums, instruments
from ..notation import Harmony, beat, tune
from ..score import Layer, Score, Voice

MOTIF = "A3 - C4 - E4 - F4 - E4 - | C4 - - - A3 - - - . . | A3 - C4 - F4 - G4 - F4 - | E4 - - - - - - - . ."
ANSWER = "D4 - F4 - A4 - G4 - F4 - | E4 - - - C4 - - - A3 - | F4 - - - E4 - D4 - C4 - | B3 - - - - - - - . ."
CADENCE = "D4 - F4 - A4 - C5 - A4 - | E4 - - - A4 - - - E4 - | G4 - - - E4 - D4 - B3 - | A3 - - - - - - - . ."
MIDDLE = (
    "C5 - - A4 C5 | E5 - - - . | D5 - - A4 D5 | F5 - - E5 ."
    "| E5 - - C5 A4 | C5 - - A4 F4 | G4 - - B4 - | E4 - - - ."
)
DRIPS = ". . . E6 . . . . . . | . . . . . . . A5 . . | . . . . . . . . . . | . D6 . . . . G6 . . ."


def score() -> Score:
    chords = Harmony("Am Am F Em Dm Am Dm Em", "F C Dm Dm Am F Em Em", "Am Am F Em Dm Am Em Am")
    verses, middle = [*range(8), *range(16, 24)], range(8, 16)
    bass = chords.bass(verses, "1 - . . . 1 5 - 1 .") + chords.bass(middle, "1 - - 5 -")
    steps = chords.figure(range(8, 24), "1 . 3 2 . 3 1 . 2 .", "E3")
    voices = [
        Voice(instruments.clarinet, tune(0, MOTIF, ANSWER) + tune(16, MOTIF, CADENCE), 0, reverb=0.5),
        Voice(instruments.ocarina, tune(8, MIDDLE), -1, pan=0.2, reverb=0.7, echo=0.35),
        Voice(instruments.marimba, steps, -7, pan=-0.5, reverb=0.5),
        Voice(instruments.choir, chords.held(range(24), "C3"), -9, wide=True, reverb=0.6),
        Voice(instruments.droplet, tune(0, *[DRIPS] * 6), -13, pan=0.6, reverb=0.8, echo=0.6),
        Voice(instruments.upright_bass, bass, -3, reverb=0.2),
        Voice(drums.deep_drum, beat(verses, "Xo........ | Xo....x..."), -8, reverb=0.6),
        Voice(drums.gust, beat([7, 11, 15, 23], "x"), -18, pan=-0.6, reverb=0.8),
    ]
    return Score(chords, [Layer(voices)], tempo=96, beats=5, room=4, echo_beats=1.5)
