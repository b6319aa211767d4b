"""Moves as the outline of an SVG path, in cells."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from game.maze.board import Board
from game.maze.moves import States


def path_outline(board: Board, states: States) -> str:
    return "".join(map(_polyline, _legs(board, states))) if len(states) else ""


def links_outline(board: Board, origins: States, ends: States) -> str:
    """A separate line for each move."""
    firsts, lasts = board.cells(origins), board.cells(ends)
    for index, route in board.ways_between(origins, ends)[1].items():
        lasts[index] = route.last
    return "".join(f"M{x} {y}L{to_x} {to_y}" for y, x, to_y, to_x in np.hstack((firsts, lasts)).tolist())


def _legs(board: Board, states: States) -> Iterator[NDArray[np.int32]]:
    """The cells of the path, in a separate piece after each portal."""
    cells = board.cells(states)
    first = 0
    for index, route in board.ways_between(states[:-1], states[1:])[1].items():
        if route.last != tuple(cells[index + 1]):
            yield np.vstack((cells[first : index + 1], route.last))
            first = index + 1
    yield cells[first:]


def _polyline(cells: NDArray[np.int32]) -> str:
    headings = np.sign(np.diff(cells, axis=0))
    is_corner = np.ones(len(cells), np.bool_)
    is_corner[1:-1] = (headings[1:] != headings[:-1]).any(axis=1)
    steps = np.diff(cells[is_corner], axis=0).tolist()
    lines = (
        f"l{cols} {rows}" if rows and cols else f"v{rows}" if rows else f"h{cols}" for rows, cols in steps
    )
    return f"M{cells[0, 1]} {cells[0, 0]}" + "".join(lines)
