"""Choosing a level: from the campaign's map, from My Levels, or from a pack."""

from collections.abc import Callable
from concurrent.futures import Future

from game.files import campaign
from game.files.campaign import Entry, World
from game.files.folder_or_zip import zip_of
from game.files.worlds import CHAPTERS, PLAYING_ORDER
from game.maze.words import tr, trn
from game.screens import my_levels
from game.screens.campaign.level_layout import LevelChoice, draw_levels
from game.screens.campaign.wardrobe import Wardrobe
from game.screens.inputs import ARROWS, Action, Gesture, Input, Pointer, Press, Wheel
from game.screens.loading import after, in_background
from game.screens.menu import go_back
from game.screens.screen import Context, Destination, Screen
from game.view import widgets
from game.view.campaign.level_cards import PER_ROW, Card, CardTag, RaceTag
from game.view.campaign.world_map import WorldTag
from game.view.canvas import Canvas
from game.view.widgets import Hint

OPEN_FOLDER = Action.ORDER  # The O key.
RACE, WARDROBE = Action.RESTART, Action.OPTIONS
SAVE_ZIP = Action.EDIT  # The E key.


class LevelSelect(Screen):
    def __init__(
        self,
        context: Context,
        worlds: list[World],
        back: Screen,
        open_entry: Callable[["LevelSelect", World, int, bool], Destination],
        with_my_levels: bool = False,
    ) -> None:
        super().__init__(context)
        self._listing = my_levels.Listing() if with_my_levels else None
        self.worlds = [*worlds, self._listing.world] if self._listing else worlds
        self.back, self.open_entry = back, open_entry
        self.place, self.index = self._first_unfinished()
        self._reads: dict[Entry, Future[str]] = {}

    @property
    def world(self) -> World:
        return self.worlds[self.place]

    @property
    def _has_map(self) -> bool:
        return len(self.worlds) > 1

    @property
    def _is_bundled(self) -> bool:
        """Then its files are small, and need not be read in the background."""
        return bool(self.world.number) or self.world.is_lessons

    @property
    def _shows_my_levels(self) -> bool:
        return self._listing is not None and self.world is self.worlds[-1]

    @property
    def _can_be_zipped(self) -> bool:
        return not self.world.number and bool(self.world.entries) and not zip_of(self.world.entries[0].path)

    def is_open(self, world: World, index: int) -> bool:
        is_all_open = self.context.settings.value.all_levels_open
        return is_all_open or campaign.is_open(self.worlds, world, index, self.context.progress)

    def _first_unfinished(self) -> tuple[int, int]:
        for place in (number - 1 for number in PLAYING_ORDER if self._has_map):
            world = self.worlds[place]
            for index, entry in enumerate(world.entries):
                if not self.context.progress.record(entry.key).finished and self.is_open(world, index):
                    return place, index
        return 0, 0

    def play_from(self, place: int, index: int) -> Destination:
        self.place, self.index = place, index
        return self.play()

    def play(self, is_race: bool = False) -> Destination:
        if not self.world.entries:
            return self._open_folder()
        if self.is_open(self.world, self.index):
            return self.open_entry(self, self.world, self.index, is_race)
        self.context.speaker.play("locked")
        return self

    def _after(self, world: World, index: int) -> tuple[int, int] | None:
        place = next(place for place, each in enumerate(self.worlds) if each.name == world.name)
        if index + 1 < len(self.worlds[place].entries):
            return place, index + 1
        onward = (
            number for number in PLAYING_ORDER if (CHAPTERS[number].after or number - 1) == world.number
        )
        place = next(onward, 0) - 1 if world.number else -1
        return (place, 0) if place >= 0 and self.worlds[place].entries else None

    def has_more_after(self, world: World, index: int) -> bool:
        return self._after(world, index) is not None

    def play_after(self, world: World, index: int) -> Destination:
        following = self._after(world, index)
        if following is None:
            return self
        self.place, self.index = following
        return self.play_first_good()

    def show_after(self, world: World) -> Destination:
        """The map, at the world that follows."""
        self.place, self.index = self._after(world, len(world.entries)) or (self.place, self.index)
        return self

    def play_first_good(self) -> Destination:
        """Pass over broken levels from the one selected. If all are, show what is wrong with the last."""
        rest = self.world.entries[self.index :]

        def count_broken() -> int:
            return next((index for index, entry in enumerate(rest) if not entry.is_broken), len(rest) - 1)

        def play(broken: int) -> Destination:
            if broken:
                self.context.notices.append(_skipped(rest[0].path.name, broken))
            return self.play_from(self.place, self.index + broken)

        return after(self.context, self, tr("Reading {name}", name=self.world.title), count_broken, play)

    def handle(self, event: Input) -> Destination:
        match event:
            case Press(Action.BACK):
                return go_back(self.context, self.back)
            case Press(Action.CONFIRM | Action.PAUSE):
                return self.play()
            case Press(action) if action is RACE and self.world.entries:
                return self.play(is_race=True)
            case Pointer(Gesture.DOWN, RaceTag(index), button=1):
                self.index = index
                return self.play(is_race=True)
            case Press(action) if action is WARDROBE and self._has_map:
                return Wardrobe(self, campaign.medal_count(self.worlds, self.context.progress))
            case Press(action) if action is OPEN_FOLDER and self._listing:
                return self._open_folder()
            case Press(action) if action is SAVE_ZIP and self._can_be_zipped:
                from game.screens.campaign.pack_saving import save_pack  # Most launches never need it.

                return save_pack(self, self.world)
            case Press(Action.LEFT | Action.RIGHT as action):
                self._move(1 if action is Action.RIGHT else -1)
            case Press(Action.UP | Action.DOWN | Action.SWITCH as action, shift):
                self._turn(-1 if action is Action.UP or shift else 1)
            case Wheel(notches) if notches:
                self._select(self.place, self.index + PER_ROW * (-1 if notches > 0 else 1))
            case Pointer(Gesture.DOWN, WorldTag(place)):
                self._select(place, 0)
            case Pointer(Gesture.MOVE, CardTag(index) | RaceTag(index)):
                self._select(self.place, index)
            case Pointer(Gesture.DOWN, CardTag(index), button=1) if index < len(self.world.entries):
                return self.play_from(self.place, index)
        return self

    def _move(self, by: int) -> None:
        if 0 <= self.index + by < len(self.world.entries):
            self._select(self.place, self.index + by)
        else:
            place = (self.place + by) % len(self.worlds)
            self._select(place, 0 if by > 0 else len(self.worlds[place].entries))

    def _turn(self, by: int) -> None:
        if self._has_map:
            self._select((self.place + by) % len(self.worlds), 0)
        else:
            self._select(0, self.index + by * PER_ROW)

    def _select(self, place: int, index: int) -> None:
        index = max(0, min(index, len(self.worlds[place].entries) - 1))
        if (place, index) != (self.place, self.index):
            self.place, self.index = place, index
            self.context.speaker.play("menu-move")

    def _open_folder(self) -> Destination:
        self._select(len(self.worlds) - 1, 0)
        my_levels.open_folder(self.context)
        return self

    def enter(self) -> None:
        if self._listing:
            self._listing.refresh()
            return
        entries = self.world.entries
        for index in self._page:  # A level of the pack may have been edited meanwhile.
            entries[index] = entries[index].current()

    def update(self, seconds: float) -> Destination:
        if self._listing:
            self.worlds[-1] = self._listing.world
            self.index = max(0, min(self.index, len(self.world.entries) - 1))
        reading = [] if self._is_bundled else [self.world.entries[index] for index in self._page]
        self._reads = {entry: self._reads.get(entry) or in_background(entry.load) for entry in reading}
        self.is_still = all(read.done() for read in self._reads.values())
        return self

    def has_news(self) -> bool:
        return self._listing is not None and self._listing.world is not self.worlds[-1]

    @property
    def _rows(self) -> int:
        return 1 if self._has_map else 2

    @property
    def _page(self) -> range:
        size = PER_ROW * self._rows
        first = self.index // size * size
        return range(first, min(first + size, len(self.world.entries)))

    def _card(self, index: int) -> Card:
        entry = self.world.entries[index]
        is_read = self._is_bundled or (entry in self._reads and self._reads[entry].done())
        record = self.context.progress.record(entry.key) if is_read else None
        return Card(index, entry, record, self.is_open(self.world, index), self.world.is_lessons)

    def draw(self, canvas: Canvas) -> None:
        cards = [self._card(index) for index in self._page]
        choice = LevelChoice(self.worlds, self.place, self.index, self.context.progress, self.is_open)
        button = OPEN_FOLDER if self._shows_my_levels else None
        draw_levels(canvas, choice, cards, self._rows, button)
        widgets.hint_bar(canvas, self._hints())

    def _hints(self) -> list[Hint]:
        has_levels = bool(self.world.entries)
        arrows = (Action.LEFT, Action.RIGHT) if self._has_map else ARROWS
        hints = [
            self.hint(tr("level"), *arrows) if has_levels else None,
            self.hint(tr("world"), Action.UP, Action.DOWN) if self._has_map else None,
            self.hint(tr("play"), Action.CONFIRM) if has_levels else None,
            self.hint(tr("race"), RACE) if has_levels else None,
            self.hint(tr("save as a zip"), SAVE_ZIP) if self._can_be_zipped else None,
            self.hint(tr("yarns and hats"), WARDROBE) if self._has_map else None,
            self.hint(tr("open the My Levels folder"), OPEN_FOLDER) if self._listing else None,
        ]
        return [*filter(None, hints), self.paste_hint(), self.hint(tr("back"), Action.BACK)]


def _skipped(first: str, count: int) -> str:
    if count == 1:
        return tr("Skipped {name}, which is broken. The list of levels shows why.", name=first)
    return trn(
        "Skipped {name} and {n:,} more broken level. The list of levels shows why.",
        "Skipped {name} and {n:,} more broken levels. The list of levels shows why.",
        count - 1,
        name=first,
    )
