"""Where the game's own files and the player's files are."""

import os
import re
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
# The data is inside the package when installed, and beside it in a checkout.
_DATA = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

ASSETS = _DATA / "assets"
BUNDLED_LEVELS = _DATA / "levels"
CAMPAIGN_NAME = re.compile(r"(?P<label>(1[01]|[1-9])-[1-9])-.+\.txt")


def is_bundled_level(path: Path) -> bool:
    """A player may drop a file in beside the campaign's, and that is the player's own."""
    ours = BUNDLED_LEVELS if CAMPAIGN_NAME.fullmatch(path.name) else BUNDLED_LEVELS / "lessons"
    return os.path.realpath(path.parent) == os.path.realpath(ours)


def user_folder() -> Path:
    import platformdirs  # Most commands never need it.

    return Path(os.environ.get("BACKTRACK_HOME") or platformdirs.user_data_dir("Backtrack", appauthor=False))


def my_levels() -> Path:
    return user_folder() / "My Levels"


def drafts_folder() -> Path:
    return user_folder() / "drafts"


def tidy_user_folder() -> None:
    """A save clears up only its own folder, and the player may never save there again."""
    from game.files.atomic import remove_abandoned_files  # Every command imports this module, and few save.

    for folder in (user_folder(), my_levels(), drafts_folder()):
        remove_abandoned_files(folder)
