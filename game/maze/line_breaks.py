"""Where a line of text may break: at a space, or beside a Chinese character."""

import re
from collections.abc import Callable

_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"
_OPENERS = "（《〈【「『“‘"  # None of these ends a line,
_CLOSERS = "，。、；：？！）》〉】」』”’…—%,.;:?!)"  # and none of these begins one.
# Compiled at its first use, because such wide ranges would slow every launch.
_PIECE = f" *[{_OPENERS}]*(?:[^ {_WIDE}{_OPENERS}]+|[^ ]|$)[{_CLOSERS}]*"


def wrapped(text: str, room: float, width_of: Callable[[str], float]) -> list[str]:
    """A word that is wider than the room has a line to itself."""
    if width_of(text) <= room:  # As most do, and measuring word by word is slow.
        return [text.rstrip(" ")]
    lines = [""]
    for piece in re.findall(_PIECE, text):
        if lines[-1] and width_of(lines[-1] + piece) > room:
            lines.append(piece.lstrip())
        else:
            lines[-1] += piece
    return lines
