"""The names of the files in a zip, whatever system wrote them."""

import re
import struct
import unicodedata
import zlib
from collections import Counter
from contextlib import suppress
from pathlib import PurePosixPath
from zipfile import BadZipFile, ZipInfo

Parts = tuple[str, ...]  # The folders in the zip, and then the file's name.

IS_UTF_8 = 0x800  # A flag.
UNICODE_NAME = 0x7075  # An extra field, which some programs add beside a name in a legacy encoding.
LONGEST_NAME, DEEPEST = 1000, 32
# The code pages in which Windows writes names. The first is the format's own.
LEGACY_ENCODINGS = ("cp437", "cp850", "cp852", "cp866", "gb18030", "big5", "cp932", "cp949")
SAMPLE = 20_000  # Bytes.


def member_names(members: list[ZipInfo]) -> dict[Parts, ZipInfo]:
    """The files, without what systems hide in a zip. Two that share a name are both kept."""
    if any(len(member.orig_filename) > LONGEST_NAME for member in members):
        raise BadZipFile
    names = list(map(_unicode_name, members))
    encoding = _legacy_encoding(b"\n".join(name for name in names if isinstance(name, bytes)))
    files: dict[Parts, ZipInfo] = {}
    repeats: Counter[Parts] = Counter()
    for member, name in zip(members, names, strict=True):
        if parts := _parts(name.decode(encoding, "replace") if isinstance(name, bytes) else name):
            unique, leaf = parts, PurePosixPath(parts[-1])
            while unique in files:
                repeats[parts] += 1
                unique = (*parts[:-1], f"{leaf.stem} ({repeats[parts] + 1}){leaf.suffix}")
            files[unique] = member
    return files


def _unicode_name(member: ZipInfo) -> str | bytes:
    """Its bytes, if their encoding has to be guessed."""
    if member.flag_bits & IS_UTF_8:
        return member.orig_filename
    written, extra = member.orig_filename.encode("cp437"), member.extra
    with suppress(UnicodeDecodeError):
        while len(extra) >= 4:
            kind, length = struct.unpack_from("<HH", extra)
            if kind == UNICODE_NAME and extra[5:9] == struct.pack("<L", zlib.crc32(written)):
                return extra[9 : 4 + length].decode()
            extra = extra[4 + length :]
        return written.decode()  # macOS and Linux write UTF-8 without saying so.
    return written


def _legacy_encoding(names: bytes) -> str:
    """One guess from all the names together, since each alone is too short to tell."""
    if not names:
        return LEGACY_ENCODINGS[0]
    import chardet  # Slow to import.

    guess = chardet.detect(names[:SAMPLE], include_encodings=LEGACY_ENCODINGS, no_match_encoding="cp437")
    return guess["encoding"] or LEGACY_ENCODINGS[0]


def _parts(name: str) -> Parts:
    """None for a folder or a hidden file. No part can lead out of the zip when it is joined to its path."""
    pieces = re.split(r"[/\\]", re.sub("[:\0]", "_", unicodedata.normalize("NFC", name)))
    parts = tuple(piece for piece in pieces if piece not in ("", ".", ".."))
    is_hidden = any(part.startswith(".") or part == "__MACOSX" for part in parts)
    return () if is_hidden or not pieces[-1] or len(parts) > DEEPEST else parts
