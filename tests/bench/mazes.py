"""The kinds of maze that are timed, and the kinds of file that they are saved in."""

import io

import numpy as np
from PIL import Image

from game import Cell, Level, solve
from game.files.writer import level_text
from game.maze.generators import generate
from game.maze.level import MAX_SIDE_WITH_KEYS_OR_HAZARDS
from game.maze.tiles import DOORS, FLOOR, GOAL, ICE, KEYS, WALL


def perfect(size, seed):
    return generate(size, size, "backtracker", seed)


def with_loops(size, seed):
    return generate(size, size, "backtracker", seed, loops=0.5)


def open_room(size, seed):
    """The goal is anywhere in the lower half: in a corner, the first order tried would run straight to it."""
    tiles = np.pad(np.full((size - 2, size - 2), FLOOR, np.uint8), 1, constant_values=WALL)
    tiles[tuple(np.random.default_rng(seed).integers((size // 2, 1), size - 1))] = GOAL
    return Level(tiles, Cell(1, 1))


def unsolvable(size, seed):
    tiles = perfect(size, seed).tiles
    tiles[-3, -2] = tiles[-2, -3] = WALL
    return Level(tiles, Cell(1, 1))


def keys_and_ice(size, seed):
    """Three doors on the only path, each after its key, and ice in a third of the passages."""
    level = perfect(size, seed)
    rooms, tiles = solve(level).path[::2], level.tiles.copy()
    passages = np.indices(tiles.shape).sum(axis=0) % 2 == 1
    tiles[passages & (tiles == FLOOR) & (np.random.default_rng(seed).random(tiles.shape) < 1 / 3)] = ICE
    for place, tile in enumerate((*KEYS, *DOORS), start=1):
        tiles[rooms[place * len(rooms) // 7]] = tile
    return Level(tiles, level.start)


KINDS = {
    "perfect": perfect,
    "loops": with_loops,
    "open room": open_room,
    "unsolvable": unsolvable,
    "keys and ice": keys_and_ice,
}


def kinds(size):
    """Those that the limits allow at this size."""
    fits = size <= MAX_SIDE_WITH_KEYS_OR_HAZARDS
    return {name: make for name, make in KINDS.items() if fits or make is not keys_and_ice}


def _walls_with_two_gaps(level):
    walls = level.tiles == WALL
    walls[1, 0] = walls[-2, -1] = False
    return walls


def _csv(level):
    symbols = np.full((level.rows, 2 * level.cols), ord(","), np.uint8)
    symbols[:, ::2] = _walls_with_two_gaps(level) + np.uint8(ord("0"))
    symbols[:, -1] = ord("\n")
    return symbols.tobytes()


def _png(level):
    file = io.BytesIO()
    Image.fromarray(~_walls_with_two_gaps(level)).save(file, "PNG")
    return file.getvalue()


FILES = {"txt": lambda level: level_text(level).encode(), "csv": _csv, "png": _png}


def saved(level, folder, suffix="txt"):
    path = folder / f"{level.cols}.{suffix}"
    path.write_bytes(FILES[suffix](level))
    return path
