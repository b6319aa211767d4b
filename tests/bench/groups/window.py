"""Update and draw at 1280×720, without the flip: the 99th percentile of a run of frames."""

import gc
import os
import time
from statistics import median, quantiles

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame

from game import app
from game.files.campaign import campaign
from game.maze.generators import GENERATORS
from game.screens.preloading import Preloader
from game.screens.title import Title
from game.view.lesson.timeline import TimelineTag
from game.view.lesson.turns import ROUND
from tests.bench import mazes
from tests.bench.installs import INSTALLS, using
from tests.bench.plan import Figure
from tests.driver import FRAME, Driver, key_event, launch
from tests.scenes import command

MOST_MS, SLOWEST_MS = 4, 16
FRAME_MS = 1000 * FRAME
ARROWS = ("right", "down", "left", "up")

app.perf_counter = time.thread_time  # Or other programs would take from the wait between frames.


def measure(plan):
    preload(Driver(Title))
    yield Figure("one full-window alpha blit", 0, _alpha_blit_ms(), "ms")
    yield from _menus(plan)
    yield from _campaign(plan)
    yield from _carving(plan)
    for size in (plan.sizes[0], plan.sizes[-1]):
        with using(INSTALLS[-1]):
            path = mazes.saved(mazes.perfect(size, plan.seed()), plan.folder)
        for install in INSTALLS if size > plan.sizes[0] else INSTALLS[:1]:
            with using(install):
                yield from _one_maze(plan, path, size, install)
    for kind in list(mazes.KINDS)[1:]:
        size = max(size for size in plan.sizes if kind in mazes.kinds(size))
        with using(INSTALLS[-1]):
            path = mazes.saved(mazes.KINDS[kind](size, plan.seed()), plan.folder)
        with using("default"):
            yield from _one_maze(plan, path, size, kind)


def preload(game):
    """As the game's own loop does in its first frames, which the group `real_window` times."""
    preloader = Preloader()
    preloader.begin(game.app.canvas)
    while preloader.backlog.work():
        pass
    gc.freeze()


def alone(game):
    """Or one of its frames would pay for freeing the games before it, which no player's process has."""
    gc.collect()
    return game


def _frame(game, *events):
    """The time to update and draw; and with that, the work that fills the wait for the next frame."""
    for event in events:
        pygame.event.post(event)
    began = time.thread_time()
    game.app.frame(FRAME)
    drawn = time.thread_time()
    game.app.work(began + app.WORKING_SECONDS)
    return 1000 * (drawn - began), 1000 * (time.thread_time() - began)


def _ms(game, *events):
    return _frame(game, *events)[0]


def time_to_show(game, *events):
    """Until a new screen is drawn. The loop does not idle while it keeps the old picture."""
    held, last = 0, _frame(game, *events)
    while game.app.is_holding:
        held, last = held + max(1000 / app.HURRIED_RATE, last[1]), _frame(game)
    return held + last[0]


def time_frames(plan, game, what, size=0, events=lambda frame: ()):
    return _figure(what, size, _some_frames(plan, game, events))


def _some_frames(plan, game, events=lambda frame: ()):
    return [_frame(game, *events(frame)) for frame in range(200 if plan.quick else 500)]


def _figure(what, size, frames):
    times, whole = zip(*frames, strict=True)
    note = f"median {median(times):.1f} ms, worst {max(times):.1f}, with its work {max(whole):.1f}"
    return Figure(what, size, min(max(times), quantiles(times, n=100)[-1]), "ms", at_most=MOST_MS, note=note)


def _figures(what, size, frames):
    yield _figure(what, size, frames)
    slowest = max(whole for _, whole in frames)
    yield Figure(f"{what}, slowest with its work", size, slowest, "ms", at_most=SLOWEST_MS)


def _alpha_blit_ms():
    window, veil = pygame.Surface((1280, 720)), pygame.Surface((1280, 720), pygame.SRCALPHA)
    veil.fill((10, 20, 30, 128))
    began = time.thread_time()
    for _ in range(100):
        window.blit(veil)
    return 10 * (time.thread_time() - began)


