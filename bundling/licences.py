"""Copies the licences of all that is in the bundle, and lists what came without one."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import textwrap
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path
from typing import NamedTuple

from bundling import pygame_source

LICENCE_FILE = re.compile(r"(licen[cs]e|copying|notice|lgpl|ofl)\b(?!.*\.pyc?$)", re.IGNORECASE)
COMMON_LICENCE = re.compile(r"/usr/share/common-licenses/[\w.-]*\w")
# The licence files of these packages go on to give those of the native libraries in their wheels.
COVER_THEIR_LIBRARIES = ("numpy", "pillow")
WIDTH = 100

INTRODUCTION = """\
The libraries and fonts in this copy of Backtrack
=================================================

Each folder here holds the licence files of one of them, as its package or its source carries them.
None was changed.
Native libraries are separate files in _internal, and may be replaced by other builds.
The source of each Python package is on the Python Package Index, under the name and version below.
"""
GAPS = """
Licences that are not here
==========================

Each of these is under a licence of its own, whose text did not come with it.
Python's manual, under "History and License", has those of the code that Python incorporates.
"""


class Part(NamedTuple):
    name: str
    version: str
    licences: dict[str, Path]  # By the name that the copy gets.
    libraries: list[str]  # The native ones that it brings.
    uncovered: tuple[str, ...] = ()  # Those of them that its licences say nothing of.


def write(folder: Path, entries: Iterable[tuple[str, str | None, str]], scratch: Path) -> None:
    """The entries are PyInstaller's: a name in the bundle, the file that it came from, and its kind."""
    kinds = {Path(source).resolve(): kind for _, source, kind in entries if source and kind != "SYMLINK"}
    parts = sorted(_parts(kinds, scratch), key=lambda part: part.name.lower())
    for part in parts:
        for name, source in part.licences.items():
            copy = folder / part.name / name
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, copy)
    (folder / "README.txt").write_text(index(parts), "utf-8")


def index(parts: list[Part]) -> str:
    here = [
        _line(part, [each for each in part.libraries if each not in part.uncovered])
        for part in parts
        if part.licences
    ]
    gaps = [_line(part, part.libraries) for part in parts if not part.licences]
    gaps += [
        _wrapped(f"Native libraries that {part.name} brings: {', '.join(part.uncovered)}")
        for part in parts
        if part.licences and part.uncovered
    ]
    return "\n".join([INTRODUCTION, *here, GAPS, *gaps, ""])


def _line(part: Part, libraries: list[str]) -> str:
    name = f"{part.name} {part.version}".strip()
    return _wrapped(f"{name}, with {', '.join(libraries)}" if libraries else name)


def _wrapped(item: str) -> str:
    return textwrap.fill(item, WIDTH, initial_indent="- ", subsequent_indent="  ", break_on_hyphens=False)


def _parts(kinds: dict[Path, str], scratch: Path) -> Iterator[Part]:
    libraries = {path for path, kind in kinds.items() if kind == "BINARY"}
    launcher = distribution("pyinstaller")  # The program itself is its bootloader.
    for package in {each.name: each for each in distributions()}.values():
        files = {Path(file.locate()).resolve() for file in package.files or ()} & kinds.keys()
        if package.name == launcher.name or (files and package.name != "backtrack-maze"):
            yield _package(package, files & libraries, scratch)
            libraries -= files
    pythons = {path for path in libraries if "python" in path.name.lower()}
    yield _python(pythons)
    yield from map(_system_library, libraries - pythons)


def _package(package: Distribution, libraries: set[Path], scratch: Path) -> Part:
    licences = {
        re.sub(r"^[^/]*\.dist-info/(licenses/)?", "", file.as_posix()): Path(file.locate())
        for file in package.files or ()
        if LICENCE_FILE.match(file.name)
    }
    names = _names(libraries)
    if package.name.lower() in COVER_THEIR_LIBRARIES:
        return Part(package.name, package.version, licences, names)
    native = pygame_source.licences(package.version, scratch) if package.name == pygame_source.NAME else {}
    uncovered = tuple(name for name in names if not pygame_source.covers(list(native), name))
    return Part(package.name, package.version, licences | native, names, uncovered)


def _python(libraries: set[Path]) -> Part:
    folder = Path(sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib"))
    licences = {path.name: path for path in folder.glob("LICENSE*")}
    return Part("Python", platform.python_version(), licences, _names(libraries))


def _system_library(library: Path) -> Part:
    """One from the system that builds the bundle. Debian and its kin keep its licence in a known place."""
    name, licences = _names({library})[0], {}
    if shutil.which("dpkg-query"):
        # The package may know the file under /lib, which is a link to /usr/lib.
        spellings = [str(library), str(library).removeprefix("/usr")]
        found = subprocess.run(["dpkg-query", "--search", *spellings], capture_output=True, text=True)
        notice = Path("/usr/share/doc", found.stdout.partition(":")[0], "copyright")
        if notice.is_file():
            cited = map(Path, COMMON_LICENCE.findall(notice.read_text("utf-8", "replace")))
            licences = {path.name: path for path in (notice, *cited) if path.is_file()}
    return Part(name, "", licences, [])


def _names(libraries: set[Path]) -> list[str]:
    """libSDL2, for libSDL2-2-fa51324d.0.so.0."""
    return sorted({re.split(r"_?[-.]", path.name)[0] for path in libraries}, key=str.lower)
