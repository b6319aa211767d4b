"""Gathers the licence of all that is in the bundle, and lists it."""

import platform
import re
import sys
import textwrap
from collections.abc import Callable, Iterable, Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path
from typing import NamedTuple

from bundling import system_licences
from bundling.libraries import PYGAME, WITHIN_PYGAME, LicenceText, library_of, short_name

LICENCE_FILE = re.compile(r"(licen[cs]e|copying|notice|lgpl|ofl)\b(?!.*\.pyc?$)", re.IGNORECASE)
# The licence files of these packages go on to give those of the native libraries in their wheels.
COVER_THEIR_LIBRARIES = ("numpy", "pillow")
# On Windows, Python's licence has the terms for Microsoft's runtime too.
PYTHONS_OWN = re.compile(r"(lib)?python|vcruntime|msvcp|ucrtbase|api-ms-win", re.IGNORECASE)
LAUNCHER = "pyinstaller"  # The program itself is its bootloader.
WIDTH = 100

INTRODUCTION = """\
The libraries and fonts in this copy of Backtrack
=================================================

Each line below names a folder here, which holds the licence, and then the native files that it covers.
No library was changed. The native ones are separate files in _internal, and may be replaced by other builds.
The source of each Python package is on the Python Package Index, under the name and version below.
"""
GAPS = """
Licences that are not here
==========================

Each of these is under a licence of its own, whose text could not be found when this copy was built.
"""

Reader = Callable[[LicenceText], bytes | None]


class Part(NamedTuple):
    name: str
    version: str
    licences: dict[str, bytes]  # By the name that the copy gets. There are none if any is missing.
    files: set[str]  # The short names of the native ones that they cover.


def write(folder: Path, entries: Iterable[tuple[str, str | None, str]], read: Reader) -> list[str]:
    """Returns the names of all that has no licence.

    The entries are PyInstaller's: a name in the bundle, the file that it came from, and its kind.
    """
    kinds = {Path(source).resolve(): kind for _, source, kind in entries if source and kind != "SYMLINK"}
    found = list(_parts(kinds, read))
    for part in found:
        for name, text in part.licences.items():
            copy = folder / part.name / name
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(text)
    here, gaps = [part for part in found if part.licences], [part for part in found if not part.licences]
    lines = [INTRODUCTION, *_lines(here), *([GAPS, *_lines(gaps)] if gaps else []), ""]
    (folder / "README.txt").write_text("\n".join(lines), "utf-8")
    return sorted({part.name for part in gaps})


def _lines(parts: list[Part]) -> Iterator[str]:
    """A library of several files has a part for each, and one line."""
    for name, version in sorted({part[:2] for part in parts}, key=lambda title: title[0].lower()):
        files = ", ".join(sorted({file for part in parts if part.name == name for file in part.files}))
        line = f"{name} {version}".strip() + (f": {files}" if files else "")
        yield textwrap.fill(line, WIDTH, initial_indent="- ", subsequent_indent="  ", break_on_hyphens=False)


def _parts(kinds: dict[Path, str], read: Reader) -> Iterator[Part]:
    natives = {path for path, kind in kinds.items() if kind == "BINARY"}
    for package in {each.name: each for each in distributions()}.values():
        files = {Path(file.locate()).resolve() for file in package.files or ()} & kinds.keys()
        if package.name == LAUNCHER or (files and package.name != "backtrack-maze"):
            part = _package(package, files & natives, read)
            natives -= {path for path in files if short_name(path.name) in part.files}
            yield part
    pythons = set(filter(_is_pythons, natives))
    yield Part("Python", platform.python_version(), _copies(system_licences.of_python()), _names(pythons))
    yield from (_library(path, read) for path in natives - pythons)


def _package(package: Distribution, natives: set[Path], read: Reader) -> Part:
    licences = {
        re.sub(r"^[^/]*\.dist-info/(licenses/)?", "", file.as_posix()): file.read_binary()
        for file in package.files or ()
        if LICENCE_FILE.match(file.name)
    }
    if package.name == PYGAME.package:
        within = _texts(WITHIN_PYGAME, read)
        licences = within and licences | within
    words = b"".join(licences.values()).lower() if package.name.lower() in COVER_THEIR_LIBRARIES else b""
    covered = {path for path in natives if library_of(path.name).name.lower().encode() in words}
    return Part(package.name, package.version, licences, _names(covered))


def _is_pythons(native: Path) -> bool:
    is_beside = sys.platform == "win32" and native.parent == Path(sys.base_prefix, "DLLs").resolve()
    return is_beside or bool(PYTHONS_OWN.match(native.name))


def _library(native: Path, read: Reader) -> Part:
    library = library_of(native.name)
    licences = _copies(system_licences.of_library(native)) or _texts(library.texts, read)
    return Part(library.name, "", licences, _names({native}))


def _texts(texts: Iterable[LicenceText], read: Reader) -> dict[str, bytes]:
    found = {text.name: read(text) or b"" for text in texts}
    return found if all(found.values()) else {}


def _copies(files: list[Path]) -> dict[str, bytes]:
    return {file.name: file.read_bytes() for file in files}


def _names(natives: set[Path]) -> set[str]:
    return {short_name(path.name) for path in natives}
