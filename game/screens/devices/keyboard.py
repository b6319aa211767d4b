"""Which keys do what, on the player's layout and with the player's own bindings."""

import sys
from collections.abc import Mapping
from string import ascii_lowercase

import pygame

from game.maze.faults import InputError
from game.maze.words import tr
from game.screens.inputs import Action

# No binding can take these, so the menus are always within reach.
FIXED: dict[Action, tuple[str, ...]] = {
    Action.RIGHT: ("right",),
    Action.DOWN: ("down",),
    Action.LEFT: ("left",),
    Action.UP: ("up",),
    Action.CONFIRM: ("return", "enter"),
    Action.BACK: ("escape",),
    Action.UNDO: ("backspace",),
    Action.RESTART: ("f5",),
    Action.EDIT: ("f2",),
    Action.FULL_SCREEN: ("f11",),
    Action.HELP: ("f1",),
}

# By place, so that they make the same cross on every layout. They win over a command's letter.
MOVEMENT = {
    Action.UP: pygame.KSCAN_W,
    Action.LEFT: pygame.KSCAN_A,
    Action.DOWN: pygame.KSCAN_S,
    Action.RIGHT: pygame.KSCAN_D,
}

# The first of each is the one that hints show.
COMMANDS: dict[Action, tuple[str, ...]] = {
    Action.WALKTHROUGH: ("h",),
    Action.UNDO: ("z",),
    Action.RESTART: ("r",),
    Action.EDIT: ("e",),
    Action.IMPORT: ("i",),
    Action.ZOOM_IN: ("+", "=", "[+]"),
    Action.ZOOM_OUT: ("-", "[-]"),
    Action.PAUSE: ("space",),
    Action.FIRST: ("home",),
    Action.LAST: ("end",),
    Action.DEAD_END: ("n",),
    Action.SWITCH: ("tab",),
    Action.ORDER: ("o",),
    Action.PREDICT: ("p",),
    Action.OPTIONS: ("v",),
    Action.CELLS: ("c",),
    Action.PRESENT: ("f",),
    Action.NEXT: ("page down",),
    Action.PREVIOUS: ("page up",),
    Action.MUTE: ("m",),
}

KEYPAD = {"[6]": Action.RIGHT, "[2]": Action.DOWN, "[4]": Action.LEFT, "[8]": Action.UP}
KEYPAD |= {"[7]": Action.UP_LEFT, "[9]": Action.UP_RIGHT, "[1]": Action.DOWN_LEFT, "[3]": Action.DOWN_RIGHT}

MODIFIERS = {f"{side} {key}" for side in ("left", "right") for key in ("shift", "ctrl", "alt", "meta")}
LABELS = {"right": "→", "down": "↓", "left": "←", "up": "↑", "return": "Enter", "escape": "Esc"}
SCANCODES = 512  # SDL_NUM_SCANCODES

Bindings = Mapping[str, str]  # As in the settings: the name of an action, and of its key.
Layout = Mapping[int, str]  # The name of the key at each place.


def key_name(key: int, scancode: int) -> str:
    """A letter key of a layout with no Latin letters is named for its place."""
    if pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z and key > pygame.K_DELETE:
        return ascii_lowercase[scancode - pygame.KSCAN_A]
    return pygame.key.name(key) or pygame.key.name(key, use_compat=False).lower()


def sign_of(name: str, shift: bool, layout: Layout) -> str | None:
    """The + or - that a key types, on a layout where no plain key does. SDL names only the plain key."""
    plain = {key for place, key in layout.items() if place}
    if name == "6" and not shift and "-" not in plain:  # French.
        return "-"
    return "+" if shift and name in ("1", ";") and plain.isdisjoint("+=") else None  # Swiss, Japanese.


def is_mac() -> bool:
    return sys.platform == "darwin"


def key_label(name: str) -> str:
    return LABELS.get(name, name.title())


def system_layout() -> dict[int, str]:
    # The wrapper looks a key up by its place on today's layout, so one filled with places gives the place.
    places = pygame.key.ScancodeWrapper(range(SCANCODES))  # type: ignore[arg-type]
    by_place = dict(enumerate(ascii_lowercase, pygame.KSCAN_A))
    return by_place | {places[key]: pygame.key.name(key) for key in range(pygame.K_SPACE, pygame.K_DELETE)}


class Keyboard:
    def __init__(self, layout: Layout, bindings: Bindings) -> None:
        self.bindings = bindings
        self._defaults = {action: (layout[place],) for action, place in MOVEMENT.items()} | COMMANDS
        self._chosen = {
            action: (bindings[_name(action)],) for action in self._defaults if _name(action) in bindings
        }
        self._keys = self._defaults | self._chosen
        self._actions: dict[str, Action] = {}
        for claims in (FIXED, self._chosen, self._keys):  # The first claim on a key wins.
            for action, names in claims.items():
                for name in filter(None, names):
                    self._actions.setdefault(name, action)

    def action_of(self, name: str) -> Action | None:
        return self._actions.get(name) or KEYPAD.get(name)

    def key_of(self, action: Action) -> str:
        """The key that can be rebound; or "" if there is none, as when movement has taken it."""
        return next((name for name in self._keys.get(action, ()) if self.action_of(name) is action), "")

    def label(self, action: Action) -> str:
        if action is Action.NUDGE:
            walkthrough = self.label(Action.WALKTHROUGH)
            return walkthrough and f"Shift+{walkthrough}"
        if action is Action.FULL_SCREEN and is_mac():  # There F11 shows the desktop.
            return "Cmd+F"
        shows_arrow = action in MOVEMENT and action not in self._chosen
        own = "" if shows_arrow else self.key_of(action)
        return key_label(own or FIXED.get(action, ("",))[0])

    def rebound(self, action: Action, name: str) -> dict[str, str]:
        """The bindings with that key for the action. Another action that had the key swaps with it."""
        holder, old = self._actions.get(name), self.key_of(action)
        if any(name in names for names in FIXED.values()):
            raise InputError(tr("{key} always keeps its job. Press another key.", key=key_label(name)))
        if holder not in (None, action, *FIXED) and not old:
            raise InputError(
                tr("{key} is in use, and there is no key to swap. Press another key.", key=key_label(name))
            )
        changes = {action: name} if holder is None else {holder: old, action: name}
        bindings = {**self.bindings, **{_name(each): key for each, key in changes.items()}}
        usual = {_name(each) for each, key in changes.items() if key == self._defaults[each][0]}
        return {each: key for each, key in bindings.items() if each not in usual}


def _name(action: Action) -> str:
    return action.name.lower()
