"""The draft on screen, with what the survey found drawn over it."""

import pygame
from pygame import FRect

from game.maze.grid import Cell
from game.maze.level import Level
from game.maze.tiles import FLOOR, GOAL, START
from game.play.editor.draft import Draft
from game.play.editor.survey import Survey
from game.view import shapes
from game.view.canvas import Canvas
from game.view.editor import icons
from game.view.maze import dots, thread
from game.view.maze.camera import Camera
from game.view.maze.editable_ground import EditableGround
from game.view.maze.maze_view import MazeView
from game.view.maze.minimap import Minimap
from game.view.theme import mix

GRID = "grid"  # The hotspot's tag.
SMALLEST_DOTTED_CELL = 14


class DraftView:
    def __init__(self, draft: Draft) -> None:
        self._begin(draft)

    @property
    def camera(self) -> Camera:
        return self.maze.camera

    def _begin(self, draft: Draft) -> None:
        self.draft, self._version = draft, draft.version
        focus = next(iter(draft.find(START)), Cell(0, 0))
        self.maze = MazeView(_shown(draft, focus), framed=False)
        self.maze.ground = self._ground = EditableGround(draft.tiles)
        self._minimap = Minimap()

    def show(self, draft: Draft) -> None:
        if draft.tiles.shape != self.draft.tiles.shape:
            self._begin(draft)
        elif draft.version is not self._version:
            self.draft, self._version, self._minimap = draft, draft.version, Minimap()
            self.maze.level = _shown(draft, self.maze.level.start)
            self.maze.in_cells = self.maze.level.prefers_cells
            self._ground.repaint(draft.tiles)

    def draw(self, canvas: Canvas, area: FRect, survey: Survey, findings: Survey | None) -> None:
        """`findings` is the last survey that finished, which in a big level may be a few edits old."""
        still = Canvas(canvas.surface, canvas.palette, calm=True, scale=canvas.scale)
        still.backlog = canvas.backlog
        with self.maze.showing(still, area):
            self._draw_paper(still)
            if findings:
                self._draw_findings(still, findings, is_fresh=findings.version is self._version)
            self.maze.draw_things(still)
            self._draw_actors(still)
            self._draw_flaws(still, survey, findings)
        canvas.hotspot(area, GRID)

    def draw_cursor(self, canvas: Canvas, area: FRect, cell: Cell, tile: int | None) -> None:
        """With a faint picture of the tile that a click would leave."""
        with canvas.clipped(area):
            if tile is not None and self.camera.is_detailed and self.draft.tiles[cell] != tile:
                ghost = icons.tile_icon(tile, self.maze.pixels(0.9), canvas.palette, 140)
                self.maze.draw_image(canvas, ghost, cell)
            self.maze.draw_ring(canvas, cell, canvas.palette.text)

    def draw_minimap(self, canvas: Canvas, area: FRect, cursor: Cell) -> None:
        if not self.camera.shows_all and self.maze.level.shown_goals:
            self._minimap.draw(canvas, self.maze, area, cursor)

    def _draw_paper(self, canvas: Canvas) -> None:
        """The grid's edge, and a dot in each empty cell."""
        palette, camera = canvas.palette, self.camera
        edge = pygame.Rect(camera.origin, (camera.cols * camera.cell, camera.rows * camera.cell))
        edge = edge.inflate(4, 4).clip(camera.viewport.inflate(40, 40))
        pygame.draw.rect(canvas.surface, palette.raised, edge, canvas.pixels(1), canvas.pixels(6))
        if camera.cell >= SMALLEST_DOTTED_CELL * canvas.scale:
            dot = shapes.disc(max(2, self.maze.pixels(0.09)), mix(palette.background, palette.dim, 0.35))
            self.maze.stamp(canvas, self.draft.tiles[camera.patch.slices] == FLOOR, dot)

    def _draw_findings(self, canvas: Canvas, findings: Survey, is_fresh: bool) -> None:
        palette, camera = canvas.palette, self.camera
        if findings.unreached is None or findings.board is None:
            return
        shaded = findings.unreached[camera.patch.slices]
        if not is_fresh:
            shaded = shaded & (self.draft.tiles[camera.patch.slices] == FLOOR)
        if camera.is_detailed:
            self.maze.stamp(canvas, shaded, shapes.hatching(int(camera.cell), palette.dead_end))
        elif shaded.any():
            dots.draw_masks(canvas.surface, camera, (shaded, mix(palette.background, palette.dead_end, 0.3)))
        if len(findings.path):
            colour = None if is_fresh else mix(palette.background, palette.thread, 0.45)
            thread.draw_path(canvas, camera, findings.board, findings.path, colour)

    def _draw_actors(self, canvas: Canvas) -> None:
        if self.camera.is_detailed:
            for tile in icons.PATROL_TURNS:
                arrows = icons.patrol_arrows(tile, self.maze.pixels(1.35), canvas.palette)
                self.maze.stamp(canvas, self.draft.tiles[self.camera.patch.slices] == tile, arrows)
        for start in self.draft.find(START):
            self.maze.draw_actor(canvas, "player-s", start, canvas.palette.thread)

    def _draw_flaws(self, canvas: Canvas, survey: Survey, findings: Survey | None) -> None:
        badge = shapes.sprite("warning", max(self.maze.pixels(0.55), canvas.pixels(14)))
        for flaw in survey.faults + (findings.warnings if findings else []):
            for row, col in flaw.cells:
                self.maze.draw_ring(canvas, (row, col), canvas.palette.dead_end)
                self.maze.draw_image(canvas, badge, (row - 0.55, col + 0.55))


def _shown(draft: Draft, start: Cell) -> Level:
    """A level to draw. It is told its goals, or after each edit it would search the whole grid for them."""
    level = draft.details.level(draft.tiles, start)
    vars(level)["shown_goals"] = draft.find(GOAL)
    return level
