"""How loud a signal seems, after ITU-R BS.1770, with its weighting curve approximated."""

import numpy as np

from .signals import RATE, Samples, frequencies

STEP = RATE // 10  # Loudness is judged in blocks of four such steps.


def loudness(stereo: Samples) -> float:
    """In LUFS. Quiet stretches do not count, so a voice is judged by when it plays."""
    length = stereo.shape[1]
    hertz = frequencies(length)
    presence = np.sqrt((1 + 2.51 * (hertz / 1680) ** 4) / (1 + (hertz / 1680) ** 4))
    weighted = np.fft.irfft(np.fft.rfft(stereo) * presence * hertz**2 / (hertz**2 + 38**2), length)
    steps = (weighted**2).sum(axis=0)[: length // STEP * STEP].reshape(-1, STEP).mean(axis=1)
    blocks = np.convolve(steps, np.full(4, 0.25), "valid")
    sounding = blocks[blocks > blocks.max() / 1e4]
    return float(10 * np.log10(sounding[sounding > sounding.mean() / 10].mean()) - 0.691)


def gain_to(wanted: float, stereo: Samples) -> float:
    return float(10 ** ((wanted - loudness(stereo)) / 20))
