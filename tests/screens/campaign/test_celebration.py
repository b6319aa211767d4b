"""The end of a world."""

from game.files.campaign import campaign
from game.files.saved.progress import Progress
from game.play.run import TICKS_PER_SECOND, Run
from tests.driver import launch
from tests.scenes import celebrating


def finish_in_ten_seconds_each(entries):
    progress = Progress()
    for entry in entries:
        run = Run(entry.reading.level)
        run.ticks = 10 * TICKS_PER_SECOND
        progress.add(entry.key, run, ())
    progress.flush()


def test_it_adds_up_the_best_times():
    finish_in_ten_seconds_each(campaign()[0].entries)
    game = launch()
    celebrating(1)(game)
    assert "0:50.0\ntotal of best times" in game.words()


def test_a_level_that_was_finished_with_help_leaves_no_total_to_beat():
    finish_in_ten_seconds_each(campaign()[0].entries[:-1])
    game = launch()
    game.press("return", "h", "return")
    game.until("Cleared")
    game.wait(2)
    game.press("return")
    words = game.words()
    assert "World 1 is finished!" in words and "5/5" in words
    assert "–\ntotal of best times" in words
