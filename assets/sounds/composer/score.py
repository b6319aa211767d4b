"""What a piece is: who plays which notes, how loudly, and where in the room."""

from dataclasses import dataclass

from .instruments import Instrument
from .notation import Harmony, Note

LOUDNESS = -27.0  # LUFS. The effects have to be heard over the music.


@dataclass(frozen=True)
class Voice:
    instrument: Instrument
    notes: list[Note]
    level: float  # Its loudness while it plays, in decibels. The tune is at 0.
    pan: float = 0  # From -1 on the left to 1 on the right.
    wide: bool = False  # A player on each side, slightly out of tune with the other.
    reverb: float = 0.25
    echo: float = 0
    pump: float = 0  # How far it ducks on every beat, to make room for the kick drum.


@dataclass(frozen=True)
class Layer:
    """Voices that share a file. The game fades in each layer after the first as the danger grows."""

    voices: list[Voice]
    bars: int | None = None  # A shorter loop than the piece, which takes less memory.


@dataclass(frozen=True)
class Score:
    harmony: Harmony
    layers: list[Layer]
    tempo: float  # Beats a minute.
    beats: int = 4  # In a bar.
    swing: float = 0  # How late the second half of a beat is, as a share of the beat.
    room: float = 1.8  # Seconds for the reverberation to die.
    echo_beats: float = 0.75
    looseness: float = 0.004  # Seconds by which a player may be early or late.
    loudness: float = LOUDNESS  # Of all the layers together.

    @property
    def bar_seconds(self) -> float:
        return self.beats * 60 / self.tempo
