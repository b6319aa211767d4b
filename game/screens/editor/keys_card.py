"""The card that lists all the editor's keys."""

from game.screens.dialog import Overlay
from game.screens.editor.commands import Command, command_for
from game.screens.inputs import ARROWS, Action, Input, Key, Press
from game.screens.screen import Destination
from game.view import theme, widgets
from game.view.canvas import Canvas
from game.view.widgets import Hint

KEY_PITCH = 34


class KeysCard(Overlay):
    def shortcut(self, key: Key) -> Destination | None:
        return self.beneath if command_for(key) is Command.KEYS else None

    def handle(self, event: Input) -> Destination:
        return self.beneath if event == Press(Action.CONFIRM) else super().handle(event)

    def _columns(self) -> dict[str, list[Hint]]:
        controls = self.context.controls
        commands = [Hint(command.key_label(controls), command.label.lower()) for command in Command]
        return {
            "With the mouse": [
                Hint("Drag", "paint"),
                Hint("Right drag", "erase"),
                Hint("Middle drag", "pan"),
                Hint("Wheel", "zoom"),
                Hint("Drop", "open a maze file"),
            ],
            "With the keyboard": [
                self.hint("move the cursor", *ARROWS),
                Hint(controls.dash_label, "move ten cells"),
                self.hint("paint; hold to drag", Action.PAUSE),
                Hint("Del", "erase"),
                Hint("1…0", "a tile; again for more"),
                self.hint("the next tile", Action.SWITCH),
                self.hint("zoom", Action.ZOOM_IN, Action.ZOOM_OUT),
                self.hint("see all, and back", Action.FIRST),
                Hint(controls.shortcut_label("v"), "paste a maze"),
            ],
            "The level": commands[:-1],
        }

    def draw(self, canvas: Canvas) -> None:
        columns = {title: [hint for hint in hints if hint.key] for title, hints in self._columns().items()}
        room = self.card(canvas, 840, 40 + KEY_PITCH * max(map(len, columns.values())))
        for column, (title, hints) in zip(widgets.columns(room, 3, 24), columns.items(), strict=True):
            canvas.text(title, theme.HEADING, canvas.palette.thread, topleft=column.topleft)
            indent = max(widgets.key_width(canvas, hint.key) for hint in hints) + theme.GAP
            for index, hint in enumerate(hints):
                cap = widgets.key_cap(canvas, hint.key, topleft=(column.x, column.y + 46 + index * KEY_PITCH))
                canvas.text(hint.text, midleft=(column.x + indent, cap.centery))
        widgets.hint_bar(canvas, [self.hint("back", Action.BACK)])
