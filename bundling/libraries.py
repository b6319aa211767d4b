"""The native libraries that the wheels and Python bring, on any system, and where each one's licence is."""

import re
from typing import NamedTuple


class Archive(NamedTuple):
    package: str
    version: str = ""  # By default, the one that is installed.
    wheel: str = (
        ""  # The platform of the wheel that is read, whichever system builds. By default, the source.
    )


class LicenceText(NamedTuple):
    archive: Archive
    path: str  # A pattern.
    name: str = "LICENSE.txt"  # Of the copy.


class Library(NamedTuple):
    name: str
    files: str  # A pattern for the short names of its files.
    texts: tuple[LicenceText, ...] = ()  # They are needed only if the package that brings it has none.


PYGAME = Archive("pygame-ce")
BROTLI, HARFBUZZ = Archive("brotli", "1.2.1"), Archive("uharfbuzz", "0.57.0")
# The makers of the rest publish no package. These wheels hold their libraries, with the makers' own files.
SDL_RELEASES = Archive("pysdl2-dll", "2.32.10", "macosx_11_0_universal2")
SOUNDFILE = Archive("soundfile", "0.14.0", "macosx_11_0_arm64")


def _from_pygame(subject: str, name: str = "LICENSE.txt") -> tuple[LicenceText]:
    return (LicenceText(PYGAME, f"docs/licenses/LICENSE.{subject}.txt", name),)


_HARFBUZZ = LicenceText(HARFBUZZ, "harfbuzz/COPYING")
# Code that is compiled into pygame-ce's own modules.
WITHIN_PYGAME = (*_from_pygame("sdl_gfx", "SDL_gfx.txt"), *_from_pygame("sse2neon-h", "sse2neon.txt"))
LIBRARIES = (
    Library("SDL", "sdl2", _from_pygame("sdl2")),
    Library("SDL_image", "sdl2_image", _from_pygame("sdl2_image")),
    Library("SDL_mixer", "sdl2_mixer", _from_pygame("sdl2_mixer")),
    # On Windows, HarfBuzz is compiled into it.
    Library(
        "SDL_ttf",
        "sdl2_ttf",
        (LicenceText(SDL_RELEASES, "**/SDL_ttf.h"), _HARFBUZZ._replace(name="HarfBuzz.txt")),
    ),
    Library("Brotli", "brotli(common|dec)", (LicenceText(BROTLI, "LICENSE"),)),
    Library("bzip2", "bz2"),
    Library("FLAC", "flac", _from_pygame("FLAC")),
    Library("FluidSynth", "fluidsynth", _from_pygame("fluidsynth")),
    Library("FreeType", "freetype", _from_pygame("freetype")),
    Library("HarfBuzz", "harfbuzz", (_HARFBUZZ,)),
    Library("lcms2", "lcms2"),
    Library("libffi", "ffi"),
    Library("libgfortran", "gfortran"),
    Library("libjpeg", "jpeg", _from_pygame("jpeg")),
    Library("liblzma", "lzma"),
    Library("libpng", "png16", _from_pygame("png")),
    Library("libquadmath", "quadmath"),
    Library("libsndfile", "sndfile", (LicenceText(SOUNDFILE, "_soundfile_data/COPYING"),)),
    Library("libtiff", "tiff", _from_pygame("tiff")),
    Library("libwebp", "webp(de)?(mux)?|sharpyuv", _from_pygame("webp")),
    Library("libxmp", "xmp", (LicenceText(SDL_RELEASES, "**/LICENSE.xmp.txt"),)),
    Library("mpg123", "mpg123", _from_pygame("mpg123")),
    Library("Ogg", "ogg", _from_pygame("ogg-vorbis")),
    Library("OpenBLAS", "scipy_openblas(64)?"),
    Library("OpenJPEG", "openjp2"),
    Library("Opus", "opus", _from_pygame("opus")),
    Library("opusfile", "opusfile", _from_pygame("opusfile")),
    Library("PortMidi", "portmidi", _from_pygame("portmidi")),
    Library("Vorbis", "vorbis(enc|file)?", _from_pygame("ogg-vorbis")),
    Library("WavPack", "wavpack", (LicenceText(SDL_RELEASES, "**/LICENSE.wavpack.txt"),)),
    Library("Xau", "xau"),
    Library("XCB", "xcb"),
    Library("zlib", "z|zlib1?", _from_pygame("zlib")),
    Library("zstd", "zstd"),
)


def short_name(file_name: str) -> str:
    """libSDL2, for libSDL2-2-fa51324d.0.so.0."""
    return re.split(r"_?[-.]", file_name)[0]


def library_of(file_name: str) -> Library:
    """One that is not listed is named after its file."""
    short = short_name(file_name)
    known = (each for each in LIBRARIES if re.fullmatch(f"(lib)?({each.files})", short, re.IGNORECASE))
    return next(known, Library(short, short))
