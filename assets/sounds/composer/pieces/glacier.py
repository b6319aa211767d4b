"""Ice: a slow skater's waltz in F lydian, for glass bells and harp."""

from .. import drums, instruments
from ..notation import Harmony, beat, tune
from ..score import Layer, Score, Voice

MOTIF = "A5 - - - E5 A5 | B5 - - - G5 - | C6 - B5 - A5 - | D5 - - - - -"
ANSWER = "E5 - - - G5 B5 | A5 - - - E5 - | F5 - E5 - C5 - | D5 - - - - -"
CADENCE = "E5 - - - G5 B5 | C6 - - - E6 - | D6 - B5 - G5 - | F5 - - - - -"
MIDDLE = (
    "E4 - A4 | C5 - - | B4 - G4 | E4 - - | F4 - A4 | D5 - C5 | B4 - - | - - ."
    "| E4 - A4 | E5 - - | D5 - B4 | G4 - - | A4 - C5 | F5 - E5 | D5 - - | - - ."
)


def score() -> Score:
    chords = Harmony(
        "Fmaj7 G Fmaj7 G Em7 Am Dm7 G",
        "Fmaj7 G Fmaj7 G Em7 Am G F",
        "Am Am Em Em Dm Dm7 G G  Am C G Em F Dm7 G G",
        "Fmaj7 G Fmaj7 G Em7 Am G F",
    )
    verses, middle = [*range(16), *range(32, 40)], range(16, 32)
    melody = tune(0, MOTIF, ANSWER, MOTIF, CADENCE) + tune(32, MOTIF, CADENCE)
    bass = chords.bass(verses, "1 - - | 1 - 5", "C2") + chords.bass(middle, "1 - - | 5 - 1", "A1")
    voices = [
        Voice(instruments.glass, melody, 0, pan=0.1, reverb=0.5, echo=0.2),
        Voice(instruments.ocarina, tune(16, MIDDLE), -1, pan=-0.1, reverb=0.5),
        Voice(instruments.harp, chords.figure(verses, "1 2 3 4 3 2", "F3"), -5, pan=-0.45, reverb=0.4),
        Voice(instruments.music_box, chords.figure(middle, ". . 3 . 2 4", "E5"), -8, pan=0.55, echo=0.4),
        Voice(instruments.frost_pad, chords.held(range(8, 40), "A3"), -8, wide=True, reverb=0.5),
        Voice(instruments.round_bass, bass, -5, reverb=0),
        Voice(drums.tambourine, beat([*range(8, 16), *range(24, 40)], ".xo"), -22, pan=0.4, reverb=0.6),
        Voice(drums.gust, beat([7, 15, 23, 31, 39], "x"), -17, pan=-0.5, reverb=0.8),
    ]
    return Score(chords, [Layer(voices)], tempo=100, beats=3, room=3.2, echo_beats=1)
