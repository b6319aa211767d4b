"""A maze being carved, and the robot that digs it."""

import numpy as np
from pygame import FRect

from game.maze.grid import Cell
from game.maze.level import Level
from game.maze.words import tr
from game.play.quick_maze.digging import Digging
from game.view import theme, widgets
from game.view.canvas import Canvas
from game.view.maze import thread
from game.view.maze.editable_ground import EditableGround
from game.view.maze.maze_view import MazeView

LONGEST_LEGIBLE_SIDE = 300
CLOSE_UP = 190  # Points a side.
CLOSE_UP_CELL = 10


def _site_view(site: Level, zoom: float) -> MazeView:
    view = MazeView(site, framed=False)
    view.ground, view.camera.zoom = EditableGround(site.tiles), zoom
    return view


class DiggingView:
    def __init__(self, digging: Digging) -> None:
        self.digging = digging
        self._maze, self._close_up = _site_view(digging.site, 0), _site_view(digging.site, CLOSE_UP_CELL)

    def refresh(self) -> None:
        """Call after the tiles have changed."""
        for maze in (self._maze, self._close_up):
            maze.ground.refresh()
            if self.digging.done:
                maze.level = self.digging.level

    def draw(self, canvas: Canvas, area: FRect) -> None:
        if max(self._maze.level.rows, self._maze.level.cols) > LONGEST_LEGIBLE_SIDE:
            taken = self._draw_close_up(canvas, area).w + theme.GAP
            area = FRect(area.x + taken, area.y, area.w - taken, area.h)
        with self._maze.showing(canvas, area):
            pass  # Whoever stands at the edge of a big maze reaches past it, and should not be cut off.
        if self.digging.done:
            self._draw_ends(canvas, self._maze)
        elif self.digging.has_robot and len(self.digging.stack):
            self._draw_robot(canvas)

    def _draw_ends(self, canvas: Canvas, maze: MazeView) -> None:
        maze.draw_things(canvas)
        maze.draw_actor(canvas, "player-s", maze.level.start, canvas.palette.thread)

    def _draw_robot(self, canvas: Canvas) -> None:
        maze, palette, digging = self._maze, canvas.palette, self.digging
        laid, position, facing = digging.robot
        rooms = digging.stack[:laid]
        cells = np.repeat(rooms, 2, axis=0)[:-1]
        cells[1::2] = (rooms[:-1] + rooms[1:]) // 2  # The gaps between the rooms.
        thread.draw_cells(canvas, maze.camera, cells, palette.thread)
        thread.draw_tip(canvas, maze.camera, Cell(*cells[-1].tolist()), position, palette.thread)
        maze.draw_sprite(canvas, "start", maze.level.start, 0.9)
        glow = palette.dead_end if digging.is_popping else palette.robot
        maze.draw_actor(canvas, f"robot-{facing.name.lower()}", position, glow)

    def _draw_close_up(self, canvas: Canvas, area: FRect) -> FRect:
        """From this far away every style looks alike."""
        card = FRect(0, 0, CLOSE_UP + 16, CLOSE_UP + 16).move_to(bottomleft=area.bottomleft)
        canvas.box(card, canvas.palette.background, 10, canvas.palette.raised)
        with self._close_up.showing(canvas, card.inflate(-16, -16)):
            if self.digging.done:
                self._draw_ends(canvas, self._close_up)
        canvas.text(
            tr("The top left corner"), theme.SMALL, canvas.palette.dim, midbottom=(card.centerx, card.y - 6)
        )
        return card

    def draw_progress(self, canvas: Canvas, deck: FRect) -> None:
        digging, palette = self.digging, canvas.palette
        canvas.box(deck, palette.panel)
        room, share = deck.inflate(-2 * theme.PADDING, 0), digging.carving.progress
        note = tr("ready") if digging.done else f"{int(100 * share)}%"
        if digging.has_robot and not digging.done:
            note = tr("stack depth {depth:,} · {progress}", depth=len(digging.stack), progress=note)
        canvas.text(note, colour=palette.dim, midright=(room.right, deck.y + 21))
        width = room.w - canvas.text_width(note) - theme.GAP
        widgets.label(canvas, self._caption(), width, widgets.TWO_LINES, midleft=(room.x, deck.y + 21))
        bar = FRect(room.x, deck.bottom - 18, room.w, 6)
        widgets.progress_bar(canvas, bar, share, palette.goal if digging.done else palette.thread)

    def _caption(self) -> str:
        if self.digging.done:
            return self.digging.recipe.title()
        if self.digging.is_hurried:
            return tr("Carving at full speed…")
        if self.digging.has_robot and len(self.digging.stack):
            return tr("The robot pushes to dig on, and pops to back out.")
        return tr("Carving…")
