"""Writing a file so that it is either as it was or wholly new, whenever the program dies."""

import os
import shutil
from pathlib import Path
from uuid import uuid4


def write_atomically(path: Path, data: bytes) -> None:
    """Raises OSError, and then leaves nothing behind. The folder must exist."""
    target = Path(os.path.realpath(path))  # Replace what a link points to, not the link.
    if target.exists() and not target.is_file():  # A pipe or a device is written to, never replaced.
        target.write_bytes(data)
        return
    draft = target.with_name(f".{uuid4().hex}.tmp")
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
