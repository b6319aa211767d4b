"""The gathering of licences, with no build and no network. `bundled.py` checks a real bundle."""

import pytest

from bundling import licences
from bundling.libraries import library_of

# The native files in pygame-ce's wheels.
WINDOWS = """SDL2.dll SDL2_image.dll SDL2_mixer.dll SDL2_ttf.dll freetype.dll libjpeg-62.dll libogg-0.dll
libopus-0.dll libopusfile-0.dll libpng16-16.dll libtiff-6.dll libwavpack-1.dll libwebp-7.dll
libwebpdemux-2.dll libxmp.dll portmidi.dll"""
MACOS = """libFLAC.14.0.0.dylib libSDL2-2.0.0.dylib libSDL2_image-2.0.0.800.13.dylib
libSDL2_mixer-2.0.0.900.0.dylib libSDL2_ttf-2.0.0.2500.0.dylib libbrotlicommon.1.2.1.dylib
libbrotlidec.1.2.1.dylib libfluidsynth.3.6.2.dylib libfreetype.6.dylib libharfbuzz.0.dylib
libjpeg.62.4.0.dylib libmpg123.0.dylib libogg.0.8.6.dylib libopus.0.dylib libopusfile.0.dylib
libpng16.16.59.0.dylib libportmidi.2.0.7.dylib libsharpyuv.0.1.2.dylib libsndfile.1.0.37.dylib
libtiff.6.3.0.dylib libvorbis.0.4.9.dylib libvorbisenc.2.0.12.dylib libvorbisfile.3.3.8.dylib
libwavpack.1.dylib libwebp.7.2.0.dylib libwebpdemux.2.0.17.dylib libxmp.4.7.4.dylib
libz.1.3.1.zlib-ng.dylib"""


@pytest.mark.parametrize("files", [WINDOWS, MACOS], ids=["Windows", "macOS"])
def test_each_native_file_of_another_system_has_a_text_to_fetch(files):
    assert [name for name in files.split() if not library_of(name).texts] == []


@pytest.mark.parametrize(
    ("file", "text", "missing"),
    [
        ("libxmp-0142ab04.so.4", b"terms", []),
        ("libxmp.dll", None, ["libxmp"]),
        ("libnew.so.1", b"terms", ["libnew"]),
    ],
)
def test_a_library_with_no_text_is_named(tmp_path, file, text, missing):
    folder = tmp_path / "licences"
    assert licences.write(folder, [(file, str(tmp_path / file), "BINARY")], lambda _: text) == missing
    assert ("not here" in (folder / "README.txt").read_text("utf-8")) == bool(missing)
    assert (folder / "libxmp" / "LICENSE.txt").exists() != bool(missing)
