"""How the player likes the game."""

from dataclasses import asdict, dataclass, field
from typing import Any

from game.files.saved.store import Document, Store, expect
from game.maze.words import tr_later

VERSION = 2  # Version 1 had no language, yarn or hat.
LOUDEST = 100


@dataclass(frozen=True)
class Settings:
    effects_volume: int = LOUDEST
    music_volume: int = LOUDEST
    muted: bool = False
    full_screen: bool = False
    reduced_motion: bool = False
    light_theme: bool = False
    all_levels_open: bool = False
    keys: dict[str, str] = field(default_factory=dict)  # The key of each action that was rebound, by name.
    language: str = ""  # Empty follows the system.
    yarn: str = "gold"
    hat: str = ""


class SettingsStore(Store[Settings]):
    def __init__(self) -> None:
        super().__init__(tr_later("settings"), VERSION, _decode, asdict)

    def set(self, **changes: Any) -> None:
        """Save these settings, and leave the rest as they are in the file."""
        self.change(lambda settings: Settings(**asdict(settings) | changes))


def _decode(document: Document) -> Settings:
    """A setting that the file lacks has its default."""
    defaults = asdict(Settings())
    settings = Settings(
        **{name: expect(document.get(name, default), type(default)) for name, default in defaults.items()}
    )
    if not (0 <= settings.effects_volume <= LOUDEST and 0 <= settings.music_volume <= LOUDEST):
        raise ValueError("a volume is out of range")
    for key in settings.keys.values():
        expect(key, str)
    return settings
