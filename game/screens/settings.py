"""The settings card. Each change is saved as it is made."""

from game.files.saved.settings import LOUDEST
from game.maze.words import tr_later
from game.screens.credits import Credits
from game.screens.dialog import Overlay
from game.screens.inputs import Action, Gesture, Input, Pointer, Press, Wheel
from game.screens.screen import Context, Destination, Screen
from game.screens.settings_keys import KeySettings
from game.view import settings_view, widgets
from game.view.canvas import Canvas
from game.view.settings_view import SliderTag
from game.view.widgets import RowTag

VOLUME_STEP = 10

# The name of a setting, its label, and what it does.
ROWS = (
    ("effects_volume", "Sound effects", "Steps, gems and the robot's pushes and pops."),
    ("music_volume", "Music", "The tune that plays behind everything."),
    ("muted", "Mute", "Silences effects and music, and keeps their volumes."),
    ("full_screen", "Full screen", "Fills the display that the window is on."),
    ("reduced_motion", "Reduced motion", "Leaves out sparks, fades and all that moves only to decorate."),
    ("light_theme", "Light theme", "Dark on light with strong contrast, for projectors."),
    ("all_levels_open", "Open every level", "For teachers. Medals and best times stay as they are."),
    ("keys", "Keys", "Choose which key does what."),
    ("credits", tr_later("Credits"), tr_later("Who made the game, and the libraries and fonts in it.")),
)


class SettingsCard(Overlay):
    def __init__(self, context: Context, beneath: Screen) -> None:
        super().__init__(context, beneath)
        self.selected = 0

    @property
    def _name(self) -> str:
        return ROWS[self.selected][0]

    def _value(self, name: str) -> object:
        return None if name == "credits" else getattr(self.context.settings.value, name)

    def handle(self, event: Input) -> Destination:
        value = self._value(self._name)
        match event:
            case Press(Action.UP | Action.DOWN as action):
                self._select(self.selected + (1 if action is Action.DOWN else -1))
            case Press(Action.LEFT | Action.RIGHT as action) if type(value) is int:
                self._set_volume(value + (VOLUME_STEP if action is Action.RIGHT else -VOLUME_STEP))
            case Wheel(notches) if type(value) is int:
                self._set_volume(value + notches * VOLUME_STEP)
            case Press(Action.CONFIRM | Action.PAUSE | Action.LEFT | Action.RIGHT, repeat=False):
                return self._choose()
            case Pointer(Gesture.MOVE, RowTag(index) | SliderTag(index)):
                self._select(index)
            case Pointer(Gesture.DOWN | Gesture.DRAG, SliderTag(index) as slider, (x, _), button=1):
                self.selected = index
                self._set_volume(LOUDEST * slider.share_at(x))
            case Pointer(Gesture.DOWN, RowTag(index), button=1):
                self.selected = index
                return self._choose()
        return super().handle(event)

    def _select(self, index: int) -> None:
        if index != self.selected:
            self.selected = index % len(ROWS)
            self.context.speaker.play("menu-move")

    def _choose(self) -> Destination:
        value = self._value(self._name)
        if isinstance(value, bool):
            self._set(not value)
        elif isinstance(value, dict):
            self.context.speaker.play("menu-select")
            return KeySettings(self.context, self)
        elif self._name == "credits":
            self.context.speaker.play("menu-select")
            return Credits(self.context, self)
        return self

    def _set_volume(self, volume: float) -> None:
        stepped = min(max(round(volume / VOLUME_STEP) * VOLUME_STEP, 0), LOUDEST)
        if stepped != self._value(self._name):
            self._set(stepped)

    def _set(self, value: int) -> None:
        self.context.change_settings(**{self._name: value})
        self.context.speaker.play("menu-select")

    def draw(self, canvas: Canvas) -> None:
        room = self.card(canvas, 540, settings_view.height_for(len(ROWS), 48))
        places = settings_view.draw_frame(canvas, room, "Settings", ROWS[self.selected][2], len(ROWS))
        for index, ((name, label, _), place) in enumerate(zip(ROWS, places, strict=True)):
            inside = settings_view.draw_row(canvas, place, label, index, index == self.selected)
            match self._value(name):
                case bool(is_on):
                    settings_view.draw_switch(canvas, inside, is_on)
                case int(volume):
                    settings_view.draw_slider(canvas, inside, volume / LOUDEST, index)
                case None:
                    settings_view.draw_link(canvas, inside, "")
                case keys:
                    settings_view.draw_link(canvas, inside, "Your own" if keys else "The usual")
        is_volume = type(self._value(self._name)) is int
        change = (Action.LEFT, Action.RIGHT) if is_volume else (Action.CONFIRM,)
        hints = [self.hint("choose", Action.UP, Action.DOWN), self.hint("change", *change)]
        widgets.hint_bar(canvas, [*hints, self.hint("back", Action.BACK)])
