"""Whole processes with a window: launch to the first frame, peak memory, and the cost of doing nothing."""

import os

from tests.bench import mazes
from tests.bench.installs import INSTALLS, program, using
from tests.bench.plan import Figure
from tests.bench.timing import process

BARE = """
import os, pygame
pygame.display.init()
window = pygame.Window("Bare", (1280, 720))
window.get_surface().fill("navy")
window.flip()
os._exit(0)
"""

UNTIL_FIRST_FRAME = """
import os
from game import cli
def load(name, load=cli._load):
    command = load(name)
    import pygame
    class Window(pygame.Window):
        def flip(self):
            super().flip()
            os._exit(0)
    pygame.Window = Window
    return command
cli._load = load
sys.exit(cli.main(sys.argv[1:]))
"""

WALKTHROUGH = """
from game import cli
cli._load("play")
from tests.driver import launch
game = launch(sys.argv[1])
game.press("h", *sys.argv[2:], "end")
while not (game.screen.lesson.playhead.at_end and game.screen.lesson.study.is_settled):
    game.send()
    game.app.work(until=float('inf'))
"""

PAUSED = """
import pygame
from tests.driver import launch
game = launch()
game.press("return", "escape")
pygame.time.set_timer(pygame.QUIT, int(sys.argv[1]), 1)
game.app.run()
"""
SETTLED_MS, PAUSED_MS = 3000, 5000  # By the first, all that is preloaded has been.


def measure(plan):
    # A real window where there can be one, as under xvfb-run.
    os.environ.update(SDL_VIDEODRIVER="x11" if "DISPLAY" in os.environ else "dummy", SDL_AUDIODRIVER="dummy")
    level = mazes.saved(mazes.perfect(201, plan.seed()), plan.folder)
    for what, size, words in (("the title screen", 0, ()), ("a level", 201, (level,))):
        runs = 3 * plan.runs
        bare, ours = (
            process(["-c", BARE], runs),
            process([*program("default", UNTIL_FIRST_FRAME), *words], runs),
        )
        note = f"{ours.wall_ms:.0f} to {bare.wall_ms:.0f} ms by the clock"
        yield Figure(
            f"launch to {what}, over a bare window",
            size,
            ours.wall_ms / bare.wall_ms,
            "x",
            at_most=2,
            note=note,
        )
    brief, long = (process([*program("default", PAUSED), SETTLED_MS + extra]) for extra in (0, PAUSED_MS))
    yield Figure(
        "a paused game's share of a core",
        0,
        max(0, 100 * (long.cpu_ms - brief.cpu_ms) / PAUSED_MS),
        "%",
        at_most=5,
    )
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    size = plan.sizes[-1]
    for kind in ("perfect", "unsolvable"):
        with using(INSTALLS[-1]):
            path = mazes.saved(mazes.KINDS[kind](size, plan.seed()), plan.folder)
        for install in INSTALLS:
            for what, keys in (("walkthrough", ()), ("side by side", ("tab", "tab", "tab"))):
                peak = process([*program(install, WALKTHROUGH), path, *keys]).peak_mb
                yield Figure(f"{what} to its ending, {kind}, {install}", size, peak, "MB", at_most=500)
