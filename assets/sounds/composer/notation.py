"""Reads notes as they are written in the pieces.

A bar is a row of words that share its length evenly. `-` holds the note before and `.` is a rest.
There are no sharps or flats, so no piece can leave the keys that suit the effects.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

LETTERS = "CDEFGAB"
SEMITONES = (0, 2, 4, 5, 7, 9, 11)
OCTAVE = len(LETTERS)
TRIAD, SEVENTH = (0, 2, 4), (0, 2, 4, 6)
# White keys above the root, which alone decides whether the chord is major or minor.
SHAPES = {"": TRIAD, "m": TRIAD, "7": SEVENTH, "m7": SEVENTH, "maj7": SEVENTH, "sus": (0, 3, 4)}
STROKES = {"X": 1.0, "x": 0.7, "o": 0.4}


@dataclass(frozen=True)
class Note:
    start: float  # In bars, as is the length.
    length: float
    pitch: int  # White keys above C0.
    force: float = 1


def pitch_of(name: str) -> int:
    return LETTERS.index(name[0]) + OCTAVE * int(name[1:])


def hertz_of(pitch: int) -> float:
    octave, letter = divmod(pitch, OCTAVE)
    return 440 * 2 ** (octave - 4 + (SEMITONES[letter] - 9) / 12)


def tune(first_bar: int, *phrases: str) -> list[Note]:
    """Bars of named notes, as in "C5 - E5 . | G5 - - -"."""
    bars = "|".join(phrases).split("|")
    return _read(enumerate(bars, first_bar), lambda word, _: [pitch_of(word)])


def moved(notes: list[Note], keys: int) -> list[Note]:
    """Higher by a number of white keys."""
    return [replace(note, pitch=note.pitch + keys) for note in notes]


def beat(bars: Iterable[int], pattern: str) -> list[Note]:
    """A drum's bars, a letter to a step: `X` is hard, `x` is plain and `o` is soft."""
    rows = [" ".join(row.strip()) for row in pattern.split("|")]
    strokes = _read(_repeated(bars, rows), lambda word, _: [list(STROKES).index(word)])
    return [Note(note.start, note.length, 0, list(STROKES.values())[note.pitch]) for note in strokes]


class Harmony:
    """The chords of a piece, a word to a bar, as in "C Am7 F,G". A comma divides a bar."""

    def __init__(self, *sections: str) -> None:
        self.bars = [bar.split(",") for bar in " ".join(sections).split()]

    def chord_at(self, start: float) -> list[int]:
        """Its notes, in white keys above C, root first."""
        names = self.bars[int(start)]
        name = names[int(start % 1 * len(names) + 1e-9)]
        return [LETTERS.index(name[0]) + above for above in SHAPES[name[1:]]]

    def bass(self, bars: Iterable[int], pattern: str, lowest: str = "A1") -> list[Note]:
        """The pattern counts up from each chord's root: 1 is the root, 5 its fifth and 8 its octave."""
        floor = pitch_of(lowest)

        def degree(word: str, start: float) -> list[int]:
            return [floor + (self.chord_at(start)[0] - floor) % OCTAVE + int(word) - 1]

        return _read(_repeated(bars, pattern.split("|")), degree)

    def figure(self, bars: Iterable[int], pattern: str, lowest: str) -> list[Note]:
        """The pattern counts each chord's notes from `lowest`, starting at 1. `x` is the whole chord.

        Keeping to one register makes each voice move to the nearest note of the next chord.
        """
        floor = pitch_of(lowest)

        def voices(word: str, start: float) -> list[int]:
            letters = {key % OCTAVE for key in self.chord_at(start)}
            ladder = [key for key in range(floor, floor + 3 * OCTAVE) if key % OCTAVE in letters]
            return ladder[: len(letters)] if word == "x" else [ladder[int(word) - 1]]

        return _read(_repeated(bars, pattern.split("|")), voices)

    def held(self, bars: Iterable[int], lowest: str) -> list[Note]:
        """Each chord, for as long as it lasts."""
        return [note for bar in bars for note in self.figure([bar], "x " * len(self.bars[bar]), lowest)]


def _repeated(bars: Iterable[int], rows: list[str]) -> list[tuple[int, str]]:
    return [(bar, rows[bar % len(rows)]) for bar in bars]


def _read(bars: Iterable[tuple[int, str]], pitches: Callable[[str, float], list[int]]) -> list[Note]:
    notes: list[Note] = []
    sounding: list[Note] = []
    for bar, row in bars:
        words = row.split()
        for step, word in enumerate(words):
            start, length = bar + step / len(words), 1 / len(words)
            if word == "-":
                sounding = [replace(note, length=note.length + length) for note in sounding]
            else:
                notes += sounding
                sounding = [] if word == "." else [Note(start, length, key) for key in pitches(word, start)]
    return notes + sounding
