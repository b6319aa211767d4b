"""Which kind of file this is, and so which reader splits it into cells."""

import re
from dataclasses import replace

from game.files.arrays import read_array
from game.files.cells import NO_MAZE
from game.files.framing import frame, lines_of
from game.files.header import KEYS, key_of
from game.files.moving_ai import read_moving_ai
from game.files.pyamaze import read_pyamaze
from game.files.sheet import Sheet
from game.files.symbol_grid import read_grid
from game.files.thin_walls import read_thin_walls
from game.files.wrappers import fenced, quoted
from game.maze.faults import InputError

_PICTURE = re.compile(
    rb"\x89PNG|GIF8[79]a|\xff\xd8\xff|BM....\0\0\0\0|II\*\0|MM\0\*|RIFF....WEBP"
    rb"|P[1-6]\s+(?:#[^\n]*\n\s*)*(?:[2-9]|[1-9]\d+)\s+(?:[2-9]|[1-9]\d+)\s",
    re.DOTALL,
)
_OTHER_FILES = {
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"): (
        "this is a workbook, document or archive; save the sheet with the maze as CSV, and open that"
    ),
    (b"%PDF-",): "this is a PDF; save the maze as a PNG picture, and open that",
    (b"{\\rtf",): "this is rich text; save it as plain text, and open that",
    (b"<svg", b"<?xml", b"<!DOCTYPE", b"<html"): (
        "this is a drawing or a web page; save the maze as a PNG picture or as plain text, and open that"
    ),
    (b"\x93NUMPY",): "this is a numpy file; write the array with numpy.savetxt, and open that",
}
BINARY = "this is neither text nor a picture; save the maze as plain text, CSV or PNG"

# Marks that take no room go, and every kind of line end, space and comma becomes the plain one.
_TIDIED = (
    dict.fromkeys("\ufeff\ufe0e\ufe0f\u200b\x1a", "")
    | dict.fromkeys(["\r\r\n", "\r\n", "\r", "\f"], "\n")
    | dict.fromkeys("\xa0\u2007\u202f\u3000", " ")
)


def split_bytes(data: bytes) -> Sheet:
    if _PICTURE.match(data):
        from game.files.pictures import read_picture  # Pillow is slow to import.

        return read_picture(data)
    for openings, advice in _OTHER_FILES.items():
        if data.startswith(openings):
            raise InputError(advice)
    return split_text(_decoded(data))


def split_text(text: str) -> Sheet:
    for untidy, tidy in _TIDIED.items():
        text = text.replace(untidy, tidy) if untidy in text else text
    if not text or text.isspace():
        raise InputError(NO_MAZE.replace("there is no maze in this file", "this file is empty"))
    if "\0" in text:
        raise InputError(BINARY)
    if key_of(text[:4000].lstrip().partition("\n")[0]) not in KEYS:  # A hint may hold quotes and brackets.
        text = fenced(text)
        if sheet := read_moving_ai(text) or read_pyamaze(text) or read_array(text):
            return sheet
        text = quoted(text)
    page = frame(lines_of(text))
    sheet = read_thin_walls(page.grid) or read_grid(page.grid, page.layout)
    return replace(sheet, title=page.title, header=page.header, skipped=page.skipped)


def _decoded(data: bytes) -> str:
    if data.isascii() and b"\0" not in data:  # Importing chardet takes longer than solving most mazes.
        return data.decode()
    import chardet

    encoding = chardet.detect(data, max_bytes=len(data))["encoding"]
    if encoding is None:
        raise InputError(BINARY)
    return data.decode(encoding, errors="replace")
