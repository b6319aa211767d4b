"""Which keys do what."""

import pygame

from game.screens.inputs import Action

# By place, so that they make the same cross on every layout. They win over a command's letter.
MOVEMENT = {
    pygame.KSCAN_W: Action.UP,
    pygame.KSCAN_A: Action.LEFT,
    pygame.KSCAN_S: Action.DOWN,
    pygame.KSCAN_D: Action.RIGHT,
}

# The first of each is the one that hints show.
BINDINGS: dict[Action, tuple[str, ...]] = {
    Action.RIGHT: ("right",),
    Action.DOWN: ("down",),
    Action.LEFT: ("left",),
    Action.UP: ("up",),
    Action.CONFIRM: ("return", "enter"),
    Action.BACK: ("escape",),
    Action.WALKTHROUGH: ("h",),
    Action.UNDO: ("z", "backspace"),
    Action.RESTART: ("r", "f5"),
    Action.EDIT: ("e", "f2"),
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
    Action.MUTE: ("m",),
    Action.FULL_SCREEN: ("f11",),
    Action.HELP: ("f1",),
}

LABELS = {"right": "→", "down": "↓", "left": "←", "up": "↑", "return": "Enter", "escape": "Esc"}


def key_name(key: int, scancode: int) -> str:
    """A letter key of a layout with no Latin letters is named for its place."""
    if pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z and key > pygame.K_DELETE:
        return chr(ord("a") + scancode - pygame.KSCAN_A)
    return pygame.key.name(key)


def action_of(name: str, scancode: int) -> Action | None:
    return MOVEMENT.get(scancode) or next(
        (action for action, names in BINDINGS.items() if name in names), None
    )


def label(action: Action) -> str:
    if action is Action.NUDGE:
        return f"Shift+{label(Action.WALKTHROUGH)}"
    name = BINDINGS[action][0]
    return LABELS.get(name, name.capitalize())
