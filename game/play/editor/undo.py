"""The draft as it stands, and undo and redo without limit."""

import zlib
from typing import NamedTuple

import numpy as np

from game.maze.grid import Region
from game.maze.tiles import Tiles
from game.play.editor.draft import Cells, Details, Draft


class CellEdit(NamedTuple):
    """New tiles for some cells. Its cost follows those cells, however large the grid."""

    cells: Cells
    tiles: Tiles

    def apply(self, draft: Draft) -> tuple[Draft, "CellEdit"]:
        """The draft after it, and the way back."""
        back = CellEdit(self.cells, draft.tiles_at(self.cells))
        draft.paint(self.cells, self.tiles)
        return draft, back


class GridEdit(NamedTuple):
    """One draft for another. It keeps only the rectangle that differs, and packs that."""

    details: Details
    shape: tuple[int, int]
    region: Region
    packed: bytes

    @staticmethod
    def between(old: Draft, new: Draft) -> "GridEdit":
        region = slice(None), slice(None)
        if old.tiles.shape == new.tiles.shape:
            differs = old.tiles != new.tiles
            rows, cols = np.flatnonzero(differs.any(axis=1)), np.flatnonzero(differs.any(axis=0))
            region = np.s_[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1] if len(rows) else np.s_[:0, :0]
        return GridEdit(
            new.details, (new.rows, new.cols), region, zlib.compress(new.tiles[region].tobytes(), 1)
        )

    def apply(self, draft: Draft) -> tuple[Draft, "GridEdit"]:
        tiles = draft.tiles.copy() if draft.tiles.shape == self.shape else np.empty(self.shape, np.uint8)
        part = tiles[self.region]
        part[:] = np.frombuffer(zlib.decompress(self.packed), np.uint8).reshape(part.shape)
        made = Draft(tiles, self.details)
        return made, GridEdit.between(made, draft)


UndoStep = list[CellEdit | GridEdit]  # Applied from last to first.


class UndoHistory:
    """It edits its own copy of the draft."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft.snapshot()
        self.undos: list[UndoStep] = []
        self.redos: list[UndoStep] = []
        self._pending: UndoStep = []  # How to undo what has been painted since the last commit.
        self._saved_at: int | None = None  # How many steps could be undone at the last save.

    @property
    def is_saved(self) -> bool:
        return not self._pending and len(self.undos) == self._saved_at

    def mark_saved(self) -> None:
        self._saved_at = len(self.undos)

    def paint(self, cells: Cells, tile: int) -> None:
        """Cells outside the grid are passed over. Follow it with `commit` or `rollback`."""
        cells = cells[((cells >= 0) & (cells < self.draft.tiles.shape)).all(axis=1)]
        if len(cells := cells[self.draft.tiles_at(cells) != tile]):
            self._pending += self._apply([CellEdit(cells, np.full(len(cells), tile, np.uint8))])

    def rollback(self) -> None:
        self._apply(self._pending)
        self._pending = []

    def commit(self) -> None:
        """Make one undo step of what is pending. An edit that changed nothing is not a step."""
        if self._pending:
            if self._saved_at is not None and self._saved_at > len(self.undos):
                self._saved_at = None  # It lay among the redos.
            self.undos.append(self._pending)
            self._pending, self.redos = [], []

    def record(self, draft: Draft) -> None:
        if not draft.matches(self.draft):
            self._pending.append(GridEdit.between(draft, self.draft))
            self.draft = draft
        self.commit()

    def undo(self) -> None:
        if self.undos:
            self.redos.append(self._apply(self.undos.pop()))

    def redo(self) -> None:
        if self.redos:
            self.undos.append(self._apply(self.redos.pop()))

    def _apply(self, step: UndoStep) -> UndoStep:
        """Returns the way back."""
        back: UndoStep = []
        for change in reversed(step):
            self.draft, undoing = change.apply(self.draft)
            back.append(undoing)
        return back
