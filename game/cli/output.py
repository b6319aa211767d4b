"""Where a command writes its file. Nothing that exists is replaced without `--force`."""

import argparse
import os
from dataclasses import dataclass
from pathlib import Path

from game.files.atomic import write_atomically
from game.maze.faults import InputError
from game.maze.words import tr


def add_output_options(
    parser: argparse.ArgumentParser, describe: str, metavar: str = "FILE", required: bool = False
) -> None:
    parser.add_argument("-o", "--output", metavar=metavar, required=required, help=describe)
    parser.add_argument("--force", action="store_true", help=tr("replace that file if it exists"))


@dataclass(frozen=True)
class Output:
    """Make it before any long work: it refuses at once a place that it could not write to."""

    name: str
    force: bool

    def __post_init__(self) -> None:
        self._check()

    @property
    def path(self) -> Path:
        return Path(self.name)

    def write(self, data: bytes) -> None:
        self._check()  # The file may have appeared while the work was being done.
        try:
            write_atomically(self.path, data)
        except BrokenPipeError:
            raise
        except OSError as error:
            raise self._unwritable(error) from error

    def _check(self) -> None:
        try:
            if objection := self._objection():
                raise InputError(objection, source=self.name)
        except OSError as error:
            raise self._unwritable(error) from error

    def _objection(self) -> str:
        path = self.path
        if not self.name:
            return tr("-o needs the name of a file")
        if path.is_dir() or self.name.endswith(("/", os.sep)):
            return tr("this names a folder; give the name of a file in it")
        if path.exists() and not path.is_file():
            return ""  # A pipe or a device is only written to.
        if path.exists() and not self.force:
            return tr("this file already exists; choose another name, or add --force to replace it")
        folder = Path(os.path.realpath(path)).parent
        if not folder.is_dir():
            return tr("there is no such folder; make it first, or choose another")
        if not os.access(folder, os.W_OK):
            return tr("this folder is read-only; choose another")
        return ""

    def _unwritable(self, error: OSError) -> InputError:
        message = tr(
            "this file cannot be written ({why}); nothing was changed, so try another place",
            why=error.strerror,
        )
        return InputError(message, source=self.name)
