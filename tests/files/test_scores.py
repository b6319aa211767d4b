import shutil
from datetime import date, timedelta

import pytest

from game.files.saved.scores import DAYS_KEPT, HighScore, Scores, place_in
from tests.mazes import ROOT

DAY = date(2027, 1, 3)


def entry(points, initials="AAA", day=DAY):
    return HighScore(initials, points, 3, 7, day)


def test_the_first_version_of_the_format_opens(home):
    home.mkdir()
    shutil.copy(ROOT / "tests/files/saves/scores-1.json", home / "scores.json")
    scores, daily = Scores(), HighScore("BO", 3150, 4, 20270103, DAY)
    assert (scores.table(), scores.table(DAY), scores.initials, scores.notices) == ((), (), "BO", [])
    scores.add(entry(100))
    assert Scores().old_table == (HighScore("ADA", 12400, 7, 42, date(2027, 1, 2)), daily)
    assert (home / "scores.json").read_text() == (ROOT / "tests/files/saves/scores-2.json").read_text()


def test_the_best_ten_survive_a_restart_and_a_tie_goes_to_the_earlier():
    scores = Scores()
    for points in range(100, 1300, 100):
        scores.add(entry(points))
    scores.add(entry(1200, "NEW"))
    table = Scores().table()
    assert [each.points for each in table] == [1200, *range(1200, 300, -100)]
    assert [each.initials for each in table[:2]] == ["AAA", "NEW"]
    assert [place_in(table, points) for points in (400, 401, 9999)] == [None, 9, 0]
    assert place_in((), 0) is None


def test_each_day_has_its_own_table_and_old_ones_are_dropped():
    scores = Scores()
    for later in range(DAYS_KEPT + 1):
        scores.add(entry(100 + later, day=DAY + timedelta(later)), is_daily=True)
    scores.add(entry(9000, day=DAY + timedelta(1)))
    assert Scores().table(DAY) == ()
    assert [each.points for each in Scores().table(DAY + timedelta(1))] == [101]


def test_two_games_at_once_keep_both_scores():
    one, other = Scores(), Scores()
    one.add(entry(100))
    other.add(entry(200))
    assert [each.points for each in Scores().table()] == [200, 100]


@pytest.mark.parametrize("top", ['[{"initials":"A"}]', "7", "[null]"])
def test_a_damaged_file_is_set_aside(home, top):
    home.mkdir()
    (home / "scores.json").write_text(f'{{"version":1,"top":{top},"daily":{{}},"initials":""}}')
    scores = Scores()
    assert scores.table() == ()
    assert "damaged" in scores.notices[0]
    assert top in (home / "scores.damaged-1.json").read_text()
