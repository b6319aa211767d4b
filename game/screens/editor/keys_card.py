"""The card that lists all the editor's keys."""

from game.maze.words import tr
from game.screens.dialog import Overlay
from game.screens.editor.commands import Command, command_for
from game.screens.inputs import ARROWS, Action, Input, Key, Press
from game.screens.screen import Destination
from game.view import theme, widgets
from game.view.canvas import Canvas
from game.view.widgets import Hint


class KeysCard(Overlay):
    def shortcut(self, key: Key) -> Destination | None:
        return self.beneath if command_for(key) is Command.KEYS else None

    def handle(self, event: Input) -> Destination:
        is_confirmed = isinstance(event, Press) and event.action is Action.CONFIRM and not event.repeat
        return self.beneath if is_confirmed else super().handle(event)

    def _columns(self) -> dict[str, list[Hint]]:
        controls = self.context.controls
        commands = [Hint(command.key_label(controls), tr(command.label)) for command in Command]
        return {
            tr("With the mouse"): [
                Hint(tr("Drag"), tr("Paint")),
                Hint(tr("Right drag"), tr("Erase")),
                Hint(tr("Middle drag"), tr("Pan")),
                Hint(tr("Wheel"), tr("Zoom")),
                Hint(tr("Drop"), tr("Open a maze file")),
            ],
            tr("With the keyboard"): [
                self.hint(tr("Move the cursor"), *ARROWS),
                Hint(controls.dash_label, tr("Move ten cells")),
                self.hint(tr("Paint; hold to drag"), Action.PAUSE),
                Hint("Del", tr("Erase")),
                Hint("1…0", tr("Pick a tile, or its next kind")),
                self.hint(tr("Next tile"), Action.SWITCH),
                self.hint(tr("Zoom"), Action.ZOOM_IN, Action.ZOOM_OUT),
                self.hint(tr("See all, or zoom back"), Action.FIRST),
                Hint(controls.shortcut_label("v"), tr("Paste a maze")),
            ],
            tr("The level"): commands[:-1],
        }

    def draw(self, canvas: Canvas) -> None:
        columns = {title: [hint for hint in hints if hint.key] for title, hints in self._columns().items()}
        room = self.card(canvas, 880, 40 + widgets.KEY_PITCH * max(map(len, columns.values())))
        for column, (title, hints) in zip(widgets.columns(room, 3, 24), columns.items(), strict=True):
            canvas.text(title, theme.HEADING, canvas.palette.thread, width=column.w, topleft=column.topleft)
            widgets.key_list(canvas, column, hints)
        widgets.hint_bar(canvas, [self.hint(tr("back"), Action.BACK)])
