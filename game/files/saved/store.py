"""One versioned JSON document in the player's folder, which any number of running games may share."""

import json
from collections.abc import Callable
from itertools import count
from typing import Any, Generic, TypeVar

from game.files.atomic import write_atomically
from game.files.desktop import real_place
from game.files.folders import user_folder
from game.maze.words import tr

LOCK_SECONDS = 2  # Saving takes milliseconds, so a game that holds the lock this long is stuck.

Document = dict[str, Any]
Value = TypeVar("Value")


class _DamagedError(Exception):
    pass


class _NewerError(Exception):
    pass


def expect(value: Any, kind: type[Value]) -> Value:
    """For decoders: the value, if it is of exactly that JSON type."""
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}")
    return value


class Store(Generic[Value]):
    """`name.json`, held in memory as `value`. Trouble never raises: it adds a sentence to `notices`.

    `decode` makes the value of a document of this version or an older one, and of `{}` when there is
    no file. It raises ValueError, TypeError or LookupError if the document has the wrong shape.
    Notices show `name` through `tr`.
    """

    def __init__(
        self,
        name: str,
        version: int,
        decode: Callable[[Document], Value],
        encode: Callable[[Value], Document],
    ) -> None:
        self.path = user_folder() / f"{name}.json"
        self.notices: list[str] = []
        self.value = decode({})
        self._what = name.replace("-", " ")
        self._version = version
        self._decode, self._encode = decode, encode
        self._unsaved: list[Callable[[Value], Value]] = []
        self._told: set[str] = set()
        self._on_disk: tuple[bytes, Value] | None = None  # As last read or written.
        try:
            self.value = self._read()
        except (_DamagedError, _NewerError, OSError):
            self._save()  # Looks again under the lock, and deals with what it finds.

    def change(self, edit: Callable[[Value], Value]) -> None:
        """`edit` returns a new value. It is applied again to the file as it is now, and so must be pure."""
        self.value = edit(self.value)
        self._unsaved.append(edit)
        self._save()

    def flush(self) -> None:
        """Try once more to save what could not be saved earlier."""
        if self._unsaved:
            self._save()

    def _save(self) -> None:
        from filelock import FileLock  # Slow to import, and not needed to start playing.

        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.with_suffix(".lock"), timeout=LOCK_SECONDS):
                self._merge()
        except _NewerError:
            self._tell(
                tr(
                    "A newer Backtrack saved your {what}, so the file is left as it is and nothing new "
                    "is saved in it. Update the game to use it.",
                    what=tr(self._what),
                )
            )
        except OSError as error:
            reason = error.strerror or tr("another copy of the game is using the file")
            self._tell(
                tr(
                    "Your {what} cannot be saved in {folder} ({why}). "
                    "You can play on, but what is new lasts only until you quit.",
                    what=tr(self._what),
                    folder=self.path.parent,
                    why=reason,
                )
            )

    def _merge(self) -> None:
        try:
            value = self._read()
        except _DamagedError:
            self._set_aside()
            value = self.value  # What is in memory is now the best copy, and has every change in it.
        else:
            for edit in self._unsaved:
                value = edit(value)
        self.value = value
        document = {"version": self._version, **self._encode(value)}
        write_atomically(self.path, data := json.dumps(document, separators=(",", ":")).encode() + b"\n")
        self._on_disk = data, value
        self._unsaved.clear()

    def _read(self) -> Value:
        try:
            data = self.path.read_bytes()
        except FileNotFoundError:
            return self._decode({})
        if self._on_disk and self._on_disk[0] == data:  # Decoding every ghost again would cost a frame.
            return self._on_disk[1]
        try:
            document = expect(json.loads(data), dict)
            if expect(document["version"], int) > self._version:
                raise _NewerError
            self._on_disk = data, self._decode(document)
            return self._on_disk[1]
        except (ValueError, TypeError, LookupError, RecursionError) as error:
            raise _DamagedError from error

    def _set_aside(self) -> None:
        names = (self.path.with_suffix(f".damaged-{number}.json") for number in count(1))
        aside = self.path.rename(next(name for name in names if not name.exists()))
        self._tell(
            tr(
                "The file of your {what} was damaged, so a new one is begun. The old one is {path}.",
                what=tr(self._what),
                path=real_place(aside),
            )
        )

    def _tell(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)
