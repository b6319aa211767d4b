"""The ways into the game's modes. Each is imported when it is first opened, to keep launch quick."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from game.maze.level import Level
from game.screens.screen import Context, Screen
from game.screens.stage import Stage

if TYPE_CHECKING:
    from game.files.loading import Choices
    from game.screens.level_select import LevelSelect


def unlock() -> None:
    """Import what has to answer at once. Call it when the first frame is already on screen."""
    import_module("game.screens.worlds")
    import_module("game.screens.walkthrough")


def open_world_map(context: Context, back: Screen) -> "LevelSelect":
    from game.screens.worlds import world_map

    return world_map(context, back)


def open_folder(context: Context, folder: Path, beneath: Screen) -> Screen:
    from game.screens import worlds

    return worlds.open_folder(context, folder, beneath)


def open_path(context: Context, path: Path, beneath: Screen) -> Screen:
    from game.screens import opening

    return opening.open_path(context, path, beneath)


def open_text(context: Context, text: str, beneath: Screen) -> Screen:
    from game.screens import opening

    return opening.open_text(context, text, beneath)


def open_arcade(context: Context, back: Screen) -> Screen:
    from game.screens import arcade

    return arcade.open_arcade(context, back)


def open_browser(context: Context, back: Screen) -> Screen:
    from game.screens.browse import Browse

    return Browse(context, back, Path.cwd())


def open_editor(
    context: Context,
    back: Screen,
    level: Level | None = None,
    path: Path | None = None,
    choices: "Choices | None" = None,
) -> Screen:
    from game.screens import editor

    return editor.open_editor(context, back, level, path, *filter(None, [choices]))


def open_quick_maze(context: Context, back: Screen) -> Screen:
    from game.screens.quick_maze import QuickMaze

    return QuickMaze(context, back)


def open_race(context: Context, stage: Stage, back: Screen) -> Screen:
    from game.screens import race

    return race.open_race(context, stage, back)


def open_settings(context: Context, back: Screen) -> Screen:
    from game.screens.settings import SettingsCard

    return SettingsCard(context, back)
