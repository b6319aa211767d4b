"""The arcade: fast dance music in A minor. Drums, a riff and a big lead join as the train grows."""

from .. import drums, instruments
from ..notation import OCTAVE, Harmony, beat, moved, tune
from ..score import LOUDNESS, Layer, Score, Voice

MOTIF = "A4 - . A4 - . C5 - E5 - - - D5 - C5 - | A4 - . A4 - . C5 - F5 - - - E5 - C5 -"
ANSWER = "G4 - . G4 - . C5 - E5 - - - G5 - E5 - | D5 - - - - - B4 - G4 - - - . . . ."
CADENCE = "D5 - . D5 - . F5 - G5 - - - E5 - G5 - | A5 - - - - - E5 - A4 - - - . . . ."
VERSE = (MOTIF, ANSWER, MOTIF, CADENCE)
MIDDLE = (
    "A5 - - G5 - - F5 - | G5 - - D5 - - - - | G5 - - E5 - - D5 - | E5 - - C5 - - A4 -"
    "| F5 - - E5 - - F5 - | A5 - - - - - C6 - | B5 - - A5 - - G5 - | D5 - E5 - G5 - B5 -"
)
BREAK = (
    "E5 E5 . E5 . D5 E5 . | . . . . A5 G5 E5 . | D5 D5 . D5 . C5 D5 . | . . . . G5 E5 D5 ."
    "| C5 C5 . C5 . A4 C5 . | . . . . F5 E5 C5 . | D5 . D5 . D5 . D5 . | E5 E5 E5 E5 G5 G5 G5 G5"
)
# Pentatonic, so that its short loop fits every chord.
RIFF = "A3 A3 A4 A3 . G4 A3 E4 A3 A3 A4 A3 C5 - A4 G4 | A3 A3 A4 A3 . G4 A3 E4 D4 - E4 G4 . E4 D4 C4"
SPARKS = "A5 E5 A5 C6 . E6 . C6 A5 E5 A5 C6 . D6 C6 G5"
VERSE_CHORDS = "Am F C G Am F Dm,Em Am"
SHORT_LOOP = 8


def score() -> Score:
    chords = Harmony(*[VERSE_CHORDS] * 2, "F G Em Am Dm F G G", "Am Am G G F F G Em", VERSE_CHORDS)
    verses, middle, lull = [*range(16), *range(32, 40)], range(16, 24), range(24, 32)
    melody = tune(0, *VERSE, *VERSE, MIDDLE, BREAK, *VERSE)
    bass = (
        chords.bass(verses, ". 1 8 1 . 1 8 1 . 1 8 1 . 1 8 5", "F1")
        + chords.bass(middle, "1 8 1 8 1 8 5 8", "F1")
        + chords.bass(lull, "1 - . 1 - . 1 - . 1 - . 8 - 1 -", "F1")
    )
    kicks = beat([*range(24), *range(28, 40)], "XXXX") + beat(range(24, 28), "X..x..x.")
    core = [
        Voice(instruments.synth_pluck, melody, 0, echo=0.35),
        Voice(instruments.sweep_pad, chords.held(range(40), "G3"), -7, wide=True, pump=0.7),
        Voice(instruments.saw_bass, bass, -1, reverb=0, pump=0.3),
        Voice(drums.kick, kicks, -2, reverb=0),
        Voice(drums.hat, beat(range(40), ".x.x.x.x"), -15, pan=0.2, reverb=0.1),
        Voice(drums.riser, beat([15, 31, 39], "x"), -13),
    ]
    short = range(SHORT_LOOP)
    snares = beat(range(7), "....X..o....X... | ....X..o.o..X..o") + beat([7], "....X..oo.xoxxXX")
    percussion = [
        Voice(drums.clap, beat(short, ".X.X"), -8, pan=-0.15),
        Voice(drums.snare, snares, -7, pan=0.1),
        Voice(drums.open_hat, beat(short, ".X.X.X.X"), -11, pan=0.35, reverb=0.1),
        Voice(drums.shaker, beat(short, "xo.x" * 4), -14, pan=-0.5),
        Voice(drums.hand_drum, beat(short, "...x..x....x..xo"), -11, pan=-0.4),
    ]
    riffs = [
        Voice(instruments.acid, tune(0, *[RIFF] * 4), -4, pan=-0.3, echo=0.3, pump=0.4),
        Voice(instruments.blip, tune(4, *[SPARKS] * 4), -9, pan=0.5, echo=0.4),
    ]
    stabs = chords.figure(range(40), "x . . x . . x . . . x . x . . .", "E4")
    climax = [
        Voice(instruments.supersaw, melody, -2, wide=True, echo=0.3, pump=0.25),
        Voice(instruments.chip_lead, moved(melody, OCTAVE), -10, pan=0.2, echo=0.3),
        Voice(instruments.supersaw, stabs, -6, wide=True),
        Voice(drums.cymbal, beat(range(0, 40, 4), "X"), -12, pan=-0.3),
    ]
    layers = [Layer(core), Layer(percussion, SHORT_LOOP), Layer(riffs, SHORT_LOOP), Layer(climax)]
    # It is heard with all its layers only now and then, so it is as loud as the other pieces with half.
    return Score(chords, layers, tempo=150, room=1.3, looseness=0, loudness=LOUDNESS + 2)
