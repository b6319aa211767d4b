"""A solver's output as UTF-8. Its encoding is told from a sample: the whole may be 64 MB."""

import codecs
import re
from itertools import islice

from game.files.decoding import decode
from game.files.traces.chinese import words_for
from game.maze.faults import InputError
from game.maze.referee.judging import NO_STEPS
from game.maze.words import tr

BLOCK, OPENING = 1 << 18, 1 << 12  # Bytes.
MOST_WORDS = 5000
VERBS = ("push", "pop", "enqueue", "dequeue", "visit", "enter", "leave", "backtrack")
_WORD = re.compile(rb"[\x80-\xff][\x40-\xff]*")
_PADDED = re.compile(rb"\0[^\0]\0|\0.?[\x80-\xff]")
# Windows prints it for `system("pause")`, so it tells nothing of the program.
_PAUSE = "请按任意键继续".encode("gbk")


def as_utf8(data: bytes) -> bytes | bytearray:
    try:
        encoding = _encoding(_sample(data))
    except InputError as error:  # Its advice is about mazes.
        raise InputError(tr(NO_STEPS)) from error
    if encoding in ("ascii", "utf-8"):
        return data
    converted = bytearray()
    blocks = (data[first : first + BLOCK] for first in range(0, len(data), BLOCK))
    for text in codecs.iterdecode(blocks, encoding, "replace"):
        converted += text.encode()
    return converted


def _encoding(sample: bytes) -> str:
    """One or two words are too few for `decode` to go on, but the verbs of a step are known."""
    for encoding in ("gb18030", "big5") if not sample.isascii() else ():
        if re.search("|".join(words_for(VERBS)), sample.decode(encoding, "replace")):
            return encoding
    return decode(sample).encoding


def _sample(data: bytes) -> bytes:
    """Each word that is not ASCII, once. Two Chinese words that repeat on every line look like Russian."""
    opening = data[:OPENING]
    if _PADDED.search(opening):  # Characters that are padded with zeros cannot be picked out as words.
        return opening
    found = () if data.isascii() else islice(_WORD.finditer(data), MOST_WORDS)
    sample = b""
    for word in dict.fromkeys(each[0] for each in found):
        if word not in sample and word != _PAUSE and len(sample) < OPENING:
            sample += b"\n" + word  # Output that was cut off in a character then ends the same way.
    return sample
