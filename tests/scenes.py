"""A way to every screen. A new screen needs a line in SCENES, or the monkey's test fails."""

import argparse
import shutil
import time
from concurrent.futures import Future
from importlib import import_module
from inspect import isabstract
from pathlib import Path
from pkgutil import walk_packages

import game.screens
from game.files.campaign import campaign
from game.files.folders import drafts_folder
from game.files.languages import ENGLISH, use_language
from game.files.saved.drafts import Autosaver
from game.files.saved.settings import SettingsStore
from game.maze.words import tr
from game.play.editor.draft import starter
from game.screens.campaign.celebration import Celebration
from game.screens.destinations import ToArcade, ToDailyPuzzle, ToEditor, ToLessons, ToQuickMaze, ToSettings
from game.screens.loading import Loading
from game.screens.router import route
from game.screens.screen import Closed, Screen
from tests.driver import Driver, level_file

MAZES = {
    "short.txt": "title: Short\nhint: Two steps.\n\n#####\n#S.G#\n#$#.#\n#####",
    "everything.txt": """
        title: Everything 迷路
        order: NWSE

        #############
        #S.$~~~.>.1.#
        #.###.###.#.#
        #a..-.#1..A.#
        #.#####.###|#
        #b.B..M.#G..#
        #############
    """,
    "puzzle.txt": "thread: 14\nkeys: stack\n\n########\n#S.a.o1#\n#.~~#A.#\n#1o..G.#\n########",
    "pegs.txt": "thread: solid\n\n#####\n#SoG#\n#####",
    "dark.txt": "title: Dark\ndark: 2\n\n#######\n#S..$.#\n#.###.#\n#<..#G#\n#######",
    "hopeless.txt": "title: Hopeless\n\n######\n#S.#G#\n######",
    "wide.txt": "\n".join(["#" * 150, "#S" + "." * 146 + "G#", *["#" + ".#" * 74 + "#"] * 70]),
    "plain.csv": "1,1,1,1,1\n0,0,0,1,1\n1,1,0,0,0\n1,1,1,1,1",
    "queue.log": "enqueue 1 1\ndequeue 1 1\nenqueue 1 2\nenqueue 2 1\ndequeue 1 2\nenqueue 2 2",
    "reversed.log": "push 1 1\npush 1 2\npush 1 3\npop\npush 1 3\npop\npush 1 2\npop\npush 1 1",
    "doubt.txt": "qzqz\nzzqq\nqqzz\nqzzz",
    "broken.txt": "title: Broken\n\n#####\n#S?G#\n##",
    "unfinished.txt": "title: Unfinished\n\n#####\n#S..#\n#####",
}


def command(name, *words):
    """The window as that module of game.cli opens it."""
    module, parser = import_module(f"game.cli.{name}"), argparse.ArgumentParser()
    module.configure(parser)
    return Driver(module.first_screen(parser.parse_args(words)))


def loading(driver):
    driver.app.screen = Loading(
        driver.app.context, driver.screen, tr("Reading the clipboard"), Future(), None
    )


def opening(destination):
    return lambda driver: setattr(driver.app, "screen", route(driver.app.context, destination(driver.screen)))


def celebrating(number):
    def celebrate(driver):
        title, worlds = driver.screen, campaign()
        driver.app.screen = Celebration(driver.app.context, worlds[number - 1], worlds, lambda: title)

    return celebrate


def run_out_of_lives(driver):
    driver.screen.session.score.points, driver.screen.session.is_over = 1230, True


def break_the_file(driver):
    level_file(Path(), MAZES["broken.txt"], "short.txt")
    driver.until(lambda: time.sleep(0.005) or driver.screen._reloader.fault)


def leave_a_draft(driver):
    autosaver = Autosaver()
    autosaver.keep(starter(), None)
    autosaver.settle()
    autosaver.release()


def offer_of_the_editor(driver):
    driver.until(lambda: time.sleep(0.005) or driver.screen.is_still)


def wait(seconds):
    return lambda driver: driver.wait(seconds, frame=0.1)


