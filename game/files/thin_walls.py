"""Text in which walls are lines between rooms, as in +--+ or |_|. Room r,c becomes cell 2r+1,2c+1."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, zip_longest
from math import gcd
from typing import NoReturn

from game.files.cells import Alphabet, Row, assemble
from game.files.sheet import Line, Sheet
from game.maze.faults import InputError

KIND = "thin-wall drawing"
_PLAIN_LINES = str.maketrans(
    dict.fromkeys("─━═=—–", "-")
    | dict.fromkeys("│┃║", "|")
    | dict.fromkeys("┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬┏┓┗┛┣┫┳┻╋╭╮╰╯╴╵╶╷", "+")
)
_POSTS = "+o*.·:"
SAMPLED = 40


def read_thin_walls(lines: Sequence[Line]) -> Sheet | None:
    top = [line.text.translate(_PLAIN_LINES) for line in lines[:SAMPLED]]
    if len(lines) < 2 or not any("|" in text for text in top):
        return None
    if "__" in top[0] or "_ _" in top[0]:
        return _read_underscores(lines)
    post = next((mark for mark in _POSTS if re.search(rf"\{mark}-|-\{mark}".replace(r"\o", "o"), top[0])), "")
    if not post or not top[0].strip().startswith(post) or "#" in "".join(top):
        return None
    texts = [line.text.translate(_PLAIN_LINES).rstrip() for line in lines]
    levels = [index for index, text in enumerate(texts) if _is_wall_line(text, post)]
    if len(levels) < 2 or levels[0] or levels[-1] != len(texts) - 1:
        return None if post != "+" or len(levels) < 2 else _unfinished(lines[-1])
    height = gcd(*levels)
    left = texts[0].index(post)
    pitch = _pitch([texts[index] for index in levels[:SAMPLED]], post, left)
    if height < 2 or pitch < 2:
        if pitch > 1 and sum(b - a == 2 for a, b in pairwise(levels)) * 2 > len(levels):
            _unfinished(lines[next(b for a, b in pairwise(levels) if b - a != 2)])
        return None
    width = max(len(texts[index]) for index in levels) - left
    _check_uprights(lines, texts, left, pitch)
    drawn = []
    for index in range(0, len(texts), height):
        drawn.append((lines[index], _wall_row(texts[index][left:].ljust(width), post, pitch)))
        if inside := [text[left:].ljust(width)[:width] for text in texts[index + 1 : index + height]]:
            drawn.append((lines[index + 1], _room_row(inside, pitch)))
    return _sheet(drawn, left, pitch)


def _is_wall_line(text: str, post: str) -> bool:
    return (
        "--" in text
        or f"{post}-" in text
        or f"-{post}" in text
        or (
            post in text and post in "+o" and not text.strip(f" |{post}") and (post == "+" or "|" not in text)
        )
    )


def _pitch(texts: Sequence[str], post: str, left: int) -> int:
    return gcd(
        *(column - left for text in texts for column, char in enumerate(text[:400]) if char in (post, "|"))
    )


def _unfinished(line: Line) -> NoReturn:
    raise InputError(
        line.fault("lines of walls and lines of rooms must take turns; add or remove a line here")
    )


def _check_uprights(lines: Sequence[Line], texts: Sequence[str], left: int, pitch: int) -> None:
    for line, text in zip(lines, texts, strict=True):
        if text.count("|") != text[left::pitch].count("|"):
            offset = next(
                at for at, char in enumerate(text) if char == "|" and (at < left or (at - left) % pitch)
            )
            raise InputError(
                line.fault("this wall is out of line with the corners; move it under one", offset)
            )


def _wall_row(text: str, post: str, pitch: int) -> str:
    posts = re.sub(r"\S", "#", text[::pitch])
    return _woven(posts, _marks([text], pitch).replace("-", "#"))


def _room_row(texts: Sequence[str], pitch: int) -> str:
    return _woven(texts[len(texts) // 2][::pitch].replace("|", "#"), _marks(texts, pitch))


def _marks(texts: Sequence[str], pitch: int) -> str:
    """For each stretch between two posts, the first thing drawn in it."""
    columns = [text[offset::pitch] for text in texts for offset in range(1, pitch)]
    drawn = list(dict.fromkeys(column for column in columns if column.strip())) or columns[:1]
    if len(drawn) == 1:
        return drawn[0]
    return "".join("".join(chars).strip()[:1] or " " for chars in zip_longest(*drawn, fillvalue=" "))


def _woven(evens: str, odds: str) -> str:
    cells = [" "] * (len(evens) + len(odds))
    cells[: 2 * len(odds) : 2], cells[1::2] = evens[: len(odds)], odds
    cells[2 * len(odds) :] = evens[len(odds) :]
    return "".join(cells)


def _read_underscores(lines: Sequence[Line]) -> Sheet | None:
    """Each line holds a row of rooms and, as underscores, the walls below them."""
    texts = [line.text.rstrip() for line in lines]
    left = min(text.index("|") for text in texts if "|" in text)
    pitch = gcd(*(at - left for text in texts[:SAMPLED] for at, char in enumerate(text[:400]) if char == "|"))
    if "|" in texts[0] or "#" in "".join(texts[:SAMPLED]) or pitch < 2:
        return None
    _check_uprights(lines, texts, left, pitch)
    width = (max(map(len, texts)) - left + pitch - 2) // pitch * pitch + 1
    drawn: list[tuple[Line, str]] = []
    for line, whole in zip(lines, texts, strict=True):
        text = whole[left:].ljust(width)
        if drawn:
            drawn.append((line, _room_row([text.replace("_", " ").replace(".", " ")], pitch)))
        below = re.sub("[^_]", " ", text)
        drawn.append((line, _woven("#" * len(text[::pitch]), _marks([below], pitch).replace("_", "#"))))
    return _sheet(drawn, left, pitch)


def _sheet(drawn: Sequence[tuple[Line, str]], left: int, pitch: int) -> Sheet:
    alphabet = Alphabet()

    def row(line: Line, cells: str) -> Row:
        return Row(alphabet.codes(cells), lambda col: (line, left + col * pitch // 2))

    return replace(assemble([row(*pair) for pair in drawn], alphabet, KIND), walls=["#"])
