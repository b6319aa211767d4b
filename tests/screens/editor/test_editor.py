import pygame
import pytest

from game.maze.generators import GENERATORS, generate
from game.maze.grid import parse_order
from game.maze.tiles import PORTALS, TILES
from game.play.editor.draft import Details, Draft
from game.screens.editor import palette
from tests.driver import key_event, launch, level_file
from tests.editing import editing

ROOM = "####### #S....# #.....# #....G# #######"


@pytest.fixture
def game(tmp_path):
    return editing(level_file(tmp_path, "title: Room\n\n" + ROOM.replace(" ", "\n")))


def test_a_level_with_a_key_and_a_door_is_built_saved_opened_again_and_cleared(home):
    game = editing()
    assert game.title == "Backtrack — Untitled — Editor"
    assert "Solvable · par 26" in game.words()
    game.press("ctrl+r")
    game.type("7")
    game.press("tab")
    game.type("5")
    game.press("return")
    game.paint((1, 3), (3, 3))
    assert "No path" in game.words()
    game.click("Door A")
    game.paint((1, 3))
    assert "Door A has no key" in game.words()
    game.press("6")
    game.paint((3, 1))
    assert "Solvable · par 10" in game.words()
    game.click("Save")
    game.type("Lock & key")
    game.press("return")
    path = home / "My Levels" / "lock-key.txt"
    assert path.read_text() == "title: Lock & key\n\n#######\n#S.A..#\n#..#..#\n#a.#.G#\n#######\n"
    assert editing(path).shows("####### #S.A..# #..#..# #a.#.G# #######")
    game = launch(path)
    game.walk("SSNNEEEESS")
    game.until("Cleared")


def test_the_palette_has_every_tile_and_every_tool_is_labelled(game):
    game.press("v")
    game.app.window.native.size = (900, 560)  # A panel that looks as it did is not drawn again.
    words = game.words().splitlines()
    assert "Drag to move the view. The wheel zooms." in words
    assert all(swatch.label in words for swatch in palette.TOOLS + palette.TILES)
    painted = set()
    for swatch in palette.TILES:
        game.click(swatch.label)
        game.paint((2, 2))
        painted.add(game.screen.draft.tiles[2, 2])
    assert painted >= set(TILES) - {*PORTALS, ord("o")} | {ord("S"), ord("1")}


def test_each_tool_with_the_mouse_and_undo_by_strokes(game):
    game.click("Rectangle")
    game.paint((1, 2), (2, 3), (3, 4))
    game.click("Fill")
    game.click("Gem")
    game.paint((2, 3))
    assert game.shows("####### #S###.# #.#$#.# #.###G# #######")
    assert game.screen.feedback.survey.unreached[2, 3]
    game.paint((1, 2), (1, 4), button=3)
    game.click("Erase")
    game.paint((3, 3))
    game.click("Line")
    game.click("Ice")
    game.paint((1, 5), (3, 1), (1, 3))
    assert game.shows("####### #S.~~~# #.#$#.# #.#.#G# #######")
    game.press("z", "ctrl+z", "ctrl+z", "z", "z")
    assert game.shows(ROOM)
    assert "UNSAVED" not in game.words()
    game.press("y", "ctrl+shift+z")
    assert game.shows("####### #S###.# #.#$#.# #.###G# #######")


def test_the_keyboard_alone_drags_draws_and_erases(game):
    game.press("right")
    game.send(key_event(pygame.KEYDOWN, "space"))
    game.press("down", "right")
    game.send(key_event(pygame.KEYUP, "space"))
    game.press("l", "8", "right", "up", "space", "s", "s", "space")
    assert game.shows("####### #S#.~.# #.##~.# #...~G# #######")
    game.press("delete", "space", "left", "left", "escape")
    assert game.shows("####### #S#.~.# #.##~.# #....G# #######")
    game.press("3", "shift+left", "right", "return")
    assert game.shows("####### #.#.~.# #.##~.# #S...G# #######")


def test_e_flips_to_playing_and_back_and_sets_no_record(game, home):
    game.paint((2, 2))
    game.press("e")
    assert game.state == "Playing"
    game.walk("EEEESS")
    game.until("Cleared")
    game.press("e", "h")
    assert game.state == "Walkthrough"
    game.press("h", "z")
    assert game.shows(ROOM)
    assert not (home / "progress.json").exists()


def test_a_draft_with_a_fault_is_not_played_and_the_cursor_goes_to_the_fault(game):
    game.click("Portal")
    game.paint((2, 4))
    game.press("left", "e")
    assert game.state == "Editor"
    assert "It cannot be played yet. Portal 1 has no twin" in game.words()
    assert game.screen.painter.cursor == (2, 4)


def test_details_are_typed_and_undone_as_one_step(game):
    game.press("t", "m", "w", "right")
    game.type(" 迷宫x")
    game.press("backspace", "down", "down")
    game.type("Go\neast")
    game.press("tab", "left", "tab", "right", "right", "return")
    assert game.screen.draft.details == Details("Room 迷宫", "", "Go east", parse_order("NWSE"), 2)
    assert not game.app.context.speaker.muted
    game.press("z")
    assert game.screen.draft.details == Details("Room")


def test_a_size_past_the_limit_is_refused(game):
    game.click("Size")
    game.type("9000")
    game.press("return")
    assert "Enter a number from 1 to 8,192." in game.words()
    game.click("Cancel")
    assert game.shows(ROOM)


def test_every_generator_is_on_offer_and_can_be_undone(game):
    for name in GENERATORS:
        game.press("g", *["right"] * (name != "backtracker"), "down")
        game.type("12")
        game.press("up", "up")
        game.type("4")
        game.press("return")
        assert game.lines == Draft.of(generate(12, 5, name, 4)).lines()
        game.press("z")
    assert game.shows(ROOM)


def test_a_big_level_is_zoomed_panned_and_painted_where_the_pointer_is(tmp_path):
    game = editing(level_file(tmp_path, "\n".join(Draft.of(generate(201, 201)).lines())))
    camera = game.screen.painter.view.camera
    before = camera.cell_at((300, 300))
    game.drag((600, 500), (300, 300), button=2)
    assert camera.cell_at((300, 300)) > before
    game.send(pygame.Event(pygame.MOUSEWHEEL, x=0, y=-2))
    game.press("5")
    game.drag((300, 300), (1200, 300))
    gems = game.screen.draft.find(ord("$"))
    assert (gems[0], gems[-1]) == (camera.cell_at((300, 300)), camera.cell_at((895, 300)))
    game.press("home")
    assert camera.shows_all
    game.until(lambda: game.screen.is_still)
    assert "Solvable" in game.words()
