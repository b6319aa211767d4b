"""What every screen is, and what they all share."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from random import Random

from game.files.saved.progress import Progress
from game.files.saved.settings import LOUDEST, SettingsStore
from game.maze.words import tr
from game.play.campaign.wardrobe import Outfit
from game.screens import language
from game.screens.devices.controls import Controls
from game.screens.inputs import Action, Input, Key
from game.view.canvas import Canvas
from game.view.sound import Speaker
from game.view.widgets import Hint


@dataclass
class Context:
    settings: SettingsStore = field(default_factory=SettingsStore)
    speaker: Speaker = field(default_factory=Speaker)

    chance: Random = field(default_factory=Random)
    is_presenting: bool = False  # Walkthroughs are in large type, and wait to be stepped.
    notices: list[str] = field(default_factory=list)  # Sentences that the window has yet to show.

    def __post_init__(self) -> None:
        self._speak_language()
        self.progress = Progress()  # After the language is set, because reading it may give notices.
        self.controls = Controls(self.settings)
        self._tune_speaker()

    @property
    def outfit(self) -> Outfit:
        return Outfit.of(self.settings.value.yarn, self.settings.value.hat)

    def change_settings(self, **changes: object) -> None:
        self.settings.set(**changes)
        self._tune_speaker()
        if "language" in changes:
            self.notices.clear()
            self._speak_language()

    def _speak_language(self) -> None:
        if notice := language.speak(self.settings.value.language):
            self.notices.append(notice)

    def _tune_speaker(self) -> None:
        settings = self.settings.value
        self.speaker.muted = settings.muted
        self.speaker.set_volumes(settings.effects_volume / LOUDEST, settings.music_volume / LOUDEST)


class Destination:
    """Where to go next: a screen that exists already, or one of `destinations.py` for the router to build."""


class Screen(Destination, ABC):
    """Methods that return a destination usually return this screen, to stay on it."""

    is_still = False  # Nothing moves until the next input, so the window may sleep.
    is_typing = False  # A text field has the keyboard.
    takes_diagonals = False  # A stick may hold two directions at once.
    takes_files = True  # A dropped or pasted maze may open over this screen.

    def __init__(self, context: Context) -> None:
        self.context = context

    @property
    def caption(self) -> tuple[str, ...]:
        """What follows the game's name in the window's title."""
        return ()

    @property
    def home(self) -> "Screen":
        """Where to return after a maze that is opened over this screen."""
        return self

    @property
    def tune(self) -> str:
        """The music: `title`, `lesson`, `arcade` or the name of a look."""
        return "title"

    def enter(self) -> None:
        """Called each time that this becomes the screen shown."""

    def shortcut(self, key: Key) -> Destination | None:
        """The first look at a key. With None, it goes on to `handle` as its usual action."""
        return None

    @abstractmethod
    def handle(self, event: Input) -> Destination: ...

    def update(self, seconds: float) -> Destination:
        return self

    def work(self) -> bool:
        """Between frames, do a slice of any long job (see `pace`). Say whether there is more to do."""
        return False

    def has_news(self) -> bool:
        """Whether a still screen needs a frame without any input, as when a file has changed."""
        return False

    def keep_up(self, seconds: float) -> Destination | None:
        """The screen that replaces this one, if the file of its level has changed."""
        return None

    def close(self) -> Destination:
        """The player is closing the window."""
        return Closed(self.context)

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def hint(self, text: str, *actions: Action) -> Hint:
        return Hint(self.context.controls.label(*actions), text, actions[0] if len(actions) == 1 else None)

    def paste_hint(self) -> Hint:
        return Hint(self.context.controls.shortcut_label("v"), tr("paste a maze"))


class Subscreen(Screen):
    """A screen that stands in for another for a while, and answers for it."""

    def __init__(self, context: Context, beneath: Screen) -> None:
        super().__init__(context)
        self.beneath = beneath
        self.takes_files = beneath.takes_files

    @property
    def home(self) -> Screen:
        return self.beneath.home

    @property
    def tune(self) -> str:
        return self.beneath.tune

    def has_news(self) -> bool:
        return self.beneath.has_news()

    def keep_up(self, seconds: float) -> Destination | None:
        return self.beneath.keep_up(seconds)

    def close(self) -> Destination:
        return self.beneath.close()


class Closed(Screen):
    """Ends the loop."""

    def handle(self, event: Input) -> Destination:
        return self

    def draw(self, canvas: Canvas) -> None:
        pass
