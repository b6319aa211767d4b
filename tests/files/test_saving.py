import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.files.draft_text import draft_text, holds_only_a_level, reread
from game.files.folders import BUNDLED_LEVELS, my_levels
from game.files.loading import AS_IT_LOOKS
from game.files.saving import open_draft, reopen, save_copy
from game.files.writer import level_text
from game.maze.faults import InputError
from game.maze.tiles import FLOOR, GOAL, START
from game.play.editor.draft import Draft
from tests.driver import level_file
from tests.editing import sketch
from tests.mazes import ROOT, drawn, levels

LEVEL = "title: Mine\n\n#####\n#S.G#\n#####"


@given(levels(mechanics=True), st.sets(st.sampled_from([START, GOAL, ord("0")])))
def test_a_draft_survives_writing_and_reading_whatever_it_lacks(level, lacking):
    draft = Draft.of(replace(level, title="A draft", dark=2))
    assert draft_text(draft) == level_text(draft.level())
    for tile in lacking:
        for cell in sketch(" ".join(draft.lines())).find(tile):
            draft.tiles[cell] = FLOOR
    assert reread(draft_text(draft).encode()).matches(draft)


@pytest.mark.parametrize("title", ["../../up", "/etc/level", "a/b", "..", "C:\\x", "CON", "\0", "x" * 999])
def test_a_title_cannot_steer_where_a_file_is_saved(title):
    first, second = (save_copy(drawn("SG", title=title)) for _ in range(2))
    assert first != second
    assert sorted(my_levels().iterdir()) == sorted([first, second])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("plain.txt", "11111\n00000\n11111"),
        ("sheet.csv", "#,#,#,#\n#,S,G,#\n#,#,#,#"),
        ("code.py", 'maze = ["#####", "#S.G#", "#####"]'),
        ("noted.txt", LEVEL + "\n\nRemember to add a door here later."),
    ],
)
def test_a_file_that_holds_more_or_other_than_a_level_is_not_for_rewriting(tmp_path, name, text):
    assert open_draft(level_file(tmp_path, text, name)).place is None


def test_a_bundled_level_is_not_for_rewriting_even_through_a_link(tmp_path):
    bundled = min(BUNDLED_LEVELS.glob("*.txt"))
    (tmp_path / "link.txt").symlink_to(bundled)
    assert open_draft(bundled).place is None
    assert open_draft(tmp_path / "link.txt").place is None


def test_a_change_since_the_level_was_read_is_noticed(tmp_path):
    path = level_file(tmp_path, LEVEL)
    draft = open_draft(path).draft
    assert not reopen(draft, path, AS_IT_LOOKS).place.has_changed
    path.write_text(LEVEL.replace(".", "$"))
    assert reopen(draft, path, AS_IT_LOOKS).place.has_changed


def test_only_faults_that_the_editor_can_show_are_let_through(tmp_path):
    assert open_draft(level_file(tmp_path, LEVEL.replace("G", "1"))).draft.lines()[1] == "#S.1#"
    for text in (LEVEL.replace(".", "?"), LEVEL[:-2], "par: x\n" + LEVEL):
        with pytest.raises(InputError):
            open_draft(level_file(tmp_path, text))


def test_dying_in_the_middle_of_a_save_leaves_the_old_file_whole(tmp_path):
    path = level_file(tmp_path, LEVEL)
    script = (
        "import os, sys; from pathlib import Path; from game.files.saving import Place;"
        "os.fsync = lambda file: os._exit(9); Place(Path(sys.argv[1])).write(b'new')"
    )
    assert subprocess.run([sys.executable, "-c", script, path], cwd=ROOT).returncode == 9
    assert path.read_text() == LEVEL + "\n"


EXTRAS = [
    "Due on Friday.",
    "# Homework",
    "```",
    'm = """',
    '"""',
    "`",
    "7 5",
    "hint: again",
    "note: hi",
    "-----",
    "x",
]


@given(
    st.lists(st.sampled_from(EXTRAS), max_size=3),
    st.lists(st.sampled_from(EXTRAS), max_size=3),
    st.sampled_from(["", "title: Mine\n", "hint: a  b\n\n", "Mine\n"]),
    st.sampled_from(["", "", "   <- start here", "  // two marks", " ", ";"]),
    st.sampled_from(["", "", "  ", "> "]),
)
def test_a_file_is_written_over_only_if_all_of_it_would_come_back(above, below, header, beside, indent):
    rows = [indent + row for row in ("#######", f"#S..#G#{beside}", "#$#...#", "#######")]
    text = "".join(f"{line}\n" for line in above) + header + "\n".join([*rows, *below])
    if holds_only_a_level(text.encode()):
        saved = draft_text(reread(text.encode()))
        assert all(
            line.strip() in saved or line.strip().replace(" ", ".") in saved for line in text.splitlines()
        )
    else:
        assert above or below or beside.strip() or indent == "> "


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_level_as_people_type_it_is_saved_in_place(encoding):
    assert holds_only_a_level(
        "Title: Zoë\r\norder: eswn\r\ndark: yes\r\n\r\n ###  \r\n#s g#\r\n ###\r\n\r\n".encode(encoding)
    )
