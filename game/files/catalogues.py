"""A language's .po file, compiled for gettext. The build calls this too, so it needs only Babel."""

import zlib
from contextlib import suppress
from io import BytesIO
from pathlib import Path

from game.files.atomic import write_atomically


def compiled(source: Path) -> bytes:
    """The compiled form is kept beside the source and named after its checksum, so it is never stale."""
    text = source.read_bytes()
    kept = source.with_suffix(f".{zlib.crc32(text):08x}.mo")
    with suppress(FileNotFoundError):
        return kept.read_bytes()
    data = _compile(text)
    with suppress(OSError):  # In a read-only checkout, each launch compiles.
        for old in set(source.parent.glob(f"{source.stem}.*.mo")) - {kept}:
            old.unlink()
        write_atomically(kept, data)
    return data


def _compile(text: bytes) -> bytes:
    from babel.messages.mofile import write_mo  # Slow to import, and an installed copy never gets here.
    from babel.messages.pofile import read_po

    data = BytesIO()
    write_mo(data, read_po(BytesIO(text)))
    return data.getvalue()
