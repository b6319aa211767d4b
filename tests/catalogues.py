"""`python -m tests.catalogues` brings every .po file up to date with the source and the bundled levels.

`python -m tests.catalogues CODE` starts a new language too.
"""

import re
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from game.files.folders import BUNDLED_LEVELS, is_bundled_level
from game.files.languages import CATALOGUES
from game.files.loading import read_file
from game.files.packs import pack_files

SOURCE = Path(__file__).parent.parent / "game"
KEYWORDS = {"tr": None, "trn": (1, 2), "tr_later": None}


def template() -> Catalog:
    """Every message that there is to translate, in the order of the source."""
    found = Catalog()
    for _, _, message, notes, _ in extract_from_dir(SOURCE, keywords=KEYWORDS, comment_tags=["Translators:"]):
        found.add(message, auto_comments=notes)
    for text in _level_texts():
        found.add(text)
    return found


def _level_texts() -> Iterator[str]:
    for path in filter(is_bundled_level, pack_files(BUNDLED_LEVELS) + pack_files(BUNDLED_LEVELS / "lessons")):
        yield from filter(None, read_file(path).level.texts)


def read(path: Path) -> Catalog:
    return read_po(BytesIO(path.read_bytes()), abort_invalid=True)


def write(catalogue: Catalog, path: Path) -> None:
    """With no locations and no wrapping, so that only a change of words changes the file."""
    for message in catalogue:
        message.flags &= {"fuzzy"}  # Babel guesses the others, and takes "40% of" for a slot.
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, no_location=True, ignore_obsolete=True)


def update(path: Path, wanted: Catalog) -> None:
    """A reworded message keeps its old translation, marked fuzzy."""
    catalogue = read(path) if path.exists() else Catalog(path.stem, project="Backtrack", fuzzy=False)
    catalogue.update(wanted, update_creation_date=False)
    write(catalogue, path)


def faults(catalogue: Catalog, wanted: Catalog) -> Iterator[str]:
    for message in filter(lambda message: message.id, wanted):
        translated = catalogue.get(message.id)
        if translated is None or not all(_forms(translated.string)):
            yield f"missing: {message.id!r}"
        elif translated.fuzzy or translated.id != message.id:
            yield f"stale: {message.id!r}"
        elif not _has_same_slots(translated):
            yield f"slots differ: {message.id!r}"
    unused = [message for message in catalogue if message.id and message.id not in wanted]
    yield from (f"obsolete: {message.id!r}" for message in [*unused, *catalogue.obsolete.values()])


def _has_same_slots(message: Message) -> bool:
    """A form that is for one number alone may spell that number out, as English may."""
    every = set().union(*map(_slots, _forms(message.id)))
    try:
        *others, last = map(_slots, _forms(message.string))
    except ValueError:
        return False
    needed = _slots(_forms(message.id)[-1])
    return needed <= last <= every and all(
        {slot for slot in needed if slot[0] != "n"} <= slots <= every for slots in others
    )


def _slots(text: str) -> set[tuple[str, str | None]]:
    """The name and the format of each. argparse's phrases have slots of the % kind."""
    braced = {(name, form) for _, name, form, _ in Formatter().parse(text) if name is not None}
    return braced | set(re.findall(r"%(?:\((\w+)\))?([sr])", text))


def _forms(text: str | list[str] | tuple[str, ...]) -> list[str]:
    return [text] if isinstance(text, str) else list(text)


if __name__ == "__main__":
    wanted = template()
    for path in sorted({*CATALOGUES.glob("*.po"), *(CATALOGUES / f"{code}.po" for code in sys.argv[1:])}):
        update(path, wanted)
        for fault in faults(read(path), wanted):
            print(f"{path.name}: {fault}")
