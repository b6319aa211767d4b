"""A garden: a jig in G mixolydian, for flute, guitar and marimba."""

from .. import drums, instruments
from ..notation import Harmony, beat, tune
from ..score import Layer, Score, Voice

MOTIF = "D5 - B4 G4 B4 D5 | G5 - - D5 - . | F5 - C5 A4 C5 F5 | E5 - - C5 - ."
ANSWER = "D5 - B4 G4 B4 D5 | E5 - G5 E5 D5 C5 | A4 - C5 F5 - E5 | D5 - - - - ."
CADENCE = "D5 - B4 G4 B4 D5 | E5 - G5 A5 G5 E5 | F5 - C5 A4 - F4 | G4 - - - - ."
MIDDLE = "E5 - - A5 - - | G5 - E5 C5 - - | E5 - - G5 - - | D5 - B4 G4 - -"
MIDDLE_ANSWER = "A4 - - C5 - E5 | F5 - - A5 - - | G5 - E5 C5 - E5 | D5 - - - - ."
MIDDLE_CADENCE = "A4 - - C5 - E5 | F5 - - A5 - - | C6 - A5 F5 - A5 | G5 - - - - ."
BIRDS = ". . . . . . . . D6 G6 D6 G6"
VERSE_CHORDS = "G G F C G C F Dm  G G F C G C F G"


def score() -> Score:
    chords = Harmony(VERSE_CHORDS, "Am C Em G Am F C G  Am C Em G Am Dm F G", VERSE_CHORDS, "C G F G C G F F")
    verses, middle, coda = [*range(16), *range(32, 48)], range(16, 32), range(48, 56)
    verse = (MOTIF, ANSWER, MOTIF, CADENCE)
    bass = chords.bass([*verses, *coda], "1 - . 5 - . | 1 - . 5 - 3") + chords.bass(middle, "1 - - - - 5")
    strums = chords.figure(verses, "1 . x . . x", "G3")
    picking = chords.figure([*middle, *coda], "1 2 3 4 3 2", "G3")
    mallets = chords.figure(range(32, 48), ". 3 2 . 2 1", "D4") + chords.figure(coda, "4 . 3 2 3 1", "G4")
    birds = [note for bar in (7, 15, 31, 47, 51) for note in tune(bar, BIRDS)]
    voices = [
        Voice(instruments.flute, tune(0, *verse) + tune(32, *verse), 0, pan=0.1),
        Voice(instruments.oboe, tune(16, MIDDLE, MIDDLE_ANSWER, MIDDLE, MIDDLE_CADENCE), -1, pan=-0.15),
        Voice(instruments.guitar, strums + picking, -5, pan=-0.45),
        Voice(instruments.marimba, mallets, -4, pan=0.5),
        Voice(instruments.strings, chords.held(range(24, 32), "G3"), -10, wide=True),
        Voice(instruments.droplet, birds, -13, pan=0.7, reverb=0.5),
        Voice(instruments.upright_bass, bass, -3, reverb=0.05),
        Voice(drums.hand_drum, beat([*range(8, 16), *range(32, 56)], "X..x.o | X.ox.."), -12, pan=-0.2),
        Voice(drums.shaker, beat(range(56), "X.oxoo"), -19, pan=0.45),
    ]
    return Score(chords, [Layer(voices)], tempo=96, beats=2, room=1.4)
