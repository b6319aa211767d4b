"""Text in which walls are lines between rooms, as in +--+ or |_|. Room r,c becomes cell 2r+1,2c+1."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, zip_longest
from math import gcd

from game.files.readers.cells import Alphabet, Row, assemble
from game.files.readers.sheet import Sheet
from game.files.readers.thin_walls.dialects import SAMPLED, Drawing, in_common_dialect, with_signs_in_gaps
from game.maze.faults import Line
from game.maze.words import tr

_NO_BRACKETS = str.maketrans("()[]", "    ")  # Around a marker, as in (S).
_POSTS = "+o*.·:"


def read_thin_walls(lines: Sequence[Line]) -> Sheet | None:
    drawn = in_common_dialect(lines)
    if len(drawn) < 2 or any("#" in text for _, text in drawn[:SAMPLED]):
        return None
    if "__" in drawn[0][1] or "_ _" in drawn[0][1]:
        return _read_underscores(lines) if any("|" in line.text for line in lines[:SAMPLED]) else None
    drawn = with_signs_in_gaps(drawn)
    post = drawn[0][1].lstrip()[:1]
    return _read_posts(drawn, post) if post in _POSTS and "-" in drawn[0][1] else None


def _read_posts(drawing: Drawing, post: str) -> Sheet | None:
    """None if the lines turn out to be drawn a character to a cell, like any other grid."""
    lines, texts = [line for line, _ in drawing], [text for _, text in drawing]
    levels = [index for index, text in enumerate(texts) if _is_wall_line(text, post)]
    if len(levels) < 2 or levels[0]:
        return None
    left = texts[0].index(post)
    pitch = _pitch([texts[index] for index in levels[:SAMPLED]], post, left)
    height = Counter(below - above for above, below in pairwise(levels)).most_common(1)[0][0]
    uneven = sum(below - above != height for above, below in pairwise(levels))
    is_only_a_frame = len(levels) == 2 and texts[0].count(post) == 2
    if height < 2 or pitch < 2 or uneven > 2 or is_only_a_frame:
        return None
    for index, level in enumerate([*levels, len(texts) - 1 + height]):
        if level != index * height:
            fault = tr("lines of walls and lines of rooms must take turns; add or remove a line here")
            raise lines[min(level, index * height, len(lines) - 1)].error(fault)
    _check_uprights(lines, texts, left, pitch)
    width = max(len(texts[index]) for index in levels) - left
    texts, drawn = [text[left:].ljust(width)[:width] for text in texts], []
    for index in levels:
        posts, walls = re.sub(r"\S", "#", texts[index][::pitch]), _marks([texts[index]], pitch)
        drawn.append((lines[index], _woven(posts, walls.replace("-", "#"))))
        if rooms := texts[index + 1 : index + height]:
            drawn.append((lines[index + 1], _room_row(rooms, pitch)))
    return _sheet(drawn, left, pitch)


def _is_wall_line(text: str, post: str) -> bool:
    has_wall = "--" in text or f"{post}-" in text or f"-{post}" in text
    # Other posts than + could be marks in the rooms, if there are upright walls between them.
    return has_wall or (post in text and not text.strip(" |+" if post == "+" else f" {post}"))


def _pitch(texts: Sequence[str], post: str, left: int) -> int:
    return gcd(*(at - left for text in texts for at, char in enumerate(text[:400]) if char in (post, "|")))


def _check_uprights(lines: Sequence[Line], texts: Sequence[str], left: int, pitch: int) -> None:
    for line, text in zip(lines, texts, strict=True):
        if text.count("|") != text[left::pitch].count("|"):
            bars = (found.start() for found in re.finditer(r"\|", text))
            astray = next(at for at in bars if at < left or (at - left) % pitch)
            raise line.error(tr("this wall is out of line with the corners; move it under one"), astray)


def _room_row(texts: Sequence[str], pitch: int) -> str:
    return _woven(texts[len(texts) // 2][::pitch].replace("|", "#"), _marks(texts, pitch))


def _marks(texts: Sequence[str], pitch: int) -> str:
    """For each stretch between two posts, the first thing drawn in it."""
    columns = [text[offset::pitch].translate(_NO_BRACKETS) for text in texts for offset in range(1, pitch)]
    drawn = list(dict.fromkeys(column for column in columns if column.strip())) or columns[:1]
    if len(drawn) == 1:
        return drawn[0]
    return "".join("".join(chars).strip()[:1] or " " for chars in zip_longest(*drawn, fillvalue=" "))


def _woven(evens: str, odds: str) -> str:
    cells = list(evens + odds)
    cells[::2], cells[1::2] = evens, odds
    return "".join(cells)


def _read_underscores(lines: Sequence[Line]) -> Sheet | None:
    """Each line holds a row of rooms and, as underscores, the walls below them."""
    texts = [line.text.rstrip() for line in lines]
    left = min(text.index("|") for text in texts if "|" in text)
    pitch = _pitch(texts[:SAMPLED], "|", left)
    if "|" in texts[0] or pitch < 2:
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
    def row(line: Line, cells: str) -> Row:
        return Row(alphabet.codes(cells), lambda col: (line, left + col * pitch // 2))

    alphabet = Alphabet()
    return replace(assemble([row(*pair) for pair in drawn], alphabet, tr("thin-wall drawing")), walls=["#"])
