"""Bytes to text."""

from typing import NamedTuple

from game.maze.faults import InputError

# What editors and spreadsheets save in. A maze has too few words to choose well among all that there are.
ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp437"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "gb18030", "big5", "cp932", "cp949"),
)
BINARY = "this is neither text nor a picture; save the maze as plain text, CSV or PNG"


class Decoded(NamedTuple):
    text: str
    encoding: str
    confidence: float


def decode(data: bytes) -> Decoded:
    if data.isascii() and b"\0" not in data:  # Importing chardet takes longer than solving most mazes.
        return Decoded(data.decode(), "ascii", 1)
    import chardet

    guess = chardet.detect(data, max_bytes=len(data), include_encodings=ENCODINGS)
    if guess["encoding"] is None:
        raise InputError(BINARY)
    return Decoded(data.decode(guess["encoding"], errors="replace"), guess["encoding"], guess["confidence"])
