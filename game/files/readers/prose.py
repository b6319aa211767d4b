"""Telling words from cells."""

import re

_LETTERS = re.compile(r"[^\W\d_]{3,}")
_MAZE_LETTERS = frozenset("SGsgabcABCvMXxOoWwEeFf")
_CELL_WORD = re.compile("true|false|wall|path|floor|open|free|empty|start|end|exit|goal|finish", re.I)
# But not 10 or 011, which are packed cells.
_NUMBER = r"-\d+|[1-9][2-9]|[2-9]\d|255|\d[.,]\d*|[\d.]+e\+0+"
_CELL = re.compile(rf"""(["']?)(?:.?|{_NUMBER}|{_CELL_WORD.pattern})\1""", re.IGNORECASE)
NUMBERS = re.compile(r"[\s,;(\[]*\d{1,9}(?:[\s,;x×X*]+\d{1,9}){0,5}[\s,;)\]]*")
SAMPLED = 400


def numbers_in(*texts: str) -> list[int]:
    return [int(number) for text in texts for number in re.findall(r"\d{1,9}", text)]


def is_cell(word: str) -> bool:
    """Whether it is one cell, such as #, -1, 0.0 or True, and not a run of packed ones, such as ## or 000."""
    return bool(_CELL.fullmatch(word))


def is_prose(text: str) -> bool:
    """Whether there is a word in it, as against letters that happen to be neighbours in a maze."""
    words = _LETTERS.findall(text[:SAMPLED])[: -1 if len(text) > SAMPLED else None]
    are_cells = len(words) > len(set(words)) * (1 if all(map(_CELL_WORD.fullmatch, words)) else 2)
    return not are_cells and any(map(_is_word, set(words)))


def _is_word(letters: str) -> bool:
    kinds = set(letters)
    return len(kinds) > 2 and 2 * len(kinds) >= min(len(letters), 12) and not kinds <= _MAZE_LETTERS
