"""A piece of music in layers, which loop side by side on the mixer's first channels."""

from contextlib import suppress
from pathlib import Path
from threading import Thread

import pygame


class LayeredPiece:
    """The mixer can stream only one file, so the layers are decoded whole when they are first wanted.

    The mixer is locked while it decodes, even on another thread: sounds stall, and calls to it block.
    So the decoding waits for silence, and nothing else may call the mixer while `is_decoding`.
    """

    def __init__(self, paths: list[Path]) -> None:
        self._paths = paths
        self._layers: list[pygame.mixer.Sound] = []
        self._decoder: Thread | None = None
        self._channels = [pygame.mixer.Channel(number) for number in range(len(paths))]
        self._probe = pygame.mixer.Channel(len(paths))
        pygame.mixer.set_reserved(len(paths) + 1)

    @property
    def is_decoding(self) -> bool:
        return self._decoder is not None and self._decoder.is_alive()

    def start(self) -> bool:
        """Begin at no volume. With False it is not ready yet, and has to be asked again."""
        if not self._decoder and not pygame.mixer.get_busy():
            self._decoder = Thread(target=self._decode)
            self._decoder.start()
            pygame.register_quit(self._decoder.join)  # Closing the mixer under it would crash.
        return self._decoder is not None and not self.is_decoding and self._start_together()

    def stop(self) -> None:
        for channel in self._channels:
            channel.stop()

    def set_volume(self, volume: float, intensity: float) -> None:
        """The first layer always plays. As the intensity goes from 0 to 1, the others come in by turns."""
        reached = 1 + intensity * (len(self._channels) - 1)
        for number, channel in enumerate(self._channels):
            channel.set_volume(volume * min(max(reached - number, 0), 1))

    def _decode(self) -> None:
        with suppress(pygame.error, OSError):  # A damaged file is only silence.
            self._layers = [pygame.mixer.Sound(path) for path in self._paths]

    def _start_together(self) -> bool:
        """If the mixer fills a buffer between two of the starts, those layers are out of step for good.

        A sound of one sample, started first, is over if that has happened.
        """
        self.set_volume(0, 0)
        self._probe.play(pygame.mixer.Sound(buffer=bytes(4)))
        for channel, layer in zip(self._channels, self._layers, strict=False):
            channel.play(layer, loops=-1)
        if self._probe.get_busy():
            return True
        self.stop()
        return False
