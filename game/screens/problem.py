"""A file that cannot be played, and why."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from game.files.folder_or_zip import is_file
from game.maze.faults import InputError, attempt
from game.maze.words import tr, tr_later
from game.screens.destinations import ToDraft
from game.screens.dialog import Overlay
from game.screens.inputs import Action, Input, Press
from game.screens.loading import in_background
from game.screens.menu import SPACING, Item, Menu
from game.screens.screen import Context, Destination, Screen
from game.view import fault_list, theme, widgets
from game.view.canvas import Canvas

if TYPE_CHECKING:
    from game.files.saving import Opening

WIDTH = 720
TOP = 58
BUTTON_WIDTH = 210
MOST_FAULTS = 12  # No window has room for more.


class Problem(Overlay):
    """It offers the editor once it has found that the editor can open the file."""

    is_still = False

    def __init__(
        self,
        context: Context,
        beneath: Screen,
        error: InputError,
        reread: Callable[[], Destination] | None = None,
    ) -> None:
        """`reread` opens the Import screen, for a grid that may be somebody else's kind of maze."""
        super().__init__(context, beneath)
        self.error = error
        self.menu = Menu(context, [Item(tr_later("Back"), lambda: beneath)])
        if reread:
            self.menu.items.append(Item(tr_later("Choose how to read it"), reread))
        self._opening = in_background(partial(_as_draft, Path(error.source)))
        self._mend: Item | None = None

    def enter(self) -> None:
        self.context.speaker.play("wrong")

    def update(self, seconds: float) -> Destination:
        if not self.is_still and self._opening.done():
            self.is_still = True
            if opening := self._opening.result():
                self._mend = Item(tr_later("Mend it in the editor"), partial(ToDraft, opening, self.beneath))
                self.menu.items.append(self._mend)
        return self

    def handle(self, event: Input) -> Destination:
        if self._mend and isinstance(event, Press) and event.action is Action.EDIT:
            return self._mend.choose()
        return self.menu.handle(event) or super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        faults = self.error.faults[:MOST_FAULTS]
        needed = sum(fault_list.fault_height(canvas, self.error, fault, WIDTH) for fault in faults)
        foot = theme.BUTTON_HEIGHT + SPACING
        room = self.card(canvas, WIDTH, TOP + needed + foot)
        icon = canvas.sprite("warning", 38, topleft=room.topleft)
        left, title = icon.right + theme.GAP, tr("This maze cannot be played yet")
        canvas.text(title, theme.TITLE, width=room.right - left, midleft=(left, icon.centery))
        fault_list.draw_faults(canvas, FRect(room.x, room.y + TOP, room.w, room.h - TOP - foot), self.error)
        row = FRect(0, 0, BUTTON_WIDTH * len(self.menu.items), theme.BUTTON_HEIGHT)
        self.menu.draw_row(canvas, row.move_to(bottomright=room.bottomright))
        mend = [self.hint(tr("mend it in the editor"), Action.EDIT)] if self._mend else []
        widgets.hint_bar(canvas, [*mend, self.hint(tr("back"), Action.BACK)])


def _as_draft(path: Path) -> "Opening | None":
    from game.files.saving import open_draft  # Most launches never need it.

    opening = attempt(partial(open_draft, path)) if is_file(path) else None
    return None if isinstance(opening, InputError) else opening
