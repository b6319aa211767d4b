"""Sound effects and music. `assets/sounds/compose.py` makes the files."""

from threading import Thread
from time import monotonic

import numpy as np
import pygame

from game.files.folders import ASSETS
from game.view.music import LAYERS, Music
from game.view.music_stream import RATE

SOUNDS = ASSETS / "sounds"
# Semitones above the sound as it was made: a pentatonic scale.
SCALE = (0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26)
REPEAT_SECONDS = 0.06  # One sound repeated any faster than this is heard as a buzz.
CHANNELS = 24  # The first few are the music's.
BUFFER_SAMPLES = 512  # About 12 ms, so that a step is heard as it is seen.


class Speaker:
    """Where there is no sound device, everything here still works, in silence."""

    def __init__(self) -> None:
        self._music = Music() if _open_mixer() else None
        self._muted = False
        self._effects_volume = self._music_volume = 1.0
        self._sounds: dict[tuple[str, int], pygame.mixer.Sound] = {}
        self._quiet_until: dict[tuple[str, int | None], float] = {}

    def play(self, name: str, height: float | None = None) -> None:
        """A `height` from 0 to 1 raises the pitch, by steps of the scale."""
        if self._may_play(name, None):
            self._play(name, round(_clamp(height or 0) * (len(SCALE) - 1)))

    def play_note(self, name: str, step: int) -> None:
        """Steps count from 0 and stop at the top of the scale. Different ones may follow at any speed."""
        step = min(max(step, 0), len(SCALE) - 1)
        if self._may_play(name, step):
            self._play(name, step)

    def set_tune(self, name: str) -> None:
        """`title`, `lesson`, `arcade` or the name of a look. A tune that is already playing carries on."""
        if self._music:
            self._music.set_tune(name)

    def set_intensity(self, share: float) -> None:
        """From 0 to 1: how many of the arcade's layers are heard."""
        if self._music:
            self._music.set_intensity(_clamp(share))

    def update(self, seconds: float) -> None:
        if self._music:
            self._music.update(seconds)

    @property
    def is_fading(self) -> bool:
        """Whether the music needs more updates, even if nothing else does."""
        return self._music is not None and self._music.is_fading

    def preload(self) -> None:
        """Read the effects in the background, because a long one would cost a frame when first played."""
        if self._music:
            reader = Thread(target=lambda: [self._sound(path.stem, 0) for path in SOUNDS.glob("*.wav")])
            reader.start()
            pygame.register_quit(reader.join)  # Closing the mixer under it would crash.

    def set_volumes(self, effects: float, music: float) -> None:
        """Each from 0 to 1."""
        self._effects_volume, self._music_volume = _clamp(effects), _clamp(music)
        self._apply_volume()

    @property
    def muted(self) -> bool:
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._muted = muted
        self._apply_volume()

    def _apply_volume(self) -> None:
        if self._music:
            self._music.set_volume(0 if self._muted else self._music_volume)
            if self._muted and not self._music.holds_mixer:
                for number in range(LAYERS + 1, CHANNELS):
                    pygame.mixer.Channel(number).stop()

    def _may_play(self, name: str, step: int | None) -> bool:
        """Saying yes begins the wait before the same sound may play again."""
        now = monotonic()
        if not self._music or self._music.holds_mixer or self._muted:
            return False
        if now < self._quiet_until.get((name, step), now):
            return False
        self._quiet_until[name, step] = now + REPEAT_SECONDS
        return True

    def _play(self, name: str, step: int) -> None:
        sound = self._sound(name, SCALE[step])
        sound.set_volume(self._effects_volume)
        sound.play()

    def _sound(self, name: str, semitones: int) -> pygame.mixer.Sound:
        if (name, 0) not in self._sounds:
            self._sounds[name, 0] = pygame.mixer.Sound(SOUNDS / f"{name}.wav")
        if (name, semitones) not in self._sounds:
            self._sounds[name, semitones] = _raised(self._sounds[name, 0], semitones)
        return self._sounds[name, semitones]


def _open_mixer() -> bool:
    try:
        # Always the music's own format: loops that were resampled one by one could drift apart.
        pygame.mixer.init(RATE, buffer=BUFFER_SAMPLES, allowedchanges=0)
    except (pygame.error, NotImplementedError):  # No device; or a pygame built without the mixer.
        return False
    pygame.mixer.set_num_channels(CHANNELS)
    return True


def _raised(sound: pygame.mixer.Sound, semitones: int) -> pygame.mixer.Sound:
    """The sound played faster."""
    samples = pygame.sndarray.array(sound)
    times = np.arange(len(samples))
    faster = np.linspace(0, times[-1], round(len(samples) / 2 ** (semitones / 12)))
    raised = np.apply_along_axis(lambda channel: np.interp(faster, times, channel), 0, samples)
    return pygame.sndarray.make_sound(np.ascontiguousarray(raised, samples.dtype))


def _clamp(fraction: float) -> float:
    return min(max(fraction, 0.0), 1.0)
