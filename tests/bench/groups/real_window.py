"""The real loop from its first frame, sound included, in a real window where there can be one."""

import json
import os
from statistics import median, quantiles

from tests.bench import mazes
from tests.bench.groups.window import MOST_MS
from tests.bench.installs import INSTALLS, program
from tests.bench.plan import Figure
from tests.bench.timing import process
from tests.mazes import ROOT

SLOWEST_MS = 16
TRAIN = 50

# Times all that a turn of the loop does but the flip; and apart from that, the work that fills the wait.
TIMED = """
import json, time, pygame
from game import app, cli
from game.view.sound import Speaker
from tests.driver import key_event
script, frames, out, *words = sys.argv[1:]
script, times, work = json.loads(script), [], []
def timed(method, is_frame=False, spent=times):
    def timing(*given, **named):
        if is_frame:
            times.append(0)
            work.append(0)
            keys = script.get(str(len(times)), "").split()
            kinds = [pygame.KEYUP if key[0] == "^" else pygame.KEYDOWN for key in keys]
            extra = [key_event(kind, key.lstrip("^")) for kind, key in zip(kinds, keys)]
            extra += [pygame.Event(pygame.QUIT)] * (len(times) == int(frames))
            given = given if len(given) < 3 else (*given[:2], given[2] + extra)
        began = time.thread_time()
        method(*given, **named)
        spent[-1] += 1000 * (time.thread_time() - began)
    return timing
app.App.frame, app.App._is_idle = timed(app.App.frame, True), False
Speaker.update, Speaker.set_tune = timed(Speaker.update), timed(Speaker.set_tune)
app.App.work = timed(app.App.work, spent=work)
cli.main(words)
open(out, "w").write(json.dumps([times[1:-1], work[1:-1]]))
"""


def measure(plan):
    os.environ.update(SDL_VIDEODRIVER="x11" if "DISPLAY" in os.environ else "dummy", SDL_AUDIODRIVER="dummy")
    tour = _taps("return", "right", "right", "h", "h", "escape", "up", "return", "down", "return", "right")
    yield from _run(plan, "from the title through the campaign", tour)
    yield from _run(plan, "a thread puzzle and its robot", _taps("right", "down", "z", "h"), _level("7-6"))
    yield from _run(plan, "the arcade", _taps(*["right", "down", "left", "down"] * 3), "arcade", "--daily")
    rows = ["#" + "M" * TRAIN + "#" * 12, "S" + "." * (TRAIN + 12), "#" * (TRAIN + 12) + "G"]
    (plan.folder / "train.txt").write_text("lasso: 30\n" + "\n".join(rows))
    yield from _run(plan, f"a train of {TRAIN}", {2: "right"}, plan.folder / "train.txt")
    for size in (201, 2001):
        path = mazes.saved(mazes.perfect(size, plan.seed()), plan.folder)
        for install in INSTALLS if size > 201 else INSTALLS[:1]:
            yield from _run(plan, f"H at once at {size}, {install}", {2: "h"}, path, install=install)
    os.environ["SDL_VIDEODRIVER"] = "dummy"


def _level(label):
    return next((ROOT / "levels").glob(f"{label}-*"))


def _taps(*keys):
    return {30 * (index + 1): f"{key} ^{key}" for index, key in enumerate(keys)}


def _run(plan, what, script, *words, install="default"):
    out = plan.folder / "times.json"
    process([*program(install, TIMED), json.dumps(script), 400 if plan.quick else 600, out, *words])
    times, work = json.loads(out.read_text())
    usual, slowest = f"median {median(times):.1f} ms", f"frame {times.index(max(times)) + 2}"
    yield Figure(
        f"{what}, 99th percentile", 0, quantiles(times, n=100)[-1], "ms", at_most=MOST_MS, note=usual
    )
    yield Figure(f"{what}, slowest", 0, max(times), "ms", at_most=SLOWEST_MS, note=slowest)
    whole = [sum(each) for each in zip(times, work, strict=True)]
    note = f"frame {whole.index(max(whole)) + 2}"
    yield Figure(f"{what}, slowest with its work", 0, max(whole), "ms", at_most=SLOWEST_MS, note=note)
