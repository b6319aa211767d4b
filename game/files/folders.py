"""Where the game's own files and the player's files are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent.parent
# The data is inside the package when installed, and beside it in a checkout.
_DATA = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

ASSETS = _DATA / "assets"
BUNDLED_LEVELS = _DATA / "levels"


def user_folder() -> Path:
    return Path(os.environ.get("BACKTRACK_HOME") or platformdirs.user_data_dir("Backtrack", appauthor=False))


def my_levels() -> Path:
    return user_folder() / "My Levels"
