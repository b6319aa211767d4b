"""Keeps a survey of the draft going, without ever holding up a frame."""

from game.maze.grid import Cell
from game.play.editor.draft import Draft
from game.play.editor.survey import Survey
from game.screens import pace

LARGEST_SURVEYED_WHILE_PAINTING = 1_100_000  # Cells. Past this, merely setting out takes most of a frame.
AT_LEISURE = 4  # Times the usual budget, between strokes.
LULL = 0.5  # Seconds without an edit, after which a larger level is surveyed.


class Feedback:
    def __init__(self, draft: Draft) -> None:
        self.survey = Survey(draft)
        self.findings: Survey | None = None  # The last survey that finished.
        self._prepared_for = 0
        self._lull = LULL

    def follow(self, draft: Draft) -> None:
        if draft is not self.survey.draft:
            self.survey, self._lull = Survey(draft), 0
        if self.findings and self.findings.draft.tiles.shape != draft.tiles.shape:
            self.findings = None

    def update(self, draft: Draft, seconds: float, is_painting: bool) -> None:
        self.follow(draft)
        self._lull += seconds
        if draft.tiles.size <= LARGEST_SURVEYED_WHILE_PAINTING or (self._lull >= LULL and not is_painting):
            self.survey.advance(pace.budget() * (1 if is_painting else AT_LEISURE))
        if self.survey.done:
            self.findings = self.survey
        elif self.survey.board and self._prepared_for != draft.tiles.size:
            self._prepared_for = draft.tiles.size
            pace.prepare_for(self.survey.board)

    def next_flaw(self, cursor: Cell) -> Cell | None:
        cells = list(
            dict.fromkeys(cell for flaw in self.survey.faults + self.survey.slips for cell in flaw.cells)
        )
        following = cells.index(cursor) + 1 if cursor in cells else 0
        return cells[following % len(cells)] if cells else None
