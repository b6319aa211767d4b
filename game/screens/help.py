"""Every key and every tile, on one card."""

from game.maze.words import tr, tr_later
from game.screens.dialog import Overlay
from game.screens.inputs import ARROWS, Action, Input, Press
from game.screens.screen import Destination
from game.view import theme, widgets
from game.view.canvas import Canvas
from game.view.widgets import Hint

PITCH = widgets.KEY_PITCH
TILES = (
    ("goal", tr_later("Reach the goal")),
    ("gem", tr_later("Gems are optional")),
    ("key-a", tr_later("Pick up keys to open doors")),
    ("door-a", tr_later("A door needs the key of its shape")),
    ("ice", tr_later("On ice you keep sliding")),
    ("arrow", tr_later("You cannot go against an arrow")),
    ("portal-1", tr_later("A portal leads to its twin")),
    ("patrol", tr_later("Patrols go to and fro")),
    ("chaser-e", tr_later("Chasers hunt you, slowly")),
    ("peg", tr_later("Wind every peg to open the goal")),
    ("spool", tr_later("You cannot cross a solid thread")),
    ("medal-par", tr_later("Par is the fewest moves")),
)


class Help(Overlay):
    def handle(self, event: Input) -> Destination:
        if isinstance(event, Press) and event.action in (Action.HELP, Action.CONFIRM):
            return self.beneath
        return super().handle(event)

    def _playing(self) -> list[Hint]:
        controls = self.context.controls
        move = (
            tr("move (or the stick)")
            if controls.is_pad_in_use
            else tr("move (or {keys})", keys=controls.cross_label)
        )
        return [
            self.hint(move, *ARROWS),
            Hint(controls.dash_label, tr("run to a junction")),
            Hint(tr("Drag"), tr("draw the thread")),
            Hint(tr("Click"), tr("reel back to there")),
            self.hint(tr("step back"), Action.UNDO),
            self.hint(tr("watch the robot"), Action.WALKTHROUGH),
            self.hint(tr("nudge: light the way"), Action.NUDGE),
            self.hint(tr("restart"), Action.RESTART),
            self.hint(tr("edit this level"), Action.EDIT),
            self.hint(tr("zoom"), Action.ZOOM_IN, Action.ZOOM_OUT),
            self.hint(tr("mute, full screen"), Action.MUTE, Action.FULL_SCREEN),
            self.hint(tr("pause menu"), Action.BACK),
        ]

    def _watching(self) -> list[Hint]:
        return [
            self.hint(tr("pause"), Action.PAUSE),
            self.hint(tr("step"), Action.LEFT, Action.RIGHT),
            self.hint(tr("speed"), Action.UP, Action.DOWN),
            self.hint(tr("first, last step"), Action.FIRST, Action.LAST),
            self.hint(tr("next dead end"), Action.DEAD_END),
            self.hint(tr("next search"), Action.SWITCH),
            self.hint(tr("what to show"), Action.OPTIONS),
            self.hint(tr("order of directions"), Action.ORDER),
            self.hint(tr("predict each step"), Action.PREDICT),
            self.hint(tr("numbered squares"), Action.CELLS),
            self.hint(tr("walk me there"), Action.CONFIRM),
            self.hint(tr("back to play"), Action.WALKTHROUGH),
        ]

    def draw(self, canvas: Canvas) -> None:
        playing, watching, tiles = widgets.columns(self.card(canvas, 940, 44 + len(TILES) * PITCH), 3, 24)
        for place, title in (
            (playing, tr("Playing")),
            (watching, tr("Watching the robot")),
            (tiles, tr("In the maze")),
        ):
            canvas.text(title, theme.HEADING, canvas.palette.thread, width=place.w, topleft=place.topleft)
        widgets.key_list(canvas, playing, self._playing())
        widgets.key_list(canvas, watching, self._watching())
        for index, (sprite, meaning) in enumerate(TILES):
            icon = canvas.sprite(sprite, 28, midleft=(tiles.x, tiles.y + widgets.FIRST_KEY + index * PITCH))
            left = icon.right + theme.GAP
            widgets.label(canvas, tr(meaning), tiles.right - left, PITCH, midleft=(left, icon.centery))
        widgets.hint_bar(canvas, [self.hint(tr("back"), Action.BACK)])
