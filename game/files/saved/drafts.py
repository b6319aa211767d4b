"""Unsaved work, kept where it outlives a crash.

Each open editor has a file of its own in `drafts/`, and holds a lock on it. The system frees the lock
when the game dies, so a file that can be locked is one that was left behind.
"""

import json
import time
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from threading import Event
from typing import NamedTuple
from uuid import uuid4

import numpy as np

from game.files.atomic import remove_partial_files, write_atomically
from game.files.folders import drafts_folder
from game.files.header import read_header
from game.files.saved.store import Document, expect
from game.files.saving import Place
from game.maze.faults import Line
from game.maze.grid import parse_any_order, spell_order
from game.maze.level import MAX_SIDE
from game.maze.tiles import START, TILES
from game.maze.words import tr
from game.play.editor.draft import Details, Draft

VERSION = 2  # Version 1 had no rules or look, and always four directions.
SHORTEST_REST = 0.25  # Seconds between two writes.
REST_TO_WORK = 4  # A big draft is slow to write, so the rest after it is this many times as long.


class Autosaver:
    """Writes on a thread, so that a slow disk costs no frame. Python waits for that thread as it exits."""

    def __init__(self, path: Path | None = None) -> None:
        from filelock import FileLock  # Slow to import, and not needed to start playing.

        self.path = path or drafts_folder() / f"{uuid4().hex}.json"
        self.trouble = ""  # Why the last write failed, if it did.
        self._lock = FileLock(self.path.with_suffix(".lock"), blocking=False, thread_local=False)
        self._writer = ThreadPoolExecutor(1)
        self._job: Future[None] | None = None
        self._newest: tuple[Draft, Place | None]
        self._hurry = Event()

    @property
    def is_busy(self) -> bool:
        return self._job is not None and not self._job.done()

    def keep(self, draft: Draft, place: Place | None) -> None:
        """Call at each change, however often. The last is always written."""
        self._newest = draft, place
        if self._job is None or self._job.running() or self._job.done():  # Or else one is yet to begin.
            self._job = self._writer.submit(self._write)

    def settle(self) -> None:
        """Wait until the last draft is written."""
        if self._job:
            self._hurry.set()
            wait([self._job])
            self._hurry.clear()

    def forget(self) -> None:
        """The work is saved, or is not wanted."""
        self.settle()
        with suppress(OSError):
            self.path.unlink(missing_ok=True)
            remove_partial_files(self.path)
        self.release()

    def claim(self) -> None:
        """Raises OSError if a running game has it."""
        if not self._lock.is_locked:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()

    def release(self) -> None:
        """Leave the file for another time."""
        if self._lock.is_locked:
            self._lock.release()
            if not self.path.exists():
                with suppress(OSError):
                    Path(self._lock.lock_file).unlink()

    def _write(self) -> None:
        began = time.monotonic()
        try:
            self.claim()
            draft, place = self._newest
            write_atomically(self.path, _encode(draft.snapshot(), place))
        except OSError as error:
            self.trouble = error.strerror or str(error)
        else:
            self.trouble = ""
        self._hurry.wait(max(SHORTEST_REST, REST_TO_WORK * (time.monotonic() - began)))


class Leftover(NamedTuple):
    draft: Draft
    place: Place | None
    autosaver: Autosaver  # It holds the lock, so no other game is offered the same draft.


def claim_leftover(notices: list[str], of: Path | None = None) -> Leftover | None:
    """The newest draft that no running game has; with `of`, the newest that is of that file."""
    # A game that died in its first write left only a lock, which `release` removes.
    paths = {
        path.with_suffix(".json") for path in drafts_folder().glob("*") if path.suffix in (".json", ".lock")
    }
    for path in sorted(paths, key=_written_at, reverse=True):
        autosaver = Autosaver(path)
        try:
            autosaver.claim()
            draft, place = _decode(expect(json.loads(path.read_bytes()), dict))
            if of is None or (place and place.path.resolve() == of.resolve()):
                return Leftover(draft, place, autosaver)
        except OSError:
            pass
        except (ValueError, TypeError, LookupError, RecursionError):
            if of is None:
                notices.append(
                    tr("A draft is damaged or from a newer Backtrack. It is left as it is: {path}", path=path)
                )
        autosaver.release()
    return None


def _written_at(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0


def _encode(draft: Draft, place: Place | None) -> bytes:
    document = {
        "version": VERSION,
        **vars(draft.details),
        "order": spell_order(draft.details.order),
        "file": place and {"path": str(place.path), "sha256": place.stamp},
        "grid": draft.lines(),
    }
    return json.dumps(document, indent=1).encode() + b"\n"


def _decode(document: Document) -> tuple[Draft, Place | None]:
    if expect(document["version"], int) > VERSION:
        raise ValueError("from a newer game")
    rows = [expect(row, str).encode() for row in expect(document["grid"], list)]
    (cols,) = set(map(len, rows))
    packed = b"".join(rows)
    if not packed or max(len(rows), cols) > MAX_SIDE or packed.translate(None, bytes((*TILES, START))):
        raise ValueError("not a grid of tiles")
    title, author, hint, order = (expect(document[key], str) for key in ("title", "author", "hint", "order"))
    dark, par = (None if document[key] is None else expect(document[key], int) for key in ("dark", "par"))
    later = {key: document.get(key) for key in ("thread", "keys", "lasso", "look")}
    rules, faults = read_header(
        [Line(1, f"{key}: {value}") for key, value in later.items() if value is not None]
    )
    if faults:
        raise ValueError("not a rule")
    details = Details(title, author, hint, parse_any_order(order), dark, par, **rules)
    file = document["file"]
    place = None if file is None else Place(Path(expect(file["path"], str)), expect(file["sha256"], str))
    return Draft(np.frombuffer(packed, np.uint8).reshape(-1, cols), details), place
