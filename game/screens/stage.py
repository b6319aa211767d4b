"""A level, with where it came from and what follows it."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.files.saved.progress import level_key
from game.maze.board import Board
from game.maze.boards import new_board
from game.maze.level import Level
from game.maze.words import tr
from game.screens.screen import Destination, Screen

if TYPE_CHECKING:
    from game.files.loading import Reading
    from game.play.lesson.stops import LessonStop


class OpenWorld(NamedTuple):
    title: str
    enter: Callable[[], Destination]


@dataclass(frozen=True, eq=False)
class Stage:
    level: Level
    home: Screen  # Where leaving it leads.
    label: str = ""  # Such as 3-2, or a `tr_later` message.
    world: int = 0
    reading: "Reading | None" = None  # How its file was read.
    path: Path | None = None
    onward: Callable[[], Destination] | None = None  # Opens the next level.
    reread: Callable[[Screen], Destination] | None = None  # Opens the Import screen over the given one.
    # Opens the editor, which returns to the given screen.
    edit: Callable[[Screen], Destination] | None = None
    reload: Callable[[], "Stage"] | None = None  # Reads its file again.
    celebration: Callable[[], Destination | None] | None = None  # Gives one if its world is now finished.
    open_worlds: Callable[[], list[OpenWorld]] = list  # Of the campaign, in playing order.
    medal_count: Callable[[], int] | None = None  # Of the whole campaign.
    stop: "LessonStop | None" = None  # If it is one of the Lessons.
    day: date | None = None  # Whose daily puzzle it is.
    title: Callable[[], str] | None = None  # In today's language, for a level that the game has made.
    is_draft: bool = False  # Being tried from the editor, so it sets no record.

    @cached_property
    def board(self) -> Board:
        return new_board(self.level)

    @cached_property
    def key(self) -> str:
        return level_key(self.level)

    @property
    def name(self) -> str:
        return self.title() if self.title else self.level.shown(self.level.title) or tr("Untitled")

    @property
    def tune(self) -> str:
        from game.view.places import look_name  # The title screen is quicker without it.

        return look_name(self.level, self.world) or "neon"

    @property
    def heading(self) -> str:
        return f"{tr(self.label)}  {self.name}".strip()
