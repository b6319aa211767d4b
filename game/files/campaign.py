"""The levels on offer, grouped into worlds, and which of them are open."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path

from game.files.folder_or_zip import saved_at
from game.files.folders import BUNDLED_LEVELS, CAMPAIGN_NAME, my_levels
from game.files.loading import Doubt, Reading, read_file
from game.files.packs import pack_files, pack_name
from game.files.saved.progress import Progress, level_key
from game.files.worlds import CHAPTERS
from game.maze.faults import InputError, attempt
from game.maze.words import tr, tr_later

PACK = 0  # The number of any world outside the campaign.
FINISHED_TO_OPEN_NEXT_WORLD = 3
OPEN_AT_ONCE = 2  # So that one hard level never bars the way.
# The keys of the two textbook grids. They are lessons now, but what they opened stays open.
ONCE_IN_WORLD_1 = ("9a157e1bd256f78b554efc88e6d4bcc6", "b970608f1ec4e7b5b33101b7e83486fd")


@dataclass(frozen=True)
class Entry:
    """A level's file, which is read only when something in it is asked for."""

    path: Path
    label: str = ""
    saved_at: int = field(init=False, default=0)  # So that an edited file is another entry.

    def __post_init__(self) -> None:
        with suppress(OSError):
            object.__setattr__(self, "saved_at", saved_at(self.path))

    def current(self) -> "Entry":
        """This entry, with all that it has read; or a fresh one, if its file has been saved since."""
        fresh = Entry(self.path, self.label)
        return self if fresh == self else fresh

    def load(self) -> str:
        """Do now all that is slow, and return the key."""
        return self.key

    @cached_property
    def outcome(self) -> Reading | InputError:
        return attempt(lambda: read_file(self.path))

    @property
    def reading(self) -> Reading | None:
        return None if isinstance(self.outcome, InputError) else self.outcome

    @property
    def error(self) -> InputError | None:
        return self.outcome if isinstance(self.outcome, InputError) else None

    @property
    def is_broken(self) -> bool:
        """A doubt is no break: the player can settle it."""
        return self.error is not None and not isinstance(self.error, Doubt)

    @property
    def title(self) -> str:
        level = self.reading.level if self.reading else None
        return level.shown(level.title) if level and level.title else self.path.stem

    @cached_property
    def key(self) -> str:
        """Empty if the file cannot be read; no record has that key."""
        return level_key(self.reading.level) if self.reading else ""


@dataclass(frozen=True)
class World:
    number: int
    name: str
    entries: list[Entry]
    is_lessons: bool = False
    is_ours: bool = True  # A pack's name is its folder's, and is never translated.

    @property
    def title(self) -> str:
        return tr(self.name) if self.is_ours else self.name


def campaign() -> list[World]:
    entries = _bundled()
    return [
        World(number, chapter.name, [entry for entry in entries if entry.label.startswith(f"{number}-")])
        for number, chapter in CHAPTERS.items()
    ]


def my_levels_world() -> World:
    """The player's own levels, and any that were dropped in beside the campaign's."""
    own = [Entry(path) for path in _files_if_any(my_levels())]
    return World(PACK, tr_later("My Levels"), own + [entry for entry in _bundled() if not entry.label])


def lessons_world() -> World:
    entries = [_known(Entry(path)) for path in pack_files(BUNDLED_LEVELS / "lessons")]
    return World(PACK, tr_later("Lessons"), entries, is_lessons=True)


def pack_world(folder: Path) -> World:
    return World(PACK, pack_name(folder), [Entry(path) for path in pack_files(folder)], is_ours=False)


def is_open(worlds: list[World], world: World, index: int, progress: Progress) -> bool:
    if world.number in (PACK, 1):
        return True
    chapter = CHAPTERS[world.number]
    if chapter.medals and medal_count(worlds, progress) < chapter.medals:
        return False
    if chapter.after:
        finished = _finished(worlds[chapter.after - 1], progress)
        finished += [progress.record(key).finished for key in ONCE_IN_WORLD_1] * (chapter.after == 1)
        if sum(finished) < FINISHED_TO_OPEN_NEXT_WORLD:
            return False
    finished = _finished(world, progress)
    return finished[index] or finished[:index].count(False) < OPEN_AT_ONCE


def medal_count(worlds: list[World], progress: Progress) -> int:
    return sum(
        len(progress.record(entry.key).medals) for world in worlds if world.number for entry in world.entries
    )


def is_finished(world: World, progress: Progress) -> bool:
    return all(_finished(world, progress))


def _finished(world: World, progress: Progress) -> list[bool]:
    return [progress.record(entry.key).finished for entry in world.entries]


def _bundled() -> list[Entry]:
    named = ((path, CAMPAIGN_NAME.fullmatch(path.name)) for path in _files_if_any(BUNDLED_LEVELS))
    return [_known(Entry(path, name["label"] if name else "")) for path, name in named]


@lru_cache(maxsize=256)
def _known(entry: Entry) -> Entry:
    """The first entry for that file as it now is, which keeps what it has read."""
    return entry


def _files_if_any(folder: Path) -> list[Path]:
    try:
        return pack_files(folder)
    except InputError:
        return []
