"""Sound effects and music. `assets/sounds/compose.py` makes the files."""

from time import monotonic

import numpy as np
import pygame

from game.files.folders import ASSETS

SOUNDS = ASSETS / "sounds"
SCALE = (0, 2, 4, 7, 9, 12, 14, 16, 19)  # Semitones above the sound as it was made: a pentatonic scale.
REPEAT_SECONDS = 0.06  # One sound repeated any faster than this is heard as a buzz.
VOICES = 16
BUFFER_SAMPLES = 512  # About 12 ms, so that a step is heard as it is seen.


class Speaker:
    """Where there is no sound device, everything here still works, in silence."""

    def __init__(self) -> None:
        self._working = _open_mixer()
        self._muted = False
        self._effects_volume = self._music_volume = 1.0
        self._sounds: dict[tuple[str, int], pygame.mixer.Sound] = {}
        self._quiet_until: dict[str, float] = {}

    def play(self, name: str, height: float | None = None) -> None:
        """A `height` from 0 to 1 raises the pitch, by steps of the scale."""
        now = monotonic()
        if not self._working or self._muted or now < self._quiet_until.get(name, now):
            return
        self._quiet_until[name] = now + REPEAT_SECONDS
        sound = self._sound(name, SCALE[round(_clamp(height or 0) * (len(SCALE) - 1))])
        sound.set_volume(self._effects_volume)
        sound.play()

    def play_note(self, name: str, step: int) -> None:
        self.play(name, step / (len(SCALE) - 1))

    def start_music(self) -> None:
        """Music that is already playing carries on."""
        if self._working and not pygame.mixer.music.get_busy():
            pygame.mixer.music.load(SOUNDS / "music.wav")
            self._apply_volume()
            pygame.mixer.music.play(loops=-1, fade_ms=1500)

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
        if self._working:
            pygame.mixer.music.set_volume(0 if self._muted else self._music_volume)
            if self._muted:
                pygame.mixer.stop()

    def _sound(self, name: str, semitones: int) -> pygame.mixer.Sound:
        if (name, semitones) not in self._sounds:
            sound = pygame.mixer.Sound(SOUNDS / f"{name}.wav")
            self._sounds[name, semitones] = _raised(sound, semitones) if semitones else sound
        return self._sounds[name, semitones]


def _open_mixer() -> bool:
    try:
        pygame.mixer.init(buffer=BUFFER_SAMPLES)
    except (pygame.error, NotImplementedError):  # No device; or a pygame built without the mixer.
        return False
    pygame.mixer.set_num_channels(VOICES)
    return True


def _raised(sound: pygame.mixer.Sound, semitones: int) -> pygame.mixer.Sound:
    """The sound played faster, in whatever format the device has."""
    samples = pygame.sndarray.array(sound)
    times = np.arange(len(samples))
    faster = np.linspace(0, times[-1], round(len(samples) / 2 ** (semitones / 12)))
    raised = np.apply_along_axis(lambda channel: np.interp(faster, times, channel), 0, samples)
    return pygame.sndarray.make_sound(np.ascontiguousarray(raised, samples.dtype))


def _clamp(fraction: float) -> float:
    return min(max(fraction, 0.0), 1.0)
