"""The real loop from its first frame, sound included, in a real window where there can be one."""

import json
import os
from itertools import pairwise
from statistics import median, quantiles
from unittest.mock import patch

from game.files.campaign import campaign
from game.files.saved.progress import Progress
from game.maze.grid import Direction
from game.play.commands import KeyDown
from game.play.run import Run
from tests.bench import mazes
from tests.bench.groups.window import MOST_MS, SLOWEST_MS
from tests.bench.installs import INSTALLS, program
from tests.bench.plan import Figure
from tests.bench.timing import process
from tests.mazes import ROOT

TRAIN = 50
GHOST_COMMANDS = 100
EACH_MODE = [
    key
    for way in ("right", "down", "left", "down", "right", "down", "left")
    for key in (way, "return", "escape")
]

# A turn of the loop runs from one tick of its clock to the next, and the first from the first flip.
# All of it counts but the flip. Its update and draw are all but the work that fills the wait.
TIMED = """
import json, time
from game import cli
cli._load("play")
import pygame
from game import app
script, frames, out, *words = sys.argv[1:]
script, turns, first = json.loads(script), [], []
def now():
    return 1000 * time.thread_time()
def timed(method, part):
    def timing(*given, **named):
        began = now()
        method(*given, **named)
        if turns:
            turns[-1][part] += now() - began
        else:
            turns.append(dict(began=now(), clock=time.perf_counter(), flip=0, work=0))
    return timing
class Window(pygame.Window):
    flip = timed(pygame.Window.flip, "flip")
def key_event(key):
    kind, key = pygame.KEYUP if key[0] == "^" else pygame.KEYDOWN, key.lstrip("^")
    scancode = getattr(pygame, "KSCAN_" + key.upper())
    return pygame.Event(kind, key=pygame.key.key_code(key), scancode=scancode, mod=0, unicode="")
def frame(game, seconds, events=None, frame=app.App.frame):
    if turns:
        events += map(key_event, script.get(str(len(turns)), "").split())
        events += [pygame.Event(pygame.QUIT)] * (len(turns) == int(frames))
    began = now()
    frame(game, seconds, events)
    first.append(now() - began)
    if turns and not game.is_holding:
        turns[-1].update(screen=type(game.screen).__name__, clock=time.perf_counter())
class Clock:
    def tick(self, rate=0, tick=pygame.Clock().tick):
        passed = tick(rate)
        if rate:
            turns.append(dict(began=now(), flip=0, work=0))
        return passed
pygame.Window, pygame.Clock = Window, Clock
app.App.frame, app.App.work, app.App._is_idle = frame, timed(app.App.work, "work"), False
"""

# A simulated player steers, and the time that it takes to think is set aside as the flip's is.
LOOPING = """
from functools import cache
from game.play.arcade.session import Session
from tests.loopers import GOOD, steer
steering, think = cache(lambda session: steer(session, GOOD)), timed(next, "flip")
def tick(session, tick=Session.tick):
    think(steering(session))
    return tick(session)
Session.tick = tick
"""

PLAY = """
cli.main(words)
open(out, "w").write(json.dumps([first[0], turns]))
"""


def measure(plan):
    os.environ.update(SDL_VIDEODRIVER="x11" if "DISPLAY" in os.environ else "dummy", SDL_AUDIODRIVER="dummy")
    tour = _taps("return", "right", "right", "h", "h", "escape", "up", "return", "down", "return", "right")
    yield from _run(plan, "from the title through the campaign", tour)
    yield from _run(plan, "Play at once", {2: "return"})
    yield from _run(plan, "from the title into each mode", _taps(*EACH_MODE, every=15))
    yield from _ending(plan)
    yield from _run(plan, "a thread puzzle and its robot", _taps("right", "down", "z", "h"), _level("7-6"))
    yield from _run(plan, "the arcade", _taps(*["right", "down", "left", "down"] * 3), "arcade", "--daily")
    boons = _taps(*["return"] * 90, every=60)
    yield from _run(
        plan, "loops, boons and new mazes", boons, "arcade", "--daily", player=LOOPING, frames=5400
    )
    rows = ["#" + "M" * TRAIN + "#" * 12, "S" + "." * (TRAIN + 12), "#" * (TRAIN + 12) + "G"]
    (plan.folder / "train.txt").write_text("lasso: 30\n" + "\n".join(rows))
    yield from _run(plan, f"a train of {TRAIN}", {2: "right"}, plan.folder / "train.txt")
    yield from _run(plan, "a race", _taps("left", "right", "down"), "race", _level("1-4"), frames=1950)
    for size in (201, 2001):
        path = mazes.saved(mazes.perfect(size, plan.seed()), plan.folder)
        for install in INSTALLS if size > 201 else INSTALLS[:1]:
            yield from _run(plan, f"H at once at {size}, {install}", {2: "h"}, path, install=install)
    os.environ["SDL_VIDEODRIVER"] = "dummy"


def _ending(plan):
    """The robot walks the last level of world 1, and then come its card, the celebration and the map.

    Every other level has a ghost, because a save reads and writes them all.
    """
    with patch.dict(os.environ, BACKTRACK_HOME=str(plan.folder / "nearly")):
        progress = Progress()
        for entry in (entry for world in campaign() for entry in world.entries if entry.label != "1-5"):
            run = Run(entry.reading.level)
            run.ticks, run.inputs = 1000, [(9 * tap, KeyDown(Direction.E)) for tap in range(GHOST_COMMANDS)]
            progress.add(entry.key, run, ())
        progress.flush()
        script = _taps("return", "h", "return") | {720: "return ^return", 1040: "return ^return"}
        yield from _run(plan, "a world's ending", script, frames=1650)


def _level(label):
    return next((ROOT / "levels").glob(f"{label}-*"))


def _taps(*keys, every=30):
    return {every * (index + 1): f"{key} ^{key}" for index, key in enumerate(keys)}


def _run(plan, what, script, *words, install="default", player="", frames=600):
    out, frames = plan.folder / "times.json", frames * 2 // 3 if plan.quick else frames
    process([*program(install, TIMED + player + PLAY), json.dumps(script), frames, out, *words])
    first, turns = json.loads(out.read_text())
    whole = [after["began"] - turn["began"] - turn["flip"] for turn, after in pairwise(turns)]
    times = [spent - turn["work"] for spent, turn in zip(whole, turns, strict=False)]
    yield Figure(f"{what}, drawing the first frame", 0, first, "ms", note="part of the launch")
    usual = f"median {median(times):.1f} ms"
    yield Figure(
        f"{what}, 99th percentile", 0, quantiles(times, n=100)[-1], "ms", at_most=MOST_MS, note=usual
    )
    for how, spent in (("slowest", times), ("slowest with its work", whole)):
        frame = spent.index(max(spent))
        note = f"frame {frame + 1}, {turns[frame].get('screen', 'held')}"
        yield Figure(f"{what}, {how}", 0, max(spent), "ms", at_most=SLOWEST_MS, note=note)
    if script == {2: "h"}:
        shown = next(turn for turn in turns if turn.get("screen") == "Walkthrough")
        waited = 1000 * (shown["clock"] - turns[0]["clock"])
        yield Figure(f"{what}, first frame to first step", 0, waited, "ms", note="by the clock")
