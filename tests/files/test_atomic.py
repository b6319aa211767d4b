import os

import pytest

from game.files.atomic import write_atomically

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX links and modes")


def test_replaces_a_file_and_leaves_nothing_else(tmp_path):
    path = tmp_path / "maze.txt"
    write_atomically(path, b"old")
    write_atomically(path, b"new")
    assert path.read_bytes() == b"new"
    assert list(tmp_path.iterdir()) == [path]


def test_a_full_disk_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "maze.txt"
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        write_atomically(path, b"new")
    assert path.read_bytes() == b"old"
    assert list(tmp_path.iterdir()) == [path]


def test_a_folder_is_not_replaced(tmp_path):
    with pytest.raises(OSError):
        write_atomically(tmp_path, b"new")
    assert tmp_path.is_dir()


@posix_only
def test_a_link_stays_a_link_and_a_private_file_stays_private(tmp_path):
    real, link = tmp_path / "real.txt", tmp_path / "link.txt"
    real.touch(mode=0o600)
    link.symlink_to(real)
    write_atomically(link, b"new")
    assert link.is_symlink()
    assert real.read_bytes() == b"new"
    assert real.stat().st_mode & 0o777 == 0o600


def test_a_save_clears_away_what_killed_ones_left(tmp_path):
    own, fresh, stale = (
        tmp_path / f".{name}.{'a' * 32}.tmp" for name in ("maze.txt", "busy.txt", "gone.txt")
    )
    users = tmp_path / ".maze.txt.notes.tmp"
    for path in (own, fresh, stale, users):
        path.touch()
    os.utime(stale, (0, 0))
    write_atomically(tmp_path / "maze.txt", b"new")
    assert set(tmp_path.iterdir()) == {tmp_path / "maze.txt", fresh, users}
