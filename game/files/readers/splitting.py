"""Which kind of file this is, and so which reader splits it into cells."""

from collections.abc import Callable
from dataclasses import replace
from itertools import starmap, takewhile

from game.files.decoding import BINARY, PICTURE, decode, refuse_other_files, tidied, with_straight_quotes
from game.files.header import is_entry, key_of
from game.files.readers.arrays import read_array
from game.files.readers.framing import lines_of, read_page
from game.files.readers.moving_ai import read_moving_ai
from game.files.readers.pyamaze import read_pyamaze
from game.files.readers.sheet import Sheet
from game.files.readers.symbols import is_marker, wallness
from game.files.readers.wrappers import fenced, quoted, without_quote_marks
from game.maze.faults import InputError, Line
from game.maze.words import tr, tr_later

CLUE_SPAN = 20_000  # Characters at each end of a file.
UNCLEAR = tr_later("this file's encoding is unclear (it makes no maze as {name}); save it as UTF-8")


def split_bytes(data: bytes) -> Sheet:
    if PICTURE.match(data):
        from game.files.readers.pictures import read_picture  # Pillow is slow to import.

        return read_picture(data)
    refuse_other_files(data)
    text, encoding, is_sure = decode(data)
    del data  # A huge maze is never held as bytes, as text and as cells at once.
    read = reader_of(text)
    del text
    sheet = read()
    foreign = [symbol for symbol in sheet.symbols if not symbol.isascii()]
    strange = [symbol for symbol in foreign if not (wallness(symbol) or is_marker(symbol))]
    if len(strange) > 1 and not encoding.lower().startswith(("utf", "ascii")):
        return replace(sheet, faults=[sheet.fault(tr(UNCLEAR, name=encoding), sheet.find(strange, 1)[0])])
    if is_sure or len(strange) < len(foreign):  # A familiar wall or floor bears the guess out.
        return sheet
    header = [Line(number, text if text.isascii() else f"{key_of(text)}:") for number, text in sheet.header]
    is_garbled = header != list(sheet.header) or not sheet.title.isascii()
    return replace(sheet, header=header, title=sheet.title * sheet.title.isascii(), is_garbled=is_garbled)


def reader_of(text: str) -> Callable[[], Sheet]:
    """A function that makes the sheet. It keeps the lines and not the text, so the text can be freed."""
    text = tidied(text)
    if "\0" in text:
        raise InputError(tr(BINARY))
    clues = text if len(text) < 2 * CLUE_SPAN else text[:CLUE_SPAN] + text[-CLUE_SPAN:]
    # The header is set aside first, because a hint may hold quotes and brackets.
    top = starmap(Line, enumerate(text[:CLUE_SPAN].split("\n")[:-1], 1))
    header = list(takewhile(lambda line: not line.text or is_entry(line.text), top))
    text = text.replace("".join(f"{line.text}\n" for line in header), "\n" * len(header), 1)
    text = fenced(text)
    if sheet := read_moving_ai(text) or read_pyamaze(text) or read_array(with_straight_quotes(text)):
        return lambda: replace(sheet, header=[line for line in header if line.text], clues=clues)
    lines = lines_of(quoted(text) if any(line.text for line in header) else without_quote_marks(quoted(text)))
    notes = "\n".join(row for row in clues.split("\n") if row.lower() != row.upper() or not row.isascii())
    return lambda: replace(read_page(header + lines[len(header) :]), clues=notes)
