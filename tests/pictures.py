"""`python -m tests.pictures [NAME…]` draws the manual's pictures again, from today's game."""

import os
import sys
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LANGUAGE="en")

from dataclasses import replace

import numpy as np
import pygame

from game import parse, render, solve
from game.cli import main
from game.files.campaign import campaign
from game.files.languages import use_language
from game.files.saved.scores import Scores
from game.files.saved.settings import SettingsStore
from game.files.writer import level_text
from game.maze.generators import GENERATORS, generate
from game.maze.grid import Direction
from game.maze.level import LOOK_NAMES
from game.play.campaign.medals import medals
from game.play.events import Event, Happening
from game.play.run import Run
from game.screens.campaign.worlds import world_map
from game.view import theme
from game.view.canvas import Canvas
from game.view.maze import thread
from game.view.maze.maze_view import MazeView
from game.view.maze.thumbnails import draw_thumbnail
from tests import loopers
from tests.driver import launch
from tests.mazes import ROOT
from tests.scenes import command

PICTURES = ROOT / "docs" / "pictures"
SAMPLE = """
#############
#S..#.....$.#
###.#.###.#.#
#...#...#...#
#.#####.##A##
#.~~~~~.#...#
#.~#~~~~#.#.#
#a~~~~~.#..G#
#############
"""
ICY_LOOKS = ("glacier", "aurora")


def campaign_level(label):
    game = launch()
    game.app.context.change_settings(all_levels_open=True)
    world, index = (int(part) - 1 for part in label.split("-"))
    game.app.screen = world_map(game.app.context, game.screen).play_from(world, index)
    game.send()
    game.app.context.change_settings(all_levels_open=False)
    return game


def shortest_ways(level):
    result = solve(level, "queue")
    states = result.states.tolist()
    return [result.search.board.move_between(*move).route.way.name for move in pairwise(states)]


def playing():
    game = campaign_level("2-5")
    game.walk(shortest_ways(game.screen.stage.level)[:70])
    return game


def walkthrough():
    game = campaign_level("1-1")
    game.press("h", "home", "n", "n", "n", "n")
    game.wait(2)
    return game


def stack_and_queue():
    game = campaign_level("1-4")
    game.press("h", "tab", "tab", "tab", "end")
    return game


def presenting():
    game = launch(ROOT / "levels" / "lessons" / "9-by-the-book.txt", "--present")
    game.press("v", "down", "down", "right", "right", "return", *["page down"] * 9)
    game.wait(2)
    return game


def walkthrough_in_chinese():
    SettingsStore().set(language="zh_CN")
    use_language("zh_CN")
    return walkthrough()


def the_world_map():
    game = launch()
    for entry in [entry for number in (1, 2, 7, 8) for entry in campaign()[number - 1].entries][:19]:
        run, ways = Run(entry.reading.level), shortest_ways(entry.reading.level)
        for way in ways:
            run.tap(Direction[way])
            for _ in range(14):
                run.tick()
            while run.glide:
                run.tick()
        game.app.context.progress.add(entry.key, run, medals(run, len(ways)))
    game.click("Levels")
    return game


def quick_maze():
    game = launch()
    game.click("Quick Maze")
    game.wait(4)
    return game


def race():
    game = command("race", str(ROOT / "levels" / "1-4-butterfly.txt"))
    game.walk(shortest_ways(game.screen.stage.level)[:36])
    return game


def race_result():
    game = race()
    game.walk(shortest_ways(game.screen.stage.level)[36:])
    game.wait(2)
    return game


def editor():
    return command("edit", str(ROOT / "levels" / "4-5-lift-off.txt"))


def arcade():
    """A loop is pulling tight round a long train."""
    Scores().finish_lesson()
    game = command("arcade", "--seed", "7")
    session = game.screen.session

    def has_a_big_catch():
        return session.lasso.is_still and len(session.lasso.snap.caught) > 13

    loopers.play(session, loopers.GOOD, until=lambda: session.maze.number == 3)
    game.wait(1)
    loopers.play(session, loopers.GOOD, until=has_a_big_catch)
    game.wait(0.1)
    game.screen.runner.view.react(session.run, Event(Happening.SNAP, session.lasso.thread[-1]))
    return game


