"""Random levels for the referee, and a short way to ask for its verdict."""

import numpy as np

from game.files.trace import judge_output
from game.maze.grid import EIGHT_WAYS, FOUR_WAYS, Cell, parse_order
from game.maze.level import Level
from game.maze.referee.verdict import Requirements

KINDS = {
    "plain": ({}, ""),
    "eight": ({}, ""),
    "mechanics": ({}, "~~~~><^vabAB$"),
    "ice": ({}, "~"),
    "thread": ({"thread": "solid"}, "oo~aA"),
    "spool": ({"thread": 7}, "o~"),
    "stacked keys": ({"keys": "stack"}, "abAB"),
}


def random_level(rng, kind="plain", most=6):
    header, specials = KINDS[kind]
    most = min(most, 4) if kind in ("eight", "thread", "spool") else most
    rows, cols, walls = rng.randint(1, most), rng.randint(2, most + 1), rng.choice([0.1, 0.25, 0.35])
    symbols = [
        "#" if rng.random() < walls else rng.choice(specials) if specials and rng.random() < 0.25 else "."
        for _ in range(rows * cols)
    ]
    start, goal, *free = rng.sample(range(rows * cols), rows * cols)
    symbols[start], symbols[goal] = ".", "G"
    if kind in ("mechanics", "thread") and len(free) > 1 and rng.random() < 0.4:
        symbols[free[0]] = symbols[free[1]] = "1"
    ways = list(EIGHT_WAYS if kind == "eight" else FOUR_WAYS)
    rng.shuffle(ways)
    tiles = np.array([ord(symbol) for symbol in symbols], np.uint8).reshape(rows, cols)
    return Level(tiles, Cell(*divmod(start, cols)), order=tuple(ways), **header)


def verdict_on(level, lines, search=None, order=None):
    """`lines` is a list, or steps with commas between them."""
    text = "\n".join(lines.split(", ") if isinstance(lines, str) else lines)
    order = parse_order(order, level.ways) if isinstance(order, str) else order
    return judge_output(level, text.encode(), Requirements(search, order))
