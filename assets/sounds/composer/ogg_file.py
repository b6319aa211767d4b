"""Writes music as Ogg Vorbis, with the same bytes each time."""

import io
import zlib
from pathlib import Path

import soundfile  # type: ignore[import-untyped, import-not-found, unused-ignore]

from .signals import RATE, Samples

COMPRESSION = 0.9  # Vorbis quality 1, at which all the music fits in 8 MB.
MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))

# Places in the header of an Ogg page.
SERIAL = slice(14, 18)
CHECKSUM = slice(22, 26)
HEADER_BYTES = 27


def write_ogg(path: Path, stereo: Samples) -> None:
    encoded = io.BytesIO()
    with soundfile.SoundFile(encoded, "w", RATE, 2, format="OGG", compression_level=COMPRESSION) as file:
        for start in range(0, stereo.shape[1], RATE):  # One long write overflows the encoder's stack.
            file.write(stereo[:, start : start + RATE].T)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(_with_fixed_serial(encoded.getvalue()))


def _with_fixed_serial(ogg: bytes) -> bytes:
    """The encoder stamps every page with a serial number that it picks at random."""
    fixed = bytearray()
    while len(fixed) < len(ogg):
        body = len(fixed) + HEADER_BYTES
        sizes = ogg[body : body + ogg[body - 1]]
        page = bytearray(ogg[len(fixed) : body + len(sizes) + sum(sizes)])
        page[SERIAL], page[CHECKSUM] = b"maze", bytes(4)
        page[CHECKSUM] = _checksum(page)
        fixed += page
    return bytes(fixed)


def _checksum(page: bytearray) -> bytes:
    """Ogg's CRC is zlib's with the bits mirrored, and with neither end inverted."""
    crc = zlib.crc32(page.translate(MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return crc.to_bytes(4, "big").translate(MIRRORED)
