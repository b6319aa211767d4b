"""The record of an error that the game did not expect."""

import platform
import traceback
from collections.abc import Mapping
from datetime import datetime

from game.files.desktop import real_place
from game.files.folders import user_folder
from game.maze.words import tr
from game.version import __version__


def report_crash(error: BaseException, facts: Mapping[str, str]) -> str:
    """Write the report, and return the sentence that tells the player where it is."""
    now = datetime.now()
    about = {"Backtrack": __version__, "Python": platform.python_version(), "System": platform.platform()}
    lines = [f"{name}: {fact}\n" for name, fact in {**about, **facts}.items()]
    path = user_folder() / f"crash-{now:%Y-%m-%d-%H%M%S}.txt"
    kind = type(error).__name__
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as report:
            report.writelines([*lines, "\n", *traceback.format_exception(error)])
    except OSError as trouble:
        return tr(
            "the game stopped on an unexpected {kind} ({error}), "
            "and no report could be saved in {folder} ({why})",
            kind=kind,
            error=error,
            folder=path.parent,
            why=trouble.strerror,
        )
    return tr(
        "the game stopped on an unexpected {kind}; the report is in {path}", kind=kind, path=real_place(path)
    )
