import gc
from weakref import ref

from game import generate
from game.files.writer import level_text
from tests.driver import launch


def test_a_search_that_is_left_unfinished_is_freed(tmp_path):
    (path := tmp_path / "maze.txt").write_text(level_text(generate(801, 801, seed=5)))
    game = launch(path)
    game.press("h", "tab", "tab")
    game.wait(0.3)
    a_star = ref(game.screen.lesson.lead.history.search)
    assert not a_star().done
    game.press("tab")
    game.wait(0.3)
    gc.collect()
    assert a_star() is None
