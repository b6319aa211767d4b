"""Finding a maze file on the disk."""

from pathlib import Path

from pygame import FRect

from game.files.desktop import other_drives
from game.files.folder_or_zip import contents, has_zip_name
from game.files.packs import maze_files
from game.maze.faults import InputError
from game.maze.words import tr
from game.screens.destinations import ToFile
from game.screens.inputs import ARROWS, WAYS, Action, Gesture, Input, Pointer, Press, Wheel
from game.screens.menu import go_back
from game.screens.problem import Problem
from game.screens.screen import Context, Destination, Screen
from game.view import theme, widgets
from game.view.canvas import Canvas
from game.view.widgets import Hint, RowTag

COLUMNS, ROWS = 3, 11
PLAY_FOLDER = Action.PREDICT  # The P key.


class Browse(Screen):
    is_still = True

    def __init__(self, context: Context, back: Screen, folder: Path) -> None:
        super().__init__(context)
        self.back = back
        self.folder, self.paths, self.folders, self.index = folder, [folder.parent], 1, 0
        self._go(folder)

    def _go(self, folder: Path) -> Destination:
        """A zip file is listed and entered as a folder is."""
        try:
            found = contents(folder)
        except InputError as error:
            return Problem(self.context, self, error)
        except OSError:
            self.context.notices.append(tr("{folder} cannot be read.", folder=folder))
            return self
        inside = (*found.folders, *filter(has_zip_name, found.files))
        shown = (path for path in inside if not path.name.startswith("."))
        folders = [folder.parent, *sorted(shown, key=lambda path: path.name.casefold())]
        folders += other_drives(folder) if folder == folder.parent else []
        self.paths = folders + maze_files(found)
        came_from, self.folder, self.folders = self.folder, folder, len(folders)
        self.index = self.paths.index(came_from) if came_from in folders[1:] else min(1, len(self.paths) - 1)
        return self

    def _open(self) -> Destination:
        if self.index >= self.folders:
            return ToFile(self.paths[self.index], self)
        return self._go(self.paths[self.index])

    def handle(self, event: Input) -> Destination:
        match event:
            case Press(Action.BACK):
                return go_back(self.context, self.back)
            case Press(Action.CONFIRM | Action.PAUSE):
                return self._open()
            case Press(Action.UNDO):
                return self._go(self.folder.parent)
            case Press(action) if action is PLAY_FOLDER:
                return ToFile(self.folder, self)
            case Press(action) if action in WAYS:
                down, right = WAYS[action].offset
                self._select(self.index + down + right * ROWS)
            case Wheel(notches) if notches:
                self._select(self.index + ROWS * (-1 if notches > 0 else 1))
            case Pointer(Gesture.MOVE, RowTag(index)):
                self._select(index)
            case Pointer(Gesture.DOWN, RowTag(index), button=1):
                self._select(index)
                return self._open()
        return self

    def _select(self, index: int) -> None:
        self.index = max(0, min(index, len(self.paths) - 1))

    def draw(self, canvas: Canvas) -> None:
        body, per_page = widgets.body(canvas), COLUMNS * ROWS
        page, pages = self.index // per_page, -(-len(self.paths) // per_page)
        note = tr("Text, CSV, code, a picture or a zip of them. Or drop one on the window.")
        widgets.header(canvas, tr("Open a maze"), body.right, note=note)
        canvas.box(body, canvas.palette.panel)
        room = body.inflate(-2 * theme.PADDING, -2 * theme.PADDING)
        place = Path("…", *self.folder.parts[-4:]) if len(self.folder.parts) > 6 else self.folder
        canvas.text(str(place), theme.HEADING, width=room.w - 140, topleft=room.topleft)
        if pages > 1:
            where = tr("page {page} of {pages}", page=page + 1, pages=pages)
            canvas.text(where, colour=canvas.palette.dim, topright=room.topright)
        columns, pitch = widgets.columns(room, COLUMNS), (room.h - 40) / ROWS
        for index in range(page * per_page, min((page + 1) * per_page, len(self.paths))):
            column, row = divmod(index % per_page, ROWS)
            self._draw_path(
                canvas, FRect(columns[column].x, room.y + 42 + row * pitch, columns[0].w, pitch - 3), index
            )
        if len(self.paths) == 1:
            canvas.text(
                tr("There are no mazes or folders here."), colour=canvas.palette.dim, center=room.center
            )
        hints = [
            self.hint(tr("choose"), *(ARROWS if len(self.paths) > ROWS else (Action.UP, Action.DOWN))),
            self.hint(tr("open it"), Action.CONFIRM),
            Hint(self.context.controls.pop_label, tr("up a folder"), Action.UNDO),
            self.hint(tr("play this folder"), PLAY_FOLDER),
            self.paste_hint(),
            self.hint(tr("back"), Action.BACK),
        ]
        widgets.hint_bar(canvas, hints)

    def _draw_path(self, canvas: Canvas, row: FRect, index: int) -> None:
        palette = canvas.palette
        widgets.plate(canvas, row, None, index == self.index, radius=8)
        icon = canvas.sprite(
            "folder" if index < self.folders else "goal", 22, midleft=(row.x + 10, row.centery)
        )
        name = (self.paths[index].name or str(self.paths[index])) if index else tr("Up a folder")
        canvas.text(
            name,
            colour=None if index else palette.dim,
            width=row.w - 56,
            midleft=(icon.right + 10, row.centery),
        )
        canvas.hotspot(row, RowTag(index))
