"""The many ways to draw thin walls in text, each redrawn with + for posts, and - and | for walls."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import zip_longest
from math import gcd

from game.files.readers.symbols import is_marker
from game.maze.faults import Line

Drawing = list[tuple[Line, str]]  # A line of the file, and how it is redrawn. Columns stay where they were.

SAMPLED = 40
_JOINTS = "┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬┏┓┗┛┣┫┳┻╋╭╮╰╯╴╵╶╷"
_UPRIGHTS = "│┃║"
_PLAIN_LINES = str.maketrans(f"─━═=—–{_UPRIGHTS}{_JOINTS}", "-" * 6 + "|" * 3 + "+" * len(_JOINTS))
_REACH_DOWN = {char for char in _JOINTS + _UPRIGHTS if re.search("DOWN|VERTICAL", unicodedata.name(char))}
_POSTED_WALL = re.compile(r"\s*([+o*.·:#])(?:[-_ ]+\1)+")
_POSTLESS_WALL = re.compile(r"\s+-{2,}(?: +-{2,})+")
_SIGN = re.compile(r"[^\W\d]+")


def in_common_dialect(lines: Sequence[Line]) -> Drawing:
    """Empty if the lines have no thin walls."""
    if pitch := _pitch_of_joints([line.text.rstrip() for line in lines[:SAMPLED]]):
        return _with_room_lines(lines, pitch)
    top = [line.text.translate(_PLAIN_LINES).rstrip() for line in lines[:SAMPLED]]
    table = _PLAIN_LINES | _odd_strokes(top)
    if not any("|" in line.text.translate(table) for line in lines[:SAMPLED]):
        return []
    drawing = [(line, line.text.translate(table).rstrip()) for line in lines]
    return _with_posts(drawing) if _POSTLESS_WALL.fullmatch(top[0]) else drawing


def _odd_strokes(top: Sequence[str]) -> dict[int, int]:
    """Walls of _ between posts, posts of #, and uprights of ! or I."""
    wall = _POSTED_WALL.fullmatch(top[0]) if top else None
    if wall is None or not top[0].strip(f" {wall[1]}"):
        return {}
    strokes = {"_": "-"} if wall[1] == "+" else {}
    if wall[1] == "#" and "--" in top[0] and not any("##" in text for text in top):
        strokes["#"] = "+"
    if not any("|" in text for text in top):
        strokes |= {char: "|" for char in "!I" if sum(text.count(char) for text in top) > 2}
    return {ord(odd): ord(usual) for odd, usual in strokes.items()}


def _pitch_of_joints(texts: Sequence[str]) -> int:
    """For box characters with no lines of rooms between them, so that every post is drawn; else 0."""
    boxed = texts if re.search("[─━═]", "".join(texts[1:-1:2])) else []
    columns = {at for text in boxed for at, char in enumerate(text[:400]) if char in _JOINTS + _UPRIGHTS}
    if (pitch := gcd(*(column - min(columns) for column in columns))) < 2:
        return 0
    posts = "".join(text.ljust(max(columns) + 1)[min(columns) : max(columns) + 1 : pitch] for text in texts)
    return pitch if 10 * posts.count(" ") < len(posts) and len(columns) > 2 else 0


def _with_room_lines(lines: Sequence[Line], pitch: int) -> Drawing:
    left = len(lines[0].text) - len(lines[0].text.lstrip())
    drawing = []
    for line in lines:
        walls = _posted(line.text.translate(_PLAIN_LINES).rstrip(), left, pitch)
        rooms = "".join("|" if char in _REACH_DOWN else " " for char in line.text)
        drawing += [(line, walls), (line, rooms.rstrip())]
    return drawing[:-1]


def _with_posts(drawing: Drawing) -> Drawing:
    """For walls that leave their corners blank."""
    uprights = {at for _, text in drawing[:SAMPLED] for at, char in enumerate(text) if char == "|"}
    left, right = min(uprights), max(uprights)
    pitch = gcd(*(at - left for at in uprights))
    if pitch > 2 and not any(text[left::pitch].strip() for _, text in drawing[::2]):
        drawing[::2] = [(line, _posted(text.ljust(right + 1), left, pitch)) for line, text in drawing[::2]]
    return drawing


def _posted(text: str, left: int, pitch: int) -> str:
    chars = list(text)
    chars[left::pitch] = "+" * len(chars[left::pitch])
    return "".join(chars)


def with_signs_in_gaps(drawing: Drawing) -> Drawing:
    """A marker that is written outside the wall, beside a gap, is moved into that gap."""
    for _ in ("top", "bottom"):
        if len(drawing) > 3 and is_marker(drawing[0][1].strip()):
            (_, sign), (line, wall) = drawing[:2]
            letter = sign.replace(sign.strip(), sign.strip()[0].center(len(sign.strip())))
            pairs = list(zip_longest(wall, letter, fillvalue=" "))
            if all(" " in pair for pair in pairs):
                drawing = [(line, "".join(map(max, pairs))), *drawing[2:]]
        drawing = drawing[::-1]
    left, right = len(drawing[0][1]) - len(drawing[0][1].lstrip()), len(drawing[0][1]) - 1
    return [(line, _with_side_signs(text, left, right)) for line, text in drawing]


def _with_side_signs(text: str, left: int, right: int) -> str:
    for gap, margin in ((left, text[:left]), (right, text[right + 1 :])):
        if (sign := _SIGN.search(margin)) and is_marker(sign[0]) and text[gap : gap + 1] == " ":
            text = text[:gap] + sign[0][0] + text[gap + 1 :]
    return text
