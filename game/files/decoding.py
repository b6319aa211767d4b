"""Bytes to text, without what editors and terminals slip into it."""

import re
from itertools import cycle
from typing import NamedTuple

from game.maze.faults import InputError
from game.maze.words import tr, tr_later

# What editors and spreadsheets save in. A maze has too few words to choose well among all that there are.
ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp437"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "gb18030", "big5", "cp932", "cp949"),
)
BINARY = tr_later("this is neither text nor a picture; save the maze as plain text, CSV or PNG")
SURE = 0.07  # chardet's confidence. Its wrong guesses at short titles stay below this.
PICTURE = re.compile(
    rb"\x89PNG|GIF8[79]a|\xff\xd8\xff|BM....\0\0\0\0|II\*\0|MM\0\*|RIFF....WEBP"
    rb"|P[1-6]\s+(?:#[^\n]*\n\s*)*(?:[2-9]|[1-9]\d+)\s+(?:[2-9]|[1-9]\d+)\s",
    re.DOTALL,
)
_OTHER_FILES = {
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"): tr_later(
        "this is a workbook, document or archive; save the sheet with the maze as CSV, and open that"
    ),
    (b"%PDF-",): tr_later("this is a PDF; save the maze as a PNG picture, and open that"),
    (b"{\\rtf",): tr_later("this is rich text; save it as plain text, and open that"),
    (b"<svg", b"<!DOCTYPE", b"<html"): tr_later(
        "this is a drawing or a web page; save the maze as a PNG picture or as plain text, and open that"
    ),
    (b"\x93NUMPY",): tr_later("this is a numpy file; write the array with numpy.savetxt, and open that"),
}
_XML_OPENING = re.compile(rb"^<\?xml.*?>\s*(?:<!--.*?-->\s*)*", re.DOTALL)  # A tile map has one too.
_LINE_ENDS = dict.fromkeys(["\r\r\n", "\r\n", *"\r\f\v\x85\u2028\u2029"], "\n")
# What editors and chats slip in, and what was typed. A header's own words are left as they are.
_AS_TYPED = (
    dict.fromkeys("\ufeff\ufe0e\ufe0f\u200b\u200e\u200f\u2060\x1a", "")
    | dict.fromkeys("\xa0\u2007\u202f\u3000", " ")
    | {"…": "...", "—-": "---"}
)
# What follows an emoji to vary it, as with a skin tone.
_EMOJI_TAIL = r"(?:\u200d[\u2190-\U0001faff]|[\U0001f3fb-\U0001f3ff])+"
_EMOJI_CODES = re.compile(r":[a-z]+_[a-z_]+::[a-z]")  # Copied from a chat, as in :black_square::cheese:.
_OWN_WORDS = re.compile(r"(?:(?:title|author|hint):.*\n)*")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]{0,20}m")
_PAINTED_SPACES = r"\x1b\[(?:\d;)?(7|4[0-7]|10[0-7]|48;[\d;]{3,14})m( +)"
_PAINTS = {"41": "🔴", "101": "🔴", "42": "🟢", "102": "🟢"}
_OTHER_PAINTS = "▣▤▥▦▧▨▩"  # None of them is taken for a wall by its looks.


class Decoded(NamedTuple):
    text: str
    encoding: str
    is_sure: bool


def refuse_other_files(data: bytes) -> None:
    for openings, advice in _OTHER_FILES.items():
        if _XML_OPENING.sub(b"", data[:1000]).startswith(openings):
            raise InputError(tr(advice))


def decode(data: bytes) -> Decoded:
    if data.isascii() and b"\0" not in data:  # Importing chardet takes longer than solving most mazes.
        return Decoded(data.decode(), "ascii", True)
    import chardet

    # Rows of plain ASCII tell it nothing, and would drown a short title.
    sample = data if b"\0" in data else b"\n".join(line for line in data.splitlines() if not line.isascii())
    guess = chardet.detect(sample, max_bytes=len(sample), include_encodings=ENCODINGS)
    if guess["encoding"] is None:
        raise InputError(tr(BINARY))
    text = data.decode(guess["encoding"], errors="replace")
    return Decoded(text, guess["encoding"], guess["confidence"] >= SURE)


def tidied(text: str) -> str:
    text = without_colour_codes(_with_paint_as_symbols(_replaced(text, _LINE_ENDS)))
    own = match[0] if (match := _OWN_WORDS.match(text)) else ""
    return as_typed(text).replace(as_typed(own), own, 1)


def as_typed(text: str) -> str:
    text = _replaced(text, _AS_TYPED)
    if "_" in text and _EMOJI_CODES.search(text):
        text = text.replace("::", ": :")
    return text if text.isascii() else re.sub(_EMOJI_TAIL, "", text)


def with_straight_quotes(code: str) -> str:
    return _replaced(code, {"“": '"', "”": '"', "‘": "'", "’": "'"})


def without_colour_codes(text: str) -> str:
    """As a program prints them for a terminal."""
    return _COLOUR_CODE.sub("", text)


def _with_paint_as_symbols(text: str) -> str:
    """A terminal's maze may be nothing but spaces in background colours."""
    runs = re.findall(_PAINTED_SPACES, text) if "\x1b" in text else []
    rows = "".join(line for line in text.split("\n") if "\x1b" in line) if runs else ""
    if sum(len(spaces) for _, spaces in runs) <= len("".join(without_colour_codes(rows).split())):
        return text
    others = dict.fromkeys(code for code, _ in runs if code not in _PAINTS)
    symbols = _PAINTS | dict(zip(others, cycle(_OTHER_PAINTS)))
    return re.sub(_PAINTED_SPACES, lambda run: symbols[run[1]] * len(run[2]), text)


def _replaced(text: str, replacements: dict[str, str]) -> str:
    for untidy, tidy in replacements.items():
        text = text.replace(untidy, tidy) if untidy[0] in text else text  # One character is found far sooner.
    return text
