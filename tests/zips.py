"""Zip files for tests, sound and otherwise."""

import io
import re
import struct
import zipfile

GOOD = "#####\n#S.G#\n#####\n"
FIELDS = {"flags": ("<H", 8), "crc": ("<L", 16), "size": ("<L", 24)}  # In an entry of the index.


def zipped(files, method=zipfile.ZIP_DEFLATED):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return stream.getvalue()


def raw_named(name, extra=b""):
    """With one maze, whose name is those bytes."""
    member = zipfile.ZipInfo("x" * len(name))
    member.extra = extra
    return zipped({member: GOOD}).replace(b"x" * len(name), name)


def patched(data, **fields):
    data = bytearray(data)
    for entry in re.finditer(b"PK\1\2", bytes(data)):
        for name, value in fields.items():
            layout, offset = FIELDS[name]
            struct.pack_into(layout, data, entry.start() + offset, value)
    return bytes(data)
