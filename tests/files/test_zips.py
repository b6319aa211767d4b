"""Zip packs, through the commands."""

import io
import struct
import zipfile
import zlib
from pathlib import Path
from random import Random

import pytest

from game import InputError, load
from game.cli import main
from game.files import packs, zipping
from game.files.zips import MOST_MEMBERS
from tests.zips import GOOD, patched, raw_named, zipped

SEALED = "#####\n#S#G#\n#####\n"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *words: (main(list(words)), *capsys.readouterr())


@pytest.fixture
def check(run):
    def checked(data):
        Path("pack.zip").write_bytes(data)
        return run("check", "pack.zip")

    return checked


def names(out):
    return [Path(line.split(": ")[0]).as_posix() for line in out.splitlines() if ": ok: " in line]


def test_a_zip_checks_as_its_folder_does_and_nothing_is_unpacked(run, tmp_path):
    files = {"10.txt": GOOD, "2.txt": SEALED, "bad.txt": "title: Bad\n#S?G#\n", "README.md": "Hello"}
    Path("p.zip").write_bytes(zipped(files))
    from_zip = run("check", "p.zip")
    assert [path.name for path in tmp_path.rglob("*")] == ["p.zip"]
    zipfile.ZipFile("p.zip").extractall("p")
    status, out, err = run("check", "p")
    assert from_zip == (
        status,
        *(text.replace(str(Path("p/x"))[:2], str(Path("p.zip/x"))[:6]) for text in (out, err)),
    )
    assert status == 2 and "3 checked: 1 good, 1 with no path, 1 with faults" in out


def test_a_top_folder_is_looked_into_and_clutter_is_skipped(check):
    clutter = [
        "__MACOSX/week/._a.txt",
        "week/.DS_Store",
        "week/Thumbs.db",
        "README",
        "week/",
        "week/old/b.txt",
    ]
    status, out, _ = check(zipped({"week/a.txt": GOOD, **dict.fromkeys(clutter, "")}))
    assert (status, names(out)) == (0, ["pack.zip/week/a.txt"])


def test_several_folders_are_opened_one_at_a_time(check, run):
    status, _, err = check(zipped({"week 10/a.txt": GOOD, "week 2\\b.txt": GOOD}))
    assert status == 2 and str(Path("pack.zip/week 2")) in err
    assert names(run("check", "pack.zip/week 2")[1]) == ["pack.zip/week 2/b.txt"]


def test_any_command_reads_one_maze_of_a_zip(check, run):
    check(zipped({"a.txt": GOOD}))
    assert run("solve", "pack.zip/a.txt")[0] == 0 and load("pack.zip/a.txt").title == "a"
    assert "no such file" in run("solve", "pack.zip/b.txt")[2]
    status, _, err = run("solve", "pack.zip")
    assert status == 2 and str(Path("pack.zip/a.txt")) in err


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("迷宫", "gbk"),
        ("第一关", "gbk"),
        ("迷宮", "big5"),
        ("めいろ表", "cp932"),
        ("미로", "cp949"),
        ("лабиринт", "cp866"),
        ("Größe", "cp850"),
        ("Łódź", "cp852"),
        ("迷宫 é", "utf-8"),
    ],
)
def test_names_in_legacy_encodings(check, name, encoding):
    assert names(check(raw_named(f"{name}.txt".encode(encoding)))[1]) == [f"pack.zip/{name}.txt"]


def test_a_unicode_name_beside_a_legacy_one_is_preferred(check):
    field = b"\1" + struct.pack("<L", zlib.crc32(b"??.txt")) + "λα.txt".encode()
    data = raw_named(b"??.txt", struct.pack("<HH", 0x7075, len(field)) + field)
    assert names(check(data)[1]) == ["pack.zip/λα.txt"]


def test_no_name_leads_out_of_the_zip_and_no_twin_is_lost(check, tmp_path):
    Path("a.txt").write_text(SEALED)
    status, out, _ = check(zipped({"../a.txt": GOOD, "/a.txt": GOOD, "./a.txt": GOOD}))
    assert (status, names(out)) == (0, ["pack.zip/a.txt", "pack.zip/a (2).txt", "pack.zip/a (3).txt"])


