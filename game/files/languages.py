"""The languages that the game speaks: English, and one for each .po file in assets/languages."""

import re
from functools import cache
from gettext import GNUTranslations
from io import BytesIO

from game.files.folders import ASSETS
from game.files.system_languages import system_languages
from game.maze.words import tr_later, use_catalogue

CATALOGUES = ASSETS / "languages"
ENGLISH = "en"
OWN_NAME = tr_later("The name of this language, as its speakers write it")


def languages() -> dict[str, str]:
    """Each language's code and its own name, English first."""
    return {code: "English" if code == ENGLISH else _catalogue(code).gettext(OWN_NAME) for code in _codes()}


def choose_language(setting: str = "") -> str:
    """The code that a stored setting means. An empty or unknown one follows the system."""
    codes = _codes()
    if setting in codes:
        return setting
    for wanted in map(_parts, system_languages()):
        dialects = [code for code in codes if _parts(code)[0] == wanted[0]]
        if dialects:
            return max(dialects, key=lambda code: len(set(_parts(code)) & set(wanted)))
    return ENGLISH


def use_language(code: str) -> None:
    use_catalogue(None if code == ENGLISH else _catalogue(code))


def _codes() -> list[str]:
    return [ENGLISH, *sorted(path.stem for path in CATALOGUES.iterdir() if path.suffix == ".po")]


def _parts(name: str) -> list[str]:
    """zh, cn, utf and 8, for zh_CN.UTF-8."""
    return re.split("[-_.@]", name.lower())


@cache
def _catalogue(code: str) -> GNUTranslations:
    from game.files.catalogues import compiled  # English needs none of it.

    return GNUTranslations(BytesIO(compiled(CATALOGUES / f"{code}.po")))
