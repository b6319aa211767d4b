"""The labyrinth: a Greek dance in D dorian, seven to the bar (3 + 2 + 2), for bouzouki and choir."""

from .. import drums, instruments
from ..notation import OCTAVE, Harmony, beat, moved, tune
from ..score import Layer, Score, Voice

MOTIF = "D5 - E5 F5 E5 D5 C5 | D5 - - A4 - - - | E5 - F5 G5 F5 E5 D5 | E5 - - - - - ."
ANSWER = "F5 - G5 A5 G5 F5 A5 | B5 - A5 G5 - D5 - | C5 - D5 E5 G5 F5 E5 | A4 - - - - - ."
CADENCE = "F5 - G5 A5 G5 A5 C6 | B5 - A5 G5 - F5 - | E5 - F5 G5 E5 D5 C5 | D5 - - - - - ."
VERSE = (MOTIF, ANSWER, MOTIF, CADENCE)
MIDDLE = "F4 - - A4 - C5 - | - - - - - A4 - | G4 - - C5 - E5 - | - - - - - . ."
MIDDLE_ANSWER = "D5 - - B4 - G4 - | B4 - - C5 - D5 - | A4 - - - - F4 - | D4 - - - - - ."
MIDDLE_CADENCE = "D5 - - B4 - D5 - | G5 - - F5 - D5 - | E5 - - - - C5 - | A4 - - - - - ."
VERSE_CHORDS = "Dm Dm C C F G C Am  Dm Dm C C F G C Dm"


def score() -> Score:
    chords = Harmony(VERSE_CHORDS, "F F C C G G Dm Dm  F F C C G G Am Am", VERSE_CHORDS)
    verses, middle = [*range(16), *range(32, 48)], range(16, 32)
    reprise = tune(32, *VERSE)
    hymn = tune(16, MIDDLE, MIDDLE_ANSWER, MIDDLE, MIDDLE_CADENCE)
    bass = chords.bass(verses, "1 - . 5 - 8 - | 1 - 1 5 - 3 -") + chords.bass(middle, "1 - - - - 5 -")
    voices = [
        Voice(instruments.bouzouki, tune(0, *VERSE) + reprise, 0, pan=0.2),
        Voice(instruments.oboe, moved(reprise, -OCTAVE), -5, pan=-0.3),
        Voice(instruments.horn, hymn, 0, pan=-0.1, reverb=0.45),
        Voice(instruments.lute, chords.figure(verses, "1 x x . x . x", "F3"), -7, pan=-0.5),
        Voice(instruments.harp, chords.figure(middle, "1 2 3 4 5 4 3", "F3"), -6, pan=0.5),
        Voice(instruments.choir, chords.held(range(16, 48), "A3"), -7, wide=True, reverb=0.5),
        Voice(instruments.upright_bass, bass, -3, reverb=0.1),
        Voice(drums.deep_drum, beat(verses, "X..x... | X..x.x.") + beat(middle, "X......"), -7, reverb=0.35),
        Voice(drums.hand_drum, beat([*verses, *range(28, 32)], "..o.x.X.o.X.oo"), -11, pan=0.35),
        Voice(drums.tambourine, beat([*range(8, 16), *range(32, 48)], "X.oX.Xo"), -17, pan=-0.4),
        Voice(drums.cymbal, beat([16, 32], "X"), -15, reverb=0.5),
    ]
    return Score(chords, [Layer(voices)], tempo=270, beats=7, room=2.5)
