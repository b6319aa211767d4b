import zipfile

from tests.driver import launch, level_file
from tests.scenes import command, offer_of_the_editor
from tests.zips import GOOD, zipped

PACK = zipped({"week/1.txt": f"title: One\n{GOOD}", "week/2.txt": f"title: Two\n{GOOD}"})


def pack_file(folder, data=PACK):
    (folder / "set.zip").write_bytes(data)
    return folder / "set.zip"


def leave_the_level(game):
    game.press("escape")
    game.click("Leave the level")


def test_a_zip_is_played_level_by_level(tmp_path):
    game = launch(pack_file(tmp_path))
    assert game.title == "Backtrack — One — Playing"
    game.walk("EE")
    game.until("Cleared")
    game.wait(2)
    game.click("Next level")
    assert game.title == "Backtrack — Two — Playing"
    leave_the_level(game)
    assert "set" in game.words().splitlines() and "save as a zip" not in game.words()


def test_a_dropped_zip_opens_or_says_why_not(tmp_path):
    game = launch()
    game.drop(pack_file(tmp_path, PACK[:40]))
    assert "damaged" in game.words()
    game.drop(pack_file(tmp_path))
    assert game.title == "Backtrack — One — Playing"


def test_the_browser_goes_into_a_zip_and_out_again(tmp_path, monkeypatch):
    monkeypatch.chdir(pack_file(tmp_path).parent)
    (tmp_path / "torn.zip").write_bytes(PACK[:40])
    game = launch()
    game.click("Open a maze")
    game.press("down", "down", "return")
    assert "damaged" in game.words()
    game.press("escape", "up", "return", "return", "backspace", "return", "down", "return")
    assert game.title == "Backtrack — Two — Playing"


def test_a_level_from_a_zip_is_edited_as_a_copy(tmp_path, home):
    path = pack_file(tmp_path)
    game = launch(path)
    game.press("e", "ctrl+s")
    command("edit", str(path / "week" / "2.txt")).press("ctrl+s")
    assert sorted(each.name for each in (home / "My Levels").iterdir()) == ["one.txt", "two.txt"]
    assert path.read_bytes() == PACK


def test_a_broken_level_from_a_zip_can_be_mended(tmp_path):
    game = launch(pack_file(tmp_path, zipped({"a.txt": "title: Lost\n#####\n#S..#\n#####"})))
    offer_of_the_editor(game)
    assert "Mend it in the editor" in game.words()


def test_my_levels_are_saved_as_a_zip_and_never_over_one_unasked(home):
    level_file(home / "My Levels", GOOD)
    saved = home / "Packs" / "My Levels.zip"
    game = launch()
    game.click("Levels")
    assert "save as a zip" not in game.words()
    game.press("up")
    assert "save as a zip" in game.words()
    game.press("e")
    assert str(saved) in game.words() and zipfile.is_zipfile(saved)
    saved.write_text("mine")
    game.press("return", "e", "escape", "e", "return")
    assert saved.read_text() == "mine" and zipfile.is_zipfile(saved.with_name("My Levels 2.zip"))
    game.press("return", "e")
    game.click("Replace it")
    assert launch(saved).state == "Playing"


def test_a_pack_that_cannot_be_saved_says_so(tmp_path, home):
    game = launch(level_file(tmp_path / "set", GOOD).parent)
    leave_the_level(game)
    home.mkdir(exist_ok=True)
    (home / "Packs").write_text("in the way")
    game.press("e")
    assert "Not saved" in game.words()
