"""Which piece of music plays, and the fades from one to the next."""

from game.files.folders import ASSETS
from game.view.music_layers import LayeredPiece
from game.view.music_stream import StreamedPiece

MUSIC = ASSETS / "sounds" / "music"
PIECES = {  # For each tune that a screen can ask for: a mode, or the look of a level.
    "title": "title",
    "lesson": "lesson",
    "arcade": "arcade",
    "hedge": "hedge",
    "paper": "hedge",
    "castle": "castle",
    "glacier": "glacier",
    "aurora": "glacier",
    "space": "space",
    "circuit": "circuit",
    "neon": "circuit",
    "cave": "cave",
    "wool": "wool",
    "clockwork": "clockwork",
    "marble": "marble",
}
LAYERS = 4  # Of the arcade's piece.
FADE_OUT_SECONDS = 0.4
FADE_IN_SECONDS = 0.6
SWELL_SECONDS = 1.2  # For the intensity to go from nothing to full.
EBB_SECONDS = 4.0  # Slower, so that the music does not collapse at the moment of a catch.


class Music:
    """The fades are done here, a step at each update, because the mixer blocks while it fades music out."""

    def __init__(self) -> None:
        self._arcade = LayeredPiece([MUSIC / f"arcade-{number + 1}.ogg" for number in range(LAYERS)])
        self._pieces: dict[str, LayeredPiece | StreamedPiece] = {"arcade": self._arcade}
        self._playing: LayeredPiece | StreamedPiece | None = None
        self._wanted: LayeredPiece | StreamedPiece | None = None
        self._volume = 1.0
        self._fade = 0.0
        self._intensity = self._wanted_intensity = 0.0

    @property
    def is_fading(self) -> bool:
        """Whether more updates are needed before the music is as it was asked to be."""
        if self._playing is not self._wanted:
            return True
        return self._playing is not None and (self._fade < 1 or self._intensity != self._wanted_intensity)

    @property
    def holds_mixer(self) -> bool:
        """While this is so, any call to the mixer would block."""
        return self._arcade.is_decoding

    def set_tune(self, name: str) -> None:
        piece = PIECES.get(name, PIECES["neon"])
        if piece not in self._pieces:
            self._pieces[piece] = StreamedPiece(MUSIC / f"{piece}.ogg")
        self._wanted = self._pieces[piece]

    def set_intensity(self, share: float) -> None:
        self._wanted_intensity = share

    def set_volume(self, volume: float) -> None:
        self._volume = volume
        self._apply_volume()

    def update(self, seconds: float) -> None:
        if not self.is_fading or self.holds_mixer:
            return
        lowest, highest = self._intensity - seconds / EBB_SECONDS, self._intensity + seconds / SWELL_SECONDS
        self._intensity = min(max(self._wanted_intensity, lowest), highest)
        if self._playing is self._wanted:
            self._fade = min(1, self._fade + seconds / FADE_IN_SECONDS)
        elif self._fade > 0:
            self._fade = max(0, self._fade - seconds / FADE_OUT_SECONDS)
        else:
            self._change_piece()
        self._apply_volume()

    def _change_piece(self) -> None:
        if self._playing:
            self._playing.stop()
            self._playing = None
        if self._wanted and self._wanted.start():
            self._playing, self._intensity = self._wanted, self._wanted_intensity

    def _apply_volume(self) -> None:
        volume = self._volume * self._fade**2  # Squared, a fade sounds even.
        if isinstance(self._playing, LayeredPiece):
            self._playing.set_volume(volume, self._intensity)
        elif self._playing:
            self._playing.set_volume(volume)