def _running(plan):
    """Dashes in random directions."""

    def events(frame):
        chord = "shift+" + plan.random.choice(ARROWS)
        return [key_event(kind, chord) for kind in (pygame.KEYDOWN, pygame.KEYUP)] * (frame % 12 == 0)

    return events


def _menus(plan):
    game = Driver(Title)
    yield time_frames(plan, game, "title")
    for item in game.screen.menu.items[1:-1]:
        game = Driver(Title)
        game.click(item.label)
        game.wait(0.3)
        yield time_frames(plan, game, item.label.lower())


def _campaign(plan):
    butterfly = str(campaign()[0].entries[-1].path)
    for words in (("arcade", "--seed", str(plan.seed())), ("race", butterfly)):
        yield time_frames(plan, command(*words), f"running in the {words[0]}", events=_running(plan))
    for world in campaign():
        game = launch(world.entries[-1].path)
        yield time_frames(plan, game, f"playing {world.entries[-1].label}", events=_running(plan))


def _carving(plan):
    game = Driver(Title)
    game.click("Quick Maze")
    with using("default"):
        game.press(*["right"] * 12, "down")
        for _ in GENERATORS:
            game.press("right")
            recipe = game.screen.recipe
            yield time_frames(plan, game, f"carving with {recipe.algorithm}", recipe.size[1])


def _one_maze(plan, path, size, case):
    def frames(what, *keys, **options):
        game.press(*keys)
        return time_frames(plan, game, f"{what}, {case}", size, **options)

    game = alone(launch(path))
    yield frames("playing", events=_running(plan))
    yield frames("playing, zoomed out", *["-"] * 30, events=_running(plan))
    yield frames("paused", "escape")
    game = alone(launch(path))
    first_step = time_to_show(game, key_event(pygame.KEYDOWN, "h"))
    assert game.screen.lesson.playhead.position > 1
    yield Figure(f"H to the robot's first step, {case}", size, first_step, "ms", at_most=round(2 * FRAME_MS))
    yield frames("walkthrough")
    yield frames("walkthrough at 1,000 steps a second", *["up"] * 5)
    game.press("h", "h")  # So that End finds a search that has only just begun.
    yield from to_the_ending(game, case, size)
    yield frames("the ending")
    yield Figure(f"the slowest of 100 seeks, {case}", size, _seeks(plan, game), "ms", at_most=int(FRAME_MS))
    for search in ("queue", "A*", "side by side"):
        yield _key_frame(game, f"the frame of Tab to {search}, {case}", size, "tab")
        yield from _figures(f"{search}, {case}", size, _some_frames(plan, game))
    if game.screen.lesson.study.is_hopeless:
        return
    game.press("tab", "return")
    while game.state != "Playing":
        _frame(game)
    yield frames("auto-solve and cleared")


def _key_frame(game, what, size, key):
    """The one frame in which a key changes all that is shown."""
    drawing, whole = _frame(game, key_event(pygame.KEYDOWN, key), key_event(pygame.KEYUP, key))
    return Figure(what, size, whole, "ms", at_most=SLOWEST_MS, note=f"{drawing:.1f} ms without its work")


def to_the_ending(game, case, size):
    lesson, began = game.screen.lesson, time.perf_counter()
    yield _key_frame(game, f"the frame of End, {case}", size, "end")
    waiting = []
    while not lesson.playhead.at_end:
        waiting.append(_frame(game))
    yield Figure(f"End to the last step, {case}", size, time.perf_counter() - began, "s")
    while not lesson.study.is_settled:
        waiting.append(_frame(game))
    waiting += [_frame(game) for _ in range(ROUND + 1) if waiting]  # Until every part shows the ending.
    if len(waiting) > 2:
        yield from _figures(f"{len(waiting)} frames of waiting for the ending, {case}", size, waiting)


def _seeks(plan, game):
    bars = game.hotspot(TimelineTag)

    def click():
        place = (plan.random.uniform(bars.left + 1, bars.right - 1), bars.centery)
        return [
            pygame.Event(kind, pos=place, button=1) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        ]

    return max(_ms(game, *click()) for _ in range(100))
