"""Whatever a file holds, the result is a level or a clear refusal."""

import os
import random
import re
import tracemalloc

import numpy as np
import pytest

from game import InputError, generate, load, solve
from game.files.loading import MAX_BYTES, read_bytes
from game.files.packs import pack_files
from game.maze.tiles import WALL
from tests.files.test_forms import FORMS, LEVEL
from tests.files.test_pictures import blocks, printed, saved
from tests.mazes import ROOT

PROSE = b"Dear all,\n\nThe maze for this week is in the other file.\nPlease hand it in by Friday.\n\nThanks\n"


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"title: Soon\n", "no grid"),
        (bytes(range(256)) * 9, "neither text nor a picture"),
        (b"PK\x03\x04" + bytes(99), "workbook.*CSV"),
        (b"\xd0\xcf\x11\xe0" + bytes(99), "workbook.*CSV"),
        (b"%PDF-1.7", "PDF"),
        (PROSE, "not look like a maze"),
        (b"hello", "not look like a maze"),
        (b"name,age\nAda,36\nAlan,41\nGrace,85\nEdsger,72\n", "not look like a maze"),
        (b"###\n###", "all wall"),
        (b'"a\\' * 99_000 + b"/*" * 99_000, "8,192"),
        (b"01" * 4500 + b"\n" + b"10" * 4500, "9,000 columns.*8,192"),
        (b"0,1," * 4500, "9,000 columns.*8,192"),
        (b"[" + b"[0,1,0]," * 9000 + b"]", "9,000 rows.*8,192"),
        (b"#.#\n" * 8193, "8,193 rows.*8,192"),
        (b"type octile\nheight 99999\nwidth 3\nmap\n", "99,999 rows"),
        (b'cell,E,W,N,S\n"(9999999, 9999999)",0,0,0,0', "8,192"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusal(data, words):
    with pytest.raises(InputError, match=rf"^f:\d+:\d+: .*{words}"):
        read_bytes(data, "f")


def test_the_widest_maze_is_read_however_it_is_indented():
    assert read_bytes((b"    " + b"#." * 4096 + b"\n") * 2, "f").level.cols == 8192


def test_a_file_past_the_limit_is_not_read(tmp_path):
    (tmp_path / "big").touch()
    os.truncate(tmp_path / "big", MAX_BYTES + 1)
    with pytest.raises(InputError, match="256 MB"):
        load(tmp_path / "big")


@pytest.mark.parametrize(
    ("name", "words"), [("missing.txt", "no such file"), ("", "folder"), ("x" * 300, "cannot")]
)
def test_a_path_that_is_no_file(tmp_path, name, words):
    with pytest.raises(InputError, match=words):
        load(tmp_path / name)


def damaged(data, rng):
    data = bytearray(data)
    for _ in range(rng.randint(1, 4)):
        at, length = rng.randrange(len(data) + 1), rng.choice([1, 1, 2, 9, 60])
        junk = bytes(rng.choices(b"01 #.SG,;\t\n\n[]{}()\"'|+-_:/`\\9x\xe9", k=length))
        data[at : at + rng.choice([0, length, length, 999])] = rng.choice([b"", junk, junk, data[:length]])
    return bytes(data)


def fuzz(seed, rounds):
    rng = random.Random(seed)
    seeds = [text.encode() for text in (*FORMS.values(), "title: T\npar: 3\n" + "\n".join(LEVEL))]
    seeds += [
        b'cell,E,W,N,S\n"(1, 1)",1,0,0,0\n"(1, 2)",0,1,0,0',
        b"type octile\nheight 2\nwidth 2\nmap\n.@\n..",
    ]
    seeds += [saved(blocks(3), "BMP"), saved(printed(1, 4), "PPM"), saved(blocks()), saved(blocks(4), "JPEG")]
    return (damaged(rng.choice(seeds), rng) for _ in range(rounds))


def test_damaged_files_give_a_level_or_a_clear_error():
    levels = 0
    for data in fuzz(seed=0, rounds=1500):
        try:
            level = read_bytes(data, "f").level
        except InputError as error:
            assert all(re.match(r"f:[1-9]\d*:[1-9]\d*: .+; .+", line) for line in str(error).split("\n")), (
                data
            )
        else:
            assert level.tiles[level.start] != WALL and level.goals, data
            levels += bool(solve(level).pushes)
    assert levels > 100


def test_a_pack_is_in_natural_order_without_notes_or_hidden_files(tmp_path):
    for name in (
        "10.txt",
        "2.txt",
        "b.png",
        "A 3.csv",
        ".hidden.txt",
        "README.txt",
        "notes.md",
        "2.stack",
        "2.txt~",
    ):
        (tmp_path / name).touch()
    (tmp_path / "more").mkdir()
    assert [path.name for path in pack_files(tmp_path)] == ["2.txt", "10.txt", "A 3.csv", "b.png"]


EXAMPLES = re.findall(r"```maze\n(.*?)```", (ROOT / "docs" / "level-files.md").read_text("utf-8"), re.DOTALL)


def test_every_example_in_the_manual_can_be_finished():
    assert len(EXAMPLES) >= 8
    for example in EXAMPLES:
        result = solve(read_bytes(example.encode(), "example").level)
        assert result.solved and result.moves > 1, example


@pytest.mark.parametrize("head", ["title: Big\r\n", "Week 3\r\n"])
@pytest.mark.parametrize("symbols", ["#.", "# ", "10"])
def test_a_large_maze_is_held_about_three_times_over_while_it_loads(tmp_path, monkeypatch, head, symbols):
    maze = generate(2001, 2001, "binary-tree", 1)
    cells = np.where(maze.tiles == WALL, *symbols.encode()).astype(np.uint8)
    cells[1, 1], cells[-2, -2] = b"SG"
    (path := tmp_path / "big.txt").write_bytes(head.encode() + b"\r\n".join(map(bytes, cells)))
    monkeypatch.setattr("game.files.loading.MAX_BYTES", 2 * cells.size)  # Reading reserves that much.
    tracemalloc.start()
    level = load(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert np.array_equal(level.tiles == WALL, maze.tiles == WALL) and peak < 3.8 * cells.size
