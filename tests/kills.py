"""`python -m tests.kills KILLS SEED` kills a real process at random moments as it saves.

After each kill every file must open whole, and hold either the last save that ended or the one under way.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from datetime import date
from itertools import count
from random import Random

import pygame

from game import app, load, parse
from game.files.atomic import ABANDONED_SECONDS
from game.files.folders import my_levels, user_folder
from game.files.saved.drafts import Autosaver, claim_leftover
from game.files.saved.progress import Progress
from game.files.saved.scores import HighScore, Scores
from game.files.saved.settings import SettingsStore
from game.files.saving import Place, save_copy
from game.files.writer import level_text
from game.play.campaign.medals import Medal
from game.play.editor.draft import Draft
from game.play.run import Run
from game.screens.title import Title
from tests.mazes import ROOT
from tests.playing import tap

KINDS = ("progress", "settings", "scores", "draft", "level", "copy")
SIDE = 120
ROUNDS = 3  # A kill falls within about this many rounds of saves.
LATEST = 0.004  # Seconds after the word that a save is beginning.


def level(number):
    return parse(f"title: Number {number}\n\nSG{'.' * (SIDE - 2)}\n" + f"{'.' * SIDE}\n" * SIDE)


def number_of(found):
    """Of a level that was read back, which must be whole."""
    number = int(found.title.removeprefix("Number "))
    assert level_text(found) == level_text(level(number))
    return number


def save_for_ever(first):
    """In the process that is killed. It says what it is about to save, so all before that is saved."""
    progress, settings, scores, autosaver = Progress(), SettingsStore(), Scores(), Autosaver()
    run = Run(level(0))
    tap(run, "E")
    my_levels().mkdir(parents=True, exist_ok=True)
    for number in count(first):
        made = level(number)
        for kind in KINDS:
            print(kind, number, flush=True)
            match kind:
                case "progress":
                    progress.add(str(number), run, [Medal.FINISH])
                case "settings":
                    settings.set(hat=str(number))
                case "scores":
                    scores.add(HighScore("ADA", number, 1, 1, date(2027, 1, 1)))
                case "draft":
                    autosaver.keep(Draft.of(made), None)
                    autosaver.settle()
                case "level":
                    Place(my_levels() / "kept.txt").write(level_text(made).encode())
                case "copy":
                    save_copy(made)


def kill_one(first, chance):
    """Returns the saves that it began, in order. All but the last ended."""
    words = python(f"save_for_ever({first})")
    with subprocess.Popen(words, cwd=ROOT, stdout=subprocess.PIPE, text=True) as game:
        lines = [game.stdout.readline() for _ in range(chance.randint(1, ROUNDS * len(KINDS)))]
        time.sleep(chance.uniform(0, LATEST))
        assert game.poll() is None, "it ended by itself"
        game.kill()
        lines += game.stdout
    return [(line.split()[0], int(line.split()[1])) for line in lines if line.endswith("\n")]


def newest_saved(before):
    """The number in each kind of file, read as the next launch would. Drafts and copies are then removed."""
    progress, settings, scores, notices = Progress(), SettingsStore(), Scores(), []
    found = dict.fromkeys(KINDS, 0)
    records = (number for number in range(before) if progress.record(str(number)).ghost)
    found["progress"] = max(records, default=0)
    found["settings"] = int(settings.value.hat or 0)
    found["scores"] = max((entry.points for entry in scores.table()), default=0)
    if leftover := claim_leftover(notices):
        found["draft"] = number_of(leftover.draft.level())
        leftover.autosaver.forget()
    for path in my_levels().glob("*.txt"):
        kind = "level" if path.stem == "kept" else "copy"
        found[kind] = max(found[kind], number_of(load(path)))
        if kind == "copy":
            path.unlink()
    assert progress.notices + settings.notices + scores.notices + notices == []
    return found


def litter():
    return [*user_folder().rglob("*.tmp"), *user_folder().glob("drafts/*")]


def python(call):
    return [sys.executable, "-c", f"from tests import kills; kills.{call}"]


def open_and_close():
    def closing(context):
        pygame.event.post(pygame.Event(pygame.QUIT))
        return Title(context)

    app.play(closing)


def play_another_day():
    """With nothing saved."""
    for path in litter():
        os.utime(path, (time.time() - 2 * ABANDONED_SECONDS,) * 2)
    subprocess.run(python("open_and_close()"), cwd=ROOT, check=True)


def kill_often(kills, seed):
    """Returns how many kills fell in each kind of save, and how many left a file half written."""
    chance, tally, first = Random(seed), Counter(), 1
    saved, records = dict.fromkeys(KINDS, 0), []
    for _ in range(kills):
        *ended, (kind, number) = kill_one(first, chance)
        tally.update([kind, *["half written"] * any(path.suffix == ".tmp" for path in litter())])
        first, saved = number + 1, saved | {"draft": 0, "copy": 0} | dict(ended)
        found = newest_saved(first)
        assert found in (saved, saved | {kind: number}), (found, saved, kind, number)
        saved = found
        records += [str(number) for kind, number in ended if kind == "progress"]
        progress = Progress()
        assert all(progress.record(key).finished for key in records)
        if litter():
            play_another_day()
        assert litter() == []
    return tally


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(BACKTRACK_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
        print(dict(kill_often(int(sys.argv[1]), int(sys.argv[2]))))
