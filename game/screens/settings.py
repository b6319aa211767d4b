"""The settings card. Each change is saved as it is made."""

from game.files.saved.settings import LOUDEST
from game.maze.words import tr, tr_later
from game.screens import language
from game.screens.credits import Credits
from game.screens.dialog import Overlay
from game.screens.inputs import Action, Gesture, Input, Pointer, Press, Wheel
from game.screens.screen import Context, Destination, Screen
from game.screens.settings_keys import KeySettings
from game.view import settings_view, widgets
from game.view.canvas import Canvas
from game.view.settings_view import PreviousTag, SliderTag
from game.view.widgets import RowTag

VOLUME_STEP = 10

# The name of a setting, its label, and what it does.
ROWS = (
    ("language", tr_later("Language"), tr_later("The language of the menus, hints and lessons.")),
    ("effects_volume", tr_later("Sound effects"), tr_later("Steps, gems and the robot's pushes and pops.")),
    ("music_volume", tr_later("Music"), tr_later("The music in the background.")),
    ("muted", tr_later("Mute"), tr_later("Silences effects and music, and keeps their volumes.")),
    ("full_screen", tr_later("Full screen"), tr_later("Fills the display that the window is on.")),
    (
        "reduced_motion",
        tr_later("Reduced motion"),
        tr_later("Leaves out sparks, fades and other decoration."),
    ),
    ("light_theme", tr_later("Light theme"), tr_later("Dark on light with strong contrast, for projectors.")),
    (
        "all_levels_open",
        tr_later("Open every level"),
        tr_later("For teachers. Medals and best times stay as they are."),
    ),
    ("keys", tr_later("Keyboard"), tr_later("Choose which key does what.")),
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
            case Press(Action.LEFT, repeat=False) if self._name == "language":
                self._turn_language(-1)
            case Pointer(Gesture.DOWN, PreviousTag(index), button=1):
                self.selected = index
                self._turn_language(-1)
            case Wheel(notches) if type(value) is int:
                self._set_volume(value + notches * VOLUME_STEP)
            case Press(Action.CONFIRM | Action.PAUSE | Action.LEFT | Action.RIGHT, repeat=False):
                return self._choose()
            case Pointer(Gesture.MOVE, RowTag(index) | SliderTag(index) | PreviousTag(index)):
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
        elif self._name == "language":
            self._turn_language(1)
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

    def _turn_language(self, by: int) -> None:
        choices, chosen = language.choices(), self.context.settings.value.language
        place = choices.index(chosen) if chosen in choices else 0
        self._set(choices[(place + by) % len(choices)])

    def _set(self, value: int | str) -> None:
        self.context.change_settings(**{self._name: value})
        self.context.speaker.play("menu-select")

    def draw(self, canvas: Canvas) -> None:
        room = self.card(canvas, 540, settings_view.height_for(len(ROWS), 48))
        places = settings_view.draw_frame(canvas, room, tr("Settings"), tr(ROWS[self.selected][2]), len(ROWS))
        for index, ((name, label, _), place) in enumerate(zip(ROWS, places, strict=True)):
            inside = settings_view.draw_row(canvas, place, tr(label), index, index == self.selected)
            match self._value(name):
                case bool(is_on):
                    settings_view.draw_switch(canvas, inside, is_on)
                case int(volume):
                    settings_view.draw_slider(canvas, inside, volume / LOUDEST, index)
                case str(code):
                    settings_view.draw_choice(canvas, inside, language.name_of(code))
                    canvas.hotspot(settings_view.left_arrow(inside), PreviousTag(index))
                case None:
                    settings_view.draw_link(canvas, inside, "")
                case keys:
                    settings_view.draw_link(
                        canvas, inside, tr("Your own keys") if keys else tr("The usual keys")
                    )
        has_steps = type(self._value(self._name)) in (int, str)
        change = (Action.LEFT, Action.RIGHT) if has_steps else (Action.CONFIRM,)
        hints = [self.hint(tr("choose"), Action.UP, Action.DOWN), self.hint(tr("change"), *change)]
        widgets.hint_bar(canvas, [*hints, self.hint(tr("back"), Action.BACK)])
