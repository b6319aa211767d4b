"""The language of all that is drawn: the one that is chosen, if the system has a font for it."""

import pygame

from game.files.languages import ENGLISH, choose_language, languages, use_language
from game.maze.words import tr
from game.view import text

# These are shown when a language cannot be drawn, so they are never translated.
NO_FONT = "There is no font for {name}, so Backtrack stays in English. Install {font}, then start it again."
FONTS = {"zh_CN": ("Chinese", "Noto Sans CJK SC (on Debian and Ubuntu, the package fonts-noto-cjk)")}


def speak(setting: str) -> str:
    """Returns a notice if it has to stay in English, or else ""."""
    pygame.font.init()
    code = choose_language(setting)
    has_font = code == ENGLISH or text.can_draw(languages()[code])
    use_language(code if has_font else ENGLISH)
    if has_font:
        return ""
    name, font = FONTS.get(code, (code, "a Noto font that covers it"))
    return NO_FONT.format(name=name, font=font)


def choices() -> list[str]:
    """What the setting can be. The first follows the system."""
    return ["", *languages()]


def name_of(setting: str) -> str:
    """A language goes by its own name, so that whoever reads only that one can find it."""
    name = languages().get(setting)
    if name is None:
        return tr("Same as the system")
    return name if text.can_draw(name) else FONTS.get(setting, (setting,))[0]
