"""Writing a file so that it is either as it was or wholly new, whenever the program dies."""

import os
import re
import shutil
import time
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)  # Seconds between tries.
ABANDONED_SECONDS = 3600
_PARTIAL = re.compile(r"\..+\.[0-9a-f]{32}\.tmp")


def write_atomically(path: Path, data: bytes) -> None:
    """Raises OSError, and then leaves nothing behind. The folder must exist."""
    if path.exists() and not path.is_file():  # A pipe or a device is written to, never replaced.
        path.write_bytes(data)
        return
    target = Path(os.path.realpath(path))  # Replace what a link points to, not the link.
    partial = target.with_name(f"{_partial_prefix(target)}{uuid4().hex}.tmp")
    try:
        with partial.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, partial)
        _replace(partial, target)
    finally:
        with suppress(OSError):
            partial.unlink()
    remove_partial_files(target)


def _replace(partial: Path, target: Path) -> None:
    """On Windows it fails for a moment while a virus scanner or the indexer has either file open."""
    for pause in PAUSES:
        with suppress(PermissionError):
            partial.replace(target)
            return
        time.sleep(pause)
    partial.replace(target)


def remove_partial_files(path: Path) -> None:
    """Remove what killed programs left half written: of this file, and of any beside it if long ago."""
    remove_abandoned_files(path.parent, _partial_prefix(path))


def remove_abandoned_files(folder: Path, *prefixes: str) -> None:
    """Those half written long ago, and those of any age whose names have one of the prefixes."""
    with suppress(OSError):
        for name in filter(_PARTIAL.fullmatch, os.listdir(folder)):  # noqa: PTH208 (far quicker)
            partial = folder / name
            if name.startswith(prefixes) or partial.stat().st_mtime < time.time() - ABANDONED_SECONDS:
                partial.unlink()


def _partial_prefix(path: Path) -> str:
    return f".{path.name[:40]}."  # Cut short, so that a file with the longest name allowed has one.
