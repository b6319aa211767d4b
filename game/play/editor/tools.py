"""What each tool does to a draft."""

from dataclasses import replace
from enum import Enum

import numpy as np

from game.maze.grid import Cell
from game.maze.masks import flood
from game.maze.tiles import FLOOR, GOAL, PORTALS, START
from game.maze.words import tr_later
from game.play.editor.draft import Cells, Draft
from game.play.editor.undo import UndoHistory

PORTAL = PORTALS[0]  # As a tile to paint with, it stands for whichever portal comes next.
SINGLES = (START, GOAL, PORTAL)  # Placed one at a time, whatever the tool.


class Tool(Enum):
    PENCIL = tr_later("Pencil")
    LINE = tr_later("Line")
    RECTANGLE = tr_later("Rectangle")
    FILL = tr_later("Fill")
    ERASE = tr_later("Erase")
    PAN = tr_later("Pan")


def line(first: Cell, last: Cell) -> Cells:
    """Each cell shares a side with the one before, so that a wall has no gap and a corridor no block."""
    span = np.subtract(last, first)
    down, right = np.abs(span)
    # Each move is due when the true line crosses the edge of a column, or of a row.
    due = np.concatenate(((2 * np.arange(right) + 1) * down, (2 * np.arange(down) + 1) * right))
    is_down = due.argsort(kind="stable") >= right
    moves = np.sign(span) * np.column_stack((is_down, ~is_down))
    return np.vstack((first, moves)).cumsum(axis=0)


def rectangle(first: Cell, last: Cell) -> Cells:
    """Its outline."""
    corners = (Cell(first.row, last.col), Cell(last.row, first.col))
    return np.vstack([line(corner, end) for corner in corners for end in (first, last)])


def place(history: UndoHistory, cell: Cell, tile: int) -> None:
    """Paint one cell. The start moves, and a portal takes the number that makes a pair."""
    if tile == PORTAL:
        portal = next_portal(history.draft)
        if portal is None or history.draft.tiles[cell] in PORTALS:
            return
        tile = portal
    while tile == START and (others := [start for start in history.draft.find(START) if start != cell]):
        history.paint(np.array(others), FLOOR)
    history.paint(np.array([cell]), tile)


def next_portal(draft: Draft) -> int | None:
    """One that lacks its twin, or else an unused one, counting from 1. None when all ten pairs are out."""
    counts = {portal: len(draft.find(portal)) for portal in (*PORTALS[1:], PORTALS[0])}
    return next((portal for wanted in (1, 0) for portal, count in counts.items() if count == wanted), None)


def filled(draft: Draft, cell: Cell, tile: int) -> Draft:
    """Paint the cell, and all that are joined to it by cells of its kind."""
    flooded = flood(draft.tiles == draft.tiles[cell], [cell])
    return replace(draft, tiles=np.where(flooded, np.uint8(tile), draft.tiles))


class Stroke:
    """From a press to its release. Whoever ends it commits it or rolls it back."""

    def __init__(self, history: UndoHistory, tool: Tool, tile: int, anchor: Cell) -> None:
        self.tool, self.tile = tool, FLOOR if tool is Tool.ERASE else tile
        self.anchor = self.tip = anchor
        self._history = history
        self._draw(anchor)

    @property
    def is_shape(self) -> bool:
        return self.tool in (Tool.LINE, Tool.RECTANGLE) and self.tile not in SINGLES

    def reach(self, cell: Cell) -> None:
        if cell != self.tip:
            self._draw(cell)

    def _draw(self, cell: Cell) -> None:
        history, inside = self._history, self._history.draft.nearest(cell)
        if self.tile in SINGLES:
            history.rollback()
            place(history, inside, self.tile)
        elif self.is_shape:
            history.rollback()
            shape = line if self.tool is Tool.LINE else rectangle
            history.paint(shape(self.anchor, inside), self.tile)
        else:
            history.paint(line(self.tip, cell), self.tile)
        self.tip = cell
