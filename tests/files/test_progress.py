import shutil
from dataclasses import replace
from datetime import date
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.files.saved.progress import Progress, Record, level_key
from game.maze.grid import FOUR_WAYS, Direction
from game.play.campaign.medals import Medal, medals
from game.play.commands import KeyDown, KeyUp
from game.play.playback import Playback
from game.play.run import Run
from tests.mazes import drawn

SAVES = Path(__file__).parent / "saves"
CORRIDOR = "S.$.G"


def finished_run(ticks=100, moves=10, assisted=False):
    return SimpleNamespace(ticks=ticks, moves=moves, assisted=assisted, inputs=[(ticks, KeyUp(Direction.E))])


def test_a_record_belongs_to_what_affects_play():
    key = level_key(drawn("S. .G"))
    assert key == level_key(drawn("S. .G", title="New", hint="Go", order=tuple(reversed(FOUR_WAYS))))
    edits = [drawn("S# .G"), drawn(".S .G"), drawn("S..G"), drawn("S. .G", dark=3), drawn("S. .G", par=3)]
    assert len({key, *map(level_key, edits)}) == 6


def test_medals_and_bests_come_from_separate_runs():
    Progress().add("k", finished_run(100, 30), {Medal.FINISH, Medal.GEMS})
    Progress().add("k", finished_run(90, 40), {Medal.FINISH})
    record = Progress().add("k", finished_run(200, 10), {Medal.FINISH, Medal.PAR})
    assert (
        record == Progress().record("k") == Record(True, frozenset(Medal), 90, 10, [(90, KeyUp(Direction.E))])
    )


def test_an_assisted_run_finishes_the_level_and_sets_no_record():
    progress = Progress()
    assert progress.add("k", finished_run(assisted=True), Medal) == Record(finished=True)
    earned = progress.add("k", finished_run(), {Medal.FINISH})
    assert progress.add("k", finished_run(1, 1, assisted=True), Medal) == earned


def test_two_copies_keep_each_other_s_records():
    one, other = Progress(), Progress()
    one.add("shared", finished_run(50), {Medal.GEMS})
    one.add("mine", finished_run(), ())
    other.add("shared", finished_run(70), {Medal.PAR})
    assert Progress().record("mine").finished
    assert Progress().record("shared") == Record(
        True, {Medal.GEMS, Medal.PAR}, 50, 10, [(50, KeyUp(Direction.E))]
    )


def test_a_saved_ghost_runs_the_same_race():
    run = Run(level := drawn(CORRIDOR))
    run.obey(KeyDown(Direction.E))
    for _ in range(200):
        run.tick()
    Progress().add("k", run, medals(run, 4))
    ghost = Playback(level, Progress().record("k").ghost)
    for _ in range(200):
        ghost.tick()
    assert (ghost.run.cleared, ghost.run.ticks) == (True, run.ticks)


@pytest.mark.parametrize("save", sorted(SAVES.glob("progress-*.json")), ids=lambda path: path.stem)
def test_a_save_of_every_version_opens(home, save):
    home.mkdir()
    shutil.copy(save, home / "progress.json")
    progress = Progress()
    assert progress.notices == []
    record = progress.record(level_key(drawn(CORRIDOR)))
    assert (record.races, progress.streak(date(2027, 1, 4))) == (
        ({}, 0) if save.stem == "progress-1" else ({"jog": 300}, 1)
    )
    assert replace(record, races={}) == Record(True, frozenset(Medal), 36, 4, [(0, KeyDown(Direction.E))])
    assert progress.record(level_key(drawn("S.G", dark=2, par=5))) == Record(finished=True)


@pytest.mark.parametrize(
    ("good", "bad"),
    [('"levels"', '"level"'), ("36", '"36"'), ('"gems"', '"gold"'), ('"+E"', "5"), ('[[0,"+E"]]', "[0]")],
)
def test_a_save_of_the_wrong_shape_is_set_aside(home, good, bad):
    home.mkdir()
    damaged = (SAVES / "progress-1.json").read_text().replace(good, bad)
    (home / "progress.json").write_text(damaged)
    assert "damaged" in Progress().notices[0]
    assert (home / "progress.damaged-1.json").read_text() == damaged
