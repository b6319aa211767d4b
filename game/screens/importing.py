"""The Import screen: saying which symbol is wall, and where the start and goal are."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum

import numpy as np
from pygame import FRect

from game.files.loading import Choices, Reading, SheetError, interpret
from game.files.readers.sheet import Sheet
from game.maze.faults import InputError
from game.maze.grid import Cell
from game.maze.level import Level
from game.maze.tiles import FLOOR, WALL
from game.maze.words import sized, tr, tr_later
from game.screens import my_levels
from game.screens.inputs import ARROWS, WAYS, Action, Gesture, Input, Key, Pointer, Press, Wheel
from game.screens.menu import go_back
from game.screens.screen import Context, Destination, Screen
from game.view import sheet_view, theme, widgets
from game.view.canvas import Canvas
from game.view.lesson import lesson_panels
from game.view.maze import rulers
from game.view.maze.maze_view import MazeView
from game.view.sheet_view import SymbolTag
from game.view.widgets import Hint

MAZE, SAVE = "maze", "save"
SENTENCE_HEIGHT = 72
CHOOSE_WALL = tr_later("{cause}. Click what is wall.")
CHOOSE_ENDS = tr_later("{cause}. Check the walls, then choose the start and the goal.")
OR_CROP = tr_later("{question} If this is not your maze, crop the picture to it.")


class Pick(Enum):
    WALL = tr_later("Wall"), tr_later("Click each symbol or cell that is wall.")
    START = tr_later("Start"), tr_later("Click the cell where the player starts.")
    GOAL = tr_later("Goal"), tr_later("Click the cell to be reached.")

    def __init__(self, title: str, advice: str) -> None:
        self.title, self.advice = title, advice


class Importing(Screen):
    is_still = True

    def __init__(
        self,
        context: Context,
        sheet: Sheet,
        choices: Choices,
        back: Screen,
        play: Callable[[Reading, Choices], Destination],
    ) -> None:
        super().__init__(context)
        self.sheet, self.back, self.play = sheet, back, play
        self.pick = Pick.WALL
        self.cursor: Cell | None = None  # Only once the keyboard is used.
        self.reading: Reading | None = None
        self.walls: Sequence[str] = ()
        self._are_walls_sure = False
        self._read(choices)
        if self._are_walls_sure:
            self.pick = Pick.START
        self.maze = MazeView(self._preview())
        self.maze.camera.zoom = 0
        self._grip = (0.0, 0.0)

    @property
    def caption(self) -> tuple[str, ...]:
        return self.sheet.title or tr("Untitled"), tr("Import")

    @property
    def home(self) -> Screen:
        return self.back.home

    def _read(self, choices: Choices) -> None:
        self.choices = choices
        try:
            self.reading = interpret(self.sheet, choices)
            self.sheet, self.walls = self.reading.sheet, self.reading.walls
            self.sentence = self.reading.summary
        except InputError as error:
            self.reading, self.walls = None, choices.walls or self.walls or self.sheet.walls
            if isinstance(error, SheetError):
                self.sheet, self.walls = error.sheet, self.walls or error.walls
                self._are_walls_sure = bool(error.walls)
            self.sentence = self._question(error.faults[0].cause or error.faults[0].message)
        self.sentence = self.sentence[:1].upper() + self.sentence[1:]

    def _question(self, cause: str) -> str:
        ask = CHOOSE_ENDS if self.choices.walls or self.walls else CHOOSE_WALL
        question = tr(ask, cause=cause)
        return tr(OR_CROP, question=question) if self.sheet.colours else question

    def _preview(self) -> Level:
        if self.reading:
            return self.reading.level
        walls = self.sheet.mask(self.walls)
        return Level(np.where(walls, np.uint8(WALL), np.uint8(FLOOR)), Cell(0, 0))

    def _choose(self, choices: Choices) -> None:
        self.context.speaker.play("menu-select")
        self._read(choices)
        camera, self.maze = self.maze.camera, MazeView(self._preview(), framed=self.maze.ground.framed)
        if (camera.rows, camera.cols) == self.sheet.cells.shape:
            self.maze.camera = camera
        if self.pick is Pick.START:
            self._next_pick()

    def _next_pick(self) -> None:
        picks = list(Pick)
        self.pick = picks[(picks.index(self.pick) + 1) % len(picks)]

    def _choose_wall(self, symbol: str) -> None:
        """A click adds a wall symbol or takes one away. A start or goal that it buries is forgotten."""
        walls = (
            [each for each in self.walls if each != symbol] if symbol in self.walls else [*self.walls, symbol]
        )
        if not self.choices.walls and symbol in self.sheet.commonest(2):
            walls = [symbol]  # The first click overrules the game's guess.
        self.walls = walls
        start, goal = (
            None if cell is None or self._symbol_at(cell) in (symbol, None) else cell
            for cell in (self.choices.start, self.choices.goal)
        )
        self.pick = Pick.WALL
        self._choose(Choices(tuple(walls), start, goal, self.choices.moves))

    def _symbol_at(self, cell: Cell) -> str | None:
        rows, cols = self.sheet.cells.shape
        return self.sheet.symbol_at(cell) if 0 <= cell.row < rows and 0 <= cell.col < cols else None

    def _choose_cell(self, cell: Cell) -> None:
        symbol = self._symbol_at(cell)
        if symbol is None:
            return
        if self.pick is Pick.WALL:
            self._choose_wall(symbol)
        elif symbol in self.walls:
            self.context.notices.append(tr("{cell} is a wall. Choose a floor cell.", cell=cell))
        else:
            # The walls on show are chosen too, so that nothing is left in doubt once both ends are.
            choices = self.choices if self.reading else replace(self.choices, walls=tuple(self.walls))
            self._choose(
                replace(choices, start=cell) if self.pick is Pick.START else replace(choices, goal=cell)
            )

    def shortcut(self, key: Key) -> Destination | None:
        return self._save() if key.command and key.name == "s" else None

    def handle(self, event: Input) -> Destination:
        camera = self.maze.camera
        match event:
            case Press(Action.BACK):
                return go_back(self.context, self.back)
            case Press(Action.CONFIRM) if self.reading:
                return self.play(self.reading, self.choices)
            case Press(Action.SWITCH):
                self._next_pick()
            case Press(Action.PAUSE | Action.CONFIRM) if self.cursor:
                self._choose_cell(self.cursor)
            case Press(action) if action in WAYS:
                moved = self.cursor.step(WAYS[action]) if self.cursor else Cell(0, 0)
                self.cursor = moved if self._symbol_at(moved) is not None else self.cursor
                camera.follow(self.cursor or moved, 1)
            case Press(Action.ZOOM_IN | Action.ZOOM_OUT as action):
                camera.zoom_by(1 if action is Action.ZOOM_IN else -1, self.cursor or camera.centre)
            case Wheel(notches, position):
                camera.zoom_by(notches, camera.cell_at(position))
            case Pointer():
                return self._point(event)
        return self

    def _point(self, pointer: Pointer) -> Destination:
        (x, y), camera = pointer.position, self.maze.camera
        match pointer:
            case Pointer(Gesture.DOWN, Pick() as pick):
                self.pick = pick
            case Pointer(Gesture.DOWN, SymbolTag(symbol)):
                self._choose_wall(symbol)
            case Pointer(Gesture.DOWN, "save"):
                return self._save()
            case Pointer(Gesture.DOWN, "maze", button=1):
                self.cursor = None
                self._choose_cell(camera.cell_at(pointer.position))
            case Pointer(Gesture.DRAG, "maze") if pointer.button != 1:
                camera.drag(x - self._grip[0], y - self._grip[1])
        self._grip = x, y
        return self

    def _save(self) -> Destination:
        if self.reading:
            my_levels.save(self.context, self.reading.level)
        return self

    def draw(self, canvas: Canvas) -> None:
        body = widgets.body(canvas)
        side = FRect(
            body.right - theme.SIDEBAR_WIDTH, theme.GAP + 4, theme.SIDEBAR_WIDTH, body.bottom - theme.GAP - 4
        )
        deck = FRect(body.x, body.bottom - SENTENCE_HEIGHT, side.x - theme.GAP - body.x, SENTENCE_HEIGHT)
        self._draw_maze(canvas, FRect(body.x, body.y, deck.w, deck.y - theme.GAP - body.y))
        canvas.box(deck, canvas.palette.panel)
        colour = canvas.palette.goal if self.reading else canvas.palette.thread
        lesson_panels.draw_sentence(canvas, deck.inflate(-2 * theme.PADDING, -10), self.sentence, colour)
        self._draw_sidebar(canvas, side)
        widgets.header(
            canvas, self.caption[0], deck.right, tr("IMPORT") if self.reading else tr("YOU DECIDE"), colour
        )
        hints = [
            self.hint(tr("wall, start or goal"), Action.SWITCH),
            self.hint(tr("point"), *ARROWS),
            self.hint(tr("choose"), Action.PAUSE),
            *(
                [
                    self.hint(tr("play"), Action.CONFIRM),
                    Hint(self.context.controls.shortcut_label("s"), tr("save"), SAVE),
                ]
                if self.reading
                else []
            ),
            self.hint(tr("zoom"), Action.ZOOM_IN, Action.ZOOM_OUT),
            self.hint(tr("back"), Action.BACK),
        ]
        widgets.hint_bar(canvas, hints)

    def _draw_maze(self, canvas: Canvas, room: FRect) -> None:
        maze, area = self.maze, rulers.leave_room(room, self.maze.level)
        canvas.hotspot(area, MAZE)
        with maze.showing(canvas, area):
            sheet_view.draw_cells(canvas, maze, self.sheet, self.walls)
            maze.draw_things(canvas)
            if not self.reading and self.choices.goal:
                maze.draw_actor(canvas, "goal", self.choices.goal, canvas.palette.goal)
            if start := self.reading.level.start if self.reading else self.choices.start:
                maze.draw_actor(canvas, "player-s", start, canvas.palette.thread)
            pointed = maze.camera.cell_at(self.context.controls.mouse)
            pointed = self.cursor or pointed
            if self._symbol_at(pointed) is not None and (self.cursor or canvas.hovered == MAZE):
                maze.draw_ring(canvas, pointed, canvas.palette.robot)
        rulers.draw_rulers(canvas, maze.camera, area, pointed)

    def _draw_sidebar(self, canvas: Canvas, side: FRect) -> None:
        picks = FRect(side.x, side.y, side.w, 138)
        room = widgets.panel(canvas, picks, tr("What to choose"))
        for pick, place in zip(Pick, widgets.columns(FRect(room.topleft, (room.w, 42)), 3, 8), strict=True):
            widgets.button(canvas, place, tr(pick.title), pick, pick is self.pick)
        canvas.text(
            tr(self.pick.advice),
            theme.SMALL + 1,
            canvas.palette.dim,
            width=room.w,
            bottomleft=room.bottomleft,
        )
        buttons = FRect(side.x, side.bottom - theme.BUTTON_HEIGHT, side.w, theme.BUTTON_HEIGHT)
        bottom = buttons.y - theme.GAP if self.reading else side.bottom
        symbols = FRect(side.x, picks.bottom + theme.GAP, side.w, bottom - picks.bottom - theme.GAP)
        size = sized(*self.sheet.cells.shape)
        sheet_view.draw_symbols(
            canvas, widgets.panel(canvas, symbols, tr("Symbols"), size), self.sheet, self.walls
        )
        if self.reading:
            save, play = widgets.columns(buttons, 2)
            widgets.button(canvas, save, tr("Save as a level"), SAVE)
            widgets.button(canvas, play, tr("Play"), Action.CONFIRM, selected=True)
