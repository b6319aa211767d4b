"""What a launch leaves for the waits between its first frames: imports, letters and the campaign's levels."""

import gc
import sys
from importlib import import_module

from game.screens.destinations import ToWalkthrough
from game.screens.screen import Destination, Screen
from game.view import fade
from game.view.backlog import FIRST_DRAWING_SECONDS, MIDDLING, SHORT, Backlog, Job, rehearse
from game.view.canvas import Canvas
from game.view.text import Face

IMPORT_SECONDS, LOCK_IMPORT_SECONDS = 0.004, 0.012

# An import cannot pause, so each list leads up to its last module in steps of a few milliseconds.
FOR_A_SEARCH = (
    "game.view.maze.maze_view",
    "game.play.lesson.frames",
    "game.play.lesson.narration",
    "game.play.lesson.methods",
    "game.view.maze.search_view",
    "game.play.lesson.study",
)
FOR_THE_WALKTHROUGH = (
    *FOR_A_SEARCH,
    "game.play.lesson.lesson",
    "game.view.lesson.search_mazes",
    "game.view.lesson.lesson_view",
    "game.screens.lesson.walkthrough",
)
FOR_THE_CAMPAIGN = (
    "concurrent.futures",
    "game.files.readers.cells",
    "game.files.readers.level_format",
    "game.files.readers.splitting",
    "game.files.readers.plain",
    "game.files.campaign",
    "game.view.places.painter",
    "game.screens.runner",
    "game.screens.campaign.playing",
    "game.screens.campaign.cleared",
    "game.screens.campaign.level_layout",
    "game.screens.campaign.worlds",
)
FOR_OTHER_MODES = (
    "game.maze.generators",
    "game.play.arcade.session",
    "game.screens.arcade.game_over",
    "game.screens.arcade.lobby",
    "game.screens.race.racing",
    "game.files.saved.drafts",
    "game.screens.editor.forms",
    "game.screens.editor.layout",
    "game.screens.editor.entry",
)
WALKTHROUGH_SIZES = {Face.SANS: (15, 16, 17, 20, 21), Face.MONO: (15, 16, 17)}
OTHER_SIZES = {Face.SANS: (14, 18, 19, 24, 28), Face.MONO: (13, 14)}


def import_in_steps(*modules: str) -> Job[None]:
    for module in modules:
        if module not in sys.modules:
            yield IMPORT_SECONDS
            import_module(module)


class Preloader:
    """The walkthrough comes first, because H has to answer at once. It has nothing to do until `begin`."""

    def __init__(self) -> None:
        self.backlog = Backlog()
        self._ready_for: type | tuple[type, ...] = Destination

    def begin(self, canvas: Canvas) -> None:
        self._ready_for = Screen
        self.backlog.add(self, self._preload(canvas))

    def is_ready_for(self, destination: Destination) -> bool:
        """Whether it can be opened without doing much of this work in one frame."""
        return isinstance(destination, self._ready_for)

    def _preload(self, canvas: Canvas) -> Job[None]:
        for seconds in import_in_steps(*FOR_THE_WALKTHROUGH):
            gc.freeze()  # Looking through every imported module for garbage would cost a frame now and then.
            yield seconds
        gc.freeze()
        yield from canvas.preload_letters(WALKTHROUGH_SIZES)
        self._ready_for = Screen, ToWalkthrough
        yield MIDDLING
        fade.buffers_for(canvas.surface)
        yield from canvas.preload_letters(OTHER_SIZES)
        yield from import_in_steps(*FOR_THE_CAMPAIGN)
        yield from _read_campaign()
        self._ready_for = Destination
        yield LOCK_IMPORT_SECONDS
        import_module("filelock")  # For the first save. It has no parts that can be imported ahead of it.
        yield from import_in_steps(*FOR_OTHER_MODES)
        yield from _rehearse_a_lesson(canvas)


def _rehearse_a_lesson(canvas: Canvas) -> Job[None]:
    """Its panels are much the same for any maze, so the first H finds them in the caches."""
    from game.maze.generators import generate
    from game.play.lesson.lesson import Lesson
    from game.play.run import Run
    from game.view.lesson.lesson_view import LessonView

    yield MIDDLING
    view, unseen = LessonView(Lesson(Run(generate(5, 5, seed=0))), ""), canvas.unseen()

    def draw(backlog: Backlog) -> None:
        unseen.backlog = backlog
        view.draw(unseen)

    yield FIRST_DRAWING_SECONDS
    yield from rehearse(draw)


def _read_campaign() -> Job[None]:
    """The map and the count of medals need every level."""
    from game.files.campaign import campaign, lessons_world

    yield MIDDLING
    for world in (*campaign(), lessons_world()):
        for entry in world.entries:
            yield 2 * SHORT
            entry.load()
