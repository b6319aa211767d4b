"""Writing a file so that it is either as it was or wholly new, whenever the program dies."""

import glob
import os
import shutil
from pathlib import Path
from uuid import uuid4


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
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def remove_partial_files(path: Path) -> None:
    """Clear away what killed programs left half written. Nobody else may be writing the file."""
    for partial in path.parent.glob(f"{glob.escape(_partial_prefix(path))}*.tmp"):
        partial.unlink(missing_ok=True)


def _partial_prefix(path: Path) -> str:
    return f".{path.name[:40]}."  # Cut short, so that a file with the longest name allowed has one.
