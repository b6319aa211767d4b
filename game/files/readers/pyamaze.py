"""The CSV that pyamaze saves: a line for each room, with a 1 for each side that is open."""

import re

import numpy as np

from game.files.readers.sheet import Sheet, check_size
from game.maze.faults import error_at
from game.maze.grid import FOUR_WAYS, Cell, Direction
from game.maze.words import tr, tr_later

_HEADING = re.compile(r'(?im)^[ "]*cell[ "]*((?:[,;\t][ "]*[EWNS][ "]*){4})[,;\t ]*$')
_ROOM = r'[ "]*\( *[1-9]\d{0,7} *[,;\t] *[1-9]\d{0,7} *\)[ "]*(?:[,;\t][ "]*[01][ "]*){4}'
_PUNCTUATION = str.maketrans('"(),;', "     ")
WALL, FLOOR = 0, 1
_HOW_TO_WRITE = tr_later('this is not a room; write it as "(row, column)" and four 0s or 1s')
_ROOMS_MISSING = tr_later("a maze {wide} rooms wide and {high} high needs one line for each; save it again")
_HALF_OPEN = tr_later("this room's {side} side is shut, but its neighbour's is open; make them agree")


def read_pyamaze(text: str) -> Sheet | None:
    if not (heading := _HEADING.search(text[:1000])):
        return None
    sides = re.findall("[EWNS]", heading[1].upper())
    if len(set(sides)) < len(FOUR_WAYS):
        raise error_at(text, heading.start(), tr("the heading must name each of E, W, N and S once"))
    if wrong := re.compile(rf"(?m)^(?!(?:{_ROOM})?[,;\t ]*$).*").search(text, heading.end()):
        raise error_at(text, wrong.start(), tr(_HOW_TO_WRITE))
    if not (numbers := text[heading.end() :].translate(_PUNCTUATION).strip()):
        raise error_at(text, heading.start(), tr("no rooms follow the heading; save the maze again"))
    table = np.fromstring(numbers, np.int32, sep=" ").reshape(-1, 6)
    rooms, is_open = 2 * table[:, :2].T - 1, table[:, 2:] == 1
    height, width = (rooms.max(axis=1) + 2).tolist()
    check_size(height, width)
    cells = np.full((height, width), WALL, np.uint8)
    cells[*rooms] = FLOOR
    if len(table) != cells[1::2, 1::2].size or not cells[1::2, 1::2].all():
        raise error_at(text, heading.start(), tr(_ROOMS_MISSING, wide=width // 2, high=height // 2))
    offsets = np.array([Direction[side].offset for side in sides], np.int32)
    doors = rooms[..., np.newaxis] + offsets.T[:, np.newaxis]
    cells[*doors[:, is_open]] = FLOOR
    for room, side in np.argwhere(cells[*doors] != is_open)[:1].tolist():
        found = re.search(rf"(?m)^[ \"]*\( *{table[room, 0]}\D+{table[room, 1]} *\)", text)
        raise error_at(text, found.start() if found else 0, tr(_HALF_OPEN, side=sides[side]))
    ends = Cell(height - 2, width - 2), Cell(1, 1)
    return Sheet(["#", "."], cells, tr("pyamaze CSV"), walls=["#"], ends=ends, has_markers=False)
