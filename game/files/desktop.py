"""What differs from one system's desktop to another's."""

import os
import sys
from pathlib import Path
from string import ascii_uppercase


def show_folder(folder: Path) -> None:
    """In the system's file manager. Raises OSError."""
    import subprocess  # Most launches never need it.

    if sys.platform == "win32":
        os.startfile(folder)
    else:
        opener, quiet = "open" if sys.platform == "darwin" else "xdg-open", subprocess.DEVNULL
        subprocess.run([opener, folder], stdin=quiet, stdout=quiet, stderr=quiet, check=False)


def other_drives(folder: Path) -> list[Path]:
    """On Windows, the roots that no parent of the folder leads to."""
    roots = (f"{letter}:\\" for letter in ascii_uppercase if sys.platform == "win32")
    return [Path(root) for root in roots if root != folder.anchor and os.path.isdir(root)]  # noqa: PTH112


def real_place(path: Path) -> Path:
    """Where a file manager finds it. Python from the Microsoft Store keeps AppData somewhere else."""
    return Path(os.path.realpath(path))
