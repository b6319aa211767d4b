"""Saving a pack as a zip file."""

import io
from collections import Counter
from collections.abc import Sequence
from itertools import count
from os.path import lexists
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from game.files.folder_or_zip import contents, file_bytes, file_size
from game.files.folders import user_folder
from game.files.limits import MAX_BYTES, MAX_PACK_BYTES, MEGABYTE
from game.files.packs import NOTES
from game.files.zips import MOST_MEMBERS
from game.maze.faults import InputError
from game.maze.words import tr

PLAIN_FILE = 0o100644 << 16
QUICK = 3  # Of Deflate's levels. A huge maze takes many times as long at the usual one.


def pack_zip(mazes: Sequence[Path]) -> bytes:
    """The mazes, and any readme or licence beside the first. The same files give the same bytes.

    Programs and traces are left out, since they may be the answers.
    """
    try:
        beside = contents(mazes[0].parent).files
        paths = [*mazes, *sorted(path for path in beside if path.stem.lower() in NOTES - {"makefile"})]
        _check_limits(paths)
        return _zipped(paths)
    except OSError as error:
        message = tr("this file cannot be read ({why}); check its name and permissions", why=error.strerror)
        raise InputError(message, source=str(error.filename or mazes[0].parent)) from error


def saved_pack_path(name: str) -> Path:
    """Where the window saves a pack of that name."""
    return user_folder() / "Packs" / f"{name or 'pack'}.zip"


def unused_beside(path: Path) -> Path:
    others = (path.with_stem(f"{path.stem} {number}") for number in count(2))
    return next(other for other in others if not lexists(other))


def _check_limits(paths: Sequence[Path]) -> None:
    """So that the game never writes a pack that it would refuse."""
    if len(paths) > MOST_MEMBERS or sum(map(file_size, paths)) > MAX_PACK_BYTES:
        message = tr(
            "the limit for a zip pack is {files:,} files and {size} MB; split this folder up",
            files=MOST_MEMBERS,
            size=MAX_PACK_BYTES // MEGABYTE,
        )
        raise InputError(message, source=str(paths[0].parent))


def _zipped(paths: Sequence[Path]) -> bytes:
    stream, seen = io.BytesIO(), Counter[str]()
    with ZipFile(stream, "w") as archive:
        for path in paths:
            if (data := file_bytes(path, MAX_BYTES)) is None:
                message = tr(
                    "this file is over the limit of {most} MB; move it out of the folder",
                    most=MAX_BYTES // MEGABYTE,
                )
                raise InputError(message, source=str(path))
            # A name need not be valid text, and a backslash in one would be read as a folder.
            name = path.name.encode(errors="replace").decode().replace("\\", "_")
            seen[name] += 1
            member = ZipInfo(name if seen[name] == 1 else f"{Path(name).stem} ({seen[name]}){path.suffix}")
            member.external_attr = PLAIN_FILE
            archive.writestr(member, data, ZIP_DEFLATED, QUICK)
    return stream.getvalue()
