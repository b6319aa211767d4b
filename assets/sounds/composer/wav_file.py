"""Writes an effect."""

import wave
from pathlib import Path

import numpy as np

from .signals import Samples
from .tones import RATE


def write_wav(path: Path, samples: Samples, peak: float) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(np.rint(samples * (32767 * peak / np.abs(samples).max())).astype(np.int16).tobytes())
