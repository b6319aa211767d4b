"""The My Levels folder, as the screens use it: watched, opened and saved into."""

from time import monotonic

from game.files.campaign import World, my_levels_world
from game.files.desktop import real_place, show_folder
from game.files.folders import my_levels
from game.maze.faults import InputError
from game.maze.level import Level
from game.maze.words import tr
from game.screens.loading import in_background
from game.screens.screen import Context

POLL_SECONDS = 0.5  # By the clock, because a still screen has no frames to count.


class Listing:
    """What is in the folder. A file that has not changed keeps its entry, and so is not read again."""

    def __init__(self) -> None:
        self._world, self._listed_at = my_levels_world(), monotonic()

    @property
    def world(self) -> World:
        if monotonic() - self._listed_at >= POLL_SECONDS:
            self.refresh()
        return self._world

    def refresh(self) -> None:
        known = {entry: entry for entry in self._world.entries}
        found, self._listed_at = my_levels_world(), monotonic()
        if found != self._world:
            self._world = World(found.number, found.name, [known.get(each, each) for each in found.entries])


def open_folder(context: Context) -> None:
    """In the system's file manager."""
    try:
        my_levels().mkdir(parents=True, exist_ok=True)
    except OSError as error:
        context.notices.append(
            tr("{folder} could not be made: {why}.", folder=my_levels(), why=error.strerror)
        )
        return
    in_background(lambda: show_folder(real_place(my_levels())))
    context.notices.append(tr("Put level files in {folder}", folder=real_place(my_levels())))


def save(context: Context, level: Level) -> bool:
    """Tells the player how it went, and returns whether the level was saved."""
    from game.files.saving import save_copy  # Most launches never need it.

    try:
        context.notices.append(tr("Saved in My Levels as {name}.", name=save_copy(level).name))
    except (OSError, InputError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        context.notices.append(tr("The level could not be saved: {why}.", why=reason))
        return False
    return True
