"""What each tool does to a draft."""

from dataclasses import replace
from enum import Enum

import numpy as np

from game.maze.grid import Cell
from game.maze.tiles import FLOOR, GOAL, PORTALS
from game.play.editor.draft import START, Draft

PORTAL = PORTALS[0]  # As a tile to paint with, it stands for whichever portal comes next.
SINGLES = (START, GOAL, PORTAL)  # Placed one at a time, whatever the tool.


class Tool(Enum):
    PENCIL = "Pencil"
    LINE = "Line"
    RECTANGLE = "Rectangle"
    FILL = "Fill"
    ERASE = "Erase"
    PAN = "Pan"


def line(first: Cell, last: Cell) -> list[Cell]:
    """Each cell shares a side with the one before, so that a wall has no gap and a corridor no block."""
    down, right = abs(last.row - first.row), abs(last.col - first.col)
    row_step, col_step = (1 if end > begin else -1 for begin, end in zip(first, last, strict=True))
    cells, rows, cols = [first], 0, 0
    for _ in range(down + right):
        if (2 * rows + 1) * right < (2 * cols + 1) * down:
            rows += 1
        else:
            cols += 1
        cells.append(Cell(first.row + rows * row_step, first.col + cols * col_step))
    return cells


def rectangle(first: Cell, last: Cell) -> list[Cell]:
    """Its outline."""
    corners = (Cell(first.row, last.col), Cell(last.row, first.col))
    return [cell for corner in corners for end in (first, last) for cell in line(corner, end)]


def painted(draft: Draft, cells: list[Cell], tile: int) -> Draft:
    """Cells outside the grid are passed over."""
    changed = [cell for cell in cells if draft.holds(cell) and draft.tiles[cell] != tile]
    if not changed:
        return draft
    tiles = draft.tiles.copy()
    tiles[tuple(np.transpose(changed))] = tile
    return replace(draft, tiles=tiles)


def placed(draft: Draft, cell: Cell, tile: int) -> Draft:
    """One of the SINGLES. The start moves, and a portal takes the number that makes a pair."""
    if tile == START:
        draft = replace(draft, tiles=np.where(draft.tiles == START, np.uint8(FLOOR), draft.tiles))
    elif tile == PORTAL:
        portal = next_portal(draft)
        if portal is None or draft.tiles[cell] in PORTALS:
            return draft
        tile = portal
    return painted(draft, [cell], tile)


def next_portal(draft: Draft) -> int | None:
    """One that lacks its twin, or else an unused one, counting from 1. None when all ten pairs are out."""
    counts = {portal: len(draft.find(portal, 2)) for portal in (*PORTALS[1:], PORTALS[0])}
    return next((portal for wanted in (1, 0) for portal, count in counts.items() if count == wanted), None)


def filled(draft: Draft, cell: Cell, tile: int) -> Draft:
    """Paint the cell, and all that are joined to it by cells of its kind."""
    ringed = np.pad(draft.tiles == draft.tiles[cell], 1)
    width = ringed.shape[1]
    waiting = bytearray(ringed.data)  # 1 where a cell is of the kind and has not been painted.
    stack = [(cell.row + 1) * width + cell.col + 1]
    while stack:
        if not waiting[seed := stack.pop()]:
            continue
        left, right = waiting.rfind(0, 0, seed) + 1, waiting.find(0, seed)
        waiting[left:right] = bytes(right - left)
        for shift in (-width, width):
            at = left + shift
            while (at := waiting.find(1, at, right + shift)) >= 0:
                stack.append(at)
                at = waiting.find(0, at)
    flooded = ringed & ~np.frombuffer(waiting, np.bool_).reshape(ringed.shape)
    return replace(draft, tiles=np.where(flooded[1:-1, 1:-1], np.uint8(tile), draft.tiles))


class Stroke:
    """From a press to its release. `draft` is how things would be if it ended now."""

    def __init__(self, before: Draft, tool: Tool, tile: int, anchor: Cell) -> None:
        self.tool, self.tile = tool, FLOOR if tool is Tool.ERASE else tile
        self.draft = self._before = before
        self.anchor = self.tip = anchor
        self._draw(anchor)

    @property
    def is_shape(self) -> bool:
        return self.tool in (Tool.LINE, Tool.RECTANGLE) and self.tile not in SINGLES

    def reach(self, cell: Cell) -> None:
        if cell != self.tip:
            self._draw(cell)

    def _draw(self, cell: Cell) -> None:
        inside = self._before.nearest(cell)
        if self.tile in SINGLES:
            self.draft = placed(self._before, inside, self.tile)
        elif self.is_shape:
            shape = line if self.tool is Tool.LINE else rectangle
            self.draft = painted(self._before, shape(self.anchor, inside), self.tile)
        else:
            self.draft = painted(self.draft, line(self.tip, cell), self.tile)
        self.tip = cell
