"""Builds the screen for a destination.

Each mode is imported when it is first opened, to keep launch quick.
"""

from pathlib import Path

from game.screens import destinations as to
from game.screens.screen import Context, Destination, Screen


def route(context: Context, destination: Destination) -> Screen:
    while not isinstance(destination, Screen):
        destination = _follow(context, destination)
    return destination


def _follow(context: Context, destination: Destination) -> Destination:
    match destination:
        case to.ToWorldMap(back, plays_on):
            from game.screens.campaign.worlds import world_map

            return world_map(context, back).play() if plays_on else world_map(context, back)
        case to.ToFolder(folder, back):
            from game.screens.campaign.worlds import open_folder

            return open_folder(context, folder, back)
        case to.ToFile(path, back):
            from game.screens.opening import open_path

            return open_path(context, path, back)
        case to.ToPastedMaze(text, back):
            from game.screens.opening import open_text

            return open_text(context, text, back)
        case to.ToArcade(back):
            from game.screens.arcade.lobby import Lobby

            return Lobby(context, back)
        case to.ToDailyPuzzle(back):
            from game.screens.campaign.daily import open_daily

            return open_daily(context, back)
        case to.ToLessons(back):
            from game.screens.campaign.worlds import open_lessons

            return open_lessons(context, back)
        case to.ToBrowser(back):
            from game.screens.browse import Browse

            return Browse(context, back, Path.cwd())
        case to.ToQuickMaze(back):
            from game.screens.quick_maze.quick_maze import QuickMaze

            return QuickMaze(context, back)
        case to.ToSettings(back):
            from game.screens.settings import SettingsCard

            return SettingsCard(context, back)
        case to.ToEditor(back, level, path, choices):
            from game.screens.editor.entry import open_editor

            return open_editor(context, back, level, path, choices)
        case to.ToDraft(opening, back):
            from game.screens.editor.editor import edit_draft

            return edit_draft(context, back, opening)
        case to.ToRace(stage, back):
            from game.screens.race.racing import open_race

            return open_race(context, stage, back)
        case to.ToWalkthrough():
            from game.screens.lesson.walkthrough import Walkthrough

            return Walkthrough(context, destination)
    raise TypeError(f"there is no route to {type(destination).__name__}")
