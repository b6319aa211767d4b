from game.files.folders import drafts_folder, my_levels
from game.files.saved.drafts import Autosaver, claim_leftover
from tests.kills import KINDS, kill_often, litter, play_another_day


def test_every_file_opens_whole_after_a_kill():
    tally = kill_often(6, seed=1)
    assert sum(tally[kind] for kind in KINDS) == 6


def test_half_written_files_go_even_if_nothing_is_saved_again(home):
    for folder in (home, my_levels(), drafts_folder()):
        folder.mkdir()
        (folder / f".old.{'a' * 32}.tmp").touch()
    (my_levels() / "mine.txt").touch()
    play_another_day()
    assert litter() == []
    assert (my_levels() / "mine.txt").exists()


def test_the_lock_of_a_draft_that_was_never_written_goes_once_its_game_has_died():
    living = Autosaver()
    living.claim()
    (drafts_folder() / "dead.lock").touch()
    notices = []
    assert claim_leftover(notices) is None
    assert (notices, litter()) == ([], [living.path.with_suffix(".lock")])
    living.release()
