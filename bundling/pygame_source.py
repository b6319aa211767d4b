"""The licences of the native libraries in pygame-ce's wheel, such as SDL. Only its source has them."""

import logging
from pathlib import Path

from unearth import PackageFinder

NAME = "pygame-ce"


def licences(version: str, scratch: Path) -> dict[str, Path]:
    """By file name. With no network there are none, and the bundle lists them as missing."""
    finder = PackageFinder(no_binary=[NAME])
    try:
        source = finder.find_matches(f"{NAME}=={version}")[0]
        folder = finder.download_and_unpack(source.link, scratch)
    except Exception as error:
        logging.error("The licences of SDL and its like could not be fetched: %r", error)
        return {}
    return {path.name: path for path in folder.glob("docs/licenses/*")}


def covers(names: list[str], library: str) -> bool:
    """LICENSE.ogg-vorbis.txt covers libogg and libvorbisenc, and LICENSE.sdl2.txt covers only libSDL2."""
    short = library.lower().removeprefix("lib")
    subjects = {
        subject for name in names for subject in Path(name.lower()).stem.removeprefix("license.").split("-")
    }
    return short in subjects or ("_" not in short and short.startswith(tuple(subjects - {"h"})))