# The command's words, then steps: a key to press, or a function of the driver.
SCENES = {
    "title": ("play",),
    "levels": ("play", lambda driver: driver.click("Levels")),
    "my levels": ("play", lambda driver: driver.click("Levels"), "up"),
    "browse": ("play", lambda driver: driver.click("Open a maze")),
    "help": ("play", "f1"),
    "settings": ("play", opening(ToSettings)),
    "keys": ("play", opening(ToSettings), "up", "up", "return"),
    "credits": ("play", opening(ToSettings), "up", "return"),
    "loading": ("play", loading),
    "problem": ("play", lambda driver: driver.drop("broken.txt")),
    "mendable": ("play", lambda driver: driver.drop("unfinished.txt"), offer_of_the_editor),
    "import": ("play plain.csv", "i"),
    "doubt": ("play doubt.txt",),
    "pack": ("play .", "escape", "up", "return"),
    "zipped": ("play .", "escape", "up", "return", "e"),
    "playing": ("play everything.txt", "shift+h"),
    "puzzle": ("play puzzle.txt", "right", "right", "shift+h"),
    "pruning": ("play puzzle.txt", "h", wait(2)),
    "wardrobe": ("play", lambda driver: driver.click("Levels"), "v"),
    "celebration": ("play", celebrating(7), wait(1)),
    "finale": ("play", celebrating(11), wait(1)),
    "rules": ("edit puzzle.txt", "u"),
    "dark": ("play dark.txt",),
    "wide": ("play wide.txt",),
    "paused": ("play everything.txt", "escape"),
    "cleared": ("play short.txt", "shift+right", wait(2.5)),
    "puzzle cleared": ("play pegs.txt", "right", wait(0.3), "right", wait(2.5)),
    "walkthrough": ("play everything.txt", "h", wait(2)),
    "side by side": ("play everything.txt", "h", "tab", "tab", "tab", "end", wait(0.5)),
    "a star": ("play everything.txt", "h", "tab", "tab", wait(2)),
    "all paths": ("play short.txt", "h", "v", "left", "return", wait(0.5)),
    "real code": ("play short.txt", "h", "v", "down", "down", "left", "return", wait(0.2)),
    "presenting": ("play short.txt --present", "page down", wait(1)),
    "eight ways": ("play short.txt --moves 8", "h", "p", "left"),
    "lessons": ("play", opening(ToLessons), wait(0.5)),
    "a stop": ("play", opening(ToLessons), "return"),
    "its question": ("play", opening(ToLessons), "return", "return"),
    "what to show": ("play short.txt", "h", "v"),
    "what to present": ("play short.txt --present", "v"),
    "no path": ("play hopeless.txt", "h", "end", wait(0.5)),
    "a student's queue": ("play short.txt --trace queue.log", "end", wait(0.5)),
    "a second stack": ("play short.txt --trace reversed.log", "end", "left", wait(0.5)),
    "predict": ("play short.txt", "h", "p", "left"),
    "order": ("play short.txt", "h", "o"),
    "race": ("race everything.txt",),
    "race result": ("race short.txt", "shift+right", wait(1.6)),
    "quick maze": ("play", opening(ToQuickMaze)),
    "lobby": ("play", opening(ToArcade)),
    "lasso lesson": ("arcade --seed 1", *["right"] * 7, wait(0.5)),
    "arcade": ("arcade --daily", "right", "down"),
    "boon": ("arcade --daily", "h", "return", wait(7)),
    "game over": ("arcade --daily", run_out_of_lives, wait(1)),
    "editor": ("edit everything.txt",),
    "editor's keys": ("edit", "f1"),
    "details": ("edit", "t"),
    "generate": ("edit", "g"),
    "resize": ("edit", "ctrl+r"),
    "new or open": ("edit", "ctrl+o"),
    "unsaved": ("edit", "ctrl+r", "right", "return", "escape"),
    "trying": ("edit everything.txt", "f2"),
    "naming": ("edit", "ctrl+s"),
    "a draft with a fault": ("edit unfinished.txt", "f2"),
    "a new key": ("play", opening(ToSettings), "up", "up", "return", "return", "h"),
    "a file with a fault": ("play short.txt", break_the_file),
    "cleared with help": ("play short.txt", "h", "return", wait(3)),
    "daily": ("play", opening(ToDailyPuzzle), wait(0.1)),
    "race lost": ("race short.txt", "down", wait(8)),
    "close-up": ("play", opening(ToQuickMaze), *["right"] * 5),
    "arcade paused": ("arcade --daily", "right", "escape"),
    "recovery": ("play", leave_a_draft, opening(ToEditor)),
}


def open_scene(name, language=ENGLISH):
    """Writes the mazes into the working folder, and undoes whatever would lead the steps astray."""
    for file, picture in MAZES.items():
        level_file(Path(), picture, file)
    shutil.rmtree(drafts_folder(), ignore_errors=True)
    SettingsStore().set(keys={}, language=language)
    use_language(language)  # As the command does, before it reads a file.
    words, *steps = SCENES[name]
    driver = command(*words.split())
    for step in steps:
        step(driver) if callable(step) else driver.press(step)
    return driver


def every_screen():
    """The kinds of screen that can be shown: all but the abstract ones."""
    for module in walk_packages(game.screens.__path__, "game.screens."):
        import_module(module.name)
    kinds = [Screen]
    for kind in kinds:
        kinds.extend(each for each in kind.__subclasses__() if each.__module__.startswith("game."))
    return {kind for kind in kinds if not isabstract(kind) and kind is not Closed}
