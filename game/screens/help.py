"""Every key and every tile, on one card."""

from pygame import FRect

from game.screens.dialog import Overlay
from game.screens.inputs import Action, Input, Press
from game.screens.screen import Destination
from game.view import theme, widgets
from game.view.canvas import Canvas
from game.view.widgets import Hint

PITCH = 34
TILES = (
    ("goal", "Reach the goal"),
    ("gem", "Gems are optional"),
    ("key-a", "Keys are kept, or stacked"),
    ("door-a", "It opens doors of its shape"),
    ("ice", "Ice slides you on"),
    ("arrow", "Never against an arrow"),
    ("portal-1", "A portal leads to its twin"),
    ("patrol", "Patrols go to and fro"),
    ("chaser-e", "Chasers hunt you, slowly"),
    ("peg", "Wind every peg to open the goal"),
    ("spool", "A thick thread is a wall"),
    ("medal-par", "Par is the fewest moves"),
)


class Help(Overlay):
    def handle(self, event: Input) -> Destination:
        if isinstance(event, Press) and event.action in (Action.HELP, Action.CONFIRM):
            return self.beneath
        return super().handle(event)

    def _playing(self) -> list[Hint]:
        return [
            self.hint(
                f"move (or {self.context.controls.cross_label})",
                Action.LEFT,
                Action.UP,
                Action.DOWN,
                Action.RIGHT,
            ),
            Hint(self.context.controls.dash_label, "run to a junction"),
            Hint("Drag", "draw the thread"),
            Hint("Click", "reel back to there"),
            self.hint("step back", Action.UNDO),
            self.hint("watch the robot", Action.WALKTHROUGH),
            self.hint("nudge: light the way", Action.NUDGE),
            self.hint("restart", Action.RESTART),
            self.hint("edit this level", Action.EDIT),
            self.hint("zoom", Action.ZOOM_IN, Action.ZOOM_OUT),
            self.hint("mute, full screen", Action.MUTE, Action.FULL_SCREEN),
            self.hint("pause menu", Action.BACK),
        ]

    def _watching(self) -> list[Hint]:
        return [
            self.hint("pause", Action.PAUSE),
            self.hint("step", Action.LEFT, Action.RIGHT),
            self.hint("speed", Action.UP, Action.DOWN),
            self.hint("first, last step", Action.FIRST, Action.LAST),
            self.hint("next dead end", Action.DEAD_END),
            self.hint("the next search", Action.SWITCH),
            self.hint("what to show", Action.OPTIONS),
            self.hint("order of directions", Action.ORDER),
            self.hint("predict each step", Action.PREDICT),
            self.hint("walk me there", Action.CONFIRM),
            self.hint("back to play", Action.WALKTHROUGH),
        ]

    def draw(self, canvas: Canvas) -> None:
        playing, watching, tiles = widgets.columns(self.card(canvas, 920, 44 + len(TILES) * PITCH), 3, 24)
        for place, title in ((playing, "Playing"), (watching, "Watching the robot"), (tiles, "In the maze")):
            canvas.text(title, theme.HEADING, canvas.palette.thread, topleft=place.topleft)
        _draw_keys(canvas, playing, self._playing())
        _draw_keys(canvas, watching, self._watching())
        for index, (sprite, meaning) in enumerate(TILES):
            icon = canvas.sprite(sprite, 28, midleft=(tiles.x, _middle(tiles, index)))
            canvas.text(meaning, midleft=(icon.right + theme.GAP, icon.centery))
        widgets.hint_bar(canvas, [self.hint("back", Action.BACK)])


def _middle(column: FRect, index: int) -> float:
    return column.y + 60 + index * PITCH


def _draw_keys(canvas: Canvas, column: FRect, hints: list[Hint]) -> None:
    hints = [hint for hint in hints if hint.key]
    indent = max(widgets.key_width(canvas, hint.key) for hint in hints) + theme.GAP
    for index, hint in enumerate(hints):
        widgets.key_cap(canvas, hint.key, midleft=(column.x, _middle(column, index)))
        canvas.text(hint.text, width=column.w - indent, midleft=(column.x + indent, _middle(column, index)))
