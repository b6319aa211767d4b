"""The one line that says how a file was read."""

import numpy as np

from game.files.readers.sheet import Sheet
from game.maze.level import Level
from game.maze.masks import cells_of
from game.maze.tiles import GOAL
from game.maze.words import plural

GARBLED = "its title is left out, because the file's encoding is unclear (save it as UTF-8)"


def summarise(sheet: Sheet, level: Level, kind: str, walls: str, why: tuple[str, str] = ("", "")) -> str:
    goals = level.tiles == GOAL
    more = int(np.count_nonzero(goals)) - 1
    start_why, goal_why = (f" ({reason})" if reason else "" for reason in why)
    parts = [
        f"{level.rows}x{level.cols} {kind} (rows x columns)",
        walls,
        f"start {level.start}{start_why}",
        f"goal {cells_of(goals, 1)[0]}{f' and {more} more' if more else ''}{goal_why}",
    ]
    if sheet.skipped:
        numbers = ", ".join(str(line.number) for line in sheet.skipped[:5])
        parts.append(
            f"skipped {plural(len(sheet.skipped), 'line')} {numbers}{'...' * (len(sheet.skipped) > 5)}"
        )
    return "; ".join(parts + [GARBLED] * sheet.is_garbled)
