"""A piece of music that the mixer decodes as it plays."""

import os
import struct
from contextlib import suppress
from pathlib import Path

import pygame

RATE = 44100  # Of the music's files, and of the mixer.
LAST_PAGE = b"OggS\x00\x04"  # How the last page of an Ogg file begins. The count of samples follows.
LONGEST_PAGE = 65307  # Bytes.


class StreamedPiece:
    """It starts again where it stopped, so that short levels do not all get the same few bars."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.position = 0.0  # Seconds into the piece at which it starts.

    def start(self) -> bool:
        """Begin at no volume. True, because a stream is always ready."""
        pygame.mixer.music.set_volume(0)
        with suppress(pygame.error, OSError, ValueError):  # A damaged file is only silence.
            self.position %= seconds_in(self.path)
            pygame.mixer.music.load(self.path)
            pygame.mixer.music.play(loops=-1, start=self.position)
        return True

    def stop(self) -> None:
        self.position += max(0, pygame.mixer.music.get_pos()) / 1000
        pygame.mixer.music.stop()

    def set_volume(self, volume: float) -> None:
        pygame.mixer.music.set_volume(volume)


def seconds_in(path: Path) -> float:
    """The mixer tells a file's length only by decoding all of it."""
    with path.open("rb") as file:
        file.seek(-LONGEST_PAGE, os.SEEK_END)
        end = file.read()
    samples: int = struct.unpack_from("<q", end, end.rindex(LAST_PAGE) + len(LAST_PAGE))[0]
    return samples / RATE
