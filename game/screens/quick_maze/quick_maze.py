"""Quick Maze: choose a size, a style and a seed, watch the maze being carved, and play it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.maze.generators.carving import MAX_SEED
from game.maze.level import Level
from game.maze.words import tr, tr_later, trn
from game.play.quick_maze.digging import Digging
from game.play.quick_maze.recipe import Dial, Recipe
from game.screens import my_levels, pace
from game.screens.campaign.playing import Playing
from game.screens.destinations import ToEditor
from game.screens.inputs import Action, Gesture, Input, Key, Pasted, Pointer, Press, Typed
from game.screens.loading import after
from game.screens.menu import SPACING, Item, Menu, go_back
from game.screens.screen import Context, Destination, Screen
from game.screens.stage import Stage
from game.view import theme, widgets
from game.view.canvas import Canvas
from game.view.quick_maze import dials
from game.view.quick_maze.dials import Turn
from game.view.quick_maze.digging_view import DiggingView
from game.view.widgets import Hint

DECK_HEIGHT = 58
DIALS = list(Dial)
SEED_DIGITS = len(str(MAX_SEED))


class QuickMaze(Screen):
    def __init__(self, context: Context, back: Screen) -> None:
        super().__init__(context)
        self.back = back
        self.menu = Menu(context, [])
        self._digits: str | None = None  # What has been typed of a seed.
        self._saved: set[Recipe] = set()
        self._dial_items = [Item(dial.value, self.play) for dial in DIALS]
        self._carve(Recipe().rolled(context.chance))
        self._label_buttons()

    @property
    def recipe(self) -> Recipe:
        return self.digging.recipe

    @property
    def dial(self) -> Dial | None:
        return DIALS[self.menu.selected] if self.menu.selected < len(DIALS) else None

    def _carve(self, recipe: Recipe) -> None:
        self.digging = Digging(recipe)
        self.view = DiggingView(self.digging)
        self._waiting: Callable[[Level], Destination] | None = None  # What to do once the maze is finished.
        self._is_replay = False

    def _label_buttons(self) -> None:
        buttons = [
            Item(tr_later("Play"), self.play),
            Item(tr_later("Roll another"), self.roll),
            Item(tr_later("Watch it again"), self.replay)
            if self.digging.done
            else Item(tr_later("Skip the carving"), self.skip),
            Item(
                tr_later("Saved in My Levels")
                if self.recipe in self._saved
                else tr_later("Save to My Levels"),
                self.save,
            ),
        ]
        if [item.label for item in buttons] != [item.label for item in self.menu.items[len(DIALS) :]]:
            self.menu.items = [*self._dial_items, *buttons]

    def play(self) -> Destination:
        return self._once_carved(self._open)

    def roll(self) -> Destination:
        self._digits = None
        self._carve(self.recipe.rolled(self.context.chance))
        return self

    def play_another(self) -> Destination:
        self.roll()
        return self.play()

    def skip(self) -> Destination:
        self.digging.hurry()
        return self

    def replay(self) -> Destination:
        self._carve(self.recipe)
        self._is_replay = True
        return self

    def save(self) -> Destination:
        return self if self.recipe in self._saved else self._once_carved(self._save)

    def _once_carved(self, then: Callable[[Level], Destination]) -> Destination:
        self._waiting = then
        self.digging.hurry()
        return self.update(0)

    def _open(self, level: Level) -> Destination:
        edit = partial(ToEditor, level=level)
        return Playing(
            self.context, Stage(level, self, onward=self.play_another, edit=edit, title=self.recipe.title)
        )

    def _save(self, level: Level) -> Destination:
        return after(
            self.context, self, tr("Saving"), partial(self._write, self.recipe, level), lambda _: self
        )

    def _write(self, recipe: Recipe, level: Level) -> None:
        if my_levels.save(self.context, level):
            self._saved.add(recipe)

    def shortcut(self, key: Key) -> Destination | None:
        if self.dial is Dial.SEED and key.name == "backspace":
            self._type_seed((str(self.recipe.seed) if self._digits is None else self._digits)[:-1])
            return self
        return None

    def handle(self, event: Input) -> Destination:
        match event:
            case Press(Action.BACK) if self._waiting:
                self._waiting = None
            case Press(Action.BACK):
                return go_back(self.context, self.back)
            case Press(Action.LEFT | Action.RIGHT as action):
                if self.dial:
                    self._turn(Turn(self.dial, 1 if action is Action.RIGHT else -1))
            case Press(Action.RESTART):
                return self.roll()
            case Press(Action.PAUSE) if self.dial:
                return self.replay() if self.digging.done else self.skip()
            case Pointer(Gesture.DOWN, Turn() as turn, button=1):
                self.menu.selected = DIALS.index(turn.dial)
                self._turn(turn)
            case Pointer(Gesture.DOWN, Item() as item) if item in self._dial_items:
                self.menu.selected = self._dial_items.index(item)
            case Typed(text) if self.dial is Dial.SEED and text.isdecimal():
                self._type_seed((self._digits or "") + text)
            case Pasted(text) if text.strip().isdecimal():
                self._type_seed(text.strip())
            case Pasted():
                self.context.notices.append(tr("A seed is a whole number, such as 42."))
            case _:
                return self.menu.handle(event) or self
        return self

    def _turn(self, turn: Turn) -> None:
        self._digits = None
        if (recipe := self.recipe.turned(turn.dial, turn.by)) != self.recipe:
            self.context.speaker.play("menu-move")
            self._carve(recipe)

    def _type_seed(self, digits: str) -> None:
        if len(digits) > SEED_DIGITS:
            self.context.notices[:] = [
                trn("A seed has at most {n} digit.", "A seed has at most {n} digits.", SEED_DIGITS)
            ]
            return
        self._digits = digits
        self._carve(replace(self.recipe, seed=int(digits or 0)))

    def update(self, seconds: float) -> Destination:
        if self.context.settings.value.reduced_motion and not self._is_replay:
            self.digging.hurry()
        self.digging.update(seconds)
        if self.digging.has_robot:
            self.work()  # Left until after the frame, each of its steps would begin with a stumble.
        if self.digging.look():
            self.view.refresh()
        self._label_buttons()
        self.is_typing = self.dial is Dial.SEED
        self.takes_files = not self.is_typing
        self._digits = self._digits if self.is_typing else None
        self.is_still = self.digging.done
        if self._waiting and self.digging.done:
            then, self._waiting = self._waiting, None
            return then(self.digging.level)
        return self

    def work(self) -> bool:
        if self.digging.is_behind:
            self.digging.work(pace.SLICE)
        return self.digging.is_behind

    def draw(self, canvas: Canvas) -> None:
        body = widgets.body(canvas)
        side = FRect(body.x, body.y, theme.SIDEBAR_WIDTH, body.h)
        stage = FRect(side.right + theme.MARGIN, theme.MARGIN, body.w - side.w - theme.MARGIN, 0)
        deck = FRect(stage.x, body.bottom - DECK_HEIGHT, stage.w, DECK_HEIGHT)
        stage.h = deck.y - theme.GAP - stage.y
        self.view.draw(canvas, stage)
        self.view.draw_progress(canvas, deck)
        look = (self.recipe, self.menu.selected, canvas.hovered, *self.menu.items)
        canvas.remembered(side.inflate(2, 2), look, partial(self._draw_side, canvas, side))
        widgets.header(canvas, tr("Quick Maze"), side.right)
        widgets.hint_bar(canvas, self._hints())

    def _draw_side(self, canvas: Canvas, side: FRect) -> None:
        heights = [
            dials.HEIGHT if item in self._dial_items else theme.BUTTON_HEIGHT for item in self.menu.items
        ]
        squeeze = min(1, (side.h - SPACING * (len(heights) - 1) - theme.GAP) / sum(heights))
        y = side.y
        for index, (item, height) in enumerate(zip(self.menu.items, heights, strict=True)):
            place = FRect(side.x, y + theme.GAP * (index >= len(DIALS)), side.w, height * squeeze)
            if index < len(DIALS):
                dials.draw_dial(canvas, place, self.recipe, DIALS[index], index == self.menu.selected, item)
            else:
                widgets.button(canvas, place, item.words, item, index == self.menu.selected)
            y += place.h + SPACING

    def _hints(self) -> list[Hint]:
        dial = self.dial
        hints = [
            self.hint(tr("choose"), Action.UP, Action.DOWN),
            self.hint(tr("change"), Action.LEFT, Action.RIGHT) if dial else None,
            self.hint(tr("play") if dial else tr("select"), Action.CONFIRM),
            Hint("0–9", tr("type a seed"))
            if dial is Dial.SEED and not self.context.controls.is_pad_in_use
            else None,
            self.hint(tr("roll another"), Action.RESTART),
            self.hint(tr("watch again") if self.digging.done else tr("skip"), Action.PAUSE) if dial else None,
            self.hint(tr("cancel") if self._waiting else tr("back"), Action.BACK),
        ]
        return [hint for hint in hints if hint]
