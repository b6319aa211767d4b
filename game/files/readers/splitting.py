"""Which kind of file this is, and so which reader splits it into cells."""

import re
from dataclasses import replace

from game.files.decoding import BINARY, decode
from game.files.readers.arrays import read_array
from game.files.readers.cells import HOW_TO_DRAW
from game.files.readers.framing import frame, lines_of
from game.files.readers.header import KEYS, key_of
from game.files.readers.moving_ai import read_moving_ai
from game.files.readers.pyamaze import read_pyamaze
from game.files.readers.sheet import Sheet
from game.files.readers.symbol_grid import read_grid
from game.files.readers.symbols import wallness
from game.files.readers.thin_walls import read_thin_walls
from game.files.readers.wrappers import fenced, quoted, without_colour_codes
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
SURE_OF_ENCODING = 0.5

_LINE_ENDS = dict.fromkeys(["\r\r\n", "\r\n", *"\r\f\v\x85\u2028\u2029"], "\n")
# What editors and chats slip in, and what was typed. A header's own words are left as they are.
_AS_TYPED = (
    dict.fromkeys("\ufeff\ufe0e\ufe0f\u200b\u200e\u200f\u2060\x1a", "")
    | dict.fromkeys("\xa0\u2007\u202f\u3000", " ")
    | {"…": "..."}
)
_OWN_WORDS = re.compile(r"(?:(?:title|author|hint):.*\n)*")


def split_bytes(data: bytes) -> Sheet:
    if _PICTURE.match(data):
        from game.files.readers.pictures import read_picture  # Pillow is slow to import.

        return read_picture(data)
    for openings, advice in _OTHER_FILES.items():
        if data.startswith(openings):
            raise InputError(advice)
    text, encoding, confidence = decode(data)
    sheet = split_text(text)
    strange = [symbol for symbol in sheet.symbols if not (symbol.isascii() or wallness(symbol))]
    if confidence < SURE_OF_ENCODING and len(strange) > 1:
        message = f"this file's encoding is unclear (it makes no maze as {encoding}); save it as UTF-8"
        raise InputError(sheet.fault(message, sheet.find(strange, 1)[0]))
    return sheet


def split_text(text: str) -> Sheet:
    text = without_colour_codes(_replaced(text, _LINE_ENDS))
    kept = match.end() if (match := _OWN_WORDS.match(text)) else 0
    text = text[:kept] + _replaced(text[kept:], _AS_TYPED)
    if not text or text.isspace():
        raise InputError(f"this file is empty; {HOW_TO_DRAW}")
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


def _replaced(text: str, replacements: dict[str, str]) -> str:
    for untidy, tidy in replacements.items():
        text = text.replace(untidy, tidy) if untidy[0] in text else text  # One character is found far sooner.
    return text
