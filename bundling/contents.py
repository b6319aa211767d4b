"""What goes into the bundle, and what stays out."""

import glob
import sys
import tomllib
from importlib.metadata import packages_distributions, requires
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from PyInstaller.utils.hooks import collect_data_files

from game.files.catalogues import compiled
from game.files.folders import ASSETS, BUNDLED_LEVELS
from game.files.languages import CATALOGUES
from game.view.text import Face

ROOT = Path(__file__).parent.parent
UNUSED_MODULES = (
    "babel",  # The translations go in compiled.
    *("PIL.AvifImagePlugin", "PIL._avif", "PIL.ImageTk", "PIL._imagingtk", "pygame.midi", "pygame.pypm"),
    *("curses", "readline", "sqlite3", "ssl", "_ssl", "tkinter"),
    *("_hashlib", "_uuid"),  # They bring OpenSSL and libuuid, and Python has its own code for what we use.
)
UNUSED_FILES = ("freesansbold.ttf",)  # pygame's default font.
# Every Linux desktop has these, and its graphics driver may not load beside older copies.
SYSTEM_LIBRARIES = ("libstdc++.so.6", "libgcc_s.so.1", "libz.so.1")


def modules() -> list[str]:
    """The game imports its commands, its looks and its fonts by name, which PyInstaller cannot follow."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "game").rglob("*.py"))
    ours = {".".join(path.parts).removesuffix(".__init__") for path in paths} - {"game.__main__"}
    return sorted(ours | {package for package, _ in Face})


def data_files() -> list[tuple[str, str]]:
    """Each file, and its folder in the bundle. The game's are laid out as in its wheel."""
    for source in CATALOGUES.glob("*.po"):
        compiled(source)
    ours = [
        (str(path), str("game" / path.parent.relative_to(ROOT)))
        for folder in (ASSETS, BUNDLED_LEVELS)
        for path in folder.rglob("*")
        if path.is_file() and path.suffix not in (".py", ".pyc")
    ]
    fonts = (collect_data_files(package, includes=[f"files/{glob.escape(name)}"]) for package, name in Face)
    return ours + [file for found in fonts for file in found]


def unwanted_modules() -> list[str]:
    """All that is installed and that the game does not depend on, such as numba or pytest."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    needed = _with_their_dependencies(project["dependencies"])
    strangers = {
        module
        for module, packages in packages_distributions().items()
        if module.isidentifier() and needed.isdisjoint(map(canonicalize_name, packages))
    }
    return sorted(strangers - sys.stdlib_module_names - {"game"} | set(UNUSED_MODULES))


def _with_their_dependencies(requirements: list[str]) -> set[str]:
    names: set[str] = set()
    for each in map(Requirement, requirements):
        if not each.marker or each.marker.evaluate({"extra": ""}):
            names |= {canonicalize_name(each.name), *_with_their_dependencies(requires(each.name) or [])}
    return names


def is_wanted(name: str) -> bool:
    return Path(name).name not in (*UNUSED_FILES, *SYSTEM_LIBRARIES)