def draw_puzzles():
    """Three puzzles, each partly solved."""
    sheet = pygame.Surface((1620, 424))
    for index, (label, moves) in enumerate({"7-4": 17, "8-3": 6, "11-2": 8}.items()):
        game = campaign_level(label)
        game.walk(shortest_ways(game.screen.stage.level)[:moves])
        game.wait(1.5)
        middle = game.screen.runner.maze.camera.viewport.inflate(-512, 0)
        picture = pygame.transform.smoothscale(game.app.window.surface.subsurface(middle), (540, 424))
        sheet.blit(picture, (540 * index, 0))
    pygame.image.save(sheet, PICTURES / "puzzles.png")


def draw_styles():
    canvas = Canvas(pygame.Surface((1280, 580)), scale=1)
    canvas.surface.fill(canvas.palette.background)
    for index, name in enumerate(GENERATORS):
        middle = (128 + index % 5 * 256, 130 + index // 5 * 288)
        draw_thumbnail(
            canvas, pygame.FRect(0, 0, 240, 240).move_to(center=middle), generate(21, 21, name, seed=1), 0
        )
        canvas.text(name, theme.HEADING, center=(middle[0], middle[1] + 138))
    pygame.image.save(canvas.surface, PICTURES / "styles.png")


def draw_worlds():
    """One maze in every look."""
    sheet = Canvas(pygame.Surface((1920, 1376)), scale=1)
    sheet.surface.fill(sheet.palette.background)
    for index, look in enumerate(LOOK_NAMES):
        level = replace(parse(SAMPLE if look in ICY_LOOKS else SAMPLE.replace("~", ".")), look=look)
        canvas, maze = Canvas(pygame.Surface((1232, 566)), scale=1), MazeView(level)
        canvas.surface.fill(canvas.palette.background)
        cells = np.array([(1, 1), (1, 2), (1, 3), (2, 3), (3, 3), (3, 2), (3, 1), (4, 1), (5, 1)])
        with maze.showing(canvas, canvas.rect):
            thread.draw_cells(canvas, maze.camera, cells, canvas.palette.thread)
            maze.draw_sprite(canvas, "start", level.start, 0.9)
            maze.draw_things(canvas)
            maze.draw_actor(canvas, "player-s", (5, 1), canvas.palette.thread)
        middle = (324 + index % 3 * 636, 158 + index // 3 * 340)
        sheet.place(pygame.transform.smoothscale(canvas.surface, (616, 283)), center=middle)
        sheet.text(look, theme.TITLE, center=(middle[0], middle[1] + 164))
    pygame.image.save(sheet.surface, PICTURES / "worlds.png")


SHOTS = {
    "editor": editor,
    "arcade": arcade,
    "playing": playing,
    "walkthrough": walkthrough,
    "stack-and-queue": stack_and_queue,
    "world-map": the_world_map,
    "quick-maze": quick_maze,
    "race": race,
    "race-result": race_result,
    "presenting": presenting,
    "walkthrough.zh-CN": walkthrough_in_chinese,
}


def draw_handout():
    for name in ("exercise", "key"):
        render(generate(9, 7, "prim", seed=2), PICTURES / f"{name}.svg", table=True, solution=name == "key")


def draw_film():
    with TemporaryDirectory() as folder:
        maze = Path(folder, "maze.txt")
        maze.write_text(level_text(replace(generate(25, 15, seed=331, loops=0.25), title="Backtrack")))
        main(["render", str(maze), "-o", str(PICTURES / "walkthrough.gif"), "--force"])


SHEETS = {
    "puzzles": draw_puzzles,
    "styles": draw_styles,
    "worlds": draw_worlds,
    "handout": draw_handout,
    "film": draw_film,
}

if __name__ == "__main__":
    for name in sys.argv[1:] or [*SHOTS, *SHEETS]:
        with TemporaryDirectory() as home:
            os.environ["BACKTRACK_HOME"] = home
            use_language("en")
            if name in SHEETS:
                launch()  # Drawing needs a window.
                SHEETS[name]()
            else:
                game = SHOTS[name]()
                game.wait(0.3)
                game.shot(PICTURES / f"{name}.png")
