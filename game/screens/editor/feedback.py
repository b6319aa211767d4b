"""Keeps a survey of the draft going, without ever holding up a frame."""

from game.maze.grid import Cell
from game.play.editor.draft import Draft
from game.play.editor.survey import Survey
from game.screens import pace

LARGEST_SURVEYED_IN_A_FRAME = 2500  # Cells. So that an edit is never drawn with the findings of the last.
LARGEST_SURVEYED_WHILE_PAINTING = 1_100_000  # Past this, merely setting out takes most of a frame.
LULL = 0.5  # Seconds without an edit, after which a larger level is surveyed.


class Feedback:
    def __init__(self, draft: Draft) -> None:
        self.survey = Survey(draft)
        self.findings: Survey | None = None  # The last survey that finished.
        self._lull, self._is_painting = LULL, False

    def follow(self, draft: Draft) -> None:
        if draft.version is not self.survey.version:
            self.survey, self._lull = Survey(draft), 0
        if self.findings and self.findings.draft.tiles.shape != draft.tiles.shape:
            self.findings = None

    def update(self, draft: Draft, seconds: float, is_painting: bool) -> None:
        self.follow(draft)
        self._lull, self._is_painting = self._lull + seconds, is_painting
        if draft.tiles.size <= LARGEST_SURVEYED_IN_A_FRAME:
            self.work()

    def work(self) -> bool:
        """Survey a little more, and say whether there is more to do now."""
        survey, cells = self.survey, self.survey.draft.tiles.size
        if cells > LARGEST_SURVEYED_WHILE_PAINTING and (self._lull < LULL or self._is_painting):
            return False
        survey.advance(pace.SLICE)
        if survey.done:
            self.findings = survey
        return not survey.done

    def next_flaw(self, cursor: Cell) -> Cell | None:
        cells = list(
            dict.fromkeys(cell for flaw in self.survey.faults + self.survey.warnings for cell in flaw.cells)
        )
        following = cells.index(cursor) + 1 if cursor in cells else 0
        return cells[following % len(cells)] if cells else None
