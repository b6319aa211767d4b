"""The ways into the game's other modes. Each is imported when it is first opened, to keep launch quick."""

from pathlib import Path

from game.maze.level import Level
from game.screens.screen import Context, Screen
from game.screens.stage import Stage


def open_arcade(context: Context, back: Screen) -> Screen:
    from game.screens import arcade

    return arcade.open_arcade(context, back)


def open_browser(context: Context, back: Screen) -> Screen:
    from game.screens.browse import Browse

    return Browse(context, back, Path.cwd())


def open_editor(
    context: Context, back: Screen, level: Level | None = None, path: Path | None = None
) -> Screen:
    from game.screens import editor

    return editor.open_editor(context, back, level, path)


def open_quick_maze(context: Context, back: Screen) -> Screen:
    from game.screens.quick_maze import QuickMaze

    return QuickMaze(context, back)


def open_race(context: Context, stage: Stage, back: Screen) -> Screen:
    from game.screens import race

    return race.open_race(context, stage, back)


def open_settings(context: Context, back: Screen) -> Screen:
    from game.screens.settings import SettingsCard

    return SettingsCard(context, back)
