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
    draft = target.with_name(f"{_draft_prefix(target)}{uuid4().hex}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def remove_drafts(path: Path) -> None:
    """Clear away what killed programs left half written. Nobody else may be writing the file."""
    for draft in path.parent.glob(f"{glob.escape(_draft_prefix(path))}*.tmp"):
        draft.unlink(missing_ok=True)


def _draft_prefix(path: Path) -> str:
    return f".{path.name[:40]}."  # Cut short, so that a file with the longest name allowed has a draft.
