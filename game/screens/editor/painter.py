"""Painting: the mouse and the keyboard's cursor, turned into strokes."""

import pygame

from game.maze.grid import Cell
from game.maze.tiles import FLOOR, START, WALL
from game.play.editor.draft import Draft
from game.play.editor.tools import PORTAL, SINGLES, Stroke, Tool, next_portal, place
from game.play.editor.undo import UndoHistory
from game.screens.inputs import WAYS, Action, FocusLost, Gesture, Input, Pointer, Press, Release, Wheel
from game.view.editor.draft_view import GRID, DraftView

LEAP = 10  # Cells that the cursor moves with Shift.
PAINT_KEYS = (Action.PAUSE, Action.CONFIRM)


class Painter:
    def __init__(self, draft: Draft) -> None:
        self.history = UndoHistory(draft)
        self.view = DraftView(self.draft)
        self.tool, self.tile = Tool.PENCIL, WALL
        self.cursor = next(iter(self.draft.find(START)), Cell(0, 0))
        self.shows_cursor = False
        self.stroke: Stroke | None = None
        self.fill_at: Cell | None = None  # A fill that was asked for. It may be slow, so the editor runs it.
        self._grip: tuple[float, float] | None = None  # Where the view is being dragged by.

    @property
    def draft(self) -> Draft:
        return self.history.draft

    @property
    def ghost(self) -> int | None:
        """The tile that a click would leave."""
        if self.tool in (Tool.ERASE, Tool.PAN) or self.stroke:
            return None
        return next_portal(self.draft) if self.tile == PORTAL else self.tile

    def pick(self, thing: Tool | int) -> None:
        self.finish()
        if isinstance(thing, Tool):
            self.tool = thing
        else:
            self.tile = thing
            self.tool = Tool.PENCIL if self.tool in (Tool.ERASE, Tool.PAN) else self.tool

    def finish(self) -> None:
        self.history.commit()
        self.stroke = self._grip = None

    def cancel(self) -> None:
        self.history.rollback()
        self.finish()

    def erase_at_cursor(self) -> None:
        self.finish()
        place(self.history, self.cursor, FLOOR)
        self.history.commit()

    def go_to(self, cell: Cell) -> None:
        self.cursor, self.shows_cursor = self.draft.nearest(cell), True
        self.view.camera.follow(self.cursor, 0)
        if self.stroke:
            self.stroke.reach(self.cursor)

    def refresh(self) -> None:
        """Call when the draft may have changed."""
        self.cursor = self.draft.nearest(self.cursor)
        self.view.show(self.draft)

    def handle(self, event: Input) -> None:
        camera = self.view.camera
        match event:
            case Pointer():
                self._point(event)
            case Wheel(notches, position):
                camera.zoom_by(notches, camera.cell_at(position))
            case Press(Action.ZOOM_IN | Action.ZOOM_OUT as action):
                camera.zoom_by(1 if action is Action.ZOOM_IN else -1, self.cursor)
            case Press(Action.FIRST):
                camera.zoom = None if camera.shows_all else 0
                camera.look_at(self.cursor)
            case Press(action, shift) if action in WAYS:
                down, right = (step * (LEAP if shift else 1) for step in WAYS[action].offset)
                self.go_to(Cell(self.cursor.row + down, self.cursor.col + right))
                if self.tool is Tool.PAN:
                    camera.look_at(self.cursor)
            case Press(action) if action in PAINT_KEYS and self.stroke:
                self.finish()
            case Press(action) if action in PAINT_KEYS and self.tool is not Tool.PAN:
                self.go_to(self.cursor)
                self._begin(self.tool)
            case Release(action) if action in PAINT_KEYS and self.stroke:
                # A tap sets one end of a shape, and the next tap the other.
                if not (self.stroke.is_shape and self.stroke.tip == self.stroke.anchor):
                    self.finish()
            case FocusLost():
                self.finish()

    def _begin(self, tool: Tool) -> None:
        if tool is Tool.FILL and self.tile not in SINGLES:
            self.fill_at = self.cursor
        else:
            self.stroke = Stroke(self.history, tool, self.tile, self.cursor)

    def _point(self, pointer: Pointer) -> None:
        cell = self.view.camera.cell_at(pointer.position)
        is_in_view = self.view.camera.viewport.collidepoint(
            [at * self.view.camera.scale for at in pointer.position]
        )
        self.shows_cursor = pointer.tag == GRID and is_in_view and self.draft.holds(cell)
        self.cursor = cell if self.shows_cursor else self.cursor
        if pointer.tag != GRID:
            return
        match pointer.gesture:
            case Gesture.DOWN:
                self._press(pointer, cell)
            case Gesture.DRAG if self._grip:
                self.view.camera.drag(
                    pointer.position[0] - self._grip[0], pointer.position[1] - self._grip[1]
                )
                self._grip = pointer.position
            case Gesture.DRAG | Gesture.UP if self.stroke:
                self.stroke.reach(self._on_screen(pointer.position))
        if pointer.gesture is Gesture.UP:
            self.finish()

    def _press(self, pointer: Pointer, cell: Cell) -> None:
        self.finish()
        tool = Tool.ERASE if pointer.button == pygame.BUTTON_RIGHT else self.tool
        if tool is Tool.PAN or pointer.button == pygame.BUTTON_MIDDLE:
            self._grip = pointer.position
        elif self.draft.holds(cell):
            self._begin(tool)
        elif tool is Tool.ERASE or (tool is Tool.PENCIL and self.tile not in SINGLES):
            self.stroke = Stroke(self.history, tool, self.tile, cell)  # It paints once it is over the grid.

    def _on_screen(self, position: tuple[float, float]) -> Cell:
        """A drag that strays over the palette must not paint the cells hidden beneath it."""
        camera = self.view.camera
        view, (x, y) = camera.viewport, (at * camera.scale for at in position)
        x, y = min(max(x, view.left), view.right - 1), min(max(y, view.top), view.bottom - 1)
        return camera.cell_at((x / camera.scale, y / camera.scale))