@pytest.mark.parametrize(
    ("make", "advice"),
    [
        (lambda: b"", "damaged"),
        (lambda: GOOD.encode(), "damaged"),
        (lambda: zipped({"a.txt": GOOD})[:-30], "damaged"),
        (lambda: patched(zipped({"a.txt": GOOD}), crc=1), "damaged"),
        (lambda: patched(zipped({"a.txt": GOOD * 1000}), size=18), "damaged"),
        (lambda: zipped({"a" * 5000: GOOD}), "damaged"),
        (lambda: zipped({}), "no maze files"),
        (lambda: patched(zipped({"a.txt": GOOD}), flags=1), "password"),
        (lambda: zipped({"a.txt": GOOD}, zipfile.ZIP_BZIP2), "Deflate"),
        (lambda: zipped({"inner.zip": zipped({"a.txt": GOOD})}), "inside a zip"),
        (lambda: patched(zipped({"a.txt": GOOD}), size=257 << 20), "256 MB"),
        (lambda: patched(zipped(dict.fromkeys("abc", GOOD)), size=200 << 20), "512 MB"),
        (lambda: zipped(dict.fromkeys(map(str, range(MOST_MEMBERS + 1)), "")), "10,000 files"),
        (lambda: zipped({f"{number:900}": "" for number in range(5000)}), "10,000 files"),
    ],
)
def test_a_bad_zip_gets_one_clear_error(check, make, advice):
    status, out, err = check(make())
    assert (status, out) == (2, "") and advice in err and err.startswith("pack.zip") and err.count("\n") == 1


def test_a_mangled_zip_gives_its_mazes_or_an_input_error(tmp_path):
    chance = Random(1)
    whole = [zipped({"top/a.txt": GOOD, "top/é.txt": GOOD * 9}, how) for how in (0, 8)] + [
        raw_named(b"\xc3\xd4")
    ]
    for trial in range(600):
        data = bytearray(chance.choice(whole))
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(data))
            data[at : at + chance.choice((1, 1, 4, 9))] = chance.choice(
                (b"\xff" * 4, b"\0", chance.randbytes(1))
            )
        (path := tmp_path / f"{trial}.zip").write_bytes(data)
        try:
            list(map(load, packs.pack_files(path)))
        except InputError as error:
            assert error.source.startswith(str(path))


def test_pack_writes_the_mazes_and_notes_but_no_answers(run):
    Path("set").mkdir()
    for name in ("1.txt", "迷宫.txt", "README.md", "1.trace", "solver.py", ".hidden"):
        Path("set", name).write_text(GOOD)
    assert run("pack", "set") == (0, "", "set.zip: written, with 2 mazes\n")
    assert zipfile.ZipFile(io.BytesIO(Path("set.zip").read_bytes())).namelist() == [
        "1.txt",
        "迷宫.txt",
        "README.md",
    ]
    assert run("check", "set.zip")[0] == 0


def test_pack_replaces_a_file_only_by_force(run):
    Path("a.txt").write_text(GOOD)
    Path("out.zip").write_text("mine")
    assert "--force" in run("pack", ".", "-o", "out.zip")[2] and Path("out.zip").read_text() == "mine"
    assert run("pack", ".", "-o", "out.zip", "--force")[0] == run("check", "out.zip")[0] == 0


def test_pack_refuses_what_it_could_not_open_again(run, monkeypatch):
    Path("set").mkdir()
    assert "no such folder" in run("pack", "none")[2] and "no maze files" in run("pack", "set")[2]
    Path("set/a.txt").write_text(GOOD)
    assert ".zip" in run("pack", "set", "-o", "set.tar")[2]
    monkeypatch.setattr(zipping, "MAX_PACK_BYTES", 10)
    assert "limit" in run("pack", "set")[2] and not list(Path().glob("set.*"))
