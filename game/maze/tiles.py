"""What a cell can hold. A tile is the code of its symbol in a level file."""

import numpy as np
from numpy.typing import NDArray

Tiles = NDArray[np.uint8]
Mask = NDArray[np.bool_]

WALL = ord("#")
FLOOR = ord(".")
START = ord("S")  # Only in files and drafts. In a level, the start stands on floor.
GOAL = ord("G")
GEM = ord("$")
ICE = ord("~")
KEYS = tuple(b"abc")
DOORS = tuple(b"ABC")
ARROWS = tuple(b">v<^")  # Indexed by Direction.
PORTALS = tuple(b"0123456789")
ROW_PATROL = ord("-")
COLUMN_PATROL = ord("|")
CHASER = ord("M")

HAZARDS = (ROW_PATROL, COLUMN_PATROL, CHASER)
ALL_TILES = (WALL, FLOOR, GOAL, GEM, ICE, *KEYS, *DOORS, *ARROWS, *PORTALS, *HAZARDS)
LEGEND = "use # for wall, . for floor, S, G, or one of $ a b c A B C ~ > v < ^ 0-9 - | M"
