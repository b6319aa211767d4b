"""A made-up language, 40% longer than English and with no plain letter in it, that our own fonts can draw."""

import shutil
from string import Formatter, ascii_letters, punctuation

from babel.messages import Catalog

from game.files import languages
from tests import catalogues

CHINESE, PSEUDO = "zh_CN", "qps"
GROWTH = 0.4
# Each is about as wide as the letter that it stands for.
ACCENTED = str.maketrans(ascii_letters, "áþçđéƒğĥíĵķĺшñóρġŕšţúνŵχýžÁÞÇĐÉΓĞĤÍĴĶĹШÑÓΠΩŔŠŢÚΛŴΣÝŽ")


def pseudo(message):
    """Words grow by saying their last letters again. Slots stay as they are."""
    parts, written, added = [], 0, 0
    for literal, slot, form, _ in Formatter().parse(message):
        words = []
        for word in literal.split(" "):
            written += len(word) + 1
            letters = "".join(filter(str.isalpha, word))
            more = round(GROWTH * (written - 1)) - added if letters else 0
            stem = word.rstrip(punctuation)
            words.append(stem + (letters * more)[-more:] + word[len(stem) :] if more else word)
            added += more
        parts.append(" ".join(words).translate(ACCENTED).replace("{", "{{").replace("}", "}}"))
        parts.append("" if slot is None else f"{{{slot}:{form}}}")
    return "".join(parts)


def write_languages(folder):
    """The game's own, and the made-up one."""
    shutil.copytree(languages.CATALOGUES, folder, dirs_exist_ok=True)
    catalogue = Catalog(fuzzy=False)
    for message in filter(lambda message: message.id, catalogues.template()):
        catalogue.add(
            message.id, tuple(map(pseudo, message.id)) if message.pluralizable else pseudo(message.id)
        )
    catalogue[languages.OWN_NAME].string = pseudo("Pseudo")
    catalogues.write(catalogue, folder / f"{PSEUDO}.po")
